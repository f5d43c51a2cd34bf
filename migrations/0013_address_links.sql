-- A mail whose acceptance went unheard is sent again, with a new link. Each of them must work.
ALTER TABLE unconfirmed_addresses ADD COLUMN secret_hashes bytea[] NOT NULL DEFAULT '{}';
UPDATE unconfirmed_addresses SET secret_hashes = ARRAY[secret_hash] WHERE secret_hash IS NOT NULL;
ALTER TABLE unconfirmed_addresses DROP COLUMN secret_hash;
CREATE INDEX unconfirmed_addresses_links ON unconfirmed_addresses USING gin (secret_hashes);
