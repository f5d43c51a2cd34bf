-- A player's prepared replies. Written only while the game's row is locked.
CREATE TABLE conditionals (
    game_id bigint NOT NULL REFERENCES games,
    side    text NOT NULL CHECK (side IN ('white', 'black')),
    -- The number of actions that the lines follow.
    seq     integer NOT NULL,
    -- Each holds canonical actions, separated by spaces.
    lines   text[] NOT NULL CHECK (cardinality(lines) > 0),
    PRIMARY KEY (game_id, side)
);
