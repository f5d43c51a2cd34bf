//! The forms of the analysis board, and where their changes are stored.

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::annotation::AnnotationForm;
use super::page::{self, Draft, refuse};
use super::query::{AnalysisQuery, LineEdit};
use super::state::{AnalysisBoard, Home, ViewOptions};
use super::{chosen_action, go_to, movetext, open};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::input;
use crate::games::analysis::free_boards::{self, Access};
use crate::games::analysis::{self, Analysis, Edit, Imported, Tags};
use crate::pgn::{START, Tree};
use crate::web::App;
use crate::web::components::BoardQuery;
use crate::web::extract::{Forms, PathVariant, Query};
use crate::web::middleware::Client;
use crate::web::page::Page;

#[derive(Deserialize)]
pub struct BoardForm {
    /// `annotate`, or `merge` to add `position` to the reader's analysis of a game.
    edit: Option<String>,
    /// A FEN or a PGN.
    position: Option<String>,
    #[serde(rename = "move")]
    typed: Option<String>,
    /// The version of the stored board that the reader had before them.
    #[serde(default)]
    version: i64,
}

/// What one request has to do with.
struct Change<'a> {
    app: &'a App,
    client: Client,
    page: &'a Page,
}

pub async fn change_board(
    State(app): State<App>,
    client: Client,
    mut page: Page,
    PathVariant(variant): PathVariant,
    Query(query): Query<AnalysisQuery>,
    Query(mut board_query): Query<BoardQuery>,
    Forms(form, fields): Forms<BoardForm, AnnotationForm>,
) -> Result<Response> {
    app.rate_limits.referee(client)?;
    (board_query.ply, board_query.typed) = (None, form.typed.or(board_query.typed));
    let mut board = open(&app, client, &page, variant, &query).await?;
    let is_merging = form.edit.as_deref() == Some("merge");
    // Such a form is from a player's private analysis, and their login may have ended since.
    if (is_merging && board.private().is_none()) || (query.node.is_some() && !board.is_stored()) {
        return Err(match page.account {
            Some(_) => ErrorKind::Forbidden.error("not-a-player"),
            None => ErrorKind::Unauthenticated.error("login-needed"),
        });
    }
    page.address = board.address()?;
    let change = Change { app: &app, client, page: &page };

    if let Some(pasted) = &form.position {
        return match change.load(&mut board, pasted, is_merging).await {
            Ok(address) => go_to(&address),
            Err(error) => {
                let draft = Draft { pasted, ..Draft::default() };
                refuse(&app, page, &board, error.at("position"), draft).await
            }
        };
    }
    let line_edit = query.edit.as_deref().map(|word| input::word::<LineEdit>("edit", word));
    let is_gone = query.node.is_some() && !query.names(&board);
    let edit = match line_edit.transpose()? {
        // A deletion that arrives twice has nothing left to do.
        Some(LineEdit::Delete) if is_gone => return go_to(&page.address),
        Some(edit) => Some(edit.on_version(form.version)),
        None if form.edit.as_deref() == Some("annotate") => Some(fields.into_edit()?),
        None => chosen_action(&page, &board, &query, &board_query)?.map(Edit::Play),
    };
    let saved = match &edit {
        _ if is_gone => Err(ErrorKind::Conflict.error("analysis-gone")),
        Some(edit) => change.make(&board, edit).await,
        None => return page::show(&app, &page, &board, &board_query, Draft::default()).await,
    };
    match saved {
        Ok(address) => go_to(&address),
        Err(error) => {
            let field = error.field.filter(|&field| field == "shapes").unwrap_or("moves");
            let draft = Draft { refused: edit.as_ref(), ..Draft::default() };
            refuse(&app, page, &board, error.at(field), draft).await
        }
    }
}

impl Change<'_> {
    /// Returns the address of the board with the edit made.
    async fn make(&self, board: &AnalysisBoard, edit: &Edit) -> Result<String> {
        let (db, mut analysis) = (&self.app.db, board.analysis.clone());
        let at = analysis.apply(board.cursor.node_id, edit)?;
        let copied_tags = match (&board.home, &board.game) {
            // Stepping into a known line is no change, so it outdates no other device's version.
            _ if analysis.tree == *board.tree() && !matches!(edit, Edit::Restore { .. }) => None,
            (Home::Game(trees), Some(game)) => {
                trees.save(db, game, &mut analysis).await.map(|()| None)?
            }
            (Home::Free(free), _) => match &free.access {
                Access::Own(secret) => {
                    free_boards::save(db, self.page.account.as_ref(), secret, &analysis).await?;
                    None
                }
                Access::Shared(_) => Some(free.tags.clone()),
            },
            _ => Some(Vec::new()),
        };
        match copied_tags {
            Some(tags) => {
                self.new_home(&analysis, tags).await?.address(&analysis.tree, at, board.options)
            }
            None => board.home.address(&analysis.tree, at, board.options),
        }
    }

    /// Stores a free board, unless its address can hold all of it.
    async fn new_home(&self, analysis: &Analysis, tags: Tags) -> Result<Home> {
        let tree = &analysis.tree;
        let read_back =
            movetext::write(tree).and_then(|it| movetext::read(tree.start().clone(), &it));
        if tags.is_empty() && read_back.is_ok_and(|same| same == *tree) {
            return Ok(Home::Address);
        }
        self.app.rate_limits.free_board(self.client)?;
        let maker = self.page.account.as_ref();
        Ok(Home::Free(free_boards::create(&self.app.db, maker, tags, analysis).await?))
    }

    /// Puts a FEN or a PGN on a new free board, or adds it to the reader's analysis of the game. A
    /// PGN that names its variant leads to that variant's board.
    async fn load(
        &self,
        board: &mut AnalysisBoard,
        text: &str,
        is_merging: bool,
    ) -> Result<String> {
        let text = input::text("position", text, Tree::LARGEST_TEXT)?;
        if text.is_empty() {
            return Err(Error::invalid("position", "analysis-nothing-pasted"));
        }
        let (db, start) = (&self.app.db, is_merging.then(|| board.analysis.tree.start()));
        let Imported { tree, tags } = analysis::import(&text, board.variant(), start)?;
        if let (true, Home::Game(trees), Some(game)) = (is_merging, &mut board.home, &board.game) {
            let mut analysis = trees.turn_to(db, game, tree.start()).await?;
            let at = analysis.apply(START, &Edit::Merge(tree))?;
            trees.save(db, game, &mut analysis).await?;
            return board.home.address(&analysis.tree, at, board.options);
        }
        let (end, analysis) = (tree.end_of_line(START), Analysis::new(tree));
        let options = ViewOptions { game: None, ..board.options };
        self.new_home(&analysis, tags).await?.address(&analysis.tree, end, options)
    }
}
