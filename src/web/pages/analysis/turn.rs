//! The panel that shows the status of the analysed position, and takes the next action.

use askama::Template;

use super::annotation::{AnnotationPanel, as_text};
use super::labels::{Label, Labeller};
use super::state::{AnalysisBoard, ViewOptions};
use crate::base::error::Result;
use crate::games::analysis::{Annotation, Edit};
use crate::rules::{Actor, Color, Due, Outcome, Playthrough, Reason, Step, Viewer};
use crate::web::components::InteractiveBoard;
use crate::web::extract::with_parameter;
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "analysis/turn.html")]
pub struct TurnPanel<'a> {
    page: &'a Page,
    board: &'a InteractiveBoard<'a>,
    play: &'a Playthrough,
    claims: Vec<Reason>,
    has_unknown_squares: bool,
    /// The tabs that choose whose view is shown, in a variant with fog.
    views: Vec<ViewTab>,
    outcomes: Vec<ChanceOutcome>,
    annotation: AnnotationPanel<'a>,
    /// What goes with a refusal: the annotation that is in the way, or the one that has lost its place.
    quotation: Option<String>,
}

struct ViewTab {
    id: String,
    label: String,
    href: String,
    is_current: bool,
}

struct ChanceOutcome {
    label: Label,
    /// The piece that a die's face stands for.
    caption: Option<String>,
    href: String,
}

impl<'a> TurnPanel<'a> {
    pub fn new(
        page: &'a Page,
        analysis: &'a AnalysisBoard,
        board: &'a InteractiveBoard<'a>,
        is_dead: bool,
        annotation: AnnotationPanel<'a>,
        refused: Option<&Edit>,
    ) -> Result<Self> {
        let (play, variant) = (analysis.cursor.sheet.playthrough(), board.variant);
        let tab = |view: Option<Color>| {
            Ok(ViewTab {
                id: view.map_or("whole".to_owned(), |side| side.to_string()),
                label: match view {
                    Some(side) => page.side_name(&variant, &side).to_owned(),
                    None => page.t("analysis-whole-board").to_string(),
                },
                href: analysis.address_with_options(ViewOptions { view, ..analysis.options })?,
                is_current: view == analysis.options.view,
            })
        };
        let mut claims = board.sight.claims();
        claims.extend(is_dead.then_some(Reason::DeadPosition));
        let views = [None, Some(Color::White), Some(Color::Black)];
        Ok(Self {
            page,
            board,
            play,
            claims,
            has_unknown_squares: analysis.has_unknown_squares(),
            views: views
                .into_iter()
                .filter(|_| variant.has_fog())
                .map(tab)
                .collect::<Result<_>>()?,
            outcomes: outcomes(page, analysis, board),
            annotation,
            quotation: quotation(page, analysis, refused).filter(|text| !text.is_empty()),
        })
    }

    fn status(&self) -> String {
        status(self.page, self.play, self.has_unknown_squares)
    }

    /// The view that the reader must switch to, if the present one hides the side to move.
    fn movers_view(&self) -> Option<&ViewTab> {
        let mover = self.play.to_act()?.side().filter(|_| !self.board.sight.can_act())?;
        self.views.iter().find(|tab| tab.id == mover.to_string())
    }

    /// The field for a typed move also serves the other positions that a script steps to.
    fn states_with_field(&self) -> &'static str {
        let takes_text = self.board.takes_input() && !matches!(self.play.due(), Due::Pick(_));
        if takes_text { "present past" } else { "past" }
    }

    fn roll_address(&self) -> String {
        with_parameter(&self.board.base, "roll", 1)
    }
}

fn quotation(page: &Page, board: &AnalysisBoard, refused: Option<&Edit>) -> Option<String> {
    let Some(Edit::Annotate { new, .. }) = refused else { return None };
    if page.is_refused_as("stale-annotation") {
        Some(as_text(&Annotation::of(board.tree().annotations(board.cursor.node_id))))
    } else {
        page.is_refused_as("analysis-gone").then(|| as_text(new))
    }
}

/// Who is to act, or how the game has ended.
pub fn status(page: &Page, play: &Playthrough, has_unknown_squares: bool) -> String {
    let variant = play.variant();
    let name = |side| page.side_name(&variant, &side);
    let (turn, reason) = (play.position().turn(), |end: Outcome| page.word("reason", end.reason));
    let phrase = match (play.outcome(), play.due()) {
        // Pieces in the fog may well have a move.
        (Some(end), _) if has_unknown_squares && end.reason != Reason::KingCaptured => {
            page.t("analysis-no-known-move").arg("name", name(turn))
        }
        (Some(end), _) => match end.winner {
            Some(winner) => page.t("status-winner").arg("name", name(winner)),
            None => page.t("status-draw"),
        }
        .arg("reason", reason(end).to_string()),
        (None, Due::SetUp) => page.t("status-setting-up").arg("name", name(turn)),
        (None, Due::Roll) => page.t("analysis-to-roll").arg("name", name(turn)),
        (None, Due::Rampage) => page.t("analysis-to-run"),
        (None, Due::Mark) => page.t("status-to-mark").arg("name", name(turn)),
        (None, Due::Pick(_)) => page.t("status-to-pick").arg("name", name(!turn)),
        (None, Due::Move | Due::Rolled(_)) => page.t("status-to-move").arg("name", name(turn)),
    };
    phrase.to_string()
}

fn outcomes(
    page: &Page,
    analysis: &AnalysisBoard,
    board: &InteractiveBoard<'_>,
) -> Vec<ChanceOutcome> {
    let (sheet, labeller) = (&analysis.cursor.sheet, Labeller::new(page, board.variant));
    if sheet.playthrough().to_act() != Some(Actor::Chance) {
        return Vec::new();
    }
    let outcome = |action: String| {
        let mut after = sheet.clone();
        after.play_on(&action).ok()?;
        let entry = after.seen_by(Viewer::Arbiter, false).actions().next_back()?;
        let face = if let Step::Roll(face) = entry.step { Some(face) } else { None };
        Some(ChanceOutcome {
            label: labeller.bare(entry.side, &entry.step, &action),
            caption: face
                .map(|face| page.word("piece", face.piece(board.variant).name).to_string()),
            href: with_parameter(&board.base, "action", action),
        })
    };
    sheet.playthrough().legal_actions().into_iter().filter_map(outcome).collect()
}
