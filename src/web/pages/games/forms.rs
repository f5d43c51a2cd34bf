//! The forms that play a move, resign, cancel the game, answer a draw offer, or claim a result.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use url::form_urlencoded;

use super::next::{self, ListFilter, next_game};
use super::page::{self, Draft};
use super::set_up;
use crate::base::error::{Error, Result};
use crate::base::ids::GameId;
use crate::base::input;
use crate::games::{self, Submission};
use crate::people::accounts::Account;
use crate::web::App;
use crate::web::components::BoardQuery;
use crate::web::extract::{Form, Path, with_parameter};
use crate::web::page::Page;
use crate::web::visitor::AccountOrGuest;

/// The header in which a script names the game that it has fetched ahead. If that game comes next,
/// the answer to a move is empty.
const FETCHED_AHEAD: &str = "x-fetched-ahead";

/// Redirects to the game if `outcome` is a success. Otherwise shows the game as it now stands, with
/// the error and the draft.
pub async fn conclude<T>(
    app: &App,
    page: Page,
    id: GameId,
    outcome: Result<T>,
    draft: Draft<'_>,
) -> Result<Response> {
    conclude_at(app, page, id, "", outcome, draft).await
}

/// As [`conclude`], with a `fragment` such as `#talk` that opens one of the game's tabs.
pub async fn conclude_at<T>(
    app: &App,
    page: Page,
    id: GameId,
    fragment: &str,
    outcome: Result<T>,
    draft: Draft<'_>,
) -> Result<Response> {
    let (address, query) = way_back(&page, id);
    let Err(error) = outcome else {
        return Ok(Redirect::to(&(address + fragment)).into_response());
    };
    let field = error
        .field
        .filter(|field| ["ground", "message", "reply", "answer", "chat", "notes"].contains(field));
    page::show(app, &page.retry(address, Error { field, ..error })?, id, &query, draft).await
}

/// The game's address and query, with the board turned as it was on the page that sent the form.
pub fn way_back(page: &Page, id: GameId) -> (String, BoardQuery) {
    let (path, query) =
        (format!("/games/{id}"), page.address.split_once('?').unwrap_or_default().1);
    let is_flipped = page.is_at(&path)
        && form_urlencoded::parse(query.as_bytes()).any(|(name, _)| name == "flip");
    (if is_flipped { with_parameter(&path, "flip", 1) } else { path }, BoardQuery::none(is_flipped))
}

#[derive(Deserialize)]
pub struct ActionForm {
    seq: i64,
    action: String,
    #[serde(default)]
    offer_draw: bool,
    #[serde(default)]
    claim_draw: bool,
    /// The name of a [`TablebaseClaim`](games::TablebaseClaim), or empty for none.
    #[serde(default)]
    tablebase_claim: String,
    #[serde(default)]
    saw_no_offer: bool,
    #[serde(default)]
    then_next_game: bool,
    #[serde(default)]
    move_message: String,
}

pub async fn play_action(
    State(app): State<App>,
    AccountOrGuest(account): AccountOrGuest,
    page: Page,
    filter: ListFilter,
    headers: HeaderMap,
    Path(id): Path<GameId>,
    Form(form): Form<ActionForm>,
) -> Result<Response> {
    let ActionForm {
        seq,
        action,
        offer_draw,
        claim_draw,
        tablebase_claim,
        saw_no_offer,
        then_next_game,
        move_message,
    } = form;
    let claimed = Some(tablebase_claim.as_str()).filter(|word| !word.is_empty());
    let tablebase_claim = claimed.map(|word| input::word("tablebase_claim", word)).transpose()?;
    let submission = Submission {
        seq,
        action,
        offer_draw,
        claim_draw,
        tablebase_claim,
        saw_no_offer,
        message: move_message,
    };
    let draft =
        Draft { with_move: &submission.message, offer_draw, claim_draw, ..Draft::default() };
    // The next game is found first, since the move takes this one out of the queue.
    let next =
        if then_next_game { Some(next_game(&app, &account, &filter, id).await?) } else { None };
    let forgetting = set_up::forgetting(&app, &page, id, &headers);
    let response = match (games::play(&app.games, id, &account, &submission).await, next) {
        // A player stays to see that the game has ended, and when it is their turn again, as after
        // a pick or a conditional reply.
        (Ok(game), Some(next)) if game.state().is_running() && !game.is_my_turn() => {
            let ahead = headers.get(FETCHED_AHEAD).and_then(|id| id.to_str().ok()?.parse().ok());
            if next.is_some() && next == ahead {
                StatusCode::NO_CONTENT.into_response()
            } else {
                next::redirect(next).into_response()
            }
        }
        (Ok(_), _) => Redirect::to(&way_back(&page, id).0).into_response(),
        (Err(error), _) => {
            return refuse_action(&app, page, id, &submission.action, error, draft).await;
        }
    };
    Ok((forgetting, response).into_response())
}

/// If the action itself was fine, it is offered for confirmation again.
async fn refuse_action(
    app: &App,
    page: Page,
    id: GameId,
    action: &str,
    error: Error,
    draft: Draft<'_>,
) -> Result<Response> {
    let error = match error.field {
        Some("message") => error.at("move_message"),
        _ if ["unseen-draw-offer", "tablebase-disagrees", "tablebase-unknown"]
            .contains(&error.code) =>
        {
            error
        }
        _ => return conclude::<()>(app, page, id, Err(error), draft).await,
    };
    let (address, query) = way_back(&page, id);
    let page = page.retry(with_parameter(&address, "action", action), error)?;
    page::show(app, &page, id, &query.confirming(action), draft).await
}

pub async fn resign_game(
    State(app): State<App>,
    AccountOrGuest(account): AccountOrGuest,
    page: Page,
    Path(id): Path<GameId>,
) -> Result<Response> {
    conclude(&app, page, id, games::resign(&app.games, id, &account).await, Draft::default()).await
}

pub async fn cancel_game(
    State(app): State<App>,
    AccountOrGuest(account): AccountOrGuest,
    page: Page,
    Path(id): Path<GameId>,
) -> Result<Response> {
    conclude(&app, page, id, games::cancel(&app.games, id, &account).await, Draft::default()).await
}

#[derive(Deserialize)]
pub struct DrawForm {
    answer: String,
}

pub async fn answer_draw(
    State(app): State<App>,
    AccountOrGuest(account): AccountOrGuest,
    page: Page,
    Path(id): Path<GameId>,
    Form(form): Form<DrawForm>,
) -> Result<Response> {
    conclude(
        &app,
        page,
        id,
        games::answer_draw(&app.games, id, &account, &form.answer).await,
        Draft::default(),
    )
    .await
}

#[derive(Deserialize)]
pub struct ClaimForm {
    seq: i64,
    result: String,
}

pub async fn claim_by_tablebase(
    State(app): State<App>,
    account: Account,
    page: Page,
    Path(id): Path<GameId>,
    Form(form): Form<ClaimForm>,
) -> Result<Response> {
    let claimed = games::claim_by_tablebase(&app.games, id, &account, form.seq, &form.result).await;
    conclude(&app, page, id, claimed, Draft::default()).await
}
