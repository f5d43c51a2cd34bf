-- Puts $2 for the name of the account $1 in admins' notes about it, its games or its opponents, in those that it wrote as an admin,
-- in the texts of its competitions, in the titles of publications of its games, and in the names that it gave to clubs.
-- Other notes are left alone, or anybody could garble them all by closing an account that is named like a common word.
WITH name AS (
    -- A name holds no character that a pattern would take for something else.
    SELECT '(?<![[:alnum:]_])' || name COLLATE "default" || '(?![[:alnum:]_~])' AS pattern FROM accounts WHERE id = $1
),
own_games AS (SELECT id, white_id, black_id FROM games WHERE white_id = $1 OR black_id = $1),
decisions AS (
    UPDATE admin_decisions SET note = regexp_replace(note, pattern, $2, 'gi') FROM name
    WHERE (admin_id = $1 OR game_id IN (SELECT id FROM own_games)) AND note ~* pattern
),
questions AS (
    UPDATE admin_questions SET text = regexp_replace(text, pattern, $2, 'gi') FROM name
    WHERE (admin_id = $1 OR game_id IN (SELECT id FROM own_games)) AND text ~* pattern
),
competitions AS (
    UPDATE competitions c SET name = regexp_replace(c.name, pattern, $2, 'gi'),
        description = regexp_replace(description, pattern, $2, 'gi') FROM name
    WHERE (director_id = $1 OR id IN (SELECT competition_id FROM entries WHERE account_id = $1)
        OR EXISTS (SELECT FROM clubs k WHERE k.id IN (c.club_id, c.away_club_id) AND k.author_id = $1))
      AND (c.name ~* pattern OR description ~* pattern)
),
announcements AS (
    UPDATE competition_log SET text = regexp_replace(text, pattern, $2, 'gi') FROM name
    WHERE competition_id IN (SELECT competition_id FROM entries WHERE account_id = $1) AND text ~* pattern
),
clubs AS (
    UPDATE clubs c SET name = regexp_replace(c.name, pattern, $2, 'gi'), plain_name = regexp_replace(plain_name, pattern, $2, 'gi')
    FROM name WHERE author_id = $1 AND c.name ~* pattern
),
-- The form that publishes a game proposes its players' names as the title.
publications AS (
    UPDATE publications SET title = regexp_replace(title, pattern, $2, 'gi') FROM name
    WHERE game_id IN (SELECT id FROM own_games) AND title ~* pattern
),
outages AS (
    UPDATE outages SET note = regexp_replace(note, pattern, $2, 'gi') FROM name
    WHERE admin_id = $1 AND note ~* pattern
)
UPDATE audit_log SET note = regexp_replace(note, pattern, $2, 'gi') FROM name
WHERE note ~* pattern AND ($1 IN (admin_id, player_id) OR game_id IN (SELECT id FROM own_games)
    OR (game_id IS NULL AND player_id IN (SELECT unnest(ARRAY[white_id, black_id]) FROM own_games)))
