## Requests

error-server-fault = Something went wrong on our side. Nothing was changed; please try again.
error-database-away = The database cannot be used just now. Please try again in a moment: no game is lost on time meanwhile.
error-too-large = That is too much data: the limit is { $most } bytes.
error-unreadable-json = The JSON cannot be read: { $cause }.
error-not-an-object = Expected a JSON object.
error-unknown-word = “{ $field }” must be one of: { $words }.
error-text-too-long = The text has { $length } characters, and the limit is { $most }.
error-text-control-characters = The text contains invisible control characters.
error-unknown-variant = There is no variant “{ $text }”.
error-variant-missing = Name the variant.
error-at-action = Action { $number }, “{ $text }”: { $cause }
error-unreadable-form = The form or the address cannot be read: { $cause }
error-unknown-page = There is nothing at this address.
error-wrong-method = This address cannot be used that way.
error-cross-site = The form was sent from another site, so nothing was done.
error-too-fast = Too many attempts. Try again in { $wait }.

## Accounts

error-login-needed = You need to log in for this.
error-admins-only = Only admins can do this.
error-name-length = A name has { $least } to { $most } characters.
error-name-characters = A name can have only the letters A to Z without accents, digits, “_” and “-”.
error-name-taken = That name is taken.
error-password-length = A password has { $least } to { $most } characters.
error-wrong-login = The name or the password is wrong.
error-wrong-password = That is not your current password.
error-unknown-player = There is no player called “{ $name }”.
error-unknown-credential = You have no such login or token.
error-setup-link-spent = This link no longer works. It makes an admin only once, and only while the site has none.

## Challenges

error-unknown-challenge = There is no such challenge.
error-not-your-challenge = This challenge is not addressed to you.
error-not-the-challenger = Only the challenger can withdraw a challenge.
error-own-challenge = You cannot accept your own challenge.
error-own-opponent = You cannot challenge yourself.
error-challenge-closed = This challenge is no longer open.
error-start-is-over = In this position the game is already over: { $reason }.
error-clock-too-short = The time at the start must be at least { $limit }.
error-clock-too-long = No part of the clock can be longer than { $limit }.
error-clock-negative-increment = The increment cannot be negative.
error-clock-cap-too-low = The cap cannot be lower than the time at the start, which is { $limit }.
error-clock-unreadable = Give each part of the clock as a whole number.
error-too-many-challenges = You have reached the limit of { $most } open challenges. Withdraw one first.
error-too-many-games = You have reached the limit of { $most } running games. Finish one first.

## Games

error-unknown-game = There is no such game.
error-not-a-player = You do not play in this game.
error-game-over = The game is over.
error-game-running = The game is still running.
error-not-your-turn = It is not your turn.
error-already-played = Your move was sent twice. It has been played, once.
error-stale-seq = The game has moved on since you looked at it, so this was not carried out. Check the present position.
error-too-late-to-cancel = The game can no longer be cancelled: both players have moved, or chance has had its say.
error-no-draw-offer = No offer of a draw from your opponent stands.
error-nothing-to-claim = No draw can be claimed in this position.

## Draw requests

error-unknown-request = There is no such draw request.
error-request-already-open = You already have an open request in this game.
error-request-needs-a-move = An admin has declined your request in this position. You can ask again after the next move.
error-request-closed = This request is no longer open.
error-nothing-to-answer = Your opponent has no open request that awaits your answer.
error-answer-empty = Write your answer first.
error-own-game-secret = Nobody may see the secrets of their own game, not even an admin.
error-busy = Something else is holding this up just now. Please try again in a moment: no game is lost on time meanwhile.
error-game-unreadable = The record of this game is damaged and cannot be read. Nobody loses it on time. An admin can annul it.
error-overloaded = The server has too much to do just now. Please try again in a moment.
error-too-slow = The request took too long to arrive. Please send it again.
