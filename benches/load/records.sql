-- What else a finished, rated game leaves on disk, besides its ratings.
INSERT INTO challenges (challenger_id, opponent_id, variant, color, clock_initial, clock_increment, clock_cap,
    rated, days_off, vacation, status, game_id, closed_at)
SELECT white_id, black_id, variant, 'white', clock_initial, clock_increment, clock_cap,
    rated, days_off, vacation, 'accepted', id, created_at
FROM games WHERE status = 'finished';
