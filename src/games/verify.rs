//! Judges stored games again, from their first action to their result.

use chrono::{DateTime, Utc};
use sqlx::PgConnection;

use super::State;
use super::state::StateColumns;
use crate::db::stored;
use crate::error::{Error, Result};
use crate::ratings::Rating;
use crate::rules::{
    self, Actor, ByColor, Effort, Outcome, Played, Playthrough, Position, Reason, Variant,
};
use crate::stats::{Counts, Entry};

const BATCH: i64 = 500;

pub enum Finding {
    Sound,
    /// Won on time by a side that is proved unable to win, which an earlier version allowed.
    UnearnedWin,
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
    is_annulled: bool,
    is_dead: bool,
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
        r#"SELECT id, variant, rules_revision, white_id, black_id, custom_start, rated, is_annulled,
             is_dead, start_fen, fen, to_act, deadline, draw_offer, result, reason, ended_at,
             array_replace(actions, NULL, '') AS "actions!",
             array_replace(notation, NULL, '') AS "notation!",
             (SELECT max(rating_before) FROM rating_changes
              WHERE game_id = id AND account_id = white_id) AS white_rating,
             (SELECT max(rating_before) FROM rating_changes
              WHERE game_id = id AND account_id = black_id) AS black_rating
         FROM games WHERE id > $1 ORDER BY id LIMIT $2"#,
        last_id,
        BATCH,
    );
    let finding = |row: Row| {
        (row.id, verify(row, counts).unwrap_or_else(|error| Finding::Differs(error.to_string())))
    };
    Ok(rows.fetch_all(db).await?.into_iter().map(finding).collect())
}

fn verify(row: Row, counts: &mut Counts) -> Result<Finding> {
    let readable = stored::variant(&row.variant).and_then(|variant| count(&row, variant, counts));
    // Nothing depends on an annulled game, so it may hold anything.
    if row.is_annulled && row.result.is_none() && row.ended_at.is_some() {
        return Ok(Finding::Sound);
    }
    let (start, is_readable) = readable?;
    let revisions = start.variant().revised_in()..=rules::REVISION;
    let state = row.state(row.reason.clone())?;
    match judge(&row, start, state) {
        // Other rules are no excuse for a game that the site cannot even show.
        Err(_) if is_readable && !revisions.contains(&row.rules_revision) => {
            Ok(Finding::OtherRevision)
        }
        finding => finding,
    }
}

impl Row {
    fn state(&self, reason: Option<String>) -> Result<State> {
        let columns = StateColumns {
            to_act: self.to_act.clone(),
            deadline: self.deadline,
            draw_offer: self.draw_offer.clone(),
            result: self.result.clone(),
            reason,
            ended_at: self.ended_at,
        };
        columns.read()
    }
}

/// A damaged game counts as annulling would take it back. Returns its start, and whether its
/// actions can be read.
fn count(row: &Row, variant: Variant, counts: &mut Counts) -> Result<(Position, bool)> {
    let start = stored::position(variant, &row.start_fen);
    let recalled = start.clone().ok().and_then(|start| Playthrough::recall(start, &row.actions));
    let ratings = ByColor { white: row.white_rating, black: row.black_rating };
    let rating = |side| ratings[side].unwrap_or(Rating::default().points);
    let state = row.state(row.reason.clone());
    let entry = Entry {
        variant,
        players: ByColor { white: row.white_id, black: row.black_id },
        counts_for_site: !row.custom_start,
        plies: recalled.as_ref().map_or(row.actions.len(), |play| play.turns().count()),
        ratings: row.rated.then(|| ByColor::from_fn(rating)),
        state: state.or_else(|_| row.state(Some(Reason::Adjudication.to_string())))?,
    };
    counts.add(&entry, 1);
    Ok((start?, recalled.is_some()))
}

fn judge(row: &Row, start: Position, state: State) -> Result<Finding> {
    let mut play = Playthrough::new(start);
    for (seq, (action, notation)) in (1..).zip(row.actions.iter().zip(&row.notation)) {
        replay(&mut play, seq, Played { action: action.clone(), notation: notation.clone() })?;
    }
    compare("position", row.fen.clone(), play.position().fen())?;
    verify_state(state, &play)?;
    if row.is_dead && state.is_running() && !is_dead(&play) {
        return Err(Error::fault("it is stored as dead, which cannot be proved"));
    }
    // The full search would take seconds for each of a site's time-outs.
    let is_unearned = state.lost_on_time().is_some_and(|late| !play.may_win(!late, Effort::Quick));
    Ok(if is_unearned { Finding::UnearnedWin } else { Finding::Sound })
}

fn is_dead(play: &Playthrough) -> bool {
    play.who_can_win(Effort::Full) == ByColor { white: false, black: false }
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
        (Reason::DeadPosition, None) => is_dead(play),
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
