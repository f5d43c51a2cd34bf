-- The rows of the finished, rated games, all with the same made-up figures.
INSERT INTO ratings (account_id, variant, rating, deviation, volatility, rated_at, games)
SELECT player, variant, 1500, 60, 0.06, max(ended_at), count(*)
FROM games, unnest(ARRAY[white_id, black_id]) AS player WHERE rated AND status = 'finished' GROUP BY player, variant;

INSERT INTO rating_changes (account_id, game_id, variant, rating, deviation, volatility, rating_before, was_provisional, number)
SELECT player, id, variant, 1500, 60, 0.06, 1500, false, row_number() OVER (PARTITION BY player, variant ORDER BY ended_at, id)
FROM games, unnest(ARRAY[white_id, black_id]) AS player WHERE rated AND status = 'finished' ORDER BY id;
