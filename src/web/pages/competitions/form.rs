//! The form that creates or edits a tournament or a ladder.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::base::competition::Format;
use crate::base::error::{Error, Result};
use crate::base::ids::{ClubId, CompetitionId};
use crate::people::accounts::Account;
use crate::people::calendars::zone::{self, Edge};
use crate::play::clubs;
use crate::play::competitions::{self, Admission, Proposal, Seeding, Settings, creation};
use crate::rules::catalogue;
use crate::web::App;
use crate::web::components::VariantField;
use crate::web::extract::{Forms, Path, Query};
use crate::web::page::Page;
use crate::web::pages::terms::{TermsFields, TermsForm, filled};

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Start {
    #[default]
    Hand,
    Date,
    Full,
}

/// Its numbers are strings, so that whatever was typed can be shown again.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SettingsForm {
    name: String,
    description: String,
    format: String,
    games_per_pair: String,
    section_size: String,
    seeding: String,
    admission: String,
    min_players: String,
    max_players: String,
    start: Start,
    /// The date and time in the director's zone.
    starts_at: String,
    has_successor: bool,
    club: Option<ClubId>,
}

impl SettingsForm {
    fn of(page: &Page, settings: &Settings) -> Self {
        let local = |time| page.zone().local(time).format("%Y-%m-%dT%H:%M").to_string();
        Self {
            name: settings.name.clone(),
            description: settings.description.clone(),
            format: settings.format.to_string(),
            games_per_pair: settings.games_per_pair.to_string(),
            section_size: settings.section_size.to_string(),
            seeding: settings.seeding.to_string(),
            admission: settings.admission.to_string(),
            min_players: settings.min_players.to_string(),
            max_players: settings.max_players.map(|most| most.to_string()).unwrap_or_default(),
            start: match settings.starts_at {
                Some(_) => Start::Date,
                None if settings.starts_when_full => Start::Full,
                None => Start::Hand,
            },
            starts_at: settings.starts_at.map(local).unwrap_or_default(),
            has_successor: settings.has_successor,
            club: settings.club,
        }
    }

    fn proposal<'a>(
        &'a self,
        page: &Page,
        terms: &'a TermsForm,
        is_ladder: bool,
    ) -> Result<Proposal<'a>> {
        let read_time = || zone::read("starts_at", &self.starts_at, page.zone(), Edge::Start);
        // The fields of a round robin are hidden for a knockout, but keep what was typed.
        let in_round_robin =
            |text| if self.format == Format::RoundRobin.as_ref() { text } else { "" };
        let (min_rating, max_rating) = terms.rating_range()?;
        Ok(Proposal {
            name: &self.name,
            description: &self.description,
            format: (!is_ladder).then_some(&self.format),
            terms: terms.proposed()?,
            games_per_pair: number("games_per_pair", in_round_robin(&self.games_per_pair))?,
            section_size: number("section_size", in_round_robin(&self.section_size))?,
            seeding: filled(&self.seeding),
            admission: filled(&self.admission),
            min_rating,
            max_rating,
            min_players: number("min_players", &self.min_players)?,
            max_players: number("max_players", &self.max_players)?,
            starts_at: (self.start == Start::Date).then(read_time).transpose()?,
            starts_when_full: Some(self.start == Start::Full),
            has_successor: self.has_successor,
        })
    }
}

pub fn number(field: &'static str, text: &str) -> Result<Option<i64>> {
    filled(text).map(str::parse).transpose().map_err(|_| Error::invalid(field, "not-a-number"))
}

#[derive(Template)]
#[template(path = "competitions/form.html")]
struct FormPage<'a> {
    page: &'a Page,
    form: &'a SettingsForm,
    terms: TermsFields<'a>,
    variant: VariantField<'a>,
    is_ladder: bool,
    /// The competition that is edited, or `None` for a new one.
    id: Option<CompetitionId>,
}

impl FormPage<'_> {
    fn title(&self) -> &'static str {
        match self.id {
            Some(_) => "competition-edit",
            None if self.is_ladder => "ladder-new",
            None => "tournament-new",
        }
    }

    fn action(&self) -> String {
        let format = if self.is_ladder { Format::Ladder } else { Format::RoundRobin };
        self.id.map_or(format.folder().to_owned(), |id| format!("/competitions/{id}/edit"))
    }
}

fn show(
    app: &App,
    page: &Page,
    (form, terms): (&SettingsForm, &TermsForm),
    is_ladder: bool,
    id: Option<CompetitionId>,
) -> Result<Response> {
    let (variant, terms) =
        (VariantField { page, chosen: &terms.variant }, TermsFields::new(app, page, terms, None));
    page.render(&FormPage { page, form, terms, variant, is_ladder, id })
}

