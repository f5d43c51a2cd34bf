-- Ratings become a function of the standing results, which are rated in this order. Equal times go by id.
CREATE INDEX games_rated ON games (variant, ended_at) WHERE rated AND status = 'finished';

-- The first game of a variant that is still to be rated again. The ratings before it are final.
CREATE TABLE rating_backlog (
    variant  text PRIMARY KEY,
    ended_at timestamptz NOT NULL,
    game_id  bigint NOT NULL
);
INSERT INTO rating_backlog (variant, ended_at, game_id)
SELECT variant, min(ended_at), 0 FROM games WHERE rated AND status = 'finished' GROUP BY variant;

-- A ruling used to add rows of its own. Each standing result keeps one for each player, with the figures that its page
-- showed, until the backlog reaches it.
CREATE TEMPORARY TABLE standing_changes AS
SELECT account_id, game_id, g.variant, basis + change AS rating, deviation, volatility, round(basis)::integer AS rating_before,
    row_number() OVER (PARTITION BY account_id, g.variant ORDER BY g.ended_at, g.id) AS number
FROM games g JOIN (
    SELECT DISTINCT ON (account_id, game_id) account_id, game_id, rating AS basis, deviation, volatility,
        sum(change) OVER (PARTITION BY account_id, game_id) AS change
    FROM rating_changes ORDER BY account_id, game_id, is_correction, number DESC
) c ON c.game_id = g.id
WHERE g.status = 'finished';

DROP TABLE rating_changes;

-- One row for each player of each finished, rated game. The columns are ordered to need no padding.
CREATE TABLE rating_changes (
    account_id      bigint NOT NULL,
    game_id         bigint NOT NULL,
    -- These three are from after the game.
    rating          double precision NOT NULL,
    deviation       double precision NOT NULL,
    volatility      double precision NOT NULL,
    -- Which of the player's rated games of the variant it is, counted from one and without gaps.
    number          integer NOT NULL,
    -- These two are the rating from which the game was rated, as it is shown.
    rating_before   integer NOT NULL,
    was_provisional boolean NOT NULL,
    variant         text NOT NULL
);
INSERT INTO rating_changes
SELECT account_id, game_id, rating, deviation, volatility, number, rating_before, deviation > 110, variant
FROM standing_changes ORDER BY game_id;
DROP TABLE standing_changes;

ALTER TABLE rating_changes
    -- Deferrable, so that one statement can renumber a player's games.
    ADD PRIMARY KEY (account_id, variant, number) DEFERRABLE,
    ADD FOREIGN KEY (game_id) REFERENCES games,
    ADD FOREIGN KEY (account_id, variant) REFERENCES ratings;
CREATE INDEX rating_changes_game ON rating_changes (game_id);
ANALYZE rating_changes;

-- A row of ratings is now what the player's last game left, and `games` is that game's number.
ALTER TABLE ratings DROP COLUMN changes;
DELETE FROM ratings r WHERE NOT EXISTS (SELECT FROM rating_changes WHERE account_id = r.account_id AND variant = r.variant);
UPDATE ratings r SET games = (SELECT count(*) FROM rating_changes WHERE account_id = r.account_id AND variant = r.variant);

-- The bands of ratings now go by the mean of the two ratings as they are shown.
DELETE FROM variant_breakdowns WHERE dimension = 'rating' AND bucket <> 'unrated';
INSERT INTO variant_breakdowns (variant, dimension, bucket, white, black, draw)
SELECT g.variant, 'rating', (floor((points + 1) / 400.0) * 200)::integer::text, count(*) FILTER (WHERE result = '1-0'),
    count(*) FILTER (WHERE result = '0-1'), count(*) FILTER (WHERE result = '1/2-1/2')
FROM games g JOIN (SELECT game_id, sum(rating_before) AS points FROM rating_changes GROUP BY game_id) c ON c.game_id = g.id
GROUP BY 1, 3;

-- The admin who issued a link. Null for one that was mailed.
ALTER TABLE reset_links ADD COLUMN admin_id bigint REFERENCES accounts;
UPDATE reset_links l SET admin_id = a.admin_id FROM audit_log a
WHERE a.deed = 'issue-reset' AND a.player_id = l.account_id AND l.expires_at = a.created_at + interval '24 hours';
