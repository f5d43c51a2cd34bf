//! The forms that ask for a hint and take a move back.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games;
use crate::play::computer::advice;
use crate::web::App;
use crate::web::extract::{Form, Path, with_parameter};
use crate::web::page::Page;
use crate::web::pages::games::{Draft, conclude, way_back};
use crate::web::visitor::AccountOrGuest;

#[derive(Deserialize)]
pub struct SeqForm {
    seq: i64,
}

/// The hint is put on the board, where it awaits the player's confirmation.
pub async fn show_hint(
    State(app): State<App>,
    AccountOrGuest(player): AccountOrGuest,
    page: Page,
    Path(id): Path<GameId>,
    Form(SeqForm { seq }): Form<SeqForm>,
) -> Result<Response> {
    let hinted = async {
        app.rate_limits.hint(&player)?;
        advice::hint(&app.games, &page.site, &player, id, seq).await
    };
    match hinted.await {
        Ok(hint) => {
            let address = with_parameter(&way_back(&page, id).0, "action", hint.action);
            Ok(Redirect::to(&address).into_response())
        }
        refused => conclude(&app, page, id, refused, Draft::default()).await,
    }
}

pub async fn take_back(
    State(app): State<App>,
    AccountOrGuest(player): AccountOrGuest,
    page: Page,
    Path(id): Path<GameId>,
    Form(SeqForm { seq }): Form<SeqForm>,
) -> Result<Response> {
    let taken_back = games::computer::take_back(&app.games, id, &player, seq).await;
    conclude(&app, page, id, taken_back, Draft::default()).await
}
