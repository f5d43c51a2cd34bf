## Win statistics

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
stats-no-games-against-people = No finished games against people yet
stats-tab-results = Results
stats-nothing-yet = The figures appear with the first finished game.
stats-unplayed = No finished games yet
stats-score-explained = In the score, a win is a point and a draw is half. The 95 % interval shows where the score would settle after many more games: the fewer games so far, the wider it is. It is shown from { $fewest } games on.
stats-too-few = These games are too few to show whether either side has the edge.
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

## Tables and charts

column-games = Games
column-rank = Rank
column-player = Player
column-rating = Rating
column-deviation = Deviation
column-last-game = Last game
column-date = Date
column-change = Change
chart-as-table = Show as a table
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
