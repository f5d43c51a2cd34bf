computer-play = Play the computer
computer-lead = A game without a clock, which counts in no rating and no statistics.
computer-choose = Choose a variant and a level
computer-choose-level = Choose the computer’s level
computer-start = Start the game
computer-first-move = Make a move, and the computer answers.
computer-name = Computer, level { $level }
computer-level = Level { $level }
computer-guest = Guest
computer-color-white = I begin
computer-color-black = The computer begins
computer-color-random = Random
field-level = Level
hint-level = Level 1 makes a beginner’s mistakes, and each level is clearly stronger than the one before.
computer-log-in = Log in to play the computer.
computer-against = Against the computer
computer-my-games = Your games against the computer
computer-all-games = All of them
computer-guest-expiry = A guest’s games are deleted { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after the last visit.
computer-register-to-keep = Register to keep them.
computer-log-in-to-keep = Log in to keep them.
clock-none = No clock
computer-counts-nowhere = A game against the computer has no clock, and counts in no rating and no statistics.
computer-assisted = This one was played with a hint or a move taken back.
computer-hint = Hint
computer-take-back = Take back
computer-declines = The computer declines the draw.
computer-again = Play again
computer-next-level = Try level { $level }
computer-best-wins = Wins against the computer
computer-best-wins-hint = The highest level beaten without a hint or a move taken back.

## Reviews

review-link = Review
review-title = The computer’s review
review-back = Back to the game
review-lead = The computer can go through this game, and show where it turned.
review-ask = Review the game
review-pending = The computer is going through the game. That usually takes some seconds.
review-look-again = Look again
review-chart = Chances, move by move
review-caution = This is a short search by the site’s own engine, which can be wrong.
review-fog = It sees through the fog, as the players could not.
review-chance = Luck moves the line too, but counts as nobody’s mistake.
review-turning-points = Turning points
review-no-turning-points = No single move changed the chances much.
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
review-better = Better was { $move }.
review-loss = { $name }: chances fell from { $before }% to { $after }%.

## The opinion on a draw request

opinion-title = The engine’s opinion
opinion-level = The position is about level.
opinion-slightly-better = { $name } stands slightly better.
opinion-better = { $name } stands clearly better.
opinion-winning = { $name } is far ahead.
opinion-wins-in = { $name } can win in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
opinion-best = It would play { $move }.
opinion-caution = This is an opinion after a short search, and no proof. The engine often misjudges fortresses and endings. Do not pass it on to the players.

## The admins' settings

computer-access = Who may play the computer
computer-access-everyone = Everybody
computer-access-hint-everyone = Guests too, unless the site is for members only.
computer-access-players = Players
computer-access-hint-players = Only those who are logged in.
computer-access-off = Nobody
computer-access-hint-off = No new games, hints, reviews or opinions. Games under way can be finished.
field-computer-top-level = The computer’s highest level
hint-computer-top-level = For new games. The highest levels take most of the server’s time.

## Errors

error-computer-off = The computer is switched off on this site.
error-computer-busy = The computer is busy. Try again in a moment.
error-computer-own-start = A game against the computer begins at its variant’s own starting position.
error-unknown-level = The level must be a whole number from 1 to { $most }.
error-level-too-high = On this site, the computer’s highest level is { $most }.
error-too-many-computer-games = You have { $most } running games against the computer. End one of them first.
error-against-computer = That is not possible in a game against the computer.
error-not-against-computer = That is possible only in a game against the computer.
error-no-move-to-take-back = You have no move to take back.
error-take-back-reveals = This move cannot be taken back, since it has shown you something that was hidden.
error-nothing-to-review = This game has no moves to review.
error-position-in-running-game = This position, or one very like it, stands in a running game, so the computer gives no advice on it.
