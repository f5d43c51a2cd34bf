-- The game $1, in the download of the account $2. Its moves come only as the PGN $3, made from that player's view.
-- Unless $4, the game is damaged and the PGN holds only its readable beginning.
SELECT to_json(game)::text AS "json!" FROM (
    SELECT g.id, g.variant, (SELECT name FROM accounts WHERE id = g.white_id) AS white,
        (SELECT name FROM accounts WHERE id = g.black_id) AS black,
        g.computer_level, CASE WHEN g.computer_level IS NULL THEN json_strip_nulls(json_build_object('initial', g.clock_initial, 'increment', g.clock_increment,
            'cap', g.clock_cap, 'moves', nullif(g.clock_moves, 1))) END AS clock,
        g.tablebase_claims, string_to_array(g.help, ' ') AS help,
        g.rated, g.days_off, g.vacation, g.status, g.result, g.reason, g.created_at, g.ended_at,
        $3::text AS pgn, $4::boolean AS readable, g.played_at,
        (SELECT text FROM game_notes WHERE game_id = g.id AND account_id = $2) AS notes,
        (SELECT lines FROM conditionals WHERE game_id = g.id AND side = me.side) AS conditionals,
        ARRAY(SELECT to_json(x) FROM (
            SELECT a.name AS sender, m.text, m.seq, m.delivered, m.created_at
            FROM messages m JOIN accounts a ON a.id = m.sender_id
            WHERE m.game_id = g.id AND (m.delivered OR m.sender_id = $2) ORDER BY m.id
        ) x) AS messages,
        ARRAY(SELECT to_json(x) FROM (
            SELECT side, ground, CASE WHEN (is_message_withheld OR me.blocks) AND side <> me.side
                    THEN '' ELSE message END AS message,
                CASE WHEN NOT ((is_answer_withheld OR me.blocks) AND side = me.side) THEN answer END AS answer,
                seq, status, created_at
            FROM draw_requests WHERE game_id = g.id ORDER BY id
        ) x) AS draw_requests,
        ARRAY(SELECT to_json(x) FROM (
            SELECT side, seq, created_at FROM draw_offers WHERE game_id = g.id ORDER BY seq, side
        ) x) AS draw_offers,
        ARRAY(SELECT to_json(x) FROM (
            SELECT text, CASE me.side WHEN 'white' THEN white_answer ELSE black_answer END AS answer, created_at
            FROM admin_questions WHERE game_id = g.id ORDER BY number
        ) x) AS admin_questions,
        ARRAY(SELECT to_json(x) FROM (
            SELECT action AS deed, before, after, seconds, note, created_at
            FROM audit_log WHERE game_id = g.id AND action NOT IN ('inspect', 'consult-tablebase') ORDER BY id
        ) x) AS admin_deeds,
        ARRAY(SELECT to_json(x) FROM (
            SELECT rating_before AS rating, round(rating) - rating_before AS change, g.ended_at AS changed_at,
                EXISTS (SELECT FROM audit_log
                        WHERE game_id = g.id AND action IN ('correct-result', 'grant') AND before IS NOT NULL) AS correction
            FROM rating_changes WHERE game_id = g.id AND account_id = $2 ORDER BY number
        ) x) AS rating_changes
    FROM games g, LATERAL (
        SELECT CASE g.white_id WHEN $2::bigint THEN 'white' ELSE 'black' END AS side,
            -- What a blocked opponent writes to the admins is for the admins alone.
            EXISTS (SELECT FROM blocks WHERE blocker_id = $2 AND blocked_id IN (g.white_id, g.black_id)) AS blocks
    ) me
    WHERE g.id = $1
) game
