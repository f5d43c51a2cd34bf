## The position editor

editor-title = Editor pozic
editor-move = Přesunout
editor-erase = Odebrat
editor-hint = Vyberte figuru a potom pole, na která patří. Dalším výběrem téhož pole ji zase odeberete.
editor-keys = Figury lze i přetahovat, také pryč ze šachovnice. Na šachovnici vyberete pole šipkami, písmenem figury podle FEN ho obsadíte (velkým za stranu, která začíná) a klávesou Delete vyprázdníte.
editor-start = Výchozí pozice
editor-clear = Prázdná šachovnice
editor-playable = Z této pozice může partie začít.
editor-analyse = Analyzovat
editor-challenge = Vyzvat k partii
editor-tournament = Tematický turnaj
editor-load = Načíst
editor-other-variant = Jiná varianta
editor-open-variant = Otevřít její šachovnici
editor-no-signal = Není spojení. Změny se odešlou, jakmile se obnoví.
editor-link = Postavit pozici na šachovnici (otevře novou kartu)

## What the board does not show

editor-turn = Na tahu
editor-rights = Práva prvního tahu
editor-castles-kingside = { $side } smí provést malou rošádu
editor-castles-queenside = { $side } smí provést velkou rošádu
editor-castles-with-rook = { $side } smí rošovat s věží na sloupci { $file }
editor-king-unmoved = { $side } ještě netáhl králem
editor-en-passant = Braní mimochodem na poli
editor-no-en-passant = Žádné
editor-checks = { $side }: zbývající šachy
editor-move-number = Číslo tahu
editor-quiet-plies = Půltahy bez pokroku
editor-apply = Použít
error-hand-count = V ruce může být 0 až { $most } figur jednoho druhu.
