//! Puts the analysis page together.

use std::time::Duration;

use askama::Template;
use axum::response::Response;
use tokio::time::timeout;

use super::annotation::AnnotationPanel;
use super::downloads::pgn_of;
use super::nodes::board_data;
use super::sharing::SharingPanel;
use super::state::{AnalysisBoard, Home, ViewOptions};
use super::turn::TurnPanel;
use super::variations::{self, Variations};
use crate::base::error::{Error, Result};
use crate::games::analysis::free_boards::{Access, FreeBoard};
use crate::games::analysis::{Edit, Key, Subject};
use crate::games::{GameView, proofs};
use crate::records::explorer::Source;
use crate::rules::{Color, Due, Effort, Variant};
use crate::web::App;
use crate::web::components::{
    BoardArea, BoardQuery, InteractiveBoard, Participant, RuleText, Shapes, Toolbar,
    has_plain_pieces,
};
use crate::web::extract::with_parameter;
use crate::web::page::Page;
use crate::web::pages::conditionals::ConditionalsPanel;
use crate::web::pages::explorer::ExplorerPanel;

/// How long a page waits for the proof of a dead position. Anybody can ask for proofs that take
/// seconds, and the board is worth showing without one.
const PATIENCE_FOR_PROOF: Duration = Duration::from_secs(2);

/// What the reader had entered in a form that was refused.
#[derive(Clone, Copy, Default)]
pub struct Draft<'a> {
    /// A FEN or a PGN.
    pub pasted: &'a str,
    pub refused: Option<&'a Edit>,
    /// The conditional lines that were chosen.
    pub lines: Option<&'a [Vec<String>]>,
}

#[derive(Template)]
#[template(path = "analysis/page.html")]
struct AnalysisPage<'a> {
    page: &'a Page,
    variant: Variant,
    analysis: &'a AnalysisBoard,
    board: &'a InteractiveBoard<'a>,
    /// The game that the board was opened from.
    game: Option<&'a GameView>,
    board_area: BoardArea<'a>,
    turn: TurnPanel<'a>,
    toolbar: Toolbar<'a>,
    variations: Variations<'a>,
    sharing: SharingPanel<'a>,
    conditionals: Option<ConditionalsPanel<'a>>,
    explorer: Option<ExplorerPanel<'a>>,
    /// The reader's trees in a game with fog, if there is a choice.
    trees: Vec<TreeLink>,
    /// The board as PGN, if it is not the private analysis of its game but could be added to that.
    addable: Option<String>,
}

struct TreeLink {
    label: String,
    href: String,
    is_current: bool,
}

pub fn interactive_board<'a>(
    page: &'a Page,
    analysis: &'a AnalysisBoard,
    board_query: &'a BoardQuery,
) -> Result<InteractiveBoard<'a>> {
    let sight = analysis.sight_of(&analysis.cursor.sheet);
    // The interactive board adds the parameter `flip` itself.
    let address =
        analysis.address_with_options(ViewOptions { is_flipped: false, ..analysis.options })?;
    let board = InteractiveBoard::new(page, sight, board_query, &address, Color::White);
    Ok(board.for_analysis(analysis.is_stored()))
}

/// Shows the board unchanged, with the error.
pub async fn refuse(
    app: &App,
    page: Page,
    board: &AnalysisBoard,
    error: Error,
    draft: Draft<'_>,
) -> Result<Response> {
    let page = page.retry(board.address()?, error)?;
    show(app, &page, board, &BoardQuery::none(board.options.is_flipped), draft).await
}

