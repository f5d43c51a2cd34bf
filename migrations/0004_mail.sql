-- What a player wants to be mailed, and where to.
CREATE TABLE mailboxes (
    account_id      bigint PRIMARY KEY REFERENCES accounts,
    -- Null until one is confirmed. Several accounts may share one.
    address         text,
    -- The one in use when the address was given, for an account that follows the browser.
    language        text,
    -- Kept readable, since every mail carries it. It can only switch mail off.
    unsubscribe_key text UNIQUE,
    moves           text NOT NULL CHECK (moves IN ('each', 'daily', 'none')),
    low_time        boolean NOT NULL,
    -- In the account's time zone, as is the day of the latest digest.
    digest_hour     smallint NOT NULL CHECK (digest_hour BETWEEN 0 AND 23),
    digest_day      date,
    -- When to look again whether a digest is due.
    digest_look_at  timestamptz NOT NULL DEFAULT now(),
    -- The next digest tells the results since then.
    digest_since    timestamptz NOT NULL DEFAULT now(),

    CHECK ((address IS NULL) = (language IS NULL)),
    CHECK ((address IS NULL) = (unsubscribe_key IS NULL))
);
CREATE INDEX mailboxes_address ON mailboxes (lower(address));
CREATE INDEX mailboxes_digests ON mailboxes (digest_look_at) WHERE moves = 'daily' AND address IS NOT NULL;

CREATE TABLE unconfirmed_addresses (
    account_id  bigint PRIMARY KEY REFERENCES accounts,
    address     text NOT NULL,
    language    text NOT NULL,
    -- Of the link in the latest mail. Null until one is written.
    secret_hash bytea UNIQUE,
    expires_at  timestamptz NOT NULL
);
CREATE INDEX unconfirmed_addresses_expiry ON unconfirmed_addresses (expires_at);

-- Mail that is yet to be delivered. Its text is written as it is sent, so no row holds a secret.
CREATE TABLE outbox (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id bigint NOT NULL REFERENCES accounts,
    address    text NOT NULL,
    kind       text NOT NULL
               CHECK (kind IN ('confirmation', 'reset', 'turn', 'reply', 'result', 'low-time', 'vacation', 'digest')),
    game_id    bigint REFERENCES games,
    -- The game's number of actions when it was queued.
    seq        integer,
    queued_at  timestamptz NOT NULL DEFAULT now(),
    attempts   integer NOT NULL DEFAULT 0,
    -- Null once it is given up. While a server is sending it, the time at which another takes over.
    due_at     timestamptz DEFAULT now(),
    is_sending boolean NOT NULL DEFAULT false,
    last_error text
);
CREATE UNIQUE INDEX outbox_one_each ON outbox (account_id, kind, coalesce(game_id, 0));
-- Somebody is waiting for a link, so those come first.
CREATE INDEX outbox_due ON outbox ((kind NOT IN ('confirmation', 'reset')), due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_age ON outbox (queued_at);

-- Limits the mail that anybody can have sent to an address.
CREATE TABLE mail_allowances (
    kind       text NOT NULL,
    inbox_hash bytea NOT NULL,
    -- When the allowance is whole again.
    whole_at   timestamptz NOT NULL,
    PRIMARY KEY (kind, inbox_hash)
);
CREATE INDEX mail_allowances_expiry ON mail_allowances (whole_at);

-- Names and addresses typed into the form for a forgotten password, and not yet looked up.
CREATE TABLE reset_requests (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name_or_address text NOT NULL
);

-- Links that set a forgotten password.
CREATE TABLE reset_links (
    secret_hash bytea PRIMARY KEY,
    account_id  bigint NOT NULL REFERENCES accounts,
    expires_at  timestamptz NOT NULL
);
CREATE INDEX reset_links_account ON reset_links (account_id);
CREATE INDEX reset_links_expiry ON reset_links (expires_at);
