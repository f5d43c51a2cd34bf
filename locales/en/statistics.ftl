## A challenge's terms

terms-legend = Terms
terms-box-rated = Rated game
terms-box-days_off = Days off
terms-box-vacation = Vacation
terms-hint-rated = The result changes both players’ ratings in this game.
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
range-hint = Only for a challenge that names no opponent. Either limit may stay empty. A player with no rating in this game counts as 1500.
range-title = Opponent’s rating
range-from = { $min } or more
range-up-to = { $max } or less
range-between = { $min } to { $max }

error-rated-custom-start = A game from a position of your own cannot be rated.
error-invalid-rating-limit = A rating limit is a whole number from 0 to { $most }.
error-rating-range-reversed = The highest rating is below the lowest.
error-rating-range-with-opponent = Only a challenge that names no opponent can limit the rating.
error-rating-out-of-range = This challenge asks for a rating of { $range }, and yours in this game is { $rating }.

## Ratings

rating-provisional = provisional rating

## Searching a player's games

error-search-day-unreadable = “{ $text }” is not a date. Write it as 2027-01-31.
error-search-days-reversed = The last day is before the first.
