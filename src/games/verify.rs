//! Judges stored games again, from their first action to their result.

use chrono::{DateTime, Utc};
use sqlx::PgConnection;

use super::State;
use super::state::StateColumns;
use crate::db::stored;
use crate::error::{Error, Result};
use crate::ratings::Rating;
use crate::rules::{self, Actor, ByColor, Effort, Outcome, Played, Playthrough, Reason};
use crate::stats::{Counts, Entry};

const BATCH: i64 = 500;

pub enum Finding {
    Sound,
    /// It differs, but began under other rules of its variant, which may have allowed that.
    OtherRevision,
    Differs(String),
}

/// A game's row, with the ratings from which it was rated.
struct Row {
    id: i64,
    variant: String,
    rules_revision: i32,
    white_id: i64,
    black_id: i64,
    custom_start: bool,
    rated: bool,
    start_fen: String,
    actions: Vec<String>,
    notation: Vec<String>,
    fen: String,
    to_act: Option<String>,
    deadline: Option<DateTime<Utc>>,
    draw_offer: Option<String>,
    result: Option<String>,
    reason: Option<String>,
    ended_at: Option<DateTime<Utc>>,
    white_rating: Option<i32>,
    black_rating: Option<i32>,
}

/// Judges the next few games after the one with `last_id`, and adds them to `counts`.
pub async fn after(
    db: &mut PgConnection,
    last_id: i64,
    counts: &mut Counts,
) -> Result<Vec<(i64, Finding)>> {
    let rows = sqlx::query_as!(
        Row,
        "SELECT id, variant, rules_revision, white_id, black_id, custom_start, rated, start_fen,
             actions, notation, fen, to_act, deadline, draw_offer, result, reason, ended_at,
             (SELECT max(rating_before) FROM rating_changes
              WHERE game_id = id AND account_id = white_id) AS white_rating,
             (SELECT max(rating_before) FROM rating_changes
              WHERE game_id = id AND account_id = black_id) AS black_rating
         FROM games WHERE id > $1 ORDER BY id LIMIT $2",
        last_id,
        BATCH,
    );
    let finding = |row: Row| {
        (row.id, verify(row, counts).unwrap_or_else(|error| Finding::Differs(error.to_string())))
    };
    Ok(rows.fetch_all(db).await?.into_iter().map(finding).collect())
}

fn verify(row: Row, counts: &mut Counts) -> Result<Finding> {
    let Row { to_act, deadline, draw_offer, result, reason, ended_at, .. } = row;
    let state = StateColumns { to_act, deadline, draw_offer, result, reason, ended_at }.read()?;
    let variant = stored::variant(&row.variant)?;
    let start = stored::position(variant, &row.start_fen);
    let recalled = start.clone().ok().and_then(|it| Playthrough::recall(it, &row.actions));
    let ratings = ByColor { white: row.white_rating, black: row.black_rating };
    let rating = |side| ratings[side].unwrap_or(Rating::default().points);
    let entry = Entry {
        variant,
        players: ByColor { white: row.white_id, black: row.black_id },
        counts_for_site: !row.custom_start,
        plies: recalled.as_ref().map_or(row.actions.len(), |play| play.turns().count()),
        ratings: row.rated.then(|| ByColor::from_fn(rating)),
        state,
    };
    counts.add(&entry, 1);
    let mut play = Playthrough::new(start?);
    let replayed = (|| {
        for (seq, (action, notation)) in (1..).zip(row.actions.into_iter().zip(row.notation)) {
            replay(&mut play, seq, Played { action, notation })?;
        }
        compare("position", row.fen, play.position().fen())?;
        verify_state(state, &play)
    })();
    let has_our_rules = (variant.revised_in()..=rules::REVISION).contains(&row.rules_revision);
    match replayed {
        // Other rules are no excuse for a game that the site cannot even show.
        Err(_) if !has_our_rules && recalled.is_some() => Ok(Finding::OtherRevision),
        replayed => replayed.map(|()| Finding::Sound),
    }
}

fn replay(play: &mut Playthrough, seq: usize, stored: Played) -> Result<()> {
    let played = play.play(&stored.action).map_err(|refusal| {
        Error::fault(format!(
            "action {seq}, {}, is refused: {}",
            stored.action,
            Error::from(refusal)
        ))
    })?;
    compare(&format!("action {seq}"), stored.action, played.action)?;
    compare(&format!("notation of action {seq}"), stored.notation, played.notation)
}

fn verify_state(state: State, play: &Playthrough) -> Result<()> {
    let describe = |outcome: Option<Outcome>| {
        outcome.map_or("none".to_owned(), |it| format!("{} by {}", it.result(), it.reason))
    };
    match (state.to_act(), state.outcome()) {
        // An admin may overrule any result.
        (_, Some(outcome)) if outcome.reason == Reason::Adjudication => Ok(()),
        (_, Some(outcome)) if play.outcome().is_none() && could_end_so(play, outcome) => Ok(()),
        (Some(side), _) if play.outcome().is_none() => {
            compare("side to act", Actor::Side(side).to_string(), play.actor().to_string())
        }
        (_, outcome) => compare("result", describe(outcome), describe(play.outcome())),
    }
}

/// Whether the players or the clock could have given this outcome to a game that was going on.
fn could_end_so(play: &Playthrough, Outcome { winner, reason }: Outcome) -> bool {
    match (reason, winner) {
        (Reason::Resignation, Some(_)) | (Reason::Agreement | Reason::Timeout, None) => true,
        (Reason::Timeout, Some(winner)) => play.actor() == Actor::Side(!winner),
        (Reason::DeadPosition, None) => {
            play.who_can_win(Effort::Full) == ByColor { white: false, black: false }
        }
        (claim, None) => play.claims().contains(&claim),
        (_, Some(_)) => false,
    }
}

fn compare(what: &str, stored: String, replayed: String) -> Result<()> {
    if stored == replayed {
        return Ok(());
    }
    Err(Error::fault(format!("the {what} is stored as {stored}, but replays as {replayed}")))
}
