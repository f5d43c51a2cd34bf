-- The computer has an account for each level, and a guest who plays it has one until it expires.
ALTER TABLE accounts
    DROP CONSTRAINT accounts_status_check,
    ADD CHECK (status IN ('active', 'suspended', 'closed', 'guest', 'computer'));
DROP INDEX accounts_inactive;
CREATE INDEX accounts_inactive ON accounts (id) WHERE status IN ('suspended', 'closed');
CREATE INDEX accounts_guests ON accounts (seen_at) WHERE status = 'guest';

ALTER TABLE credentials
    DROP CONSTRAINT credentials_kind_check,
    ADD CHECK (kind IN ('login', 'token', 'guest'));

ALTER TABLE site
    ADD COLUMN computer text NOT NULL DEFAULT 'everyone' CHECK (computer IN ('everyone', 'players', 'off')),
    ADD COLUMN computer_top_level integer NOT NULL DEFAULT 8 CHECK (computer_top_level BETWEEN 1 AND 8);

ALTER TABLE games
    -- Both are null in a game between people.
    ADD COLUMN computer_level integer CHECK (computer_level BETWEEN 1 AND 8),
    ADD COLUMN computer_side text CHECK (computer_side IN ('white', 'black')),
    ADD CONSTRAINT games_computer CHECK ((computer_level IS NULL) = (computer_side IS NULL)),
    -- The player has had a hint, or has taken a move back.
    ADD COLUMN is_assisted boolean NOT NULL DEFAULT false,
    -- The number of actions that the game had once the computer had last declined a draw.
    ADD COLUMN draw_declined_seq integer,
    DROP CONSTRAINT games_check3,
    ADD CONSTRAINT games_deadline CHECK ((deadline IS NOT NULL) = (status = 'running' AND computer_level IS NULL));

-- Games against the computer have lists of their own, and stand in no other.
CREATE INDEX games_against_computer ON games ((CASE computer_side WHEN 'white' THEN black_id ELSE white_id END), status)
    WHERE computer_level IS NOT NULL;
DROP INDEX games_finished_white, games_finished_black, games_unplayed_white, games_unplayed_black,
    games_running_white, games_running_black,
    games_recent_finished, games_recent_finished_by_variant, games_recent_others, games_recent_others_by_variant;
CREATE INDEX games_finished_white ON games (white_id, variant, result, ended_at, id)
    WHERE reason <> 'forfeit' AND computer_level IS NULL;
CREATE INDEX games_finished_black ON games (black_id, variant, result, ended_at, id)
    WHERE reason <> 'forfeit' AND computer_level IS NULL;
CREATE INDEX games_unplayed_white ON games (white_id, ended_at, id)
    WHERE (status = 'cancelled' OR reason = 'forfeit') AND computer_level IS NULL;
CREATE INDEX games_unplayed_black ON games (black_id, ended_at, id)
    WHERE (status = 'cancelled' OR reason = 'forfeit') AND computer_level IS NULL;
CREATE INDEX games_running_white ON games (white_id, to_act) INCLUDE (deadline, id)
    WHERE status = 'running' AND computer_level IS NULL;
CREATE INDEX games_running_black ON games (black_id, to_act) INCLUDE (deadline, id)
    WHERE status = 'running' AND computer_level IS NULL;
CREATE INDEX games_recent_finished ON games (changed_at) WHERE status = 'finished' AND computer_level IS NULL;
CREATE INDEX games_recent_finished_by_variant ON games (variant, changed_at)
    WHERE status = 'finished' AND computer_level IS NULL;
CREATE INDEX games_recent_others ON games (status, changed_at) WHERE status <> 'finished' AND computer_level IS NULL;
CREATE INDEX games_recent_others_by_variant ON games (variant, status, changed_at)
    WHERE status <> 'finished' AND computer_level IS NULL;

-- The engine's review of a finished game. The arrays are null until it is done.
CREATE TABLE reviews (
    game_id bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The number of actions that the game had. An admin may since have let it go on.
    seq integer NOT NULL,
    -- White's expected score at the start, and after each action.
    expectations real[],
    -- For each action, the one that the engine prefers. It is empty where that is the same, and for chance.
    better_actions text[]
);
