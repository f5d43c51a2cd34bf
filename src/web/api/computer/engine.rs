//! What the engine says: hints, reviews, and opinions on draw requests.

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::error::Result;
use crate::people::accounts::Account;
use crate::web::App;
use crate::web::api::words;
use crate::web::extract::{JsonBody, Path};

use super::SeenSeq;
use crate::base::ids::{DrawRequestId, GameId};
use crate::engine::Score;
use crate::games::{self, GameView};
use crate::play::computer::{Severity, advice, reviews};
use crate::play::draw_requests::requests;
use crate::rules::Played;

#[derive(Serialize, ToSchema)]
pub struct Suggestion {
    action: String,
    notation: String,
}

impl From<Played> for Suggestion {
    fn from(Played { action, notation }: Played) -> Self {
        Self { action, notation }
    }
}

/// Get a hint in a game against the computer. It rests only on what the caller can see.
#[utoipa::path(
    post,
    path = "/games/{id}/hint",
    params(("id" = i64, Path)),
    request_body = SeenSeq,
    responses((status = 200, body = Suggestion)),
    security(("token" = [])),
)]
pub async fn ask_for_hint(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
    JsonBody(body): JsonBody<SeenSeq>,
) -> Result<Json<Suggestion>> {
    app.rate_limits.hint(&account)?;
    let site = app.site.recent().await?;
    Ok(Json(advice::hint(&app.games, &site, &account, id, body.seq).await?.into()))
}

#[derive(Default, Serialize, ToSchema)]
pub struct Review {
    /// `none`, `pending` or `done`. Until it is done, the lists are empty.
    status: &'static str,
    /// White's expected score, from 0 to 1: at the start, and after each action.
    expectations: Vec<f32>,
    turning_points: Vec<TurningPoint>,
}

#[derive(Serialize, ToSchema)]
struct TurningPoint {
    /// The number of actions up to and including this one.
    seq: usize,
    /// The side that acted.
    color: String,
    #[schema(schema_with = words::<Severity>)]
    severity: String,
    played: Suggestion,
    better: Suggestion,
}

async fn review_of(app: &App, player: &Account, game: &GameView) -> Result<Json<Review>> {
    Ok(Json(match reviews::read(&app.db, player, game).await? {
        reviews::Review::NotAsked => Review { status: "none", ..Review::default() },
        reviews::Review::Pending => Review { status: "pending", ..Review::default() },
        reviews::Review::Done { expectations, turning_points } => {
            let points = turning_points.into_iter().map(|point| TurningPoint {
                seq: point.seq,
                color: point.side.to_string(),
                severity: point.severity.to_string(),
                played: point.played.into(),
                better: point.better.into(),
            });
            Review { status: "done", expectations, turning_points: points.collect() }
        }
    }))
}

/// The engine's review of my finished game.
#[utoipa::path(
    get,
    path = "/games/{id}/review",
    params(("id" = i64, Path)),
    responses((status = 200, body = Review)),
    security(("token" = [])),
)]
pub async fn show_review(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
) -> Result<Json<Review>> {
    review_of(&app, &account, &games::view(&app.games, id, Some(&account)).await?).await
}

/// Ask for a review of my finished game. It takes some seconds, and the game's topic tells when it is done.
#[utoipa::path(
    post,
    path = "/games/{id}/review",
    params(("id" = i64, Path)),
    responses((status = 200, body = Review)),
    security(("token" = [])),
)]
pub async fn request_review(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
) -> Result<Json<Review>> {
    let (game, site) =
        (games::view(&app.games, id, Some(&account)).await?, app.site.recent().await?);
    reviews::request(&app.db, &site, &account, &game, || app.rate_limits.review(&account)).await?;
    review_of(&app, &account, &game).await
}

#[derive(Serialize, ToSchema)]
pub struct OpinionAnswer {
    /// Null once the request is decided, in the admin's own game, in a game with secrets, and while
    /// the computer is switched off or busy.
    opinion: Option<Opinion>,
}

/// One of `centipawns` and `wins_in` is null.
#[derive(Serialize, ToSchema)]
struct Opinion {
    /// White's advantage, in hundredths of a pawn.
    centipawns: Option<i32>,
    /// White wins in so many moves. It is negative if Black does.
    wins_in: Option<i64>,
    best: Suggestion,
}

impl From<advice::Opinion> for Opinion {
    fn from(opinion: advice::Opinion) -> Self {
        let (centipawns, wins_in) = match opinion.for_white {
            Score::Centipawns(lead) => (Some(lead), None),
            Score::WinIn(moves) => (None, Some(i64::from(moves))),
            Score::LossIn(moves) => (None, Some(-i64::from(moves))),
        };
        Self { centipawns, wins_in, best: opinion.best.into() }
    }
}

/// The engine's opinion on the position of an open draw request. It proves nothing. For admins.
#[utoipa::path(
    get,
    path = "/admin/draw-requests/{id}/opinion",
    params(("id" = i64, Path)),
    responses((status = 200, body = OpinionAnswer)),
    security(("token" = [])),
)]
pub async fn show_opinion(
    State(app): State<App>,
    account: Account,
    Path(id): Path<DrawRequestId>,
) -> Result<Json<OpinionAnswer>> {
    let request = requests::get_for_arbiter(&app.db, &account, id).await?;
    account.require_admin()?;
    if !request.is_open() {
        return Ok(Json(OpinionAnswer { opinion: None }));
    }
    let game = games::view_even_unreadable(&app.games, request.game_id, Some(&account)).await?;
    let opinion = advice::opinion(&app.db, &*app.site.recent().await?, &account, &game).await?;
    Ok(Json(OpinionAnswer { opinion: opinion.map(Opinion::from) }))
}
