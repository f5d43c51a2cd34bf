//! The page that says what a ruling will do and what speaks against it, and then carries it out.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};

use super::game;
use super::ruling_form::{Kind, RulingForm};
use crate::admin::moderation::rulings::{self, Recipient, Rulings};
use crate::admin::moderation::warnings::{self, Intent, Warning};
use crate::base::error::{Error, Result};
use crate::base::i18n::Phrase;
use crate::base::ids::GameId;
use crate::base::input;
use crate::games::overruled::{self, Overruled};
use crate::games::{self, GameView};
use crate::people::accounts::Account;
use crate::rules::Color;
use crate::web::App;
use crate::web::components::status_text;
use crate::web::extract::{Form, Path, Query};
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "moderation/confirmation.html")]
struct ConfirmationPage<'a> {
    page: &'a Page,
    game: &'a GameView,
    form: &'a RulingForm,
    kind: Kind,
    /// What the ruling will do, a sentence or two at a time.
    effects: Vec<Phrase>,
    warnings: Vec<Warning>,
    /// The number of the game's rulings so far.
    seen: usize,
}

impl ConfirmationPage<'_> {
    /// Whether a move has been played since the admin saw the board.
    fn has_moved_on(&self) -> bool {
        self.form.seq.is_some_and(|seq| seq != self.game.seq() as i64)
    }
}

pub async fn show_confirmation(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Path(id): Path<GameId>,
    Query(form): Query<RulingForm>,
) -> Result<Response> {
    show(&app, page, &admin, id, &form).await
}

pub async fn rule(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Path(id): Path<GameId>,
    Form(form): Form<RulingForm>,
) -> Result<Response> {
    let ruled = async {
        // Finding the warnings may log a look at the tablebase, which a note makes needless.
        if form.note.trim().is_empty() {
            let game = view(&app, &admin, id, &form).await?;
            warnings::require_note(&warnings_of(&app, &admin, &game, &form).await?, &form.note)?;
        }
        form.carry_out(&app.games, &admin, id).await
    };
    match ruled.await {
        Ok(()) => Ok(Redirect::to(&form.way_back(id)).into_response()),
        Err(error) => show(&app, retry(page, id, error)?, &admin, id, &form).await,
    }
}

/// An error stands beside its field if that is one that the admin types into.
fn retry(page: Page, id: GameId, error: Error) -> Result<Page> {
    let field = match error.field {
        Some("seconds") => Some("amount"),
        other => other.filter(|&field| field == "note"),
    };
    page.retry(format!("/admin/games/{id}"), Error { field, ..error })
}

async fn view(app: &App, admin: &Account, id: GameId, form: &RulingForm) -> Result<GameView> {
    let game = games::view_even_unreadable(&app.games, id, Some(admin)).await?;
    match form.kind() {
        Ok(Kind::Grant | Kind::Decline | Kind::Time) => game.require_overseer(admin)?,
        _ => admin.require_admin()?,
    }
    game.require_between_people()?;
    Ok(game)
}

async fn show(
    app: &App,
    page: Page,
    admin: &Account,
    id: GameId,
    form: &RulingForm,
) -> Result<Response> {
    let game = &view(app, admin, id, form).await?;
    let effects = match effects(app, &page, game, form).await {
        Ok(effects) => effects,
        Err(error) if !admin.is_admin => return Err(error),
        // The ruling cannot be made as it was chosen, so the admin gets the choice again.
        Err(error) => {
            let page = if page.is_retry() { page } else { retry(page, id, error)? };
            return game::show(app, &page, admin, id, form).await;
        }
    };
    let warnings = warnings_of(app, admin, game, form).await?;
    let seen = Rulings::load(&app.db, game, Some(admin)).await?.0.len();
    page.render(&ConfirmationPage {
        page: &page,
        game,
        form,
        kind: form.kind()?,
        effects,
        warnings,
        seen,
    })
}

async fn warnings_of(
    app: &App,
    admin: &Account,
    game: &GameView,
    form: &RulingForm,
) -> Result<Vec<Warning>> {
    let request;
    let intent = match form.kind()? {
        Kind::Grant => Intent::Result(None),
        Kind::Decline => {
            request = form.draw_request(&app.games, admin, game.id()).await?;
            Intent::Decline(&request)
        }
        Kind::End | Kind::Correct => Intent::Result(form.winner()?),
        _ => Intent::Other,
    };
    warnings::against(&app.games, admin, game, intent).await
}

async fn effects(
    app: &App,
    page: &Page,
    game: &GameView,
    form: &RulingForm,
) -> Result<Vec<Phrase>> {
    let result = |winner: Option<Color>| match winner {
        Some(side) => {
            page.t("effect-win").arg("winner", game.names()[side]).arg("loser", game.names()[!side])
        }
        None => page.t("effect-draw"),
    };
    let kind = form.kind()?;
    let mut effects = vec![match kind {
        Kind::Grant => result(None),
        Kind::End | Kind::Correct => result(form.winner()?),
        Kind::Decline if game.state().is_running() => page.t("effect-decline"),
        Kind::Decline => page.t("effect-decline-after-time-out"),
        Kind::Resume => {
            page.t("effect-resume").arg("span", page.length(&game.clock().fresh_turn()))
        }
        Kind::TakeBack => taking_back(app, page, game).await?,
        Kind::Annul => page.t("effect-annul"),
        Kind::Time => extra_time(page, game, form)?,
        Kind::StopClocks => page.t("effect-stop-clocks"),
        Kind::RestartClocks => page.t("effect-restart-clocks"),
    }];
    if kind == Kind::Decline && game.are_clocks_stopped() {
        effects.push(page.t("effect-restart-clocks"));
    }
    if matches!(kind, Kind::Grant | Kind::End | Kind::Correct | Kind::Annul) {
        if game.state().outcome().is_some() {
            let present = status_text(page, game.state(), game.names(), None);
            effects.push(page.t("effect-replaces").arg("result", present));
        }
        effects.push(page.t(if game.options().rated {
            "effect-on-ratings"
        } else {
            "effect-on-statistics"
        }));
        effects.push(page.t(if game.is_damaged() {
            "effect-final"
        } else if game.state().is_running() && game.end_reveals_secrets() {
            "effect-reveals"
        } else {
            "effect-reversible"
        }));
    }
    Ok(effects)
}

async fn taking_back(app: &App, page: &Page, game: &GameView) -> Result<Phrase> {
    match overruled::find(app.db.pool(), game.id()).await? {
        Some(Overruled::Running) if game.end_reveals_secrets() => {
            Err(overruled::secrets_revealed())
        }
        Some(Overruled::Running) => {
            Ok(page.t("effect-go-on").arg("span", page.length(&game.clock().time_to_notice())))
        }
        Some(Overruled::Ended(state)) => {
            Ok(page.t("effect-restore").arg("result", status_text(page, state, game.names(), None)))
        }
        None => Err(overruled::nothing_to_take_back()),
    }
}

fn extra_time(page: &Page, game: &GameView, form: &RulingForm) -> Result<Phrase> {
    let span = page.language.exact_span(rulings::check_extra_time(form.seconds())?);
    let phrase = match input::word::<Recipient>("to", &form.to)?.sides() {
        &[side] => page.t("effect-time").arg("name", game.names()[side]),
        _ => page.t("effect-time-for-both"),
    };
    Ok(phrase.arg("span", span))
}
