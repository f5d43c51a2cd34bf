-- A player's private analysis of a game. It is one tree, which starts where the game does. A game in
-- fog has another for each view or guess that the player has worked on.
CREATE TABLE analyses (
    account_id bigint NOT NULL REFERENCES accounts,
    game_id    bigint NOT NULL REFERENCES games,
    start_fen  text NOT NULL,
    -- In fog: the number of actions that the tree is about, and what the player saw after them. A
    -- tree that starts otherwise is a guess.
    seq        integer NOT NULL,
    view_fen   text,
    -- Counts the player's saves in the game. The highest of their trees' is that of the analysis.
    version    bigint NOT NULL,
    movetext   text NOT NULL,
    -- The deletions that can be undone, as JSON.
    deletions  text NOT NULL,
    PRIMARY KEY (account_id, game_id, start_fen)
);
CREATE INDEX analyses_game ON analyses (game_id);

-- An analysis board that belongs to no game and no account, and that does not fit into an address.
CREATE TABLE free_boards (
    -- The hash of the secret in the board's address. The hash itself lets others read the board.
    id         bytea PRIMARY KEY,
    variant    text NOT NULL,
    start_fen  text NOT NULL,
    -- The names and values of its PGN tags, as JSON.
    tags       text NOT NULL,
    version    bigint NOT NULL,
    movetext   text NOT NULL,
    deletions  text NOT NULL,
    changed_at timestamptz NOT NULL DEFAULT now()
);
