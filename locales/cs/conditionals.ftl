## Conditional moves

conditionals-title = Podmíněné tahy
conditionals-hint = Vaše tahy, vyznačené tučně, se zahrají ihned za vás. Nikdo jiný je nevidí. Nejvýše { $lines } linií po { $plies } půltazích.
conditionals-more = A ještě { $count } { $count ->
        [one] linie
        [few] linie
       *[other] linií
    }.
conditionals-edit = Upravit na desce
conditionals-remove = Odstranit všechny
error-no-conditionals = V partiích s náhodou nebo mlhou podmíněné tahy nejsou.
error-conditionals-in-set-up = Podmíněné tahy lze uložit, až obě strany rozestaví figurky.
error-conditionals-on-own-turn = Jste na tahu, ale podmíněné tahy začínají tahem soupeře. Nejprve táhněte, nebo svůj tah pošlete s nimi.
error-too-many-lines = Uložit lze nejvýše { $most } linií.
error-in-line = Linie č. { $number }: { $cause }
error-empty-line = Je prázdná, a má přitom začínat tahem soupeře.
error-line-too-long = Linie může mít nejvýše { $most } půltahů.
error-two-replies = Některá z předchozích linií odpovídá na stejný tah jinak.
error-stale-lines = Neuloženo: vaše podmíněné tahy se mezitím změnily.

## Choosing them from the analysis

conditionals-how = Z pozice v partii zahrajte tah, který čekáte, a svou odpověď. Zde si pak vyberete, které linie se za vás zahrají.
conditionals-how-own-turn = Zahrajte svůj tah, očekávanou odpověď a svou reakci. Tah pak můžete odeslat spolu s liniemi, které vyberete.
conditionals-will-be-played = { $count ->
        [one] Tato linie se za vás zahraje:
        [few] Tyto linie se za vás zahrají:
       *[other] Tyto linie se za vás zahrají:
    }
conditionals-none = Dokud linie nezaškrtnete a neuložíte, nic se za vás nezahraje.
conditionals-choose = Linie z vaší analýzy
conditionals-choose-after = Linie z vaší analýzy po { $move }
conditionals-how-far = Kam až se linie zahraje
conditionals-whole-line = Celá linie
conditionals-up-to = Jen po { $move }
conditionals-more-in-tree = Nabízí se jen prvních { $count } linií. Chcete-li jinou, udělejte z ní hlavní linii.
conditionals-save = Uložit zaškrtnuté linie
conditionals-play-and-save = Odeslat { $move } se zaškrtnutými liniemi
conditionals-play-question = Tím zahrajete { $move } v partii. Tah nelze vzít zpět.
conditionals-play = Zahrát { $move }
conditionals-in-tree = Součást podmíněné linie
