## Conditional moves

conditionals-title = Conditional moves
conditionals-hint = Your moves, in bold, are played for you at once. Nobody else sees them. At most { $lines } lines of { $plies } half-moves.
conditionals-more = And { $count } more { $count ->
        [one] line
       *[other] lines
    }.
conditionals-edit = Edit on the board
conditionals-remove = Remove all
error-no-conditionals = Games with chance or fog have no conditional moves.
error-conditionals-in-set-up = Conditional moves can be saved once both armies are set up.
error-conditionals-on-own-turn = It is your turn, and conditional moves begin with your opponent’s. Move first, or send your move with them.
error-too-many-lines = At most { $most } lines can be saved.
error-in-line = Line { $number }: { $cause }
error-empty-line = It is empty, and should begin with your opponent’s move.
error-line-too-long = A line can have at most { $most } half-moves.
error-two-replies = An earlier line has another reply to the same move.
error-stale-lines = Not saved: your conditional moves have changed in the meantime.

## Choosing them from the analysis

conditionals-how = From the game’s position, play a move that you expect and your reply to it. You can then choose here which lines are played for you.
conditionals-how-own-turn = Play your move, an answer that you expect and your reply to it. You can then send the move together with the lines that you choose.
conditionals-will-be-played = { $count ->
        [one] This line will be played for you:
       *[other] These lines will be played for you:
    }
conditionals-none = Nothing will be played for you until you tick lines and save them.
conditionals-choose = Lines of your analysis
conditionals-choose-after = Lines of your analysis after { $move }
conditionals-how-far = How far this line is played
conditionals-whole-line = The whole line
conditionals-up-to = Only up to { $move }
conditionals-more-in-tree = Only the first { $count } lines are offered. To offer another, make it the main line.
conditionals-save = Save the ticked lines
conditionals-play-and-save = Send { $move } with the ticked lines
conditionals-play-question = This plays { $move } in the game. It cannot be taken back.
conditionals-play = Play { $move }
conditionals-in-tree = Part of a conditional line
