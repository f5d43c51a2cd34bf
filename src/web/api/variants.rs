use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::referee::{self, Question, Verdict};
use crate::rules::{self, catalogue};
use crate::stats::{self, Tally};
use crate::web::App;
use crate::web::extract::JsonBody;
use crate::web::parts::RuleText;
use crate::web::rate_limits::Client;
use crate::web::visitor::Visitor;

#[derive(Serialize, ToSchema)]
pub struct Variant {
    key: &'static str,
    /// In the caller's language, as is the summary.
    name: &'static str,
    summary: &'static str,
    /// Null where each game draws its own.
    start_fen: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct VariantList {
    variants: Vec<Variant>,
}

/// The variants that can be played here.
#[utoipa::path(get, path = "/variants", responses((status = 200, body = VariantList)))]
pub async fn list_variants(visitor: Visitor) -> Json<VariantList> {
    let describe = |variant: rules::Variant| {
        let RuleText { name, summary, .. } = RuleText::of(variant, visitor.language);
        Variant {
            key: variant.key(),
            name,
            summary,
            start_fen: variant.fixed_start().map(|start| start.fen()),
        }
    };
    Json(VariantList { variants: catalogue::all().map(describe).collect() })
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    variant: &'static str,
    white: i64,
    black: i64,
    draw: i64,
    total: i64,
}

impl From<(rules::Variant, Tally)> for Stats {
    fn from((variant, tally): (rules::Variant, Tally)) -> Self {
        let Tally { white, black, draw } = tally;
        Self { variant: variant.key(), white, black, draw, total: tally.total() }
    }
}

#[derive(Serialize, ToSchema)]
pub struct StatsList {
    stats: Vec<Stats>,
}

/// Every variant's win statistics.
#[utoipa::path(get, path = "/stats", responses((status = 200, body = StatsList)))]
pub async fn list_stats(State(app): State<App>) -> Result<Json<StatsList>> {
    Ok(Json(StatsList {
        stats: stats::of_all_variants(&app.pool).await?.into_iter().map(Stats::from).collect(),
    }))
}

/// One variant's win statistics.
#[utoipa::path(
    get,
    path = "/stats/{variant}",
    params(("variant" = String, Path)),
    responses((status = 200, body = Stats)),
)]
pub async fn show_stats(State(app): State<App>, variant: rules::Variant) -> Result<Json<Stats>> {
    Ok(Json((variant, stats::of_variant(&app.pool, variant).await?).into()))
}

/// Judge a position and a list of actions, as `slowmate referee` does.
#[utoipa::path(
    post,
    path = "/referee",
    request_body = Question,
    responses((status = 200, body = Verdict)),
)]
pub async fn judge_position(
    State(app): State<App>,
    client: Client,
    JsonBody(question): JsonBody<Question>,
) -> Result<Json<Verdict>> {
    app.rate_limits.referee(client)?;
    let verdict =
        tokio::task::spawn_blocking(|| referee::judge(question)).await.map_err(Error::fault)?;
    verdict.map(Json)
}
