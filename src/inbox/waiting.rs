//! The counts that every page shows of what awaits a player.

use serde::Serialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use crate::base::db::Db;
use crate::base::db::batch::{self, Batched, LazyConnection};
use crate::base::error::Result;
use crate::base::ids::CredentialId;

/// What awaits a player.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct Waiting {
    /// Games in which it is their turn.
    pub games: i64,
    /// Open challenges that are addressed to them.
    pub challenges: i64,
    /// Open draw requests; 0 unless they are an admin.
    pub draw_requests: i64,
    /// Unread notices.
    pub notices: i64,
}

impl Waiting {
    /// Counts for the owner of a login or token, or returns `None` if it is no longer valid. Every
    /// page and every event needs the counts, so they take one statement.
    pub async fn count(db: &Db, credential_id: CredentialId) -> Result<Option<Self>> {
        db.batched(WaitingFor(credential_id)).await
    }
}

struct WaitingFor(CredentialId);

impl Batched for WaitingFor {
    type Answer = Option<Waiting>;

    async fn run(conn: &mut LazyConnection, asked: Vec<Self>) -> Result<Vec<Self::Answer>> {
        count_each(conn.get().await?, batch::column(asked, |asked| asked.0)).await
    }
}

async fn count_each(
    conn: &mut PgConnection,
    credential_ids: Vec<CredentialId>,
) -> Result<Vec<Option<Waiting>>> {
    let rows = sqlx::query!(
        r#"SELECT asked.ordinal AS "ordinal!",
               (SELECT count(*) FROM games WHERE status = 'running' AND computer_level IS NULL AND white_id = a.id AND to_act = 'white')
                   + (SELECT count(*) FROM games WHERE status = 'running' AND computer_level IS NULL AND black_id = a.id AND to_act = 'black')
                   AS "games!",
               (SELECT count(*) FROM challenges WHERE opponent_id = a.id AND status = 'open')
                   AS "challenges!",
               (SELECT count(*) FROM draw_requests WHERE a.is_admin AND status = 'open')
                   AS "draw_requests!",
               (SELECT count(*) FROM notices WHERE account_id = a.id AND read_at IS NULL)
                   AS "notices!"
           FROM unnest((SELECT $1::bigint[])) WITH ORDINALITY AS asked (id, ordinal)
           JOIN credentials c USING (id) JOIN accounts a ON a.id = c.account_id
           WHERE c.expires_at IS NULL OR c.expires_at > now()"#,
        &credential_ids as _,
    );
    let counts = rows.fetch_all(conn).await?.into_iter().map(|row| {
        let (games, challenges) = (row.games, row.challenges);
        let (draw_requests, notices) = (row.draw_requests, row.notices);
        (row.ordinal, Waiting { games, challenges, draw_requests, notices })
    });
    Ok(batch::in_order(credential_ids.len(), counts))
}
