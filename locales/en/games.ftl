## Boards

board-label = The board, with { $side } at the bottom
diagram-label = Diagram
diagram-label-marked = Diagram with these squares marked: { $squares }
square = { $square }, { $content }
square-selected = { $square }, { $content }, selected
square-target = Move to { $square }, { $content }
square-piece = { $piece }, { $side }
square-ice = ice
square-empty = empty
square-behemoth = the Behemoth
square-fog = in fog
square-markable = Mark { $square }, { $content }
tray-captured = Captured pieces
tray-hand = { $side }’s hand
tray-item = { $count }× { $piece }
checks-given = Checks: { $given }/{ $needed }
position-as-text = The position as text
position-ice = Ice
position-holes = Vanished squares
position-behemoth = The Behemoth
position-fog = In fog

## Where a game stands

status-your-move = Your move
status-to-move = { $name } to move
status-your-set-up = Set up your army
status-setting-up = { $name } is setting up
status-your-mark = Your move: mark a square
status-to-mark = { $name } to mark a square
status-your-pick = Pick your opponent’s move
status-to-pick = { $name } to pick the opponent’s move
status-you-won = You won: { $reason }
status-you-lost = You lost: { $reason }
status-winner = { $name } won: { $reason }
status-draw = Draw: { $reason }
status-cancelled = Cancelled
game-check = Check
game-last-move = Last move: { $move }
game-deadline = Time runs out:
game-cancelled = The game ended before both players had moved, and counts nowhere.
game-timeout-draw = { $late } ran out of time, but no series of legal moves lets { $other } win, so the game is a draw.
game-others-waiting = { $count ->
        [one] Another game awaits your move
       *[other] { $count } other games await your move
    }
game-custom-start = This game does not count in the site’s statistics.
game-secret = This game has secrets. Spectators see nothing of them while it runs.
game-rules = Rules
game-pgn = Download PGN
game-pgn-with-times = PGN with move times
game-tabs = About this game
game-details = Details
game-look = Board and sound
game-no-signal = No connection. You can still step through the moves.

## Making a move

field-move = Move a piece, or type your move
game-example = Or type, e.g. { $move }
game-example-short = E.g. { $move }
game-show-move = Show
game-selected = Selected: { $piece } on { $square }. Choose a marked square.
game-selected-in-hand = Selected: { $piece } in hand. Choose a marked square.
game-promotion = What should the piece be?
promotion-to = Promote: { $piece }
promotion-declined = Do not promote
game-confirm-question = Play { $move }?
game-confirm = Confirm move
game-confirm-and-next = Confirm, then next game
game-undo = Change the move
game-offer-with-move = Offer a draw too
game-claim-with-move = Claim a draw with this move
game-skip = Skip to the next game
game-skip-short = Skip
game-sending = Sending your move…
game-resending = Not sent yet. Trying again…
game-move-ends-vacation = This move ends your vacation, in all your games.
game-move-declines = Moving declines the draw offer.
game-move-wins = This move wins the game: { $reason }.
game-move-draws = This move ends the game in a draw: { $reason }.
game-move-loses = This move loses the game: { $reason }.
game-add-message = Add a message
field-move-message = Message to your opponent
after-confirming-fog = The fog moves once you confirm.
after-confirming-rampage = The Behemoth runs once you confirm.
after-confirming-mark = Your opponent will pick what goes there.
after-confirming-pick = Then you mark a square for your own move.
after-confirming-set-up = It is final, and stays secret until both are in.
die-label = Die: { $pips }, { $piece }
die-shows = The die shows { $pips }: { $piece }
rampage = The Behemoth ran { $path } and destroyed: { $victims }.
rampage-harmless = The Behemoth ran { $path } and met nothing.
rampage-victim = { $piece } { $square } ({ $side })
mark-instruction = If several of your pieces can go there, your opponent picks one.
field-mark = Choose a dotted square, or type it
mark-question = Mark { $square }?
mark-confirm = Confirm mark
pick-instruction = Your opponent has marked { $square }. Pick what goes there; your own move comes next.
pick-awaited = The square { $square } is marked.
pick-question = Pick { $move } for your opponent?
pick-confirm = Confirm pick
set-up-instruction = Arrange your pieces in your half of the board. A piece put on another changes places with it.
field-swap = Move a piece, or type two squares
set-up-ready = This is my set-up
set-up-question = Submit this set-up?
set-up-confirm = Confirm set-up
set-up-white-exposed = Your king could be attacked from { $squares }. You would then start in check, or even be mated.
set-up-black-exposed = Your king could be attacked from { $squares }. If it is at the reveal, you lose at once.

## The move list

game-moves = Moves
game-no-moves = No moves yet.
moves-set-up = Set-up
moves-hidden = hidden
moves-marked = { $square } is marked
game-flip = Flip the board
game-past = The position after { $move }
game-past-start = The start position
game-to-present = Back to the latest position
step-first = To the start
step-previous = One move back
step-next = One move forward
step-last = To the latest position

## Ending a game

game-endings = Ending the game
game-draw-offered = { $name } offers a draw.
game-draw-offered-short = A draw is offered.
game-your-offer-stands = Your draw offer stands until your opponent moves.
ending-offer = Offer a draw
ending-question-offer = An offer cannot be withdrawn. It lapses when your opponent moves.
ending-yes-offer = Yes, offer a draw
ending-accept = Accept draw
ending-question-accept = End the game as a draw?
ending-yes-accept = Yes, accept the draw
ending-decline = Decline draw
ending-claim = Claim a draw
ending-question-claim = End the game as a draw?
ending-yes-claim = Yes, claim the draw
ending-cancel = Cancel the game
ending-question-cancel = The game has not really begun, so it can be called off. It then counts nowhere.
ending-yes-cancel = Yes, cancel the game
ending-resign = Resign
ending-question-resign = Resign the game? Your opponent wins.
ending-yes-resign = Yes, resign
ending-short-offer = Offer a draw
ending-short-accept = Accept
ending-short-decline = Decline
ending-short-claim = Claim
ending-short-cancel = Cancel
ending-short-resign = Resign
game-ask-admin = Ask an admin
game-rematch = Rematch
game-rematch-offered = You have offered a rematch.
game-rematch-accept = Accept the rematch
game-rematch-begun = Go to the rematch

## Lists of games

game-list-mine = Your move
game-list-theirs = Opponent’s move
game-list-running = Running games
game-list-finished = Finished games
games-none = No games here yet.
card-draw-offer = Draw offered
watch-title = Games to watch
watch-all-variants = All variants
watch-filter = Show
card-unreadable = Damaged

## Errors

error-unknown-game = There is no such game.
error-not-a-player = You do not play in this game.
error-game-over = The game is over.
error-game-running = The game is still running.
error-not-your-turn = It is not your turn.
error-already-played = Your move was sent twice. It has been played, once.
error-stale-seq = The game has moved on since you looked at it, so this was not carried out. Check the present position.
error-too-late-to-cancel = The game can no longer be cancelled: both players have moved, or a random event has already happened in it.
error-cannot-cancel = This game cannot be cancelled. You can resign it.
error-no-draw-offer = Your opponent has no open draw offer.
error-unseen-draw-offer = Your move has not been played, because your opponent has just offered a draw. Moving declines the offer.
error-nothing-to-claim = No draw can be claimed in this position.
error-game-unreadable = The record of this game is damaged and cannot be read. Nobody loses it on time. An admin can annul it.
