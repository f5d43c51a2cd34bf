-- A row is made when it is first needed. Locking it locks the account's schedules and vacations too.
CREATE TABLE calendars (
    account_id         bigint PRIMARY KEY REFERENCES accounts,
    automatic_vacation boolean NOT NULL DEFAULT true
);

-- Each holds until the account's next. Before the first, Saturday and Sunday in UTC are off.
CREATE TABLE schedules (
    account_id bigint NOT NULL REFERENCES accounts,
    starts_at  timestamptz NOT NULL,
    time_zone  text NOT NULL,
    days_off   text[] NOT NULL CHECK (cardinality(days_off) = 2),
    PRIMARY KEY (account_id, starts_at)
);

CREATE TABLE vacations (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id      bigint NOT NULL REFERENCES accounts,
    starts_at       timestamptz NOT NULL,
    -- While an automatic one lasts, this is when the allowance runs out.
    ends_at         timestamptz NOT NULL,
    is_automatic    boolean NOT NULL,
    -- Otherwise days off cost nothing, and games without them run on.
    covers_days_off boolean NOT NULL,

    CHECK (starts_at < ends_at)
);
CREATE INDEX vacations_account ON vacations (account_id, ends_at);

CREATE TABLE vacation_allowance (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- For each player and calendar year.
    days     integer NOT NULL CHECK (days >= 0)
);
INSERT INTO vacation_allowance (days) VALUES (30);

-- Every clock stands still during these.
CREATE TABLE outages (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    starts_at  timestamptz NOT NULL,
    ends_at    timestamptz NOT NULL,
    -- Null when a server noticed it.
    admin_id   bigint REFERENCES accounts,
    note       text NOT NULL,
    -- How many deadlines it moved.
    games      bigint NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now(),

    CHECK (starts_at < ends_at)
);
CREATE INDEX outages_ends ON outages (ends_at);

-- Silences of the heartbeat too short to move every deadline for. A clock that runs out gets them back.
CREATE TABLE heartbeat_gaps (
    starts_at timestamptz NOT NULL,
    ends_at   timestamptz PRIMARY KEY
);
