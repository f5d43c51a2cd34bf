-- A server has had to refuse requests, so no server's heartbeat counts before this moment.
ALTER TABLE heartbeat ADD COLUMN failing_until timestamptz NOT NULL DEFAULT 'epoch';

-- The heartbeat's own row is rewritten in place, even on a full disk. Each of these needs a new page, as a move may.
CREATE UNLOGGED TABLE disk_probes (
    written_at timestamptz NOT NULL,
    ballast    text NOT NULL
);
ALTER TABLE disk_probes ALTER ballast SET STORAGE PLAIN;

-- Games that took no move for a reason of their own, and get that time back. A foreign key would wait for the locked row.
CREATE TABLE stalled_games (
    game_id bigint PRIMARY KEY,
    since   timestamptz NOT NULL
);

ALTER TABLE games
    -- It is proved that neither side can win any more, so either player can claim a draw.
    ADD COLUMN is_dead boolean NOT NULL DEFAULT false,
    -- It is cancelled although no player called it off: its moves need not be legal, or even readable.
    ADD COLUMN is_annulled boolean NOT NULL DEFAULT false,
    -- The offer that stood when time ran out. It stands again if the game is resumed.
    ADD COLUMN lapsed_draw_offer text CHECK (lapsed_draw_offer IN ('white', 'black')),
    -- A moment such as infinity could not even be read, and would fail every list that holds its game.
    ADD CHECK (least(turn_started_at, warn_at, deadline, created_at, ended_at) > '1900-01-01'
        AND greatest(turn_started_at, warn_at, deadline, created_at, ended_at) < '9999-01-01') NOT VALID;

-- What a player writes while their opponent blocks them is for the admins alone.
ALTER TABLE draw_requests
    ADD COLUMN is_message_withheld boolean NOT NULL DEFAULT false,
    ADD COLUMN is_answer_withheld boolean NOT NULL DEFAULT false;

UPDATE draw_requests r SET is_message_withheld = true FROM games g, blocks b
WHERE g.id = r.game_id AND b.created_at <= r.created_at AND (b.blocked_id, b.blocker_id, r.side)
    IN ((g.white_id, g.black_id, 'white'), (g.black_id, g.white_id, 'black'));
UPDATE draw_requests r SET is_answer_withheld = true FROM games g, blocks b
WHERE g.id = r.game_id AND b.created_at <= r.answered_at AND (b.blocker_id, b.blocked_id, r.side)
    IN ((g.white_id, g.black_id, 'white'), (g.black_id, g.white_id, 'black'));

-- The notice of a game's end keeps the result that it told of, whatever is ruled later.
ALTER TABLE notices
    ADD COLUMN result text CHECK (result IN ('1-0', '0-1', '1/2-1/2')),
    ADD COLUMN reason text;

UPDATE notices n SET result = g.result, reason = g.reason FROM games g WHERE n.kind = 'game-ended' AND g.id = n.game_id;

-- The audit log knows the result that a ruling replaced, but its reason only where that was a time-out.
UPDATE notices n SET result = ruling.before, reason = CASE ruling.deed WHEN 'grant' THEN 'timeout' END
FROM (
    SELECT DISTINCT ON (n.id) n.id, l.deed, l.before
    FROM notices n JOIN audit_log l ON l.game_id = n.game_id AND l.created_at >= n.created_at
    WHERE n.kind = 'game-ended' AND l.deed IN ('grant', 'correct-result') AND l.before IS NOT NULL
    ORDER BY n.id, l.id
) ruling
WHERE ruling.id = n.id;
