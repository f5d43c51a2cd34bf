## Reading PGN

pgn-mixed-letters = V partii se míchají anglické a české zkratky figur.
pgn-ambiguous-letters = Partie je platná s anglickými i českými zkratkami figur, a ty se zde liší. Doplňte značku [PieceLetters "en"], nebo [PieceLetters "cs"].
pgn-two-results = Za tahy je výsledek { $written }, ale značka Result uvádí { $other }.
pgn-wrong-result = Je uveden výsledek { $written }, ale podle pravidel končí partie posledním tahem { $other }.
pgn-encoding = Písmena v textu „{ $text }“ závisejí na kódování souboru. Importujte ho znovu s volbou --encoding windows-1250 (středoevropské), nebo --encoding latin-1 (západní).
pgn-mixed-widths = Zde následují partie v jiném kódování, jako když se spojí soubory v UTF-16 a UTF-8. Importujte soubory jednotlivě.
pgn-gap = Mezi { $last }. a { $next }. tahem chybějí tahy.
pgn-cut-off = Partie je useknutá za číslem tahu.
pgn-semicolon = Středník dělá ze zbytku řádku komentář, a zde tedy i z konce partie.
pgn-too-large = Partie zabírá více než { $most } bajtů.
pgn-too-deep = Vedlejší varianty mají více než { $most } úrovní vnoření.
pgn-too-many-moves = Hlavní linie má více než { $most } půltahů.
pgn-too-many-tags = Partie má více než { $most } značek.
pgn-long-tag = Značka je delší než { $most } znaků.

## The archive

archive-title = Archiv
archive-lead = Partie sehrané jinde. Čerpá z nich strom zahájení, ale do statistik ani do ratingů se nepočítají.
archive-empty = Zatím sem nebyly nahrány žádné partie.
archive-how-to-import = Provozovatel serveru je přidá ze souborů PGN:
archive-query = Hráč, soutěž, místo nebo rok
archive-variant = Varianta
archive-result = Výsledek
archive-any = Vše
archive-search = Hledat
archive-nothing-found = Žádná partie v archivu neodpovídá zadání.
archive-unknown-player = Neznámý hráč
archive-moves = { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
archive-month = { $month }/{ $year }
archive-from = Z archivu
archive-event = Soutěž
archive-round = Kolo
archive-place = Místo
archive-date = Datum
archive-unfinished = Nedohráno nebo neznámý
archive-no-moves = Tahy nebyly zaznamenány.
archive-analyse = Analyzovat tuto pozici
archive-other-tags = Další údaje ze souboru
export-all-games = Stáhnout všechny partie (PGN)

## The opening explorer

explorer-title = Zahájení
explorer-source-site = Tento web
explorer-source-archive = Archiv
explorer-move = Tah
explorer-games = Partií
explorer-results = { $first } · remíza · { $second }
explorer-bar = { $first }: { $white }, remízy: { $draw }, { $second }: { $black }
explorer-total = Celkem
explorer-examples = Ukázky partií
explorer-none-site = Z této pozice zatím nepokračovala žádná dohraná partie na tomto webu.
explorer-none-archive = Z této pozice nepokračuje žádná partie v archivu.
explorer-past-opening = Strom zahájení sleduje prvních { $moves } tahů každé partie.
error-explorer-needs-fen = Tato varianta začíná z náhodné pozice, proto ji zadejte v údaji „fen“.
