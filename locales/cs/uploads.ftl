## Files that cannot be read

file-other-packing = Je zabalen ve formátu { $format }. Nejprve ho rozbalte; číst lze jen gzip a zip.
file-zip-in-pipe = Soubor zip nelze číst z roury. Uveďte jeho název.
file-without-pgn = Neobsahuje žádný soubor .pgn.
file-without-games = Nebyla nalezena žádná partie v PGN.
file-unreadable = Nelze ho přečíst: { $cause }
file-cut-short = Nelze ho dočíst do konce: { $cause }

## Uploading

uploads-title = Nahrát partie
uploads-lead = Přidejte do archivu partie sehrané jinde. Než se cokoli importuje, uvidíte náhled.
uploads-recent = Nedávno nahrané soubory
uploads-see-imports = Všechny importy
upload-file = Soubor PGN
upload-limits = Soubor .pgn, .zip nebo .gz o velikosti do { $most } MiB, po rozbalení do { $unpacked } MiB.
upload-submit = Nahrát
upload-status-waiting = Čeká na import
upload-status-importing = Importuje se
upload-status-done = Hotovo
error-upload-empty = Vyberte soubor, který není prázdný.
error-upload-too-large = Soubor je větší než { $most } MiB. Zabalte ho jako .zip, nebo ho rozdělte.
error-unpacked-too-large = Soubor má po rozbalení více než { $most } MiB. Rozdělte ho.
error-upload-unusable = Tento soubor nelze použít. { $cause }
error-too-many-uploads = Na import už čeká nejvyšší možný počet souborů ({ $most }). Nejprve některý importujte, nebo zahoďte.
error-uploads-under-way = Právě se nahrávají jiné soubory. Zkuste to znovu, až se některý nahraje.
error-unknown-upload = Takový nahraný soubor tu není. Soubor, který nikdo neimportuje, se po dni smaže.

## The preview

upload-encoding = Kódování
upload-encoding-hint = Nejsou-li jména v pořádku, zvolte jiné kódování. České soubory z Windows bývají ve windows-1250.
upload-preview = Zobrazit náhled
upload-undecodable = { $count ->
        [one] Jedna partie není
        [few] { $count } partie nejsou
       *[other] { $count } partií není
    } platným textem v kódování { $encoding }. Takové partie import vynechá. Zvolte kódování, ve kterém byl soubor uložen.
upload-undecodable-line = Na tomto řádku jsou bajty, které ve zvoleném kódování nejsou textem, nebo místo nich znak �.
upload-names = Jména hráčů v kódování { $encoding }
upload-readable = Čitelných partií: { $count }. Jejich tahy ověří import.
upload-goes-on = Soubor pokračuje i za částí, kterou náhled přečetl.
upload-import = Importovat
upload-import-anyway = Přesto importovat
upload-discard = Zahodit soubor
encoding-any-language = všechny jazyky
encoding-central-european = středoevropské
encoding-western-european = západoevropské
encoding-cyrillic = cyrilice
encoding-greek = řecké
encoding-turkish = turecké
encoding-baltic = pobaltské
encoding-japanese = japonské
encoding-chinese = čínské
error-unknown-encoding = Kódování „{ $text }“ není známo. Uveďte název jako utf-8, windows-1250 nebo latin-1.
error-upload-started = Import tohoto souboru už byl spuštěn.

## The import

upload-progress = Importuje se: { $percent } %
upload-progress-hint = Stránka se sama obnovuje. Import pokračuje, i když ji opustíte.
upload-delayed = Import přerušila chyba na serveru.
upload-stop = Zastavit import
upload-stop-hint = Dosud importované partie zůstanou a lze je odstranit v seznamu importů.
upload-done = Import je hotov.
upload-done-in-part = Import je hotov, ale ne vše se podařilo. Soubor můžete opravit a nahrát znovu: žádná partie se neuloží dvakrát.
upload-imported = Importováno
upload-duplicate = Duplicity
upload-enriched = Z toho doplněno
upload-enriched-hint = Doplněné partie už v archivu byly a z tohoto souboru získaly komentáře nebo značky.
upload-failed = Selhalo
upload-removed = Tento import byl mezitím odstraněn.
upload-see-archive = Zobrazit archiv
upload-another = Nahrát další soubor
upload-remove = Odstranit tento import…
upload-report = Co bylo vynecháno
upload-report-cut = Vypsáno je jen prvních { $most } problémů.
upload-game = partie { $number }
upload-line = řádek { $number }
upload-passed-over = Přeskočeno, protože nejde o soubor .pgn.
admin-action-upload-archive = Správce { $admin } spustil import souboru do archivu v kódování { $after }.

## Annotations

import-kept-as-comment = { $cause } Partie je importována a zbytek této linie zůstává jako komentář.
import-not-enriched = Kopie archivní partie { $id } ji nedoplní, protože by dohromady překročily limit. { $cause }
import-too-many-copies = Partie může mít komentáře nejvýše z { $most } různých kopií.
import-too-many-tags = Z kopií může partie získat nejvýše { $most } dalších značek.
