//! Conditional moves, which are prepared on the analysis board.

mod choices;
mod panel;

use std::collections::HashSet;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::analysis::{self, AnalysisQuery};
use super::games::{Draft, conclude};
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games;
use crate::games::conditionals::{self, NewLines};
use crate::people::accounts::Account;
use crate::web::App;
use crate::web::extract::{Forms, Path, Query};
use crate::web::middleware::Client;
use crate::web::page::Page;
use crate::web::routing::post;

pub use panel::ConditionalsPanel;

pub fn routes() -> Router<App> {
    Router::new().route("/games/{id}/conditionals", post(save_conditionals))
}

#[derive(Deserialize)]
struct ConditionalsForm {
    seq: i64,
    action: Option<String>,
    #[serde(default)]
    saw_no_offer: bool,
    /// Lines besides those that are ticked, separated by commas. The actions of a line are separated by spaces.
    #[serde(default)]
    lines: String,
    version: Option<String>,
}

/// Saves the lines. If the form is on an analysis board, the query describes that board, so that a
/// refusal can show it again.
async fn save_conditionals(
    State(app): State<App>,
    account: Account,
    client: Client,
    page: Page,
    Path(id): Path<GameId>,
    Query(query): Query<AnalysisQuery>,
    Forms(form, fields): Forms<ConditionalsForm, Vec<(String, String)>>,
) -> Result<Response> {
    let ConditionalsForm { seq, action, saw_no_offer, lines, version } = form;
    let actions = |line: &str| line.split_whitespace().map(str::to_owned).collect();
    let lines: Vec<_> = lines.split_terminator(',').chain(ticked(&fields)).map(actions).collect();
    let plan = NewLines { seq, action, saw_no_offer, lines: lines.clone(), version };
    match conditionals::prepare(&app.games, id, &account, plan).await {
        Err(error) if query.game == Some(id) => {
            let variant = games::view(&app.games, id, Some(&account)).await?.variant();
            let board = analysis::open(&app, client, &page, variant, &query).await?;
            let draft = analysis::Draft { lines: Some(&lines), ..analysis::Draft::default() };
            analysis::refuse(&app, page, &board, error.at("lines"), draft).await
        }
        saved => conclude(&app, page, id, saved, Draft::default()).await,
    }
}

/// Each ticked box `line` names the field that holds its actions.
fn ticked(fields: &[(String, String)]) -> impl Iterator<Item = &str> {
    let names: HashSet<_> =
        fields.iter().filter(|(name, _)| name == "line").map(|(_, it)| it).collect();
    fields.iter().filter(move |(name, _)| names.contains(name)).map(|(_, actions)| actions.as_str())
}
