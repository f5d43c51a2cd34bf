//! The form that proposes a team match.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::form::{number, usual_terms};
use crate::base::error::Result;
use crate::base::ids::ClubId;
use crate::base::paging::PageNumber;
use crate::people::accounts::Account;
use crate::play::clubs::{self, Club};
use crate::play::competitions::team_matches::{self, Proposal, USUAL_BOARDS};
use crate::web::App;
use crate::web::components::VariantField;
use crate::web::extract::Forms;
use crate::web::extract::{Path, Query};
use crate::web::page::Page;
use crate::web::pages::terms::{TermsFields, TermsForm};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MatchForm {
    opponent: String,
    boards: String,
}

#[derive(Template)]
#[template(path = "competitions/team_match_form.html")]
struct FormPage<'a> {
    page: &'a Page,
    club: &'a Club,
    form: &'a MatchForm,
    /// Clubs whose names the browser can suggest.
    others: Vec<Club>,
    variant: VariantField<'a>,
    terms: TermsFields<'a>,
}

async fn managed(app: &App, captain: &Account, id: ClubId) -> Result<Club> {
    let club = clubs::get(app.db.pool(), Some(captain), id).await?;
    club.require_manager().map(|()| club)
}

async fn show(
    app: &App,
    page: &Page,
    club: &Club,
    form: &MatchForm,
    terms: &TermsForm,
) -> Result<Response> {
    let mut others = clubs::lists::search(&app.db, None, "", PageNumber::FIRST).await?.items;
    others.retain(|other| other.id != club.id);
    let variant = VariantField { page, chosen: &terms.variant };
    let terms = TermsFields::new(app, page, terms, None).without_rating_range();
    page.render(&FormPage { page, club, form, others, variant, terms })
}

pub async fn show_form(
    State(app): State<App>,
    captain: Account,
    page: Page,
    Path(id): Path<ClubId>,
    Query(form): Query<MatchForm>,
) -> Result<Response> {
    let form = MatchForm { boards: USUAL_BOARDS.to_string(), ..form };
    show(&app, &page, &managed(&app, &captain, id).await?, &form, &usual_terms()).await
}

pub async fn propose(
    State(app): State<App>,
    captain: Account,
    page: Page,
    Path(home): Path<ClubId>,
    Forms(form, terms): Forms<MatchForm, TermsForm>,
) -> Result<Response> {
    let club = managed(&app, &captain, home).await?;
    let proposed = async {
        app.rate_limits.challenge(&captain)?;
        let away = clubs::lists::named_in(&app.db, "opponent", &form.opponent).await?;
        let boards = number("boards", &form.boards)?;
        let proposal = Proposal { home, away, boards, terms: terms.proposed()? };
        team_matches::propose(&app.db, app.limits(), &captain, proposal).await
    };
    match proposed.await {
        Ok(id) => Ok(Redirect::to(&format!("/team-matches/{id}")).into_response()),
        Err(error) => {
            let page = page.retry(format!("{}/team-matches/new", club.path()), error)?;
            show(&app, &page, &club, &form, &terms).await
        }
    }
}
