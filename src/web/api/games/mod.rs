//! Showing, playing and ending a game.

mod lists;

use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use super::competitions::CompetitionName;
use super::computer::Computer;
pub use lists::GameSummary;

use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::base::input;
use crate::games::{self, Clock, GameView, Options, Submission};
use crate::people::accounts::Account;
use crate::records::ratings::{self, GameRatings};
use crate::rules::{Color, Reason};
use crate::web::App;
use crate::web::extract::{JsonBody, Path};
use crate::web::routing::routes;
use crate::web::visitor::Visitor;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_game))
        .routes(routes!(play_action))
        .routes(routes!(resign_game))
        .routes(routes!(cancel_game))
        .routes(routes!(answer_draw))
        .routes(routes!(claim_by_tablebase))
        .routes(routes!(lists::list_my_games))
        .routes(routes!(lists::list_games_of_player))
        .routes(routes!(lists::list_games))
        .routes(routes!(lists::search_games))
}

#[derive(Serialize, ToSchema)]
pub struct GameState {
    /// `running`, `finished` or `cancelled`.
    status: String,
    /// `white` or `black`, while the game runs.
    to_act: Option<String>,
    deadline: Option<DateTime<Utc>>,
    /// The side whose draw offer stands.
    draw_offer: Option<String>,
    /// `1-0`, `0-1` or `1/2-1/2`.
    result: Option<&'static str>,
    reason: Option<String>,
    ended_at: Option<DateTime<Utc>>,
}

impl From<games::State> for GameState {
    fn from(state: games::State) -> Self {
        Self {
            status: state.status().to_string(),
            to_act: state.to_act().map(|side| side.to_string()),
            deadline: state.deadline(),
            draw_offer: state.draw_offer().map(|side| side.to_string()),
            result: state.outcome().map(|outcome| outcome.result()),
            reason: state.outcome().map(|outcome| outcome.reason.to_string()),
            ended_at: state.ended_at(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Game {
    id: GameId,
    variant: &'static str,
    white: String,
    black: String,
    #[serde(flatten)]
    state: GameState,
    /// The tournament, match or ladder that the game belongs to.
    competition: Option<CompetitionName>,
    /// The number of actions so far.
    seq: usize,
    #[serde(flatten)]
    options: Options,
    /// Null unless the game is rated and not cancelled.
    ratings: Option<GameRatings>,
    /// Null in a game between people.
    computer: Option<Computer>,
    /// Null in a game against the computer, as `time_left` is.
    clock: Option<Clock>,
    time_left: Option<TimeLeft>,
    /// The start position. Null while it would reveal a secret.
    start_fen: Option<String>,
    /// Whether the players chose the start. Such a game counts in no site statistics.
    custom_start: bool,
    /// The present position. While there are secrets, it has only the board, with `?` for what the
    /// caller cannot see, and the side to move.
    fen: String,
    /// The actions so far, with null for one that is hidden from the caller.
    actions: Vec<Option<String>>,
    notation: Vec<Option<String>>,
    /// The legal actions. Empty unless the caller is the player to act.
    legal: Vec<String>,
    /// The draws that can be claimed: `dead-position`, `repetition`, `move-limit`.
    claims: Vec<String>,
    /// Whether the terms allow tablebase claims, and the site's tables cover the position.
    in_tablebase: bool,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
struct TimeLeft {
    white: i64,
    black: i64,
}

pub async fn present(app: &App, game: GameView) -> Result<Json<Game>> {
    let ratings = ratings::of_game(&app.db, &game).await?;
    let (sight, clock) = (game.sight(), Some(game.clock()).filter(|clock| clock.is_timed()));
    let (actions, notation) = sight.texts();
    Ok(Json(Game {
        id: game.id(),
        ratings,
        variant: game.variant().key(),
        white: game.player(Color::White).name.clone(),
        black: game.player(Color::Black).name.clone(),
        state: game.state().into(),
        competition: game.competition().map(|it| CompetitionName::new(app, &it.link)),
        seq: game.seq(),
        options: game.options(),
        computer: game.computer().map(Computer::from),
        clock,
        time_left: clock.map(|_| TimeLeft {
            white: game.seconds_left(Color::White),
            black: game.seconds_left(Color::Black),
        }),
        start_fen: sight.start_fen(),
        custom_start: game.has_custom_start(),
        fen: sight.board().fen(),
        actions,
        notation,
        legal: if game.is_my_turn() { sight.legal_actions() } else { Vec::new() },
        claims: game.claims().iter().map(Reason::to_string).collect(),
        in_tablebase: game.is_open_to_tablebase_claims(),
        created_at: game.created_at(),
    }))
}

/// The game as the caller may see it.
#[utoipa::path(
    get,
    path = "/games/{id}",
    params(("id" = i64, Path)),
    responses((status = 200, body = Game)),
    security((), ("token" = [])),
)]
async fn show_game(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Json<Game>> {
    present(&app, games::view(&app.games, id, visitor.account()).await?).await
}

#[derive(Deserialize, ToSchema)]
pub struct NewAction {
    /// The game's present `seq`; with any other, nothing is played.
    seq: i64,
    /// The action, as listed in `legal` or in SAN.
    #[schema(example = "e2e4")]
    action: String,
    offer_draw: Option<bool>,
    /// The game is drawn if a claim holds after the move, and goes on if not.
    claim_draw: Option<bool>,
    /// `win` or `draw`: claims the tablebase's result of the position after the move. If the claim
    /// does not hold, the move is not played either.
    tablebase_claim: Option<String>,
    /// A message for the opponent. If it is refused, the move is not played either.
    message: Option<String>,
}

/// Play a move.
#[utoipa::path(
    post,
    path = "/games/{id}/actions",
    params(("id" = i64, Path)),
    request_body = NewAction,
    responses((status = 200, body = Game)),
    security(("token" = [])),
)]
async fn play_action(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
    JsonBody(body): JsonBody<NewAction>,
) -> Result<Json<Game>> {
    let claim = body.tablebase_claim.map(|word| input::word("tablebase_claim", &word));
    let submission = Submission {
        tablebase_claim: claim.transpose()?,
        saw_no_offer: false,
        seq: body.seq,
        action: body.action,
        offer_draw: body.offer_draw.unwrap_or_default(),
        claim_draw: body.claim_draw.unwrap_or_default(),
        message: body.message.unwrap_or_default(),
    };
    present(&app, games::play(&app.games, id, &account, &submission).await?).await
}

/// Resign the game.
#[utoipa::path(
    post,
    path = "/games/{id}/resign",
    params(("id" = i64, Path)),
    responses((status = 200, body = Game)),
    security(("token" = [])),
)]
async fn resign_game(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
) -> Result<Json<Game>> {
    present(&app, games::resign(&app.games, id, &account).await?).await
}

