## Win statistics

stats-title = Statistika vyhraných her
stats-lead = Počítá se každá dohraná partie, pokud nezačala z vlastní pozice hráčů. Jako bílý je uvedena strana, která táhne první.
stats-variant = Hra
stats-wins = { $side }
stats-draws = Remíza
stats-games = { $count ->
        [0] Zatím žádné dohrané partie
        [one] { $count } dohraná partie
        [few] { $count } dohrané partie
       *[other] { $count } dohraných partií
    }
stats-no-games-against-people = Zatím žádné dohrané partie proti lidem
stats-tab-results = Výsledky
stats-nothing-yet = Čísla se objeví s první dohranou partií.
stats-unplayed = Zatím bez dohraných partií
stats-score-explained = Do úspěšnosti se výhra počítá za bod a remíza za půl. 95% interval ukazuje, kde by se úspěšnost ustálila po mnoha dalších partiích: čím méně se jich zatím hrálo, tím je širší. Uvádí se od { $fewest } partií.
stats-too-few = Partií je zatím příliš málo na to, aby ukázaly, zda má některá strana výhodu.
stats-interval = 95% interval: { $range }
stats-favourite = { $side } si vede lépe, a to víc, než by vysvětlila náhoda.
stats-no-favourite = Z těchto partií nelze usoudit, že by některá strana měla výhodu.
stats-openings = Strom zahájení
stats-in-detail = Podrobně
stats-latest-games = Poslední partie
stats-all-games = Všechny dohrané partie
score-of-white = Úspěšnost bílého
score-of-red = Úspěšnost červeného
score-of-sente = Úspěšnost sente
breakdown-month = Podle měsíce
breakdown-ending = Podle zakončení
breakdown-length = Podle délky
breakdown-rating = Podle ratingu
breakdown-hint-month = Partie dohrané v jednotlivých měsících.
breakdown-hint-ending = Jak partie skončily a v čí prospěch.
breakdown-hint-length = Partie podle počtu tahů.
breakdown-hint-rating = Podíly výsledků podle průměrného ratingu obou hráčů.
dimension-month = Měsíc
dimension-ending = Zakončení
dimension-length = Tahy
dimension-rating = Rating
csv-download = Stáhnout CSV
csv-breakdown = Členění
csv-group = Skupina
csv-low = Interval od
csv-high = Interval do

## Tables and charts

column-games = Partie
column-rank = Pořadí
column-player = Hráč
column-rating = Rating
column-deviation = Odchylka
column-last-game = Poslední partie
column-date = Datum
column-change = Změna
chart-as-table = Zobrazit jako tabulku
games-count = { $count } { $count ->
        [one] partie
        [few] partie
       *[other] partií
    }
month-of-year = { $month ->
        [1] leden
        [2] únor
        [3] březen
        [4] duben
        [5] květen
        [6] červen
        [7] červenec
        [8] srpen
        [9] září
        [10] říjen
        [11] listopad
       *[12] prosinec
    } { $year }
