## A challenge's terms

terms-legend = Podmínky
terms-box-rated = Hodnocená partie
terms-box-days_off = Volné dny
terms-box-vacation = Dovolená
terms-hint-rated = Výsledek změní rating obou hráčů v této hře.
terms-hint-days_off = Hráči neběží čas během jeho dvou volných dnů v týdnu.
terms-hint-vacation = Hráči neběží čas, když má dovolenou.
terms-rated = Hodnocená
terms-unrated = Nehodnocená
terms-days-off = S volnými dny
terms-no-days-off = Bez volných dnů
terms-vacation = S dovolenou
terms-no-vacation = Bez dovolené

range-limit = Omezit rating soupeře
range-field-min_rating = Nejnižší rating
range-field-max_rating = Nejvyšší rating
range-hint = Jen pro výzvu bez určeného soupeře. Kteroukoli mez můžete nechat prázdnou. Kdo v této hře rating nemá, počítá se jako 1500.
range-title = Rating soupeře
range-from = alespoň { $min }
range-up-to = nejvýše { $max }
range-between = { $min } až { $max }

error-rated-custom-start = Partie z vlastní pozice nemůže být hodnocená.
error-invalid-rating-limit = Mez ratingu musí být celé číslo od 0 do { $most }.
error-rating-range-reversed = Nejvyšší rating je menší než nejnižší.
error-rating-range-with-opponent = Rating lze omezit jen u výzvy bez určeného soupeře.
error-rating-out-of-range = Tato výzva požaduje rating { $range }, ale váš je v této hře { $rating }.

## Ratings

rating-provisional = prozatímní rating
rating-provisional-explained = Prozatímní rating: na zařazení do žebříčku je nedávných partií zatím málo.
rating-basis = { $count } { $count ->
        [one] hodnocená partie
        [few] hodnocené partie
       *[other] hodnocených partií
    }, odchylka { $deviation }
rating-chart = { $variant }: vývoj ratingu po partiích
rating-sampled = Rovnoměrný výběr { $count } partií.
rating-other-variants = Rating v dalších hrách
rating-correction = Oprava výsledku

leaderboards-title = Žebříčky
leaderboards-all = Všechny žebříčky
leaderboard-title = Žebříček
leaderboard-lead = Každá hra má vlastní rating. Do žebříčku se hráč dostane, jakmile se jeho rating ustálí, což trvá zhruba tucet hodnocených partií nebo déle.
leaderboard-empty = Ustálený rating zatím nikdo nemá.
leaderboard-play = Zahrát si hodnocenou partii

## Tables and charts

column-games = Partie
column-rank = Pořadí
column-player = Hráč
column-rating = Rating
column-deviation = Odchylka
column-last-game = Poslední partie
column-date = Datum
column-change = Změna
chart-as-table = Zobrazit čísla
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

## Win statistics

stats-tab-results = Výsledky
stats-nothing-yet = Čísla se objeví s první dohranou partií.
stats-unplayed = Zatím bez dohraných partií
stats-score-explained = Do úspěšnosti se výhra počítá za bod a remíza za půl. 95% interval ukazuje, kde by se úspěšnost ustálila po mnoha dalších partiích: čím méně se jich zatím hrálo, tím je širší.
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

## Profiles

record-title = Výsledky
record-more = Další hry ({ $count })
record-as-white = Za bílé
record-as-black = Za černé
head-to-head-title = Vaše bilance s tímto hráčem
head-to-head-none = Zatím jste spolu žádnou partii nedohráli.

search-result = Výsledek
search-any-result = Jakýkoli
search-ended-from = Dohráno od
search-ended-to = Dohráno do
search-nothing-found = Hledání neodpovídá žádná partie.
search-clear = Zobrazit všechny partie
error-search-day-unreadable = „{ $text }“ není datum. Zadejte ho ve tvaru 2027-01-31.
error-search-days-reversed = Poslední den je dříve než první.
