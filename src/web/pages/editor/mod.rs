//! The position editor. It stores nothing: its address holds the position.

mod board;
mod details;
mod draft;

use askama::Template;
use axum::Router;
use axum::response::{Redirect, Response};
use serde::Deserialize;

use super::terms::filled;
use crate::base::error::{Error, Result};
use crate::base::input;
use crate::play::terms::read_start;
use crate::rules::{Position, Variant, catalogue};
use crate::web::App;
use crate::web::components::VariantField;
use crate::web::components::{Picture, PositionText, Shapes, has_plain_pieces};
use crate::web::extract::{PathVariant, Query, with_parameter};
use crate::web::page::Page;
use crate::web::routing::get;
use board::{Editor, EditorBoard, EditorQuery};
use details::DetailsForm;
use draft::Draft;

pub fn routes() -> Router<App> {
    Router::new().route("/editor", get(choose_variant)).route("/editor/{variant}", get(show_editor))
}

#[derive(Deserialize)]
struct VariantQuery {
    variant: Option<String>,
}

async fn choose_variant(Query(query): Query<VariantQuery>) -> Result<Redirect> {
    let variant = query.variant.as_deref().map_or(Ok(catalogue::standard()), input::variant)?;
    Ok(Redirect::temporary(&format!("/editor/{}", variant.key())))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FenQuery {
    fen: String,
}

#[derive(Template)]
#[template(path = "editor/page.html")]
struct EditorPage<'a> {
    page: &'a Page,
    variant: Variant,
    editor: &'a Editor,
    board: EditorBoard<'a>,
    details: DetailsForm<'a>,
    variant_field: VariantField<'a>,
    position: PositionText,
    /// The position, or else what was typed in its place and cannot be read.
    fen: String,
    empty_fen: String,
    verdict: Verdict,
}

/// What the position is good for. Each refusal comes with its reason.
enum Verdict {
    Impossible(String),
    /// The position can be analysed, but no game can start from it.
    Unplayable(String),
    Playable,
}

async fn show_editor(
    mut page: Page,
    PathVariant(variant): PathVariant,
    Query(FenQuery { fen: typed }): Query<FenQuery>,
    Query(query): Query<EditorQuery>,
    Query(fields): Query<Vec<(String, String)>>,
) -> Result<Response> {
    let (draft, mut refusal) = read(variant, &typed);
    let is_unreadable = refusal.is_some();
    let draft = details::apply(&draft, &fields).unwrap_or_else(|error| {
        refusal.get_or_insert(error);
        draft
    });
    let editor = &Editor::new(draft, &query)?;
    page.address = editor.address();
    if let Some(error) = refusal {
        page = page.retry(editor.address(), error)?;
    }
    let (page, fen) = (&page, editor.draft.position.fen());
    page.render(&EditorPage {
        page,
        variant,
        editor,
        board: EditorBoard::new(page, editor),
        details: DetailsForm { page, editor },
        variant_field: VariantField { page, chosen: variant.key() },
        position: PositionText::new(page, &editor.draft.view),
        empty_fen: Draft::emptied(variant)?.position.fen(),
        verdict: Verdict::of(page, variant, &fen),
        fen: if is_unreadable { typed } else { fen },
    })
}

/// Of a FEN that is refused, the board is still shown if that much can be read.
fn read(variant: Variant, typed: &str) -> (Draft, Option<Error>) {
    let start = || Draft::of(variant.sample_start());
    match filled(typed).map(|fen| Draft::read(variant, fen)) {
        None => (start(), None),
        Some(Ok(draft)) => (draft, None),
        Some(Err(error)) => {
            let board = typed.split_whitespace().next().unwrap_or_default();
            (Draft::read(variant, &format!("{board} w")).unwrap_or_else(|_| start()), Some(error))
        }
    }
}

impl Verdict {
    fn of(page: &Page, variant: Variant, fen: &str) -> Self {
        if let Err(refusal) = Position::from_fen_or_view(variant, fen) {
            Self::Impossible(page.language.format(&refusal.0))
        } else if let Err(error) = read_start(variant, fen) {
            Self::Unplayable(page.language.format(&error.message))
        } else {
            Self::Playable
        }
    }
}

impl EditorPage<'_> {
    fn analysis(&self) -> String {
        let path = format!("/analysis/{}", self.variant.key());
        with_parameter(&path, "fen", self.editor.draft.position.fen())
    }

    /// The address of a form for new games, with this variant and this start.
    fn form_at(&self, path: &str) -> String {
        let address = with_parameter(path, "variant", self.variant.key());
        with_parameter(&address, "fen", self.editor.draft.position.fen())
    }

    fn picture(&self) -> String {
        Picture::address(
            self.page,
            &self.editor.draft.view,
            self.editor.bottom(),
            &Shapes::default(),
        )
    }

    fn has_plain_pieces(&self) -> bool {
        has_plain_pieces(self.variant)
    }
}
