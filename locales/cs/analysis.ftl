## The analysis board

analysis-title = Analýza
analysis-try = Vyzkoušet na desce
analysis-open = Analyzovat
analysis-open-or-prepare = Analyzovat nebo zadat podmíněné tahy
analysis-back = Zpět k partii
analysis-play = Zahrát
analysis-empty = Táhněte za obě strany. Když se vrátíte a zkusíte jiný tah, vznikne odbočka.
analysis-variation = Odbočka
analysis-delete = Smazat odtud
analysis-promote = Povýšit na hlavní linii
analysis-deleted = Tahy jsou smazané.
analysis-undo = Vrátit je
analysis-go-on = Pokračovat odtud
analysis-openings = Zahájení
analysis-no-openings = K této pozici nemohla dojít žádná jiná partie.
analysis-share-or-load = Sdílet a načíst
analysis-start-over = Začít znovu
analysis-new-array = Začít znovu s novým postavením
analysis-set-up-of = Rozestavení ({ $side })
analysis-pick-instruction = Je označeno pole { $square }. Vyberte, co na něj půjde.
analysis-to-roll = Kostkou hází { $name }
analysis-to-run = Teď vyrazí Behemot
analysis-roll = Hodit za mě
analysis-choose-face = Nebo zvolte, co padne:
analysis-choose-run = Nebo zvolte směr a vzdálenost
analysis-run = Behemot běží přes { $path }
analysis-views = Čí pohled
analysis-whole-board = Celá deska
analysis-movers-view = Dívat se jako { $name }
analysis-no-known-move = { $name } nemá žádný tah, o kterém víte
analysis-link = Odkaz na tuto analýzu
analysis-link-hint = Odkaz obsahuje tuto desku se všemi odbočkami a nic jiného.
analysis-load-submit = Načíst
field-position = Pozice ve formátu FEN nebo partie ve formátu PGN
error-analysis-too-deep = Odbočky lze vnořit nejvýše do hloubky { $most }. Chcete-li pokračovat, povyšte tuto na hlavní linii.
error-analysis-bracket = Závorky odboček v této adrese k sobě nepasují. Odkaz možná není celý.
error-analysis-start = Tato varianta nemá pevné výchozí postavení, a proto musí být v adrese FEN.
error-analysis-nothing-pasted = Nejprve vložte FEN nebo PGN.
error-analysis-too-large = Adresa pojme nejvýše { $most } akcí. Smažte některou linii, nebo přidejte komentář, čímž se deska uloží.
analysis-fog-hint = Pole v mlze se počítají jako prázdná. Chcete-li vyzkoušet svůj odhad, zkopírujte FEN z textového popisu pozice, nahraďte v něm otazníky figurkami a načtěte ho.

## Keeping it

analysis-private = Tuto analýzu vidíte jen vy. Průběžně se ukládá pro všechna vaše zařízení.
analysis-not-private = Tato deska není součástí vaší uložené analýzy partie.
analysis-kept = Tato deska je uložena pod svou adresou do { $date } a každá změna lhůtu prodlouží. Přidejte si ji do záložek, nebo si stáhněte PGN.
analysis-shared = Tuto desku s vámi někdo sdílí a vydrží nejméně do { $date }. První změnou si vytvoříte vlastní kopii.
analysis-saved = Uloženo
analysis-saving = Ukládá se…
analysis-not-saved = Neuloženo
analysis-set-aside = Toto se do analýzy nepodařilo uložit. Pokud to ještě potřebujete, zkopírujte si to:
analysis-restore = Vrátit smazané
analysis-now = nyní
analysis-to-game = Pozice v partii
analysis-left-behind = V této analýze není místo pro poslední tahy partie. Smažte některou linii a analýza bude partii opět sledovat.
analysis-trees = Vaše analýzy této partie
analysis-of-game = Partie, jak se hrála
analysis-of-view = Váš pohled v { $number }. tahu, na tahu { $side }
analysis-of-guess = Váš odhad v { $number }. tahu, na tahu { $side }
error-stale-analysis = Nic se nezměnilo: analýza byla mezitím uložena na jiném zařízení. Prohlédněte si ji a zkuste to znovu.
error-stale-annotation = Neuloženo: mezitím to změnilo jiné zařízení. Dalším uložením nahradíte jeho verzi:
error-analysis-gone = Neuloženo: tato linie už v analýze není. Možná byla smazána na jiném zařízení.
error-analysis-played = Tahy partie smazat nelze.
error-analysis-prepared = Přes tento tah vede podmíněná linie. Nejprve ji odeberte z podmíněných tahů.
error-analysis-other-start = Toto nezačíná z výchozí pozice partie, a proto to nemůže být součástí její analýzy.
error-analysis-full = Vaše analýza jedné partie pojme nejvýše { $trees } pohledů a { $bytes } bajtů.
error-unknown-board = Taková deska neexistuje. Uložená deska se maže { $days } dní po poslední změně.
error-free-boards-full = Na desky hostů už tu není místo. Chcete-li tu svou uložit, přihlaste se.

