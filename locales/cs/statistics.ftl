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

## Searching a player's games

error-search-day-unreadable = „{ $text }“ není datum. Zadejte ho ve tvaru 2027-01-31.
error-search-days-reversed = Poslední den je dříve než první.
