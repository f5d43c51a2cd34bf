## The analysis board

analysis-title = Analysis
analysis-try = Try it on a board
analysis-open = Analyse
analysis-open-or-prepare = Analyse, or set conditional moves
analysis-back = Back to the game
analysis-play = Play
analysis-empty = Play for both sides. Step back and try another move, and it becomes a variation.
analysis-variation = Variation
analysis-delete = Delete from here
analysis-promote = Make main line
analysis-deleted = The moves are gone.
analysis-undo = Bring them back
analysis-go-on = Go on from here
analysis-openings = Openings
analysis-no-openings = No other game can have reached this position.
analysis-share-or-load = Share or load
analysis-start-over = Start over
analysis-new-array = Start over with a new start position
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
analysis-movers-view = View as { $name }
analysis-no-known-move = { $name } has no move that you can see
analysis-link = Link to this board
analysis-link-hint = The link holds this board with all its variations, and nothing else.
analysis-load-submit = Load
field-position = A position in FEN, or a game in PGN
error-analysis-too-deep = Variations can be nested at most { $most } deep. Make this one the main line to go on.
error-analysis-bracket = The brackets of the variations in this address do not match. Perhaps the link was cut short.
error-analysis-start = This variant has no fixed start, so the address needs a FEN.
error-analysis-nothing-pasted = Paste a FEN or a PGN first.
error-analysis-too-large = An address holds at most { $most } actions. Delete a line to make room, or add a comment, which stores the board.
analysis-fog-hint = Squares in fog count as empty. To try a guess, copy the FEN from “The position as text”, put pieces in place of its question marks, and load it.

## Keeping it

analysis-private = Only you see this analysis. It is saved as you go, for all your devices.
analysis-not-private = This board is not part of your saved analysis of the game.
analysis-kept = This board is saved under its address until { $date }, and each change extends that. Bookmark it, or download its PGN.
analysis-shared = This board has been shared with you, and lasts at least until { $date }. Your first change makes a copy of your own.
analysis-saved = Saved
analysis-saving = Saving…
analysis-not-saved = Not saved
analysis-set-aside = This could not be saved in your analysis. Copy it if you still need it:
analysis-restore = Undo deleting
analysis-now = now
analysis-to-game = Game’s position
analysis-left-behind = This analysis has no room for the game’s latest moves. Delete a line, and it follows the game again.
analysis-trees = Your analyses of this game
analysis-of-game = The game as it was played
analysis-of-view = Your view at move { $number }, { $side } to move
analysis-of-guess = Your guess at move { $number }, { $side } to move
error-stale-analysis = Nothing was changed: the analysis has meanwhile been saved on another device. Look at it as it is now, and try again.
error-stale-annotation = Not saved: another device has changed this meanwhile. Save again to replace its version:
error-analysis-gone = Not saved: that line is no longer in the analysis. Perhaps it was deleted on another device.
error-analysis-played = The moves of the game cannot be deleted.
error-analysis-prepared = A conditional line leads through this move. Remove it from your conditional moves first.
error-analysis-other-start = This does not start from the game’s start position, so it cannot be part of the game’s analysis.
error-analysis-full = Your analysis of one game can hold at most { $trees } views and { $bytes } bytes.
error-unknown-board = There is no such board. A saved board is deleted { $days } days after its last change.
error-free-boards-full = This site has no more room for the boards of guests. Log in to save yours.

## Sharing and loading

analysis-download = Download PGN
analysis-download-all = Download my analyses of all games
analysis-publish = Publish…
analysis-picture = Picture
analysis-editor = Edit the position
analysis-link-to-line = Link to this line
analysis-link-hint-stored = Others see the board as you change it, but can change only a copy. The address in your browser would let them change yours.
analysis-link-hint-private = The link holds the moves that lead to this position, and nothing else of your analysis.
analysis-load-hint = It opens on a new board, with its variations, comments and tags.
analysis-merge-hint = Adding keeps all that your analysis has, and brings in the new lines and comments.
analysis-merge-submit = Add to my analysis
analysis-load-apart = Open on a new board
analysis-tags = The loaded game

## Annotations

analysis-comment = Comment
analysis-introduction = Comment before the variation
analysis-save = Save
analysis-glyphs = Glyphs
analysis-glyphs-move = The move
analysis-glyphs-position = The position
analysis-glyphs-other = Other glyphs
analysis-no-glyph = No glyph
analysis-glyph-1 = Good move
analysis-glyph-2 = Mistake
analysis-glyph-3 = Brilliant move
analysis-glyph-4 = Blunder
analysis-glyph-5 = Interesting move
analysis-glyph-6 = Dubious move
analysis-glyph-7 = Only move
analysis-glyph-10 = Equal
analysis-glyph-13 = Unclear
analysis-glyph-14 = White is slightly better
analysis-glyph-15 = Black is slightly better
analysis-glyph-16 = White is better
analysis-glyph-17 = Black is better
analysis-glyph-18 = White is winning
analysis-glyph-19 = Black is winning
analysis-glyph-22 = Zugzwang
analysis-glyph-36 = Initiative
analysis-glyph-40 = Attack
analysis-glyph-44 = Compensation
analysis-glyph-132 = Counterplay
analysis-glyph-140 = With the idea
analysis-glyph-146 = Novelty
analysis-shapes = Arrows and circles
analysis-shapes-hint = e2e4 is a green arrow, and d5 a circle. Put R, Y or B in front for red, yellow or blue.
analysis-pen = Or draw on the board, with a long press or the right button
analysis-pen-green = Green
analysis-pen-red = Red
analysis-pen-yellow = Yellow
analysis-pen-blue = Blue
error-analysis-shape = “{ $text }” is no arrow or circle on this board. Write them like e2e4 or Rd5.

## Keys

analysis-keys = Keys
analysis-key-step = Back and forward
analysis-key-variation = Another variation
analysis-key-comment = Write a comment; Escape leaves it
analysis-key-glyphs = Go through the glyphs
analysis-key-shapes = Type arrows and circles
analysis-key-promote = Make main line
analysis-key-delete = Delete from here
analysis-key-restore = Undo deleting
