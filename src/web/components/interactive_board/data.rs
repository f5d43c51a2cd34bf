//! All that the scripts need to step through a game and to show a chosen move, without asking the
//! server. It is made from the viewer's [`Sight`](crate::rules::Sight) alone, so it holds no secret.
//! `static/scripts/frames.js` reads it.

use std::borrow::Cow;
use std::mem::discriminant;
use std::ops::Not;

use serde::Serialize;

use super::frame::{Frame, Squares};
use super::prompt::chance_text;
use super::{InputState, InteractiveBoard};
use crate::games::analysis::Annotation;
use crate::rules::{Cell, Choice, Due, Origin, Preview, Step, View};
use crate::web::components::legend::code_of;
use crate::web::page::Page;

#[derive(Serialize)]
pub struct BoardData<'a> {
    /// The parameter of the page's address that takes a node's id.
    parameter: &'static str,
    nodes: Vec<Node>,
    /// The node that the page was drawn for.
    shown: usize,
    /// The node that the page's status and its `input` are about.
    present: usize,
    input: Option<Input<'a>>,
}

/// A position that the reader can step to. It comes after its parent in the list, and a main line
/// comes before its variations.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub id: usize,
    /// The parent's id, unless the parent is the node before this one in the list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    frame: Frame,
    /// In a game: the last move, with its number.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_move: Option<String>,
    /// On the analysis board: the action that leads here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// On the analysis board: who is to act, or how the game has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    /// On the analysis board: whether the next step needs buttons that only the server can draw.
    #[serde(skip_serializing_if = "Not::not")]
    pub needs_buttons: bool,
    /// On the analysis board: the comment, glyphs and shapes, as their form holds them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub annotation: Option<Annotation>,
    /// On the analysis board of a game: whether the game has passed through this position.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_played: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

/// What the reader can do in the present position, and how far they have got.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Input<'a> {
    /// The side whose pieces can be picked up.
    side: String,
    /// Which end of a move chooses it with a single tap, in a mark or a pick.
    tapped_end: Option<&'static str>,
    moves: Vec<Move<'a>>,
    /// Empty on the analysis board, where no move is confirmed.
    confirmations: Vec<Confirmation>,
    set_up: Option<SetUp<'a>>,
    candidates: Squares,
    culprits: Squares,
    is_refused: bool,
    selected: Option<String>,
    /// The origin and the target of a move whose promotion is being chosen.
    promoting: Option<(String, &'static str)>,
    chosen: Option<Move<'a>>,
}

#[derive(Serialize)]
struct SetUp<'a> {
    /// The army as arranged so far, which is shown in place of the present node's frame.
    frame: Frame,
    squares: Squares,
    /// `None` while the army breaks a limit.
    submission: Option<Move<'a>>,
}

#[derive(Serialize)]
struct Move<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Cow<'static, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'static str>,
    action: Cow<'a, str>,
    text: String,
    frame: Frame,
    /// An index into the confirmations.
    #[serde(skip_serializing_if = "Option::is_none")]
    confirmation: Option<usize>,
    /// If the move is one of several between its squares: the piece that lands, and its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<(usize, String)>,
}

/// What a player is asked and told before an action is played.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Confirmation {
    /// [`Self::MOVE`] stands for the move in it, so that most moves can share one confirmation.
    pub question: String,
    pub button: String,
    /// The warning that the action ends the game.
    pub ending: Option<String>,
    /// What will happen once the action is confirmed.
    pub sequel: Option<String>,
    pub allows_claim: bool,
    pub allows_offer: bool,
}

impl Confirmation {
    pub const MOVE: &str = "{move}";
}

/// Words the confirmation of a preview. The words may depend only on the kind of step that is due
/// after it, on its outcome, and on whether it allows a claim.
pub type Confirmer<'a> = &'a dyn Fn(&Preview) -> Confirmation;

impl Node {
    pub fn new(page: &Page, id: usize, before: Option<&View>, view: &View) -> Self {
        Self {
            id,
            parent: None,
            frame: Frame::new(before, view),
            last_move: None,
            action: None,
            status: None,
            needs_buttons: false,
            annotation: None,
            is_played: false,
            note: chance_text(page, view),
        }
    }
}

