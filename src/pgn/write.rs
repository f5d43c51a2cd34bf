//! A game in PGN's export format.

use crate::games::{GameView, State};
use crate::rules::{Color, Reason, Step, catalogue};

const LONGEST_LINE: usize = 79;

/// `site` is the address of the game's page.
pub fn write(game: &GameView, site: &str) -> String {
    let result = game.state().outcome().map_or("*", |outcome| outcome.result());
    let mut pgn = String::new();
    for (name, value) in tags(game, site, result) {
        pgn += &format!("[{name} \"{}\"]\n", escape(&value));
    }
    let mut line_start = pgn.len() + 1;
    pgn.push('\n');
    for word in moves(game).chain([result.to_owned()]) {
        if pgn.len() - line_start + 1 + word.len() > LONGEST_LINE {
            pgn.push('\n');
            line_start = pgn.len();
        } else if pgn.len() > line_start {
            pgn.push(' ');
        }
        pgn += &word;
    }
    pgn + "\n"
}

fn tags(game: &GameView, site: &str, result: &str) -> Vec<(&'static str, String)> {
    let mut tags = vec![
        ("Event", "Slowmate correspondence game".to_owned()),
        ("Site", site.to_owned()),
        ("Date", game.created_at().format("%Y.%m.%d").to_string()),
        ("Round", "-".to_owned()),
        ("White", game.player(Color::White).name.clone()),
        ("Black", game.player(Color::Black).name.clone()),
        ("Result", result.to_owned()),
        ("Termination", termination(game.state()).to_owned()),
    ];
    let is_standard = game.variant() == catalogue::standard();
    if !is_standard {
        tags.push(("Variant", game.variant().pgn_name().to_owned()));
    }
    if let Some(fen) = game.sight().start_fen().filter(|_| !is_standard || game.has_custom_start())
    {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", fen)]);
    }
    tags
}

fn termination(state: State) -> &'static str {
    match state {
        State::Running { .. } => "unterminated",
        State::Cancelled { .. } => "abandoned",
        State::Finished { outcome, .. } => match outcome.reason {
            Reason::Timeout => "time forfeit",
            Reason::Adjudication => "adjudication",
            _ => "normal",
        },
    }
}

/// Steps other than moves stand among them as words of their own, and a hidden action as `--`.
fn moves(game: &GameView) -> impl Iterator<Item = String> {
    let mut numbered = None;
    game.sight().entries().map(move |entry| {
        let text = entry.played.map_or("--", |played| &played.notation);
        let number = entry.move_number;
        if matches!(entry.step, Step::SetUp) || numbered.replace(number) == Some(number) {
            text.to_owned()
        } else {
            format!("{number}{} {text}", if entry.side == Color::White { "." } else { "..." })
        }
    })
}

fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_cannot_end_its_tag() {
        assert_eq!(super::escape("a\"]\n[b\\"), "a\\\"] [b\\\\");
    }
}
