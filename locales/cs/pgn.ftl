## Why a PGN is refused

error-pgn-not-alone = Údaj „pgn“ nahrazuje údaje „fen“ a „actions“: ty proto vynechte.
error-pgn-other-variant = Je zadána varianta „{ $asked }“, ale PGN obsahuje partii varianty „{ $tagged }“.
pgn-on-line = Řádek { $line }: { $cause }
pgn-move = „{ $text }“: { $cause }
pgn-empty = PGN neobsahuje žádnou partii.
pgn-second-game = Za koncem partie zápis ještě pokračuje. Zadávejte partie po jedné.
pgn-null-move = Linie obsahuje prázdný tah, ale pravidla nedovolují tah vynechat.
pgn-tag = Značka musí mít tvar [Název "hodnota"].
pgn-tag-twice = Značka { $name } je uvedena dvakrát, pokaždé s jinou hodnotou.
pgn-open-comment = Zde začíná komentář, který není uzavřen.
pgn-open-variation = Zde začíná vedlejší varianta, která není uzavřena.
pgn-stray-bracket = Zde se zavírá závorka, která nebyla otevřena.
pgn-unknown-variant = Varianta „{ $text }“ se zde nehraje.
pgn-other-rules = „{ $text }“ označuje jiná pravidla, než podle jakých se hraje zde. Řídí-li se partie pravidly tohoto webu, uveďte variantu „{ $ours }“.
pgn-start-missing = Tato varianta začíná z náhodné pozice, a proto musí mít partie značku FEN.

pgn-mixed-letters = V partii se míchají anglické a české zkratky figur.
pgn-ambiguous-letters = Partie je platná s anglickými i českými zkratkami figur, a ty se zde liší. Doplňte značku [PieceLetters "en"], nebo [PieceLetters "cs"].
pgn-two-results = Za tahy je výsledek { $written }, ale značka Result uvádí { $other }.
pgn-wrong-result = Je uveden výsledek { $written }, ale podle pravidel končí partie posledním tahem { $other }.
pgn-unknown-result = „{ $text }“ není výsledek. Napište 1-0, 0-1, 1/2-1/2 nebo *, při kontumaci +/-, -/+ nebo -/-.
pgn-encoding = Na tomto řádku jsou bajty, které v použitém kódování nejsou textem, nebo místo nich znak �. Není-li soubor v UTF-8, uveďte jeho kódování, například --encoding windows-1250, iso-8859-2, latin-1 nebo utf-16le.
pgn-gibberish = Co zde následuje, nelze přečíst, jako když se spojí soubory v UTF-16 a UTF-8. Importujte soubory jednotlivě.
pgn-ambiguous-dialect = Partie je platná v zápisu { $one } i v zápisu { $other }, a ty se zde liší. Doplňte značku [Dialect "{ $one }"], nebo [Dialect "{ $other }"].
pgn-unknown-dialect = Zápis „{ $text }“ není znám. Na výběr je Slowmate, pychess a BrainKing.
pgn-in-dialect = { $cause } Tahy se četly tak, jak je zapisuje { $dialect }. Jsou-li v zápisu tohoto webu, doplňte značku [Dialect "Slowmate"].
pgn-gap = Mezi { $last }. a { $next }. tahem chybějí tahy.
pgn-cut-off = Partie je useknutá za číslem tahu.
pgn-semicolon = Středník dělá ze zbytku řádku komentář, a zde tedy i z konce partie.
pgn-too-large = Partie zabírá více než { $most } bajtů.
pgn-too-deep = Vedlejší varianty mají více než { $most } úrovní vnoření.
pgn-too-many-moves = Hlavní linie má více než { $most } půltahů.
pgn-too-many-tags = Partie má více než { $most } značek.
pgn-long-tag = Značka je delší než { $most } znaků.
pgn-too-many-actions = Partie má i s vedlejšími variantami více než { $most } půltahů.
pgn-long-line = Některá linie má více než { $most } půltahů.
pgn-long-comment = Komentář je delší než { $most } znaků.
pgn-too-many-commands = U jedné pozice je více než { $most } šipek, kroužků a jiných příkazů.
pgn-other-start = Partie nezačínají ze stejné pozice.

## Why a move of a PGN is illegal, where the usual text speaks to its player

pgn-refusal-ambiguous = Na toto pole může táhnout více figurek: { $options }.
pgn-refusal-castle-by-rook = Rošáda se zapisuje O-O nebo O-O-O.
pgn-refusal-castling-attacked = Král by při rošádě stál v šachu, přešel přes napadené pole nebo na něm skončil. Útok vede z { $squares }.
pgn-refusal-castling-blocked = Králi nebo věži něco stojí v cestě.
pgn-refusal-castling-right-lost = Právo na rošádu na tuto stranu už zaniklo.
pgn-refusal-chance-due = Nejprve musí být uveden výsledek náhody.
pgn-refusal-destroys-own-king = Výbuch by zničil krále strany na tahu.
pgn-refusal-king-attacked = Po tomto tahu by byl { $piece } v šachu z { $squares }.
pgn-refusal-mark-due = Nejprve musí být uvedeno označené pole, například mark:f3.
pgn-refusal-must-capture = Braní je zde povinné.
pgn-refusal-no-such-move = Žádná figurka tohoto druhu tam táhnout nemůže.
pgn-refusal-not-in-hand = Taková figurka v ruce není.
pgn-refusal-nothing-reaches = Na toto pole nemůže žádná figurka.
pgn-refusal-nothing-to-promote-to = Pěšec se tam musí proměnit, ale jeho straně nechybí žádná figurka, kterou by se mohl stát.
pgn-refusal-opponents-piece = Tato figurka patří straně, která není na tahu.
pgn-refusal-own-piece = Tah by vzal figurku téže strany.
pgn-refusal-pick-due = Na řadě je tah na označené pole { $square }.
pgn-refusal-set-up-back-rank = Na své první řadě nesmí stát pěšec: { $squares }.
pgn-refusal-set-up-incomplete = Rozestavení obsahuje přesně šestnáct figurek jedné strany: bílé velkými písmeny, černé malými.
pgn-refusal-set-up-outside = Figurky musí zůstat na své polovině.
pgn-refusal-set-up-unreadable = Rozestavení tvoří čtyři řady poloviny jedné strany zapsané jako ve FEN, od nejvyšší.
pgn-refusal-two-pawns = Jedna strana nesmí mít dva pěšce na jednom sloupci.
pgn-refusal-unreadable = Takový tah na této šachovnici neexistuje.
