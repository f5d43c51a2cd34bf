-- A notice names its subject and no more. Its words are made from the subject when it is shown.
CREATE TABLE notices (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id   bigint NOT NULL REFERENCES accounts,
    kind         text NOT NULL,
    game_id      bigint REFERENCES games,
    challenge_id bigint REFERENCES challenges,
    created_at   timestamptz NOT NULL DEFAULT now(),
    read_at      timestamptz,

    CHECK (num_nonnulls(game_id, challenge_id) = 1)
);
CREATE INDEX notices_account ON notices (account_id, id);
CREATE INDEX notices_unread ON notices (account_id) WHERE read_at IS NULL;

-- Every page counts these for an admin.
CREATE INDEX draw_requests_open ON draw_requests (id) WHERE status = 'open';

-- However a login or token is revoked, its owner's event streams check theirs.
CREATE FUNCTION hint_revocation() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('slowmate_hints', 'player:' || OLD.account_id);
    RETURN NULL;
END
$$;
CREATE TRIGGER credentials_revoked AFTER DELETE ON credentials
    FOR EACH ROW EXECUTE FUNCTION hint_revocation();

CREATE TABLE messages (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id    bigint NOT NULL REFERENCES games,
    sender_id  bigint NOT NULL REFERENCES accounts,
    text       text NOT NULL,
    -- The number of actions when it was sent.
    seq        integer NOT NULL,
    with_move  boolean NOT NULL,
    -- False where it came with a move in spite of a block. Only its sender sees it then.
    delivered  boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),

    CHECK (delivered OR with_move)
);
CREATE INDEX messages_game ON messages (game_id, id);

CREATE TABLE game_notes (
    game_id    bigint NOT NULL REFERENCES games,
    account_id bigint NOT NULL REFERENCES accounts,
    text       text NOT NULL CHECK (text <> ''),
    PRIMARY KEY (account_id, game_id)
);

CREATE TABLE blocks (
    blocker_id bigint NOT NULL REFERENCES accounts,
    blocked_id bigint NOT NULL REFERENCES accounts,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (blocker_id, blocked_id),

    CHECK (blocker_id <> blocked_id)
);