/// A new competition's terms before anything is typed.
pub fn usual_terms() -> TermsForm {
    let mut terms = TermsForm::default().with_usual_boxes();
    (terms.variant, terms.rated) = (catalogue::standard().key().to_owned(), true);
    terms
}

#[derive(Deserialize)]
pub struct Presets {
    club: Option<ClubId>,
    /// The variant and the start of a thematic competition, as the position editor gives them.
    variant: Option<String>,
    fen: Option<String>,
}

async fn show_new(
    app: &App,
    account: &Account,
    page: &Page,
    format: Format,
    Presets { club, variant, fen }: Presets,
) -> Result<Response> {
    creation::require_may_direct(app.db.pool(), account).await?;
    if let Some(club) = club {
        clubs::get(app.db.pool(), Some(account), club).await?.require_manager()?;
    }
    let form = SettingsForm {
        format: format.to_string(),
        games_per_pair: 1.to_string(),
        section_size: competitions::USUAL_SECTION_SIZE.to_string(),
        admission: Admission::Open.to_string(),
        club,
        ..SettingsForm::default()
    };
    let mut terms = usual_terms();
    terms.variant = variant.unwrap_or(terms.variant);
    if let Some(fen) = fen {
        // A game from a custom start cannot be rated.
        (terms.fen, terms.rated) = (fen, false);
    }
    show(app, page, (&form, &terms), format == Format::Ladder, None)
}

pub async fn show_tournament_form(
    State(app): State<App>,
    account: Account,
    page: Page,
    Query(presets): Query<Presets>,
) -> Result<Response> {
    show_new(&app, &account, &page, Format::RoundRobin, presets).await
}

pub async fn show_ladder_form(
    State(app): State<App>,
    account: Account,
    page: Page,
    Query(presets): Query<Presets>,
) -> Result<Response> {
    show_new(&app, &account, &page, Format::Ladder, presets).await
}

async fn create(
    app: &App,
    account: &Account,
    page: Page,
    Forms(form, terms): Forms<SettingsForm, TermsForm>,
    format: Format,
) -> Result<Response> {
    let (is_ladder, folder) = (format == Format::Ladder, format.folder());
    let created = async {
        app.rate_limits.challenge(account)?;
        creation::create(
            &app.db,
            app.limits(),
            account,
            form.club,
            form.proposal(&page, &terms, is_ladder)?,
        )
        .await
    };
    match created.await {
        Ok(id) => Ok(Redirect::to(&format!("{folder}/{id}")).into_response()),
        Err(error) => show(
            app,
            &page.retry(format!("{folder}/new"), error)?,
            (&form, &terms),
            is_ladder,
            None,
        ),
    }
}

pub async fn create_tournament(
    State(app): State<App>,
    account: Account,
    page: Page,
    forms: Forms<SettingsForm, TermsForm>,
) -> Result<Response> {
    create(&app, &account, page, forms, Format::RoundRobin).await
}

pub async fn create_ladder(
    State(app): State<App>,
    account: Account,
    page: Page,
    forms: Forms<SettingsForm, TermsForm>,
) -> Result<Response> {
    create(&app, &account, page, forms, Format::Ladder).await
}

pub async fn show_settings(
    State(app): State<App>,
    account: Account,
    page: Page,
    Path(id): Path<CompetitionId>,
) -> Result<Response> {
    let competition = competitions::load(app.db.pool(), id).await?;
    competition.require_director(&account)?;
    competition.require_taking_entries()?;
    let settings = &competition.settings;
    let forms =
        (&SettingsForm::of(&page, settings), &TermsForm::of(&settings.terms, settings.range));
    show(&app, &page, forms, competition.is_ladder(), Some(id))
}

pub async fn edit(
    State(app): State<App>,
    account: Account,
    page: Page,
    Path(id): Path<CompetitionId>,
    Forms(form, terms): Forms<SettingsForm, TermsForm>,
) -> Result<Response> {
    let competition = competitions::load(app.db.pool(), id).await?;
    competition.require_director(&account)?;
    let is_ladder = competition.is_ladder();
    let edited = async {
        app.rate_limits.challenge(&account)?;
        creation::edit(
            &app.db,
            app.limits(),
            &account,
            id,
            form.proposal(&page, &terms, is_ladder)?,
        )
        .await
    };
    match edited.await {
        Ok(()) => Ok(Redirect::to(&competition.path()).into_response()),
        Err(error) => {
            let page = page.retry(format!("/competitions/{id}/edit"), error)?;
            show(&app, &page, (&form, &terms), is_ladder, Some(id))
        }
    }
}