## Sharing and loading

analysis-download = Stáhnout PGN
analysis-download-all = Stáhnout mé analýzy všech partií
analysis-publish = Zveřejnit…
analysis-picture = Obrázek
analysis-editor = Upravit pozici
analysis-link-to-line = Odkaz na tuto linii
analysis-link-hint-stored = Ostatní uvidí desku i s vašimi dalšími změnami, ale měnit mohou jen kopii. Adresa z vašeho prohlížeče by jim dovolila měnit tu vaši.
analysis-link-hint-private = Odkaz obsahuje tahy vedoucí k této pozici a nic dalšího z vaší analýzy.
analysis-load-hint = Otevře se na nové desce i s odbočkami, komentáři a hlavičkou.
analysis-merge-hint = Přidáním zůstane vše, co v analýze máte, a přibudou nové linie a komentáře.
analysis-merge-submit = Přidat do mé analýzy
analysis-load-apart = Otevřít na nové desce
analysis-tags = Načtená partie

## Annotations

analysis-comment = Komentář
analysis-introduction = Komentář před odbočkou
analysis-save = Uložit
analysis-glyphs = Značky
analysis-glyphs-move = Tah
analysis-glyphs-position = Pozice
analysis-glyphs-other = Další značky
analysis-no-glyph = Bez značky
analysis-glyph-1 = Dobrý tah
analysis-glyph-2 = Chyba
analysis-glyph-3 = Výborný tah
analysis-glyph-4 = Hrubá chyba
analysis-glyph-5 = Zajímavý tah
analysis-glyph-6 = Pochybný tah
analysis-glyph-7 = Jediný tah
analysis-glyph-10 = Vyrovnaná pozice
analysis-glyph-13 = Nejasná pozice
analysis-glyph-14 = Bílý stojí o něco lépe
analysis-glyph-15 = Černý stojí o něco lépe
analysis-glyph-16 = Bílý stojí lépe
analysis-glyph-17 = Černý stojí lépe
analysis-glyph-18 = Bílý stojí na výhru
analysis-glyph-19 = Černý stojí na výhru
analysis-glyph-22 = Nevýhoda tahu
analysis-glyph-36 = Iniciativa
analysis-glyph-40 = Útok
analysis-glyph-44 = Kompenzace
analysis-glyph-132 = Protihra
analysis-glyph-140 = S myšlenkou
analysis-glyph-146 = Novinka
analysis-shapes = Šipky a kroužky
analysis-shapes-hint = e2e4 je zelená šipka a d5 kroužek. S písmenem R na začátku bude tvar červený, s Y žlutý a s B modrý.
analysis-pen = Nebo kreslete po desce dlouhým stiskem či pravým tlačítkem
analysis-pen-green = Zelená
analysis-pen-red = Červená
analysis-pen-yellow = Žlutá
analysis-pen-blue = Modrá
error-analysis-shape = „{ $text }“ není šipka ani kroužek na této desce. Pište je jako e2e4 nebo Rd5.

## Keys

analysis-keys = Klávesy
analysis-key-step = Zpět a vpřed
analysis-key-variation = Jiná odbočka
analysis-key-comment = Psát komentář; Escape jej opustí
analysis-key-glyphs = Procházet značky
analysis-key-shapes = Zadat šipky a kroužky
analysis-key-promote = Povýšit na hlavní linii
analysis-key-delete = Smazat odtud
analysis-key-restore = Vrátit smazané