impl<'a> BoardData<'a> {
    /// A game, with a node for each position in which it stood still.
    pub fn of_game(board: &'a InteractiveBoard<'a>, confirm: Option<Confirmer<'_>>) -> Self {
        let sight = board.sight;
        let mut moves = sight.actions().filter(|entry| matches!(entry.step, Step::Move)).peekable();
        let (mut nodes, mut before, mut last_move) =
            (Vec::with_capacity(sight.seq() + 1), None, None);
        for (seq, view) in sight.boards() {
            while let Some(entry) = moves.next_if(|entry| entry.seq <= seq) {
                last_move = Some(entry);
            }
            let last_move = last_move.as_ref().map(|entry| board.numbered(entry));
            nodes.push(Node { last_move, ..Node::new(board.page, seq, before.as_ref(), &view) });
            before = Some(view);
        }
        let input = Input::new(board, confirm);
        Self { parameter: "ply", nodes, shown: board.ply, present: sight.seq(), input }
    }

    /// An analysis board, which shows the node `at`.
    pub fn of_tree(
        board: &'a InteractiveBoard<'a>,
        parameter: &'static str,
        nodes: Vec<Node>,
        at: usize,
    ) -> Self {
        Self { parameter, nodes, shown: at, present: at, input: Input::new(board, None) }
    }

    /// The JSON, fit to stand in a `<script>` element.
    pub fn to_json(&self) -> String {
        let mut json = Vec::with_capacity(12 * 1024);
        serde_json::to_writer(&mut json, self).expect("a vector takes any JSON");
        let json = String::from_utf8(json).expect("JSON is text");
        if json.contains('<') { json.replace('<', "\\u003c") } else { json }
    }
}

impl<'a> Input<'a> {
    /// Returns `None` unless the board takes the reader's next step.
    fn new(board: &'a InteractiveBoard<'a>, confirm: Option<Confirmer<'_>>) -> Option<Self> {
        if !board.takes_input() {
            return None;
        }
        let (mut kinds, mut confirmations) = (Vec::new(), Vec::new());
        let mut describe = |choice: Option<&Choice>, preview: &Preview, action| {
            let kind = (discriminant(&preview.board.due), preview.outcome, preview.claim);
            let confirmation = confirm.map(|confirm| {
                kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                    kinds.push(kind);
                    confirmations.push(confirm(preview));
                    kinds.len() - 1
                })
            });
            Move::new(board, choice, preview, action, confirmation)
        };
        let moves = board.previews.iter();
        let moves = moves.map(|(choice, it)| describe(Some(choice), it, Cow::from(&choice.action)));
        let moves = moves.collect();
        let set_up = board.army.as_ref().map(|army| SetUp {
            frame: Frame::new(Some(&board.sight.board()), &board.present),
            squares: Squares(army.squares()),
            submission: (board.sight.preview(&army.action()).ok())
                .map(|preview| describe(None, &preview, army.action().into())),
        });
        let origin_text = |origin| board.variant.origin_text(origin);
        let (mut selected, mut promoting, mut chosen) = (None, None, None);
        match &board.input {
            InputState::Selected(origin) => selected = Some(origin_text(*origin)),
            InputState::Promotion(origin, to) => {
                promoting = Some((origin_text(*origin), to.name()))
            }
            InputState::Confirm(preview) => {
                chosen = Some(describe(None, preview, Cow::from(&preview.played.action)));
            }
            InputState::Present | InputState::Past(_) | InputState::Refused(_) => {}
        }
        Some(Self {
            side: board.present.turn.to_string(),
            tapped_end: match board.present.due {
                Due::Mark => Some("to"),
                Due::Pick(_) => Some("from"),
                _ => None,
            },
            moves,
            confirmations,
            set_up,
            candidates: Squares(board.candidates()),
            culprits: Squares(board.culprits()),
            is_refused: matches!(board.input, InputState::Refused(_)),
            selected,
            promoting,
            chosen,
        })
    }
}

impl<'a> Move<'a> {
    fn new(
        board: &InteractiveBoard<'_>,
        choice: Option<&Choice>,
        preview: &Preview,
        action: Cow<'a, str>,
        confirmation: Option<usize>,
    ) -> Self {
        let from = |choice: &Choice| match choice.origin {
            Origin::Square(square) => square.name().into(),
            in_hand => board.variant.origin_text(in_hand).into(),
        };
        let promotion = |choice: &Choice| {
            Some((code_of(Cell::Piece(choice.piece)), board.promotion_label(choice)?))
        };
        Self {
            from: choice.map(from),
            to: choice.map(|choice| choice.to.name()),
            action,
            text: board.text_of(preview),
            frame: Frame::new(Some(&board.present), &preview.board),
            confirmation,
            promotion: choice.and_then(promotion),
        }
    }
}
