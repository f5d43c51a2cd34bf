## On every page

nav-skip = Skip to the content
nav-label = Main
nav-my-games = My games
nav-challenges = Challenges
nav-watch = Watch
nav-rules = Rules
nav-stats = Statistics
nav-players = Players
nav-admin = Admin
nav-settings = { $name }: settings
nav-log-in = Log in
nav-log-out = Log out
nav-register = Register
nav-api = API
pager-previous = Previous page
pager-next = Next page
copy = Copy
copied = Copied
draft-kept = This is what you wrote:

problem-not-found = Not found
problem-not-allowed = Not allowed
problem-refused = That did not work
problem-busy = Back in a moment
problem-our-fault = Something went wrong
problem-home = To the front page

## The front page

welcome-title = Chess at your own pace
welcome-lead = Make a move when it suits you, and let a game take days or months. Play chess and { $count } { $count ->
        [one] variant
       *[other] variants
    } with a friend, or with anybody who is waiting.
welcome-register = Create an account
welcome-watch = Watch a game
welcome-step-challenge = Challenge somebody
welcome-text-challenge = Name a player, send a friend a link, or take one of the waiting games.
welcome-step-move = Move when you like
welcome-text-move = You have days for each move, and you see it on the board before you confirm it.
welcome-step-result = Finish fairly
welcome-text-result = The server judges every move and keeps the clocks. If a game is stuck, ask an admin for a draw.
welcome-variants = More than chess
welcome-all-variants = All variants

home-challenges = { $count ->
        [one] A challenge awaits your answer.
       *[other] { $count } challenges await your answer.
    }
home-no-games = You have no running games. Start one with a new challenge.
home-see-waiting = See who is waiting for an opponent
home-nothing-to-do = No game awaits your move.

## Lists of games

shelf-mine = Your move
shelf-theirs = Opponent’s move
shelf-running = Running games
shelf-finished = Finished games
games-none = No games here yet.
card-draw-offer = Draw offered
watch-title = Games to watch
watch-all-variants = All variants
watch-filter = Show

## Accounts

field-username = Name
field-password = Password
field-current-password = Current password
field-new-password = New password
field-token-label = What a new API token is for
hint-username = 3 to 20 characters: letters without accents, digits, “_” and “-”.
hint-password = At least 8 characters.
hint-new-password = At least 8 characters. Your other logins and your API tokens will stop working.
hint-token = A token lets a program play as you.

registration-title = Create an account
registration-submit = Register
registration-has-account = I already have an account
login-title = Log in
login-submit = Log in
login-no-account = I have no account yet
setup-title = Make the first admin
setup-lead = Admins decide players’ requests for a draw. This link works once.
setup-submit = Create the admin
setup-promote = Make { $name } an admin

settings-title = Settings
settings-profile = My profile
settings-look = Language and pieces
settings-language = Language
settings-language-of-browser = As the browser asks
settings-pieces = Pieces in xiangqi and shogi
settings-save = Save
settings-saved = Your settings are saved.
settings-password = Change the password
settings-password-changed = Your password is changed. Your other logins and your API tokens no longer work.
settings-address-removed = Your mail address was removed, in case somebody else had put in theirs. You get no mail until you give it again.
settings-credentials = Logins and API tokens
settings-create-token = Create a token
settings-new-token = Your new token. Copy it now: it will not be shown again.
credential-login = Browser login
credential-token = API token
credential-current = This one
credential-revoke = Revoke
pieces-characters = Characters
pieces-pictures = Pictures
pieces-use-characters = Show pieces with characters
pieces-use-pictures = Show pieces with pictures

## Players

players-search = Search
players-none = No player has such a name.
player-admin = Admin
player-since = Joined on { $date }
player-challenge = Challenge
score-won = Won
score-drawn = Drawn
score-lost = Lost
score-total = In all

## Challenges

challenges-new = New challenge
challenges-none = Nobody is waiting for an opponent just now.
folder-received = Challenges to you
folder-sent = Your challenges
folder-waiting = Waiting games
folder-declined = Declined in the last seven days
choose-title = Choose a game
choose-lead = You set the opponent, the colour and the clock next.

field-opponent = Opponent
hint-opponent = Leave it empty to play anybody, or to get a link for a friend.
field-color = Your side
color-random = Random
field-clock = Time for each move
field-fen = Position in FEN
hint-fen = A game from a position of your own does not count in the site’s statistics.
clock-custom = Another clock
clock-part-initial = At the start
clock-part-increment = Added per move
clock-part-cap = At most
clock-unit = { $part }: unit
unit-minutes = minutes
unit-hours = hours
unit-days = days
clock-whole-game = { $initial } for the whole game
clock-per-move = { $initial } a move
clock-with-increment = { $initial } + { $increment } a move, at most { $cap }
challenge-other-variant = Choose another game
challenge-custom-start = Start from a position of my own
challenge-submit = Create the challenge

challenge-to = Your challenge to { $name }
challenge-to-anybody = Your open challenge
challenge-from = { $name } challenges you
challenge-waiting = { $name } is looking for an opponent
challenge-challenger = Challenger
challenge-clock = Clock
challenge-sides = Sides
challenge-your-side = You play { $side }
challenge-random-sides = Sides are drawn by lot
challenge-own-position = Custom position
challenge-link = Link for a friend
hint-link = Your friend can register on the way. The game also stands among the waiting games, where anybody can take it.
challenge-awaits-answer = The game begins when your opponent accepts.
challenge-accept = Accept
challenge-decline = Decline
challenge-withdraw = Withdraw
challenge-register = Register to accept
challenge-go-to-game = Go to the game
challenge-is-accepted = This challenge has been accepted.
challenge-is-declined = This challenge has been declined.
challenge-is-withdrawn = This challenge has been withdrawn.

## Rules and statistics

rules-title = Games and their rules
rules-lead = Each page teaches one game and shows who tends to win it.
rules-play = Play this game
rules-watch = Watch it played
rules-pieces = The pieces and their letters
rules-others = Other games

stats-title = Win statistics
stats-lead = Every finished game counts, unless it began from a position of the players’ own choosing. White is the side that moves first.
stats-variant = Game
stats-wins = { $side }
stats-draws = Draw
stats-games = { $count ->
        [0] No finished games yet
        [one] { $count } finished game
       *[other] { $count } finished games
    }

tab-account = Account
tab-time = Time off
tab-mail = Mail
tab-blocked = Blocked
tab-clocks = Clocks
login-forgotten = Forgot your password?
