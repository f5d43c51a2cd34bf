//! A player's private analysis of a game.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games::analysis::{self, Analysis, GameAnalysis, Wanted, export};
use crate::games::{self, GameView};
use crate::people::accounts::Account;
use crate::people::site;
use crate::web::App;
use crate::web::extract::{JsonBody, Path};
use crate::web::routing::routes;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(show_analysis, replace_analysis))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Analysis)]
struct AnalysisJson {
    /// The game's moves as the main line, with the caller's variations, comments and glyphs. In fog
    /// it starts from the caller's present view, or from their latest guess at it.
    pgn: String,
    /// The number of saves so far. A move in the game does not change it.
    version: i64,
    /// In a game with fog: the caller's other saved trees, in the order of the game.
    views: Vec<AnalysedView>,
}

#[derive(Serialize, ToSchema)]
struct AnalysedView {
    /// The number of the game's actions at this view or guess.
    seq: usize,
    pgn: String,
}

impl AnalysisJson {
    async fn new(
        app: &App,
        game: &GameView,
        trees: &GameAnalysis,
        open: &Analysis,
    ) -> Result<Self> {
        let site_name = site::name(app.db.pool()).await?;
        let address = app.url(&format!("/games/{}", game.id()));
        let write = |analysis| export::of_game(&app.db, game, analysis, &site_name, &address);
        let (others, mut views) = (trees.others(&app.db, game, open).await?, Vec::new());
        for (seq, other) in &others {
            views.push(AnalysedView { seq: *seq, pgn: write(other).await? });
        }
        Ok(Self { pgn: write(open).await?, version: open.version, views })
    }
}

/// The caller's private analysis of a game of theirs.
#[utoipa::path(
    get,
    path = "/games/{id}/analysis",
    params(("id" = i64, Path)),
    responses((status = 200, body = AnalysisJson)),
    security(("token" = [])),
)]
async fn show_analysis(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
) -> Result<Json<AnalysisJson>> {
    let game = games::view(&app.games, id, Some(&account)).await?;
    let (trees, analysis) = GameAnalysis::open(&app.db, &game, Wanted::At(game.seq())).await?;
    Ok(Json(AnalysisJson::new(&app, &game, &trees, &analysis).await?))
}

#[derive(Deserialize, ToSchema)]
struct NewAnalysis {
    /// One game. Without a `FEN` tag it starts where the game does. Its other tags are not kept.
    #[schema(example = "1. e4 {Best by test.} e5 (1... c5 $5) *")]
    pgn: String,
    /// The version to replace. With any other than the present one, the answer is 409
    /// `stale-analysis`.
    version: i64,
}

/// Replace the caller's private analysis of a game.
///
/// The game's moves and the caller's conditional lines are added where they are missing, and the
/// game stays the main line. In fog, only the tree with the same start is replaced.
#[utoipa::path(
    put,
    path = "/games/{id}/analysis",
    params(("id" = i64, Path)),
    request_body = NewAnalysis,
    responses((status = 200, body = AnalysisJson)),
    security(("token" = [])),
)]
async fn replace_analysis(
    State(app): State<App>,
    account: Account,
    Path(id): Path<GameId>,
    JsonBody(NewAnalysis { pgn, version }): JsonBody<NewAnalysis>,
) -> Result<Json<AnalysisJson>> {
    let game = games::view(&app.games, id, Some(&account)).await?;
    let (trees, analysis) = analysis::replace(&app.db, &game, &pgn, version).await?;
    Ok(Json(AnalysisJson::new(&app, &game, &trees, &analysis).await?))
}
