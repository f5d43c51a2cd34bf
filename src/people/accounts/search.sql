-- The players whose name holds $1, or whose real name does if the account $4 may see that. $2 and $3 are the limit and the offset.
-- The index gives the names that begin with $1. Only if those do not fill the page are all the others looked through.
WITH beginning AS (
    SELECT id, lower(name) AS key FROM accounts
    WHERE lower(name) BETWEEN $1 AND $1 || chr(127) AND status IN ('active', 'suspended')
    ORDER BY lower(name) LIMIT $2::bigint + $3::bigint
),
-- The audience is slow to check, so OFFSET 0 puts the sorting first, and the checks stop once the page is full.
others AS (
    SELECT id, key FROM (
        SELECT id, lower(name) AS key FROM accounts
        WHERE status IN ('active', 'suspended') AND strpos(lower(name), $1) <> 1 AND (strpos(lower(name), $1) > 1 OR id IN (
            SELECT account_id FROM profiles
            WHERE strpos(plain_name, $1) > 0 AND ($4::bigint IS NOT NULL OR details_audience = 'everyone')))
        ORDER BY lower(name) OFFSET 0) AS candidates
    WHERE (SELECT count(*) FROM beginning) < $2 + $3 AND (strpos(key, $1) > 1
        OR (SELECT is_in_audience($4, details_audience, account_id) FROM profiles WHERE account_id = id))
    LIMIT $2 + $3
)
SELECT a.id, a.name, a.is_admin, a.status, a.created_at
FROM (SELECT *, 1 AS part FROM beginning UNION ALL SELECT *, 2 FROM others ORDER BY part, key LIMIT $2 OFFSET $3) AS found
JOIN accounts a USING (id) ORDER BY part, key
