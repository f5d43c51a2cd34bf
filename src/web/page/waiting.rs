use super::Page;
use crate::adjudication::requests;
use crate::challenges;
use crate::error::Result;
use crate::games::lists::{self, Shelf};
use crate::web::App;

/// The counts in the navigation.
#[derive(Clone, Copy, Default)]
pub struct Waiting {
    pub games: i64,
    pub challenges: i64,
    pub draw_requests: i64,
}

impl Page {
    pub async fn count_waiting(&mut self, app: &App) -> Result<()> {
        let Some(account) = &self.account else { return Ok(()) };
        self.waiting = Waiting {
            games: lists::count(&app.pool, account.id, Shelf::MyTurn).await?,
            challenges: challenges::count_received(&app.pool, account).await?,
            draw_requests: if account.is_admin {
                requests::count_open(&app.pool).await?
            } else {
                0
            },
        };
        Ok(())
    }
}
