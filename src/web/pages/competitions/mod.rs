//! Tournaments, matches, ladders and team matches.

mod bracket;
mod crosstable;
mod director;
mod downloads;
mod entry;
mod form;
mod ladder;
mod list;
mod page;
mod stages;
mod team_match;
mod team_match_form;

use axum::Router;

use crate::base::competition::Format;
use crate::base::i18n::Phrase;
use crate::base::message::Message;
use crate::play::competitions::formats::SectionKey;
use crate::web::App;
use crate::web::page::Page;
use crate::web::routing::{get, post};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/tournaments", get(list::list_competitions).merge(post(form::create_tournament)))
        .route("/tournaments/new", get(form::show_tournament_form))
        .route("/tournaments/{id}", get(page::show_competition))
        .route("/tournaments/{id}/pgn", get(downloads::download_pgn))
        .route("/tournaments/{id}/csv", get(downloads::download_standings))
        .route("/ladders", get(list::list_competitions).merge(post(form::create_ladder)))
        .route("/ladders/new", get(form::show_ladder_form))
        .route("/ladders/{id}", get(page::show_competition))
        .route("/ladders/{id}/pgn", get(downloads::download_pgn))
        .route("/ladders/{id}/csv", get(downloads::download_standings))
        .route("/ladders/{id}/challenges", post(ladder::challenge))
        .route("/matches/{id}", get(page::show_competition))
        .route("/matches/{id}/pgn", get(downloads::download_pgn))
        .route("/matches/{id}/csv", get(downloads::download_standings))
        .route("/clubs/{id}/team-matches", post(team_match_form::propose))
        .route("/clubs/{id}/team-matches/new", get(team_match_form::show_form))
        .route("/team-matches/{id}", get(page::show_competition))
        .route("/team-matches/{id}/pgn", get(downloads::download_pgn))
        .route("/team-matches/{id}/csv", get(downloads::download_standings))
        .route("/team-matches/{id}/accept", post(team_match::accept))
        .route("/team-matches/{id}/cancel", post(team_match::cancel))
        .route("/team-matches/{id}/join", post(team_match::volunteer))
        .route("/team-matches/{id}/line-up", post(team_match::name_line_up))
        .route("/competitions/{id}/join", post(entry::join))
        .route("/competitions/{id}/leave", post(entry::leave))
        .route("/competitions/{id}/edit", get(form::show_settings).merge(post(form::edit)))
        .route(
            "/competitions/{id}/director",
            get(director::show_oversight).merge(post(director::direct)),
        )
        .route("/competitions/{id}/log", get(page::show_log))
        .route("/admin/directing", post(director::set_directing))
}

/// Names a section by its stage and its letter, or in a knockout by its round and its number.
fn section_name(page: &Page, format: Format, key: SectionKey) -> Phrase {
    let message = match format {
        Format::Knockout => Message::new("pairing-name").text("number", key.number),
        _ => Message::new("section-name").text("letter", letters(key.number)),
    };
    page.say(message.text("stage", key.stage))
}

/// Counts from 1 as A to Z, then AA, AB and so on.
fn letters(number: i32) -> String {
    let (earlier, last) = ((number - 1) / 26, (number - 1).rem_euclid(26) as u8);
    let start = if earlier > 0 { letters(earlier) } else { String::new() };
    format!("{start}{}", char::from(b'A' + last))
}

#[cfg(test)]
mod tests {
    #[test]
    fn sections_are_lettered_like_columns() {
        assert_eq!(
            [1, 26, 27, 52, 53, 667].map(super::letters),
            ["A", "Z", "AA", "AZ", "BA", "YQ"]
        );
    }
}