/// Cancel the game, which is possible until both players have moved. It then counts nowhere.
#[utoipa::path(
    post,
    path = "/games/{id}/cancel",
    params(("id" = i64, Path)),
    responses((status = 200, body = Game)),
    security(("token" = [])),
)]
async fn cancel_game(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
) -> Result<Json<Game>> {
    present(&app, games::cancel(&app.games, id, &account).await?).await
}

#[derive(Deserialize, ToSchema)]
pub struct DrawAnswer {
    #[schema(schema_with = super::words::<games::DrawAnswer>)]
    answer: String,
}

/// Offer, accept, decline or claim a draw.
///
/// An offer cannot be withdrawn, and lapses when the opponent moves.
#[utoipa::path(
    post,
    path = "/games/{id}/draw",
    params(("id" = i64, Path)),
    request_body = DrawAnswer,
    responses((status = 200, body = Game)),
    security(("token" = [])),
)]
async fn answer_draw(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
    JsonBody(body): JsonBody<DrawAnswer>,
) -> Result<Json<Game>> {
    present(&app, games::answer_draw(&app.games, id, &account, &body.answer).await?).await
}

#[derive(Deserialize, ToSchema)]
pub struct TablebaseClaim {
    /// The game's present `seq`.
    seq: i64,
    /// The caller's result.
    #[schema(schema_with = super::words::<games::TablebaseClaim>)]
    result: String,
}

/// Claim the tablebase's result, in a game whose terms allow that. Either player can, at any time.
#[utoipa::path(
    post,
    path = "/games/{id}/tablebase-claim",
    params(("id" = i64, Path)),
    request_body = TablebaseClaim,
    responses((status = 200, body = Game)),
    security(("token" = [])),
)]
async fn claim_by_tablebase(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
    JsonBody(body): JsonBody<TablebaseClaim>,
) -> Result<Json<Game>> {
    present(
        &app,
        games::claim_by_tablebase(&app.games, id, &account, body.seq, &body.result).await?,
    )
    .await
}
