-- A closed account keeps its row for the sake of its games, with an anonymous name and no password.
ALTER TABLE accounts
    ADD status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'suspended', 'closed')),
    ADD CHECK (status = 'active' OR NOT is_admin);
CREATE INDEX accounts_inactive ON accounts (id) WHERE status <> 'active';

CREATE TABLE registration (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    is_open  boolean NOT NULL
);
INSERT INTO registration (is_open) VALUES (true);

-- A game's page shows what admins have done to it.
CREATE INDEX audit_log_game ON audit_log (game_id) WHERE game_id IS NOT NULL;
