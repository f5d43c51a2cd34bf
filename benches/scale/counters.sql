SET LOCAL work_mem = '256MB';
SET LOCAL session_replication_role = replica;

CREATE TEMPORARY TABLE finished ON COMMIT DROP AS
SELECT variant, white_id, black_id, ended_at, reason, mean_rating,
    least((cardinality(actions) + 1) / 2, 101) AS moves,
    (result = '1-0')::int AS white, (result = '0-1')::int AS black, (result = '1/2-1/2')::int AS draw
FROM games LEFT JOIN (SELECT game_id AS id, round(avg(rating_before))::int AS mean_rating FROM rating_changes GROUP BY 1) AS rated
    USING (id);

INSERT INTO variant_results (variant, white, black, draw)
SELECT variant, sum(white), sum(black), sum(draw) FROM finished GROUP BY 1;

INSERT INTO variant_breakdowns (variant, dimension, bucket, white, black, draw)
SELECT variant, dimension, bucket, sum(white), sum(black), sum(draw)
FROM finished, LATERAL (VALUES
    ('month', to_char(ended_at AT TIME ZONE 'UTC', 'YYYY-MM')),
    ('ending', reason),
    ('length', (CASE WHEN moves <= 10 THEN 0 ELSE moves - (moves - 1) % 10 END)::text),
    ('rating', coalesce((mean_rating / 200 * 200)::text, 'unrated'))) AS split (dimension, bucket)
GROUP BY 1, 2, 3;

INSERT INTO player_results (account_id, variant, side, won, drawn, lost, cancelled)
SELECT white_id, variant, 'white', sum(white), sum(draw), sum(black), 0 FROM finished GROUP BY 1, 2
UNION ALL
SELECT black_id, variant, 'black', sum(black), sum(draw), sum(white), 0 FROM finished GROUP BY 1, 2;

INSERT INTO pair_results (white_id, black_id, variant, white, black, draw)
SELECT white_id, black_id, variant, sum(white), sum(black), sum(draw) FROM finished GROUP BY 1, 2, 3 ORDER BY 1, 2, 3;

-- The site has the archive's games, under the same ids.
INSERT INTO explorer_moves (position, example_id, white, black, draw, from_archive, action)
SELECT position, example_id, white, black, draw, false, action FROM explorer_moves ORDER BY position;
