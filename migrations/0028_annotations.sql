-- What one copy of an archived game has beyond the game's row. A game is shown with all of its
-- rows merged, in the order of their ids, so removing an import can take back just what it added.
CREATE TABLE archive_annotations (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id  bigint NOT NULL REFERENCES archive_games ON DELETE CASCADE,
    -- A hash of the two columns below.
    digest   bytea NOT NULL,
    -- The moves with their comments and variations, as PGN. Empty if the copy only adds tags.
    movetext text NOT NULL,
    -- The tags that the game's row lacks.
    tags     jsonb NOT NULL,
    UNIQUE (game_id, digest)
);

-- The imports whose files had that copy, whether they were the first to bring it or not.
CREATE TABLE archive_import_annotations (
    import_id      bigint NOT NULL REFERENCES archive_imports ON DELETE CASCADE,
    annotations_id bigint NOT NULL REFERENCES archive_annotations ON DELETE CASCADE,
    PRIMARY KEY (import_id, annotations_id)
);
CREATE INDEX archive_import_annotations_copy ON archive_import_annotations (annotations_id);

-- How many of the duplicates added something to their stored games.
ALTER TABLE archive_uploads ADD COLUMN enriched bigint NOT NULL DEFAULT 0;
