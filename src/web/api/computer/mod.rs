//! Games against the computer.

mod engine;

use axum::Json;
use axum::extract::{OriginalUri, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::base::error::{Error, Result};
use crate::base::paging::PageNumber;
use crate::people::accounts::{Account, directory};
use crate::web::App;
use crate::web::api::next_path;
use crate::web::extract::{JsonBody, Paging, Path};
use crate::web::routing::routes;

use super::games::{Game, GameSummary, present};
use crate::base::ids::GameId;
use crate::games::{self, ComputerOpponent};
use crate::play::computer::{self, NewComputerGame, lists};
use crate::web::middleware::Client;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(start_computer_game, list_computer_games))
        .routes(routes!(take_move_back))
        .routes(routes!(list_computer_wins))
        .routes(routes!(engine::ask_for_hint))
        .routes(routes!(engine::show_review, engine::request_review))
        .routes(routes!(engine::show_opinion))
}

/// The computer's part in a game.
#[derive(Serialize, ToSchema)]
pub struct Computer {
    /// `white` or `black`.
    color: String,
    level: u8,
    /// Whether the player has had a hint, or has taken a move back.
    assisted: bool,
}

impl From<ComputerOpponent> for Computer {
    fn from(it: ComputerOpponent) -> Self {
        Self {
            color: it.side.to_string(),
            level: it.level.number(),
            assisted: it.is_player_assisted,
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct ComputerTerms {
    #[schema(example = "chess")]
    variant: String,
    /// The caller's colour: `white` (the default), `black` or `random`.
    color: Option<String>,
    /// From 1 to 8. By default that of the caller's newest game against the computer, or 2.
    level: Option<i64>,
    /// Must be left out or null: a game against the computer begins at its variant's own start.
    fen: Option<String>,
}

/// Start a game against the computer.
///
/// It is played through the routes of any game, has no clock, and counts nowhere.
#[utoipa::path(
    post,
    path = "/computer-games",
    request_body = ComputerTerms,
    responses((status = 201, body = Game)),
    security(("token" = [])),
)]
async fn start_computer_game(
    State(app): State<App>,
    account: Account,
    client: Client,
    JsonBody(body): JsonBody<ComputerTerms>,
) -> Result<(StatusCode, Json<Game>)> {
    app.rate_limits.computer_game(client, Some(&account))?;
    if body.fen.is_some() {
        return Err(Error::invalid("fen", "computer-own-start"));
    }
    let asked =
        NewComputerGame { variant: &body.variant, color: body.color.as_deref(), level: body.level };
    let site = app.site.recent().await?;
    let started = computer::start(&app.games, &site, app.limits(), Some(&account), asked).await?;
    let game = games::view(&app.games, started.game, Some(&account)).await?;
    Ok((StatusCode::CREATED, present(&app, game).await?))
}

#[derive(Serialize, ToSchema)]
pub struct ComputerGameList {
    games: Vec<GameSummary>,
    next: Option<String>,
}

/// My games against the computer, the running ones first. No other list has them.
#[utoipa::path(
    get,
    path = "/computer-games",
    params(Paging),
    responses((status = 200, body = ComputerGameList)),
    security(("token" = [])),
)]
async fn list_computer_games(
    State(app): State<App>,
    account: Account,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<ComputerGameList>> {
    let games = lists::of_player(&app.db, &account, page).await?.map(GameSummary::from);
    Ok(Json(ComputerGameList { next: next_path(&uri, &games), games: games.items }))
}

#[derive(Deserialize, ToSchema)]
pub struct SeenSeq {
    /// The game's present `seq`.
    seq: i64,
}

/// Take back my last action against the computer, and what it has played since.
///
/// That is refused where the action has revealed something: in fog, with chance, and for a set-up.
#[utoipa::path(
    post,
    path = "/games/{id}/take-back",
    params(("id" = i64, Path)),
    request_body = SeenSeq,
    responses((status = 200, body = Game)),
    security(("token" = [])),
)]
async fn take_move_back(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
    JsonBody(body): JsonBody<SeenSeq>,
) -> Result<Json<Game>> {
    present(&app, games::computer::take_back(&app.games, id, &account, body.seq).await?).await
}

#[derive(Serialize, ToSchema)]
pub struct ComputerWins {
    wins: Vec<ComputerWin>,
}

#[derive(Serialize, ToSchema)]
struct ComputerWin {
    variant: &'static str,
    level: u8,
    game: GameId,
}

/// The highest level that a player has beaten in each variant, without a hint or a take-back.
#[utoipa::path(
    get,
    path = "/players/{name}/computer-wins",
    params(("name" = String, Path)),
    responses((status = 200, body = ComputerWins)),
)]
async fn list_computer_wins(
    State(app): State<App>,
    Path(name): Path<String>,
) -> Result<Json<ComputerWins>> {
    let player = directory::get(&app.db, &name).await?.player;
    let wins = lists::best_wins(&app.db, player.id).await?.into_iter().map(|win| ComputerWin {
        variant: win.variant.key(),
        level: win.level.number(),
        game: win.game,
    });
    Ok(Json(ComputerWins { wins: wins.collect() }))
}
