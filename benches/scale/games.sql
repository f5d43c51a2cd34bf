INSERT INTO games (rules_revision, variant, white_id, black_id, rated, start_fen, fen, result, reason,
    actions, notation, played_at, created_at, changed_at, ended_at, status, custom_start, days_off, vacation,
    clock_initial, clock_increment, clock_cap, white_millis, black_millis)
SELECT $1, variant, white_id, black_id, rated, start_fen, fen, result, reason,
    list, string_to_array(notation, ' '), array_fill(ended_at, ARRAY[cardinality(list)]),
    ended_at - interval '60 days', ended_at, ended_at, 'finished', false, false, false,
    259200, 259200, 259200, 259200000, 259200000
FROM unnest($2::text[], $3::bigint[], $4::bigint[], $5::boolean[], $6::timestamptz[], $7::text[], $8::text[],
        $9::text[], $10::text[], $11::text[], $12::text[])
    AS game (variant, white_id, black_id, rated, ended_at, start_fen, fen, actions, notation, result, reason),
    string_to_array(actions, ' ') AS list
