-- Annotated games and analyses that players have published.
CREATE TABLE publications (
    -- It is drawn at random, so that a publication which is not listed cannot be found by counting.
    id bigint PRIMARY KEY,
    author_id bigint NOT NULL REFERENCES accounts,
    -- The site's game that it annotates. Its players and result are then read from there, and not kept in `pgn`.
    game_id bigint REFERENCES games,
    variant text NOT NULL,
    title text NOT NULL,
    pgn text NOT NULL,
    -- Whether the author's profile lists it.
    is_listed boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX publications_author ON publications (author_id, created_at);
