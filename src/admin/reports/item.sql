-- The text of the kind $1 with the id $2, and its author, if the account $3 may read it. $4 says whether that is an admin.
WITH own_clubs AS (SELECT club_id, is_member FROM memberships WHERE account_id = $3 AND (is_member OR role = 'invited')),
requests AS (
    SELECT r.*, CASE side WHEN 'white' THEN white_id ELSE black_id END AS requester,
        CASE side WHEN 'white' THEN black_id ELSE white_id END AS opponent,
        $4 OR $3 = (SELECT director_id FROM competitions WHERE id = competition_id AND director_id NOT IN (white_id, black_id))
            AS is_overseen
    FROM draw_requests r JOIN games g ON g.id = r.game_id WHERE r.id = $2
),
item (author_id, text, path, thread, number) AS (
    SELECT id, concat_ws(E'\n', name, nullif(real_name, ''), nullif(about, '')), '/players/' || name, NULL::bigint, NULL::integer
    FROM accounts LEFT JOIN profiles ON account_id = id AND is_in_audience($3, details_audience, id)
    WHERE $1 = 'profile' AND id = $2
    UNION ALL
    SELECT sender_id, text, NULL, NULL, NULL FROM private_messages
    WHERE $1 = 'private-message' AND id = $2 AND $3 IN (sender_id, recipient_id)
    UNION ALL
    SELECT sender_id, text, NULL, NULL, NULL FROM messages m JOIN games g ON g.id = game_id
    WHERE $1 = 'game-message' AND m.id = $2 AND delivered AND $3 IN (white_id, black_id)
    UNION ALL
    SELECT requester, message, '/admin/draw-requests/' || id, NULL, NULL FROM requests
    WHERE $1 = 'draw-request' AND (is_overseen OR ($3 = opponent AND NOT is_message_withheld))
    UNION ALL
    SELECT opponent, answer, '/admin/draw-requests/' || id, NULL, NULL FROM requests
    WHERE $1 = 'draw-answer' AND (is_overseen OR ($3 = requester AND NOT is_answer_withheld))
    UNION ALL
    SELECT p.author_id, concat_ws(E'\n', CASE number WHEN 1 THEN title END, text), NULL, t.id, number
    FROM posts p JOIN threads t ON t.id = thread_id
    WHERE $1 = 'post' AND p.id = $2 AND text <> ''
      AND (club_id IS NULL OR $4 OR club_id IN (SELECT club_id FROM own_clubs WHERE is_member))
    UNION ALL
    -- A team match shows the name of a club that is private or closed.
    SELECT author_id, concat_ws(E'\n', name, CASE WHEN is_visible THEN nullif(description, '') END),
        CASE WHEN closed_at IS NULL THEN '/clubs/' || id END, NULL, NULL
    FROM clubs, LATERAL (
        SELECT closed_at IS NULL AND (admission <> 'private' OR $4 OR id IN (SELECT club_id FROM own_clubs))
    ) AS access (is_visible)
    WHERE $1 = 'club' AND id = $2 AND (is_visible OR EXISTS (
        SELECT FROM competitions WHERE format = 'team-match' AND (club_id = $2 OR away_club_id = $2)))
    UNION ALL
    SELECT director_id, concat_ws(E'\n', name, nullif(description, '')), '/tournaments/' || id, NULL, NULL FROM competitions
    WHERE $1 = 'competition' AND id = $2
    UNION ALL
    SELECT actor_id, text, '/competitions/' || competition_id || '/log', NULL, NULL FROM competition_log
    WHERE $1 = 'announcement' AND id = $2
    UNION ALL
    SELECT author_id, concat_ws(E'\n\n', title, pgn), '/p/' || id, NULL, NULL FROM publications
    WHERE $1 = 'publication' AND id = $2
)
SELECT a.id, a.name, text AS "text!", path, thread, number
FROM item JOIN accounts a ON a.id = author_id WHERE text <> ''
