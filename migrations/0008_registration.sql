CREATE TABLE registration (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    is_open  boolean NOT NULL
);
INSERT INTO registration (is_open) VALUES (true);
