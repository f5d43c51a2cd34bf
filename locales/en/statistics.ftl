## A challenge's terms

terms-legend = Terms
terms-box-rated = Rated game
terms-box-days_off = Days off
terms-box-vacation = Vacation
terms-hint-rated = The result changes both players’ ratings in this variant.
terms-hint-days_off = A player’s clock stops on their two days off a week.
terms-hint-vacation = A player’s clock stops while they are on vacation.
terms-rated = Rated
terms-unrated = Unrated
terms-days-off = With days off
terms-no-days-off = No days off
terms-vacation = With vacation
terms-no-vacation = No vacation

range-limit = Limit the opponent’s rating
range-field-min_rating = Lowest rating
range-field-max_rating = Highest rating
range-hint = Only for a challenge that names no opponent. Either limit may stay empty. A player with no rating in this variant counts as 1500.
range-title = Opponent’s rating
range-from = { $min } or more
range-up-to = { $max } or less
range-between = { $min } to { $max }

error-rated-custom-start = A game from a position of your own cannot be rated.
error-invalid-rating-limit = A rating limit is a whole number from 0 to { $most }.
error-rating-range-reversed = The highest rating is below the lowest.
error-rating-range-with-opponent = Only a challenge that names no opponent can limit the rating.
error-rating-out-of-range = This challenge asks for a rating of { $range }, and yours in this variant is { $rating }.

## Ratings

rating-provisional = provisional rating
rating-provisional-explained = Provisional: it rests on too few recent games to stand on the leaderboard.
rating-basis = { $count } rated { $count ->
        [one] game
       *[other] games
    }, deviation { $deviation }
rating-chart = { $variant }: the rating, game by game
rating-sampled = These are { $count } of the games, evenly spread.
rating-other-variants = Ratings in other variants
rating-correction = Result corrected

leaderboards-title = Leaderboards
leaderboards-all = All leaderboards
leaderboard-title = Leaderboard
leaderboard-lead = Each variant has ratings of its own. A player is listed once their rating is established, which takes a dozen rated games or more.
leaderboard-empty = Nobody has an established rating yet.
leaderboard-play = Play a rated game

## Tables and charts

column-games = Games
column-rank = Rank
column-player = Player
column-rating = Rating
column-deviation = Deviation
column-last-game = Last game
column-date = Date
column-change = Change
chart-as-table = Show the figures
games-count = { $count } { $count ->
        [one] game
       *[other] games
    }
month-of-year = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Win statistics

stats-tab-results = Results
stats-nothing-yet = The figures appear with the first finished game.
stats-unplayed = No finished games yet
stats-score-explained = In the score, a win is a point and a draw is half. The 95 % interval shows where the score would settle after many more games: the fewer games so far, the wider it is.
stats-interval = 95 % interval: { $range }
stats-favourite = { $side } does better, by more than chance would explain.
stats-no-favourite = These games do not show that either side has the edge.
stats-openings = Opening explorer
stats-in-detail = In detail
stats-latest-games = Latest games
stats-all-games = All finished games
score-of-white = White’s score
score-of-red = Red’s score
score-of-sente = Sente’s score

breakdown-month = By month
breakdown-ending = By ending
breakdown-length = By length
breakdown-rating = By rating
breakdown-hint-month = Games finished in each month.
breakdown-hint-ending = How the games ended, and in whose favour.
breakdown-hint-length = Games by their number of moves.
breakdown-hint-rating = Shares of the results, by the mean of the two players’ ratings.
dimension-month = Month
dimension-ending = Ending
dimension-length = Moves
dimension-rating = Rating

csv-download = Download CSV
csv-breakdown = Breakdown
csv-group = Group
csv-low = Interval from
csv-high = Interval to

## Profiles

record-title = Results
record-more = Other variants ({ $count })
record-as-white = As White
record-as-black = As Black
head-to-head-title = Your results against this player
head-to-head-none = The two of you have not finished a game yet.

search-result = Result
search-any-result = Any result
search-ended-from = Ended from
search-ended-to = Ended until
search-nothing-found = No game fits this search.
search-clear = Show all games
error-search-day-unreadable = “{ $text }” is not a date. Write it as 2027-01-31.
error-search-days-reversed = The last day is before the first.
