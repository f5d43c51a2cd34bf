## The archive

archive-title = Archiv
archive-lead = Partie sehrané jinde. Čerpá z nich strom zahájení, ale do statistik ani do ratingů se nepočítají.
archive-empty = Zatím sem nebyly nahrány žádné partie.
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
archive-forfeit = kontumačně
archive-double-forfeit = oboustranná kontumace
archive-no-moves = Tahy nebyly zaznamenány.
archive-other-tags = Další údaje ze souboru
export-all-games = Stáhnout všechny partie (PGN)

## Imports, and removing games

imports-title = Importy
imports-lead = Každý import lze vzít zpět. Chcete-li odstranit jen některé partie, vyhledejte je v archivu.
imports-search = Hledat v archivu
imports-explorer-behind = Strom zahájení se přepočítává a do té doby může ukazovat i odstraněné partie.
import-title = Import č. { $id }
import-earlier = Partie z doby, kdy se importy nezaznamenávaly
import-games = { $count } { $count ->
        [one] partie
        [few] partie
       *[other] partií
    }
removal-of-found = Odstranění nalezených partií
removal-of-found-link = Odstranit nalezené partie…
removal-count = { $count ->
        [0] Žádná partie by se neodstranila.
        [one] Z archivu a ze stromu zahájení se odstraní tato partie.
        [few] Z archivu a ze stromu zahájení se odstraní tyto { $count } partie.
       *[other] Z archivu a ze stromu zahájení se odstraní těchto { $count } partií.
    }
removal-shared = { $count ->
        [one] Jedna partie zůstane, protože ji obsahuje i jiný import:
        [few] { $count } partie zůstanou, protože je obsahují i jiné importy:
       *[other] { $count } partií zůstane, protože je obsahují i jiné importy:
    }
removal-understood = Vím, že je vrátí jen nový import.
removal-submit-import = Odstranit import
removal-submit-found = Odstranit partie
removal-done = { $count ->
        [0] Import byl odstraněn. Všechny jeho partie obsahují i jiné importy.
        [one] Byla odstraněna jedna partie.
        [few] Byly odstraněny { $count } partie.
       *[other] Bylo odstraněno { $count } partií.
    }
error-unknown-import = Takový import neexistuje.
error-removal-needs-search = Zadejte slova, variantu nebo výsledek, podle nichž se partie vyberou.
error-removal-changed = Nic se neodstranilo, protože počet partií není ten, který byl potvrzen. Nyní je to { $count }.
removal-reverted = { $count ->
        [one] Jedna z nich přijde
        [few] { $count } z nich přijdou
       *[other] { $count } z nich přijde
    } o komentáře nebo značky, které obsahuje jen tento import.
