-- Games from elsewhere. They have no accounts, and count in no statistics or ratings.
CREATE TABLE archive_games (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- The same for every copy of a game, however its file was written.
    fingerprint    bytea NOT NULL UNIQUE,
    variant        text NOT NULL,
    rules_revision integer NOT NULL,
    -- Null is the variant's fixed start.
    start_fen      text,
    -- Separated by spaces.
    actions        text NOT NULL,
    -- Its length, in numbered moves.
    moves          integer NOT NULL,
    -- Null for a game that was left unfinished.
    result         text CHECK (result IN ('1-0', '0-1', '1/2-1/2')),
    -- As far as it is known: '1997-05-11', '1997-05', '1997' or ''.
    date           text COLLATE "C" NOT NULL,
    -- Empty where unknown.
    event          text NOT NULL,
    site           text NOT NULL,
    round          text NOT NULL,
    white          text NOT NULL,
    black          text NOT NULL,
    other_tags     jsonb NOT NULL,
    -- What a search finds the game by, in small letters without accents.
    words          tsvector NOT NULL
);
CREATE INDEX archive_games_latest ON archive_games (date, id);
CREATE INDEX archive_games_variant ON archive_games (variant, date, id);
CREATE INDEX archive_games_words ON archive_games USING gin (words);

-- The results after each action that was played from an opening position. There are millions of
-- rows, so the columns are ordered to need no padding.
CREATE TABLE explorer_moves (
    -- A hash of the variant and the position.
    position     bigint NOT NULL,
    -- The last game to be counted here: one of `archive_games` or of `games`.
    example_id   bigint NOT NULL,
    white        integer NOT NULL,
    black        integer NOT NULL,
    draw         integer NOT NULL,
    from_archive boolean NOT NULL,
    action       text COLLATE "C" NOT NULL,
    PRIMARY KEY (position, from_archive, action)
);
