## The analysis board

analysis-title = Analýza
analysis-try = Vyzkoušet na desce
analysis-open = Analyzovat
analysis-open-or-prepare = Analyzovat nebo připravit odpovědi
analysis-back = Zpět k partii { $white } – { $black }
analysis-play = Zahrát
analysis-empty = Táhněte za obě strany. Když se vrátíte a zkusíte jiný tah, vznikne odbočka.
analysis-variation = Odbočka
analysis-delete = Smazat odtud
analysis-promote = Povýšit na hlavní linii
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
analysis-fog-hint = Pole v mlze se počítají jako prázdná. Chcete-li vyzkoušet svůj odhad, zkopírujte FEN z textového popisu pozice, nahraďte v něm otazníky figurkami a načtěte ho.

analysis-share = Sdílet tuto analýzu
analysis-link = Odkaz na tuto analýzu
analysis-link-hint = Odkaz obsahuje tuto desku se všemi odbočkami a nic jiného.
analysis-load = Načíst FEN nebo PGN
analysis-load-hint = Nahradí to, co je teď na desce. Z PGN se načte hlavní linie.
analysis-load-submit = Načíst
field-position = Pozice ve formátu FEN nebo partie ve formátu PGN

error-analysis-too-large = Do analýzy se vejde nejvýše { $most } akcí. Místo uvolníte smazáním některé linie.
error-analysis-too-deep = Odbočky lze vnořit nejvýše do hloubky { $most }. Chcete-li pokračovat, povyšte tuto na hlavní linii.
error-analysis-bracket = Závorky odboček v této adrese k sobě nepasují. Odkaz možná není celý.
error-analysis-start = Tato varianta nemá pevné výchozí postavení, a proto musí být v adrese FEN.
error-analysis-nothing-pasted = Nejprve vložte FEN nebo PGN.

## Conditional moves

conditionals-title = Podmíněné tahy
conditionals-how = Z aktuální pozice partie zahrajte tah, který čekáte, a svou odpověď. Můžete pokračovat dál i přidat další možnosti. Pak je tady uložte.
conditionals-how-own-turn = Zahrajte svůj tah, očekávaný tah soupeře a svou odpověď. Pak můžete naráz odeslat tah a uložit odpovědi.
conditionals-hint = Vaše tahy, vyznačené tučně, se zahrají ihned za vás. Nikdo jiný je nevidí. Nejvýše { $lines } linií po { $plies } půltazích.
conditionals-alternatives = Kde jste na jeden tah zkusili více odpovědí, platí první. Chcete-li jinou, povyšte ji na hlavní linii.
conditionals-save = Uložit { $count ->
        [one] tuto linii
        [few] tyto { $count } linie
       *[other] těchto { $count } linií
    }
conditionals-play-and-save = Zahrát { $move } a uložit { $count ->
        [one] tuto linii
        [few] tyto { $count } linie
       *[other] těchto { $count } linií
    }
conditionals-saved = Tyto linie máte uložené.
conditionals-replaces = Dříve uložené linie se tím nahradí.
conditionals-rival = Nyní jsou uložené tyto linie:
conditionals-merge = Přidat je do této analýzy
conditionals-remove-saved = Odstranit uložené linie
conditionals-astray = Aktuální pozice partie v této analýze není. Zahrajte tahy, které k ní vedou, nebo partii otevřete znovu.
conditionals-reopen = Otevřít aktuální pozici
conditionals-more = A ještě { $count } { $count ->
        [one] linie
        [few] linie
       *[other] linií
    }.
conditionals-edit = Upravit na desce
conditionals-remove = Odstranit všechny

error-stale-lines = Neuloženo: vaše podmíněné tahy se mezitím změnily.
error-no-conditionals = V partiích s náhodou nebo mlhou podmíněné tahy nejsou.
error-conditionals-in-set-up = Podmíněné tahy lze uložit, až obě strany rozestaví figurky.
error-conditionals-on-own-turn = Jste na tahu, ale podmíněné tahy začínají tahem soupeře. Nejprve táhněte, nebo svůj tah pošlete s nimi.
error-too-many-lines = Uložit lze nejvýše { $most } linií.
error-in-line = Linie č. { $number }: { $cause }
error-empty-line = Je prázdná, a má přitom začínat tahem soupeře.
error-line-too-long = Linie může mít nejvýše { $most } půltahů.
error-two-replies = Některá z předchozích linií odpovídá na stejný tah jinak.
