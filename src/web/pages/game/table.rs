//! The board with the two players at it.

use askama::Template;

use super::stage::Stage;
use crate::games::GameView;
use crate::rules::{Choice, Color, Origin, Square, SquareSet, Surface, View};
use crate::web::extract::with_parameter;
use crate::web::page::Page;
use crate::web::parts::{Board, Link, Marks, Tray, URGENT_SECONDS};

#[derive(Template)]
#[template(path = "game/table.html")]
pub struct Table<'a> {
    page: &'a Page,
    /// Where pieces have no colours, the sides are named instead.
    sides_look_alike: bool,
    top: Seat<'a>,
    board: Board,
    bottom: Seat<'a>,
}

struct Seat<'a> {
    name: &'a str,
    /// The variant's word for the side, and its translation.
    side: (&'static str, String),
    seconds_left: Option<i64>,
    is_to_move: bool,
    is_urgent: bool,
    /// Checks given, and checks needed.
    checks: Option<(i64, i64)>,
    captured: Tray,
    hand: Option<Tray>,
}

/// What is on the table, and what the reader can do there.
pub struct Scene<'a> {
    pub game: &'a GameView,
    pub view: &'a View,
    pub stage: &'a Stage,
    pub choices: &'a [Choice],
    pub bottom: Color,
    /// The address that links add their step to.
    pub base: &'a str,
}

impl<'a> Table<'a> {
    pub fn new(page: &'a Page, scene: &Scene<'a>) -> Self {
        let board = Board::interactive(page, scene.view, scene.bottom, scene.marks(), &|square| {
            scene.link(square)
        });
        Self {
            page,
            sides_look_alike: scene.view.variant.surface() == Surface::Grid,
            top: scene.seat(page, !scene.bottom),
            board,
            bottom: scene.seat(page, scene.bottom),
        }
    }
}

impl<'a> Scene<'a> {
    fn accepts_moves(&self) -> bool {
        self.game.is_my_turn()
            && matches!(self.stage, Stage::Present | Stage::Selected(_) | Stage::Refused(_))
    }

    fn selected(&self) -> Option<Origin> {
        if let Stage::Selected(origin) = self.stage { Some(*origin) } else { None }
    }

    fn targets(&self, origin: Origin) -> SquareSet {
        self.choices
            .iter()
            .filter(|choice| choice.origin == origin)
            .map(|choice| choice.to)
            .collect()
    }

    fn marks(&self) -> Marks {
        let none = Marks::default();
        match self.stage {
            Stage::Selected(origin) => {
                Marks { selected: origin.square().into(), targets: self.targets(*origin), ..none }
            }
            Stage::Promotion(choices) => Marks {
                selected: choices.iter().filter_map(|choice| choice.origin.square()).collect(),
                targets: choices.iter().map(|choice| choice.to).collect(),
                ..none
            },
            Stage::Refused(refusal) => Marks { attackers: refusal.attackers(), ..none },
            _ => none,
        }
    }

    fn link(&self, square: Square) -> Option<Link> {
        if !self.accepts_moves() {
            return None;
        }
        let is_own =
            self.view.cell(square).piece().is_some_and(|piece| piece.color == self.view.turn);
        let own = is_own.then(|| self.pick_up(Origin::Square(square)));
        match self.selected().filter(|&origin| self.targets(origin).contains(square)) {
            Some(origin) => {
                let href = with_parameter(&self.address_of(origin), "to", square);
                Some(Link { href, pick_up: own.and_then(|link| link.pick_up) })
            }
            None => own,
        }
    }

    /// Picking up the selected piece again puts it back.
    fn pick_up(&self, origin: Origin) -> Link {
        let href = if self.selected() == Some(origin) {
            self.base.to_owned()
        } else {
            self.address_of(origin)
        };
        let targets: Vec<String> = self.targets(origin).map(|square| square.to_string()).collect();
        Link { href, pick_up: Some((self.view.variant.origin_text(origin), targets.join(" "))) }
    }

    fn address_of(&self, origin: Origin) -> String {
        with_parameter(self.base, "from", self.view.variant.origin_text(origin))
    }

    fn seat(&self, page: &Page, side: Color) -> Seat<'a> {
        let (game, view) = (self.game, self.view);
        let mut hand = Tray::hand(page, view, side, self.bottom);
        if self.accepts_moves() && side == view.turn {
            hand =
                hand.map(|hand| hand.linked(view, self.selected(), |origin| self.pick_up(origin)));
        }
        let is_to_move = game.state().to_act() == Some(side);
        Seat {
            name: &game.player(side).name,
            side: (view.variant.side_word(side), page.side_name(&view.variant, &side)),
            seconds_left: game.state().is_running().then(|| game.seconds_left(side)),
            is_to_move,
            is_urgent: is_to_move && game.seconds_left(side) < URGENT_SECONDS,
            checks: view.checks.map(|(given, needed)| (given[side].into(), needed.into())),
            captured: Tray::captured(page, view, side),
            hand,
        }
    }
}
