//! A board that takes moves, on the pages of games and of analysis. Each step towards a move has an
//! address of its own, so it all works by links and forms.

mod data;
mod frame;
mod input;
mod links;
mod prompt;
mod toolbar;

pub use data::{BoardData, Confirmation, Node};
pub use input::{BoardQuery, InputState};
pub use links::SquareButton;
pub use prompt::ChoiceButton;
pub use toolbar::Toolbar;

use super::{MoveList, Notation};
use crate::rules::{Army, Choice, Color, Due, Preview, SeenAction, Sight, Variant, View};
use crate::web::extract::with_parameter;
use crate::web::page::Page;

pub struct InteractiveBoard<'a> {
    page: &'a Page,
    pub sight: Sight<'a>,
    pub variant: Variant,
    pub query: &'a BoardQuery,
    pub input: InputState,
    /// The latest position, or the army that the reader is arranging in it.
    pub present: View,
    /// The position that the board shows.
    pub view: View,
    /// The number of actions that the board shows, not counting one that awaits confirmation.
    pub ply: usize,
    pub bottom: Color,
    /// The address that links add their step to.
    pub base: String,
    /// The address of the same board from the other side.
    pub flipped: String,
    pub notation: Notation,
    previews: Vec<(Choice, Preview)>,
    /// The set-up that the reader is arranging.
    army: Option<Army>,
    /// Whether this is the analysis board, where the reader plays both sides and confirms no move.
    pub is_analysis: bool,
    /// Whether a move is stored as soon as it is chosen. Its last step is then no link but a button,
    /// which posts the page's form `steps` to the link's address.
    pub posts_moves: bool,
}

impl<'a> InteractiveBoard<'a> {
    /// `address` is the page's address without any [`BoardQuery`]. `side` is at the bottom unless
    /// the reader has flipped the board.
    pub fn new(
        page: &'a Page,
        sight: Sight<'a>,
        query: &'a BoardQuery,
        address: &str,
        side: Color,
    ) -> Self {
        let (variant, previews) = (sight.variant(), sight.previews());
        let notation = Notation::new(variant, page.language);
        let (input, army) = query.read(sight, &previews, &notation);
        let ply = if let InputState::Past(ply) = input { ply } else { sight.seq() };
        let present = army.as_ref().map_or_else(|| sight.board(), Army::view);
        let view = match &input {
            InputState::Confirm(preview) => preview.board.clone(),
            InputState::Past(ply) => sight.board_after(*ply),
            _ => present.clone(),
        };
        let set = |address: &str, name, value: Option<String>| {
            value.map_or_else(|| address.to_owned(), |value| with_parameter(address, name, value))
        };
        let address = set(address, "army", army.as_ref().map(Army::text));
        let turned = |is_turned: bool| set(&address, "flip", is_turned.then(|| "1".to_owned()));
        let (own_side, is_flipped) = (variant.orientation(side), query.is_flipped());
        Self {
            page,
            sight,
            variant,
            query,
            input,
            present,
            view,
            ply,
            bottom: if is_flipped { !own_side } else { own_side },
            base: turned(is_flipped),
            flipped: set(&turned(!is_flipped), "ply", query.ply.map(|ply| ply.to_string())),
            notation,
            previews,
            army,
            is_analysis: false,
            posts_moves: false,
        }
    }

    /// Words the prompts for the analysis board.
    pub fn for_analysis(self, posts_moves: bool) -> Self {
        Self { is_analysis: true, posts_moves, ..self }
    }

    /// The HTML element that takes the last step of a move.
    pub fn step_element(&self) -> &'static str {
        if self.posts_moves { "button" } else { "a" }
    }

    pub fn move_list(&self) -> MoveList {
        MoveList::new(self.page, self.sight, self.ply, &self.base)
    }

    /// The name that templates and scripts use for what the board shows.
    pub fn state(&self) -> &'static str {
        match self.input {
            InputState::Present | InputState::Selected(_) | InputState::Refused(_) => "present",
            InputState::Past(_) => "past",
            InputState::Promotion(..) => "promotion",
            InputState::Confirm(_) => "confirm",
        }
    }

    /// The set-up that the reader is arranging, as the parameter `army` takes it.
    pub fn army(&self) -> Option<String> {
        self.army.as_ref().map(Army::text)
    }

    fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.previews.iter().map(|(choice, _)| choice)
    }

    /// The toolbar of a game, with no links that lead on from it.
    pub fn toolbar(&self) -> Toolbar<'_> {
        let earlier = || self.sight.stops().filter(|&stop| stop < self.ply);
        let later = || self.sight.stops().filter(|&stop| stop > self.ply);
        let stops = [
            ("first", earlier().next()),
            ("previous", earlier().next_back()),
            ("next", later().next()),
            ("last", later().next_back()),
        ];
        let address = |stop| with_parameter(&self.base, "ply", stop);
        let steps = stops.map(|(name, stop)| (name, stop.map(address)));
        Toolbar { page: self.page, steps, flipped: &self.flipped, analysis: None, skip: None }
    }

    /// The last move among the first `seq` actions, with its number.
    pub fn last_move(&self, seq: usize) -> Option<String> {
        Some(self.numbered(&self.sight.last_move(seq)?))
    }

    /// The move that a preview shows, or the square that it marks, as the reader writes it.
    pub fn text_of(&self, preview: &Preview) -> String {
        match preview.board.due {
            Due::Pick(square) => self.variant.square_label(square),
            _ => self.notation.show(&preview.played.notation),
        }
    }

    fn numbered(&self, entry: &SeenAction<'_>) -> String {
        let dots = if entry.side == Color::White { ". " } else { "… " };
        let text = match entry.played {
            Some(played) => self.notation.show(&played.notation),
            None => self.page.t("moves-hidden").to_string(),
        };
        [itoa::Buffer::new().format(entry.move_number), dots, &text].concat()
    }
}
