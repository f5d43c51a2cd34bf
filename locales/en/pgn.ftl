## Why a PGN is refused

error-pgn-not-alone = “pgn” takes the place of “fen” and “actions”: leave those out.
error-pgn-other-variant = The variant is given as “{ $asked }”, but the PGN is a game of “{ $tagged }”.
pgn-on-line = Line { $line }: { $cause }
pgn-move = “{ $text }”: { $cause }
pgn-empty = The PGN holds no game.
pgn-second-game = There is more after the end of the game. Give one game at a time.
pgn-null-move = The line has a null move, and the rules do not let a player pass.
pgn-tag = A tag must look like [Name "value"].
pgn-tag-twice = The { $name } tag is given twice, with different values.
pgn-open-comment = A comment begins here and is never closed.
pgn-open-variation = A variation begins here and is never closed.
pgn-stray-bracket = A bracket is closed here that was never opened.
pgn-unknown-variant = The variant “{ $text }” is not played here.
pgn-other-rules = “{ $text }” means other rules than those played here. If the game follows this site’s rules, name its variant “{ $ours }”.
pgn-start-missing = This variant starts from a random position, so the game needs a FEN tag.

pgn-mixed-letters = This game mixes English and Czech piece letters.
pgn-ambiguous-letters = The game is legal with both English and Czech piece letters, which differ here. Add the tag [PieceLetters "en"] or [PieceLetters "cs"].
pgn-two-results = The moves end with { $written }, but the Result tag says { $other }.
pgn-wrong-result = The result is given as { $written }, but by the rules the last move ends the game { $other }.
pgn-unknown-result = “{ $text }” is not a result. Write 1-0, 0-1, 1/2-1/2 or *, or for a forfeit +/-, -/+ or -/-.
pgn-encoding = This line has bytes that are not valid in the encoding used, or the replacement character �. If the file is not UTF-8, name its encoding, as in --encoding windows-1250, iso-8859-2, latin-1 or utf-16le.
pgn-gibberish = What follows here cannot be read, as when files in UTF-16 and UTF-8 are joined. Import the files one by one.
pgn-ambiguous-dialect = The game is legal both as { $one } and as { $other } writes it, and they differ here. Add the tag [Dialect "{ $one }"] or [Dialect "{ $other }"].
pgn-unknown-dialect = The dialect “{ $text }” is unknown. There are Slowmate, pychess and BrainKing.
pgn-in-dialect = { $cause } The moves were read as { $dialect } writes them. If they are in this site’s notation, add the tag [Dialect "Slowmate"].
pgn-gap = Moves are missing between move { $last } and move { $next }.
pgn-cut-off = The game breaks off after a move number.
pgn-semicolon = A semicolon makes a comment of the rest of its line, and here of the game’s end.
pgn-too-large = The game takes more than { $most } bytes.
pgn-too-deep = Variations are nested more than { $most } deep.
pgn-too-many-moves = The main line has more than { $most } half-moves.
pgn-too-many-tags = The game has more than { $most } tags.
pgn-long-tag = The tag is longer than { $most } characters.
pgn-too-many-actions = The game and its variations have more than { $most } half-moves.
pgn-long-line = A line has more than { $most } half-moves.
pgn-long-comment = A comment is longer than { $most } characters.
pgn-too-many-commands = One position has more than { $most } arrows, circles and other commands.
pgn-other-start = The two games begin at different positions.

## Why a move of a PGN is illegal, where the usual text speaks to its player

pgn-refusal-ambiguous = More than one piece can go there: { $options }.
pgn-refusal-castle-by-rook = Castling is written O-O or O-O-O.
pgn-refusal-castling-attacked = The king would castle out of, through or into check from { $squares }.
pgn-refusal-castling-blocked = Something stands in the way of the king or the rook.
pgn-refusal-castling-right-lost = The right to castle on that side is lost.
pgn-refusal-chance-due = An outcome of chance must come first.
pgn-refusal-destroys-own-king = The explosion would destroy the mover’s own king.
pgn-refusal-king-attacked = The { $piece } would be in check from { $squares }.
pgn-refusal-mark-due = A marked square must come first, such as mark:f3.
pgn-refusal-must-capture = A capture is compulsory here.
pgn-refusal-no-such-move = No piece of that kind can go there.
pgn-refusal-not-in-hand = No such piece is in hand.
pgn-refusal-nothing-reaches = No piece can go there.
pgn-refusal-nothing-to-promote-to = The pawn must promote there, and its side has lost no piece that it could become.
pgn-refusal-opponents-piece = That piece belongs to the side that is not to move.
pgn-refusal-own-piece = The move would capture a piece of the same side.
pgn-refusal-pick-due = A move to the marked square { $square } is due.
pgn-refusal-set-up-back-rank = No pawn may stand on its own back rank: { $squares }.
pgn-refusal-set-up-incomplete = A set-up has exactly its side’s sixteen pieces: White’s in capital letters, Black’s in lower-case ones.
pgn-refusal-set-up-outside = The pieces must stay in their own half.
pgn-refusal-set-up-unreadable = A set-up is the four ranks of one side’s half as a FEN writes them, the highest first.
pgn-refusal-two-pawns = One side may not have two pawns on one file.
pgn-refusal-unreadable = That is not a move on this board.
