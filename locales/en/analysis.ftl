## The analysis board

analysis-title = Analysis
analysis-try = Try it on a board
analysis-open = Analyse
analysis-open-or-prepare = Analyse, or prepare replies
analysis-back = Back to the game { $white } – { $black }
analysis-play = Play
analysis-empty = Play for both sides. Step back and try another move, and it becomes a variation.
analysis-variation = Variation
analysis-delete = Delete from here
analysis-promote = Make main line
analysis-start-over = Start over
analysis-new-array = Start over with a new array
analysis-set-up-of = Set-up ({ $side })
analysis-pick-instruction = The square { $square } is marked. Pick what goes there.

analysis-to-roll = { $name } to roll
analysis-to-run = The Behemoth runs now
analysis-roll = Roll for me
analysis-choose-face = Or choose what the die shows:
analysis-choose-run = Or choose its direction and distance
analysis-run = The Behemoth runs { $path }

analysis-views = Whose view
analysis-whole-board = Whole board
analysis-movers-view = Look as { $name }
analysis-no-known-move = { $name } has no move that you can see
analysis-fog-hint = Squares in fog count as empty. To try a guess, copy the FEN from “The position as text”, put pieces in place of its question marks, and load it.

analysis-share = Share this board
analysis-link = Link to this board
analysis-link-hint = The link holds this board with all its variations, and nothing else.
analysis-load = Load a FEN or a PGN
analysis-load-hint = It replaces what is on the board. Of a PGN, the main line is loaded.
analysis-load-submit = Load
field-position = A position in FEN, or a game in PGN

error-analysis-too-large = An analysis board holds at most { $most } actions. Delete a line to make room.
error-analysis-too-deep = Variations can lie at most { $most } deep. Make this one the main line to go on.
error-analysis-bracket = The brackets of the variations in this address do not match. Perhaps the link was cut short.
error-analysis-start = This variant has no fixed start, so the address needs a FEN.
error-analysis-nothing-pasted = Paste a FEN or a PGN first.

## Conditional moves

conditionals-title = Conditional moves
conditionals-how = From the game’s present position, play a move that you expect and your reply to it, as far and as many as you like. Then save them here.
conditionals-how-own-turn = Play your move, an answer that you expect and your reply to it. You can then send the move and save the replies at once.
conditionals-hint = Your moves, in bold, are played for you at once. Nobody else sees them. At most { $lines } lines of { $plies } half-moves.
conditionals-alternatives = Where you have tried several replies to one move, the first counts. To take another, make it the main line.
conditionals-save = Save { $count ->
        [one] this line
       *[other] these { $count } lines
    }
conditionals-play-and-save = Play { $move } and save { $count ->
        [one] this line
       *[other] these { $count } lines
    }
conditionals-saved = These are your saved lines.
conditionals-replaces = This replaces the lines that you saved before.
conditionals-rival = These lines are saved now:
conditionals-merge = Add them to this board
conditionals-remove-saved = Remove the saved lines
conditionals-astray = The game’s present position is not on this board. Play the moves that lead there, or open the game afresh.
conditionals-reopen = Open the present position
conditionals-more = And { $count } more { $count ->
        [one] line
       *[other] lines
    }.
conditionals-edit = Edit on the board
conditionals-remove = Remove all

error-stale-lines = Not saved: your conditional moves have changed in the meantime.
error-no-conditionals = Games with chance or fog have no conditional moves.
error-conditionals-in-set-up = Conditional moves can be saved once both armies are set up.
error-conditionals-on-own-turn = It is your turn, and conditional moves begin with your opponent’s. Move first, or send your move with them.
error-too-many-lines = At most { $most } lines can be saved.
error-in-line = Line { $number }: { $cause }
error-empty-line = It is empty, and should begin with your opponent’s move.
error-line-too-long = A line can have at most { $most } half-moves.
error-two-replies = An earlier line has another reply to the same move.
