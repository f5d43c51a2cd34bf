-- Variant keys and ending reasons are not constrained here: they grow with the rules' catalogue.

CREATE TABLE accounts (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name          text COLLATE "C" NOT NULL,
    password_hash text NOT NULL,
    is_admin      boolean NOT NULL DEFAULT false,
    -- Null follows the browser.
    language      text,
    -- Pictures in place of Chinese characters.
    plain_pieces  boolean NOT NULL DEFAULT false,
    -- The IANA name of the zone that times are shown in. Null until one is guessed or chosen.
    time_zone     text,
    -- A closed account keeps its row for the sake of its games, with an anonymous name and no password.
    status        text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'suspended', 'closed')),
    created_at    timestamptz NOT NULL DEFAULT now(),

    CHECK (status = 'active' OR NOT is_admin)
);
CREATE UNIQUE INDEX accounts_name ON accounts (lower(name));
CREATE INDEX accounts_admins ON accounts (id) WHERE is_admin;
CREATE INDEX accounts_inactive ON accounts (id) WHERE status <> 'active';

-- Browser logins and API tokens. Only a SHA-256 of each secret is kept.
CREATE TABLE credentials (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id  bigint NOT NULL REFERENCES accounts,
    kind        text NOT NULL CHECK (kind IN ('login', 'token')),
    secret_hash bytea NOT NULL UNIQUE,
    label       text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    expires_at  timestamptz
);
CREATE INDEX credentials_account ON credentials (account_id);

-- Links that make the first admin. They work only while there is none.
CREATE TABLE setup_links (
    secret_hash bytea PRIMARY KEY,
    created_at  timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE games (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    variant         text NOT NULL,
    rules_revision  integer NOT NULL,
    white_id        bigint NOT NULL REFERENCES accounts,
    black_id        bigint NOT NULL REFERENCES accounts,
    start_fen       text NOT NULL,
    -- The players chose the start, so the game counts in no site statistics.
    custom_start    boolean NOT NULL,
    -- In seconds.
    clock_initial   bigint NOT NULL,
    clock_increment bigint NOT NULL,
    clock_cap       bigint NOT NULL,
    rated           boolean NOT NULL,
    days_off        boolean NOT NULL,
    vacation        boolean NOT NULL,

    -- One element for each action.
    actions         text[] NOT NULL DEFAULT '{}',
    notation        text[] NOT NULL DEFAULT '{}',
    played_at       timestamptz[] NOT NULL DEFAULT '{}',
    fen             text NOT NULL,
    -- The time left; for the side to act, as at the start of the turn. The deadline is computed from these five.
    white_millis    bigint NOT NULL,
    black_millis    bigint NOT NULL,
    turn_started_at timestamptz NOT NULL DEFAULT now(),
    -- The heartbeat's gaps that this turn has been given back.
    grace_millis    bigint NOT NULL DEFAULT 0,
    -- The side to act has yet to move, so automatic vacation does not save it.
    is_first_move   boolean NOT NULL DEFAULT true,
    -- When time gets low. Null once the player has been told.
    warn_at         timestamptz,

    status          text NOT NULL CHECK (status IN ('running', 'finished', 'cancelled')),
    to_act          text CHECK (to_act IN ('white', 'black')),
    deadline        timestamptz,
    draw_offer      text CHECK (draw_offer IN ('white', 'black')),
    result          text CHECK (result IN ('1-0', '0-1', '1/2-1/2')),
    reason          text,
    -- There are draw requests, decisions or rulings. Few games have any, and a page need not ask.
    has_file        boolean NOT NULL DEFAULT false,

    created_at      timestamptz NOT NULL,
    changed_at      timestamptz NOT NULL,
    ended_at        timestamptz,
    -- Set when timing the game out failed, so that it does not hold up the others.
    sweep_after     timestamptz,

    CHECK (white_id <> black_id),
    CHECK (cardinality(notation) = cardinality(actions) AND cardinality(played_at) = cardinality(actions)),
    CHECK ((status = 'running') = (to_act IS NOT NULL)),
    CHECK ((status = 'running') = (deadline IS NOT NULL)),
    CHECK ((status = 'running') = (ended_at IS NULL)),
    CHECK ((status = 'finished') = (result IS NOT NULL)),
    CHECK ((status = 'finished') = (reason IS NOT NULL))
);
CREATE INDEX games_white ON games (white_id, status);
CREATE INDEX games_black ON games (black_id, status);
CREATE INDEX games_deadlines ON games (deadline) WHERE status = 'running';
CREATE INDEX games_warnings ON games (warn_at) WHERE warn_at IS NOT NULL;
CREATE INDEX games_recent ON games (status, changed_at);
CREATE INDEX games_recent_by_variant ON games (variant, status, changed_at);

-- When a server was last known to be up. A gap is an outage, which the clocks do not count.
CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_at  timestamptz NOT NULL
);
INSERT INTO heartbeat (beat_at) VALUES (now());

