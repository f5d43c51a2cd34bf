-- One run of `slowmate import`.
CREATE TABLE archive_imports (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- As they were named. Empty for the games that came before imports were recorded.
    files      text[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- The games that an import's files had, whether it was the first to bring them or not.
CREATE TABLE archive_import_games (
    import_id bigint NOT NULL,
    game_id   bigint NOT NULL,
    PRIMARY KEY (import_id, game_id)
);

INSERT INTO archive_imports (files) SELECT '{}' WHERE EXISTS (SELECT FROM archive_games);
INSERT INTO archive_import_games SELECT i.id, g.id FROM archive_imports i, archive_games g;

-- These come after the rows, which is many times faster.
CREATE INDEX archive_import_games_game ON archive_import_games (game_id);
ALTER TABLE archive_import_games
    ADD FOREIGN KEY (import_id) REFERENCES archive_imports ON DELETE CASCADE,
    ADD FOREIGN KEY (game_id) REFERENCES archive_games ON DELETE CASCADE;

-- Who lost by forfeit. Where both did, there is no result.
ALTER TABLE archive_games ADD COLUMN forfeit text CHECK (forfeit IN ('white', 'black', 'both'));

-- The games up to this one have yet to get their date and search words anew.
CREATE TABLE archive_reindexing (
    last_id bigint PRIMARY KEY
);
INSERT INTO archive_reindexing SELECT id FROM archive_games ORDER BY id DESC LIMIT 1;

-- Each row asks for one source of the explorer to be recounted, since games have left it.
CREATE TABLE explorer_recounts (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    from_archive boolean NOT NULL
);
-- A game that was resumed may still stand as the example of a move.
INSERT INTO explorer_recounts (from_archive)
SELECT false WHERE EXISTS (
    SELECT FROM explorer_moves m JOIN games g ON g.id = m.example_id
    WHERE NOT m.from_archive AND m.white + m.black + m.draw > 0 AND g.result IS NULL
);
