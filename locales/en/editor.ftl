## The position editor

editor-title = Position editor
editor-move = Move
editor-erase = Remove
editor-hint = Choose a piece, and then the squares to put it on. Choosing such a square again empties it.
editor-keys = Pieces can be dragged, also off the board. On the board, arrow keys choose a square, a piece’s FEN letter fills it (a capital for the side that starts), and Delete empties it.
editor-start = Start position
editor-clear = Empty board
editor-playable = A game can start from this position.
editor-analyse = Analyse
editor-challenge = Challenge
editor-tournament = Thematic tournament
editor-load = Load
editor-other-variant = Another variant
editor-open-variant = Open its board
editor-no-signal = No connection. Your changes are sent once it is back.
editor-link = Set up the position on a board (opens a new tab)

## What the board does not show

editor-turn = To move
editor-rights = First-move rights
editor-castles-kingside = { $side } may castle kingside
editor-castles-queenside = { $side } may castle queenside
editor-castles-with-rook = { $side } may castle with the rook on the { $file }-file
editor-king-unmoved = { $side }’s king has not moved
editor-en-passant = En passant capture on
editor-no-en-passant = None
editor-checks = Checks that { $side } needs
editor-move-number = Move number
editor-quiet-plies = Plies without progress
editor-apply = Apply
error-hand-count = A hand holds from 0 to { $most } pieces of one kind.
