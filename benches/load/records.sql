-- What else a finished, rated game leaves on disk.
INSERT INTO challenges (challenger_id, opponent_id, variant, color, clock_initial, clock_increment, clock_cap,
    rated, days_off, vacation, status, game_id, closed_at)
SELECT white_id, black_id, variant, 'white', clock_initial, clock_increment, clock_cap,
    rated, days_off, vacation, 'accepted', id, created_at
FROM games WHERE status = 'finished';

INSERT INTO ratings (account_id, variant, rating, deviation, volatility, rated_at, games, changes)
SELECT player, variant, 1500, 60, 0.06, now(), count(*), count(*)
FROM games, unnest(ARRAY[white_id, black_id]) AS player WHERE status = 'finished' GROUP BY player, variant;

INSERT INTO rating_changes (account_id, game_id, changed_at, rating, deviation, volatility, change, number,
    is_correction, variant)
SELECT player, id, ended_at, 1500, 60, 0.06, 0, row_number() OVER (PARTITION BY player ORDER BY id), false, variant
FROM games, unnest(ARRAY[white_id, black_id]) AS player WHERE status = 'finished' ORDER BY id;
