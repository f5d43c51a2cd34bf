-- Erases all that is personal about the account $1, outside its own row.
WITH seats AS (
    SELECT id AS game_id, CASE white_id WHEN $1 THEN 'white' ELSE 'black' END AS side
    FROM games WHERE white_id = $1 OR black_id = $1
),
-- Push subscriptions go with their credentials.
credentials AS (DELETE FROM credentials WHERE account_id = $1),
reset_links AS (DELETE FROM reset_links WHERE account_id = $1),
mailboxes AS (DELETE FROM mailboxes WHERE account_id = $1),
unconfirmed_addresses AS (DELETE FROM unconfirmed_addresses WHERE account_id = $1),
jobs AS (DELETE FROM jobs WHERE account_id = $1),
calendars AS (DELETE FROM calendars WHERE account_id = $1),
schedules AS (DELETE FROM schedules WHERE account_id = $1),
vacations AS (DELETE FROM vacations WHERE account_id = $1),
notices AS (DELETE FROM notices WHERE account_id = $1 OR player_id = $1),
invitations AS (DELETE FROM invitations WHERE admin_id = $1),
profiles AS (DELETE FROM profiles WHERE account_id = $1),
follows AS (DELETE FROM follows WHERE follower_id = $1 OR followed_id = $1),
conversations AS (DELETE FROM conversations WHERE account_id = $1),
private_messages AS (DELETE FROM private_messages WHERE sender_id = $1),
reports AS (DELETE FROM reports WHERE $1 IN (reporter_id, author_id)),
memberships AS (DELETE FROM memberships WHERE account_id = $1),
clubs AS (UPDATE clubs SET description = '' WHERE author_id = $1),
threads AS (UPDATE threads SET title = '' WHERE author_id = $1),
posts AS (UPDATE posts SET text = '' WHERE author_id = $1),
thread_reads AS (DELETE FROM thread_reads WHERE account_id = $1),
blocks AS (DELETE FROM blocks WHERE $1 IN (blocker_id, blocked_id)),
game_notes AS (DELETE FROM game_notes WHERE account_id = $1),
analyses AS (DELETE FROM analyses WHERE account_id = $1),
publications AS (DELETE FROM publications WHERE author_id = $1),
messages AS (DELETE FROM messages WHERE sender_id = $1 AND game_id IN (SELECT game_id FROM seats)),
descriptions AS (UPDATE competitions SET description = '' WHERE director_id = $1),
announcements AS (UPDATE competition_log SET text = '' WHERE actor_id = $1),
answers AS (
    UPDATE admin_questions q SET white_answer = CASE WHEN s.side = 'black' THEN white_answer END,
        black_answer = CASE WHEN s.side = 'white' THEN black_answer END
    FROM seats s WHERE s.game_id = q.game_id
),
conditionals AS (DELETE FROM conditionals WHERE (game_id, side) IN (SELECT game_id, side FROM seats))
UPDATE draw_requests r
SET message = CASE WHEN r.side = s.side THEN '' ELSE r.message END,
    status = CASE WHEN r.side = s.side AND r.status = 'open' THEN 'closed' ELSE r.status END,
    answer = CASE WHEN r.side = s.side THEN r.answer END,
    answered_at = CASE WHEN r.side = s.side THEN r.answered_at END
FROM seats s WHERE s.game_id = r.game_id
