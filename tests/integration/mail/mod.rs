//! Mail and password resets.

mod addresses;
mod digests;
mod flags;
mod games;
pub mod office;
mod outbox;
mod resets;
pub mod smtp;

use crate::site::routes::Stage;

/// Fills the placeholders of this area's routes.
pub async fn prop(stage: &Stage<'_>, placeholder: &str) -> Option<String> {
    let white = &stage.cast[2].name;
    let id = stage.site.select(&format!("SELECT id FROM accounts WHERE name = '{white}'")).await;
    let (secret, later) = (format!("abcdef{id}"), "now() + interval '1 hour'");
    let insertion = match placeholder {
        "{address-link}" => format!(
            "INSERT INTO unconfirmed_addresses (account_id, address, language, secret_hashes, expires_at)
             VALUES ({id}, 'white@example.org', 'en', ARRAY[sha256('{secret}')], {later})"
        ),
        "{unsubscribe-link}" => format!(
            "INSERT INTO mailboxes
                 (account_id, address, language, unsubscribe_key, moves, low_time, digest_hour)
             VALUES ({id}, 'white@example.org', 'en', '{secret}', 'each', true, 7)"
        ),
        "{reset-link}" => format!(
            "INSERT INTO reset_links (account_id, secret_hash, expires_at)
             VALUES ({id}, sha256('{secret}'), {later})"
        ),
        "{mail}" => {
            let insertion = format!(
                "INSERT INTO outbox (account_id, address, kind) VALUES ({id}, 'white@example.org', 'digest')"
            );
            stage.site.execute(&insertion).await;
            return Some(stage.site.select("SELECT max(id) FROM outbox").await.to_string());
        }
        _ => return None,
    };
    stage.site.execute(&insertion).await;
    Some(secret)
}
