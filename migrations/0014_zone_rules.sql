-- The newest time-zone rules that any server has had. Every server goes by them, so all agree.
CREATE TABLE zone_rules (
    time_zone text PRIMARY KEY,
    -- The release of the IANA database, such as 2026f. Every row has the same.
    version   text COLLATE "C" NOT NULL,
    -- As in RFC 8536.
    tzif      bytea NOT NULL
);

-- Games whose deadlines were computed by older zone rules.
CREATE TABLE stale_deadlines (
    game_id bigint PRIMARY KEY,
    since   timestamptz NOT NULL DEFAULT now()
);

-- It leaves days off out only until a game without them begins.
ALTER TABLE vacations ADD may_cover_days_off boolean NOT NULL DEFAULT false;

-- A player who already has such a game has chosen to leave it unprotected.
UPDATE vacations v SET may_cover_days_off = true
WHERE NOT is_automatic AND NOT covers_days_off AND ends_at > now() AND NOT EXISTS (
    SELECT FROM games
    WHERE (white_id = v.account_id OR black_id = v.account_id) AND status = 'running'
      AND vacation AND NOT days_off);

-- The dates of vacations were read by the rules of 2025b, which had midnight wrong in these zones.
WITH moved (zones, midnight_in_utc, shift, until) AS (VALUES
    ('{Africa/Casablanca,Africa/El_Aaiun}'::text[], time '23:00', interval '1 hour', timestamptz 'infinity'),
    ('{America/Havana,Cuba}', '05:00', '-1 hour', '2027-03-15Z'),
    ('{America/Winnipeg,America/Rainy_River,Canada/Central}', '06:00', '-1 hour', 'infinity'),
    ('{America/Edmonton,America/Inuvik,America/Yellowknife,Canada/Mountain}', '07:00', '-1 hour', 'infinity'),
    ('{America/Vancouver,Canada/Pacific}', '08:00', '-1 hour', 'infinity')
), mended AS (
    SELECT v.id, min(edge.at) FILTER (WHERE edge.is_start) AS starts_at,
        min(edge.at) FILTER (WHERE NOT edge.is_start) AS ends_at
    FROM vacations v JOIN accounts a ON a.id = v.account_id JOIN moved ON a.time_zone = ANY(zones),
    LATERAL (
        SELECT is_start, CASE
            WHEN at BETWEEN now() + interval '1 day' AND until AND (at AT TIME ZONE 'UTC')::time = midnight_in_utc
            THEN at + shift ELSE at END AS at
        FROM (VALUES (true, v.starts_at), (false, v.ends_at)) AS stored (is_start, at)
    ) AS edge
    WHERE NOT v.is_automatic GROUP BY v.id
)
UPDATE vacations v SET starts_at = mended.starts_at, ends_at = mended.ends_at
FROM mended WHERE v.id = mended.id AND mended.starts_at < mended.ends_at;
