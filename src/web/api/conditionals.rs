//! Conditional moves.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games;
use crate::games::conditionals::{self, NewLines, Prepared};
use crate::people::accounts::Account;
use crate::web::App;
use crate::web::extract::{JsonBody, Path};
use crate::web::routing::routes;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(show_conditionals, replace_conditionals))
}

#[derive(Serialize, ToSchema)]
struct Conditionals {
    /// The number of actions that the lines follow.
    seq: usize,
    /// Lists of actions, each starting with the opponent's.
    lines: Vec<Vec<String>>,
    /// Changes whenever the lines do.
    version: String,
}

impl From<Prepared> for Conditionals {
    fn from(Prepared { seq, lines }: Prepared) -> Self {
        Self { seq, lines: lines.as_slice().to_vec(), version: lines.version().to_string() }
    }
}

/// The caller's conditional moves in a game of theirs.
#[utoipa::path(
    get,
    path = "/games/{id}/conditionals",
    params(("id" = i64, Path)),
    responses((status = 200, body = Conditionals)),
    security(("token" = [])),
)]
async fn show_conditionals(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
) -> Result<Json<Conditionals>> {
    let game = games::view(&app.games, id, Some(&account)).await?;
    Ok(Json(conditionals::of_viewer(&app.db, &game).await?.into()))
}

#[derive(Deserialize, ToSchema)]
struct NewConditionals {
    /// The game's present `seq`; with any other, nothing is stored.
    seq: i64,
    /// Lists of actions, each starting with the opponent's: at most 30 lists of 30 plies.
    #[schema(example = json!([["e5", "Nf3"], ["c5", "Nc3", "Nc6", "g3"]]))]
    lines: Vec<Vec<String>>,
    /// On the caller's own turn: their move, which is played first and which the lines follow.
    action: Option<String>,
    /// The version of the lines to replace. If others have been saved since, the answer is 409
    /// `stale-lines`. Without it, any stored lines are replaced.
    version: Option<String>,
}

/// Replace the caller's conditional moves.
///
/// Games with chance or fog have none, nor has a game during its set-up. An empty list removes the
/// stored lines.
#[utoipa::path(
    put,
    path = "/games/{id}/conditionals",
    params(("id" = i64, Path)),
    request_body = NewConditionals,
    responses((status = 200, body = Conditionals)),
    security(("token" = [])),
)]
async fn replace_conditionals(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
    JsonBody(NewConditionals { seq, lines, action, version }): JsonBody<NewConditionals>,
) -> Result<Json<Conditionals>> {
    let plan = NewLines { seq, action, saw_no_offer: false, lines, version };
    Ok(Json(conditionals::prepare(&app.games, id, &account, plan).await?.into()))
}
