//! The engine, through its interface. Its strength is measured by `benches/engine`.

mod limits;
mod play;
#[path = "../../../rules/property.rs"]
mod property;
mod secrets;

use slowmate_engine::{Level, Limit, Thought, think};
use slowmate_rules::{Position, Scoresheet, Viewer, catalogue};

/// An empty `fen` stands for the variant's fixed start. `actions` have spaces between them.
fn game(variant: &str, fen: &str, actions: &str) -> Scoresheet {
    let variant = catalogue::find(variant).unwrap();
    let mut sheet = Scoresheet::new(match fen {
        "" => variant.fixed_start().unwrap(),
        fen => Position::from_fen(variant, fen).unwrap(),
    });
    for action in actions.split_whitespace() {
        sheet.play(action).unwrap();
    }
    sheet
}

/// What the player to act thinks.
fn thought(sheet: &Scoresheet, limit: Limit, seed: u64) -> Thought {
    let side = sheet.playthrough().actor().side().unwrap();
    think(sheet.seen_by(Viewer::Player(side), false), limit, seed).unwrap()
}

fn level(number: u8) -> Limit<'static> {
    Limit::Level(Level::new(number).unwrap())
}