pub async fn show(
    app: &App,
    page: &Page,
    analysis: &AnalysisBoard,
    board_query: &BoardQuery,
    draft: Draft<'_>,
) -> Result<Response> {
    let (game, address) = (analysis.game.as_ref(), &analysis.address()?);
    let is_dead = is_dead(analysis).await?;
    let board = &interactive_board(page, analysis, board_query)?;
    let data = board_data(page, analysis, board);
    let shapes = Shapes::of(analysis.tree().annotations(analysis.cursor.node_id));
    let annotation = AnnotationPanel::new(page, analysis, address, draft.refused);
    let is_addable = analysis.private().is_none() && game.is_some_and(|game| game.side.is_some());
    page.render(&AnalysisPage {
        page,
        variant: analysis.variant(),
        analysis,
        board,
        game,
        board_area: BoardArea::new(page, board, &data, |_| Participant::Analyst)
            .with_shapes(&shapes),
        turn: TurnPanel::new(page, analysis, board, is_dead, annotation, draft.refused)?,
        toolbar: variations::toolbar(page, analysis, board, address),
        variations: Variations::new(page, analysis, board, address),
        sharing: SharingPanel::new(app, page, analysis, board, address, draft.pasted).await?,
        conditionals: ConditionalsPanel::new(page, analysis, address, draft.lines),
        explorer: explorer(app, page, analysis, address).await?,
        trees: tree_links(page, analysis)?,
        addable: if is_addable { Some(pgn_of(app, page, analysis).await?) } else { None },
    })
}

/// Whether it is proved that neither side can win. In fog that could not be claimed.
async fn is_dead(analysis: &AnalysisBoard) -> Result<bool> {
    let (sheet, play) = (&analysis.cursor.sheet, analysis.cursor.sheet.playthrough());
    if play.has_secrets(false) || play.outcome().is_some() || !play.may_be_dead() {
        return Ok(false);
    }
    let proof = timeout(PATIENCE_FOR_PROOF, proofs::who_can_win(sheet, Effort::Quick)).await;
    Ok(proof.ok().transpose()?.is_some_and(|can_win| can_win.is_neither()))
}

/// Returns `None` for a position that no other game can have reached.
async fn explorer<'a>(
    app: &App,
    page: &'a Page,
    analysis: &AnalysisBoard,
    address: &str,
) -> Result<Option<ExplorerPanel<'a>>> {
    let play = analysis.cursor.sheet.playthrough();
    if play.due() == Due::SetUp || analysis.has_unknown_squares() {
        return Ok(None);
    }
    let href = |action: &str| with_parameter(address, "action", action);
    let panel = ExplorerPanel::load(app, page, play, analysis.options.source, href).await?;
    Ok(Some(panel.posting_moves(analysis.is_stored())))
}

fn tree_links(page: &Page, board: &AnalysisBoard) -> Result<Vec<TreeLink>> {
    let Some((game, trees)) = board.private() else { return Ok(Vec::new()) };
    let link = |(start, subject): (Key, Subject)| TreeLink {
        label: match subject {
            Subject::Game => page.t("analysis-of-game"),
            Subject::View { move_number, turn, is_guess } => page
                .t(if is_guess { "analysis-of-guess" } else { "analysis-of-view" })
                .arg("number", i64::from(move_number))
                .arg("side", page.side_name(&board.variant(), &turn)),
        }
        .to_string(),
        href: board.options.address(board.variant(), [("start", Some(start.to_string()))]),
        is_current: start == Key::of_start(board.tree().start()),
    };
    let links: Vec<TreeLink> = trees.subjects(game.sight())?.into_iter().map(link).collect();
    Ok(if links.iter().all(|link| link.is_current) { Vec::new() } else { links })
}

impl AnalysisPage<'_> {
    fn has_plain_pieces(&self) -> bool {
        has_plain_pieces(self.variant)
    }

    /// The id of the tab that is open when the page loads.
    fn open_tab(&self) -> &'static str {
        // A reader who has chosen a source has come from the explorer, or from the archive to explore.
        let is_exploring = self.analysis.options.source != Source::default();
        if self.page.error_at("position").is_some() {
            "details"
        } else if self.explorer.is_some() && is_exploring {
            "openings"
        } else {
            "moves"
        }
    }

    /// Says how long a stored free board lasts, and who can change it.
    fn keeping(&self) -> Option<String> {
        let Home::Free(FreeBoard { access, expires_at, .. }) = &self.analysis.home else {
            return None;
        };
        let key =
            if matches!(access, Access::Own(_)) { "analysis-kept" } else { "analysis-shared" };
        Some(self.page.t(key).arg("date", self.page.date(expires_at)).to_string())
    }

    /// The variant's one-line summary, for newcomers.
    fn summary(&self) -> &'static str {
        RuleText::of(self.variant, self.page.language).summary
    }
}
