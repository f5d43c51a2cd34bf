-- Counters, written in the transaction that writes a result. Each follows from the games and their ratings.

CREATE TABLE variant_results (
    variant text PRIMARY KEY,
    white   bigint NOT NULL,
    black   bigint NOT NULL,
    draw    bigint NOT NULL
);

-- The games of variant_results, split in four ways. Each dimension's buckets add up to that table's row.
CREATE TABLE variant_breakdowns (
    variant   text NOT NULL,
    dimension text NOT NULL CHECK (dimension IN ('month', 'ending', 'length', 'rating')),
    -- '2027-01', 'checkmate', or the lowest number of a band of moves or ratings; else 'unrated'.
    bucket    text NOT NULL,
    white     bigint NOT NULL,
    black     bigint NOT NULL,
    draw      bigint NOT NULL,
    PRIMARY KEY (variant, dimension, bucket)
);

CREATE TABLE player_results (
    account_id bigint NOT NULL REFERENCES accounts,
    variant    text NOT NULL,
    side       text NOT NULL CHECK (side IN ('white', 'black')),
    won        bigint NOT NULL,
    drawn      bigint NOT NULL,
    lost       bigint NOT NULL,
    cancelled  bigint NOT NULL,
    PRIMARY KEY (account_id, variant, side)
);

CREATE TABLE pair_results (
    white_id bigint NOT NULL REFERENCES accounts,
    black_id bigint NOT NULL REFERENCES accounts,
    variant  text NOT NULL,
    white    bigint NOT NULL,
    black    bigint NOT NULL,
    draw     bigint NOT NULL,
    PRIMARY KEY (white_id, black_id, variant)
);

-- Glicko-2.
CREATE TABLE ratings (
    account_id        bigint NOT NULL REFERENCES accounts,
    variant           text NOT NULL,
    rating            double precision NOT NULL,
    -- As it was at rated_at, the end of the last game. It grows from then on.
    deviation         double precision NOT NULL,
    volatility        double precision NOT NULL,
    rated_at          timestamptz NOT NULL,
    -- When that growth makes the rating provisional. Null if it was so at rated_at.
    established_until timestamptz,
    games             integer NOT NULL DEFAULT 0,
    -- The number of its rows in rating_changes.
    changes           integer NOT NULL DEFAULT 0,
    PRIMARY KEY (account_id, variant)
);
CREATE INDEX ratings_leaders ON ratings (variant, rating DESC, account_id) WHERE established_until IS NOT NULL;

-- Rows are only ever added. The sum of a player's changes for one game is that game's whole effect.
CREATE TABLE rating_changes (
    account_id    bigint NOT NULL,
    game_id       bigint NOT NULL REFERENCES games,
    changed_at    timestamptz NOT NULL,
    -- These three are from before the change.
    rating        double precision NOT NULL,
    deviation     double precision NOT NULL,
    volatility    double precision NOT NULL,
    change        double precision NOT NULL,
    -- Counts from one, for each player and variant.
    number        integer NOT NULL,
    -- The game's result was replaced or taken back.
    is_correction boolean NOT NULL,
    variant       text NOT NULL,
    PRIMARY KEY (account_id, variant, number),
    FOREIGN KEY (account_id, variant) REFERENCES ratings
);
CREATE INDEX rating_changes_game ON rating_changes (game_id);

-- A player's ended games, under any filter, are merged from a few ranges of these. A move writes to none of them.
CREATE INDEX games_finished_white ON games (white_id, variant, result, ended_at, id) WHERE status = 'finished';
CREATE INDEX games_finished_black ON games (black_id, variant, result, ended_at, id) WHERE status = 'finished';
CREATE INDEX games_finished_pair ON games (white_id, black_id, variant, result, ended_at, id) WHERE status = 'finished';
CREATE INDEX games_cancelled_white ON games (white_id, ended_at, id) WHERE status = 'cancelled';
CREATE INDEX games_cancelled_black ON games (black_id, ended_at, id) WHERE status = 'cancelled';