CREATE TABLE challenges (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    challenger_id   bigint NOT NULL REFERENCES accounts,
    -- Null is open to all.
    opponent_id     bigint REFERENCES accounts,
    variant         text NOT NULL,
    -- The challenger's.
    color           text NOT NULL CHECK (color IN ('white', 'black', 'random')),
    clock_initial   bigint NOT NULL,
    clock_increment bigint NOT NULL,
    clock_cap       bigint NOT NULL,
    rated           boolean NOT NULL,
    days_off        boolean NOT NULL,
    vacation        boolean NOT NULL,
    -- Null is the variant's own start.
    start_fen       text,
    -- The ratings that may accept an open challenge, both ends included. Null sets no limit.
    min_rating      integer,
    max_rating      integer,
    rematch_of      bigint REFERENCES games,
    status          text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'accepted', 'declined', 'withdrawn')),
    game_id         bigint REFERENCES games,
    created_at      timestamptz NOT NULL DEFAULT now(),
    closed_at       timestamptz,

    CHECK (challenger_id <> opponent_id),
    CHECK (min_rating <= max_rating),
    CHECK (opponent_id IS NULL OR num_nonnulls(min_rating, max_rating) = 0),
    CHECK (start_fen IS NULL OR NOT rated),
    CHECK ((status = 'accepted') = (game_id IS NOT NULL)),
    CHECK ((status = 'open') = (closed_at IS NULL))
);
CREATE INDEX challenges_sent ON challenges (challenger_id, status);
CREATE INDEX challenges_received ON challenges (opponent_id) WHERE status = 'open';
CREATE UNIQUE INDEX challenges_one_rematch ON challenges (rematch_of)
    WHERE rematch_of IS NOT NULL AND status IN ('open', 'accepted');

CREATE TABLE draw_requests (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id     bigint NOT NULL REFERENCES games,
    side        text NOT NULL CHECK (side IN ('white', 'black')),
    ground      text NOT NULL CHECK (ground IN ('repetition', 'move-limit', 'material', 'other')),
    message     text NOT NULL,
    -- The number of actions when it was made.
    seq         integer NOT NULL,
    -- The opponent's.
    answer      text,
    answered_at timestamptz,
    -- 'closed': the game ended some other way.
    status      text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'granted', 'declined', 'closed')),
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX draw_requests_game ON draw_requests (game_id);
CREATE UNIQUE INDEX draw_requests_one_open ON draw_requests (game_id, side) WHERE status = 'open';

CREATE TABLE admin_decisions (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    admin_id          bigint NOT NULL REFERENCES accounts,
    game_id           bigint NOT NULL REFERENCES games,
    -- Null when the admin drew the game without a request on the site.
    request_id        bigint UNIQUE REFERENCES draw_requests,
    decision          text NOT NULL CHECK (decision IN ('grant', 'decline')),
    note              text NOT NULL,
    -- The number of actions when it was made.
    seq               integer NOT NULL,
    own_game          boolean NOT NULL,
    -- The loss on time that a grant turned into a draw, and when it had happened.
    replaced_result   text CHECK (replaced_result IN ('1-0', '0-1')),
    replaced_ended_at timestamptz,
    created_at        timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX admin_decisions_game ON admin_decisions (game_id);

-- Everything that admins have done. Rows are only ever added, and each deed fills what applies.
CREATE TABLE audit_log (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    admin_id   bigint NOT NULL REFERENCES accounts,
    deed       text NOT NULL,
    game_id    bigint REFERENCES games,
    player_id  bigint REFERENCES accounts,
    request_id bigint REFERENCES draw_requests,
    before     text,
    after      text,
    seconds    bigint,
    note       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
-- A game's page shows what admins have done to it.
CREATE INDEX audit_log_game ON audit_log (game_id) WHERE game_id IS NOT NULL;
