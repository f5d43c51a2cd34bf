//! Judges stored games again, from their first action to their result.

use sqlx::PgConnection;

use super::State;
use super::state::StateColumns;
use crate::db::stored;
use crate::error::{Error, Result};
use crate::rules::{self, Actor, Played, Playthrough, Reason};

const BATCH: i64 = 500;

pub enum Finding {
    Sound,
    /// It began under another revision of the rules, which may have allowed other things.
    OtherRevision,
    Differs(String),
}

/// The next few games after the one with `last_id`, in the order of their ids.
pub async fn after(db: &mut PgConnection, last_id: i64) -> Result<Vec<(i64, Finding)>> {
    let rows = sqlx::query!(
        "SELECT id, variant, rules_revision, start_fen, actions, notation, fen, to_act, deadline,
             draw_offer, result, reason, ended_at
         FROM games WHERE id > $1 ORDER BY id LIMIT $2",
        last_id,
        BATCH,
    );
    let mut findings = Vec::new();
    for row in rows.fetch_all(db).await? {
        let (to_act, deadline, draw_offer) = (row.to_act, row.deadline, row.draw_offer);
        let (result, reason, ended_at) = (row.result, row.reason, row.ended_at);
        let verify = || {
            let state = StateColumns { to_act, deadline, draw_offer, result, reason, ended_at }.read()?;
            let start = stored::position(stored::variant(&row.variant)?, &row.start_fen)?;
            let mut play = Playthrough::new(start);
            for (seq, (action, notation)) in (1..).zip(row.actions.into_iter().zip(row.notation)) {
                replay(&mut play, seq, Played { action, notation })?;
            }
            compare("position", row.fen, play.position().fen())?;
            verify_state(state, &play)
        };
        let finding = if row.rules_revision == rules::REVISION {
            verify().map_or_else(|error| Finding::Differs(error.to_string()), |()| Finding::Sound)
        } else {
            Finding::OtherRevision
        };
        findings.push((row.id, finding));
    }
    Ok(findings)
}

fn replay(play: &mut Playthrough, seq: usize, stored: Played) -> Result<()> {
    let played = play.play(&stored.action).map_err(|refusal| {
        Error::fault(format!("action {seq}, {}, is refused: {}", stored.action, Error::from(refusal)))
    })?;
    compare(&format!("action {seq}"), stored.action, played.action)?;
    compare(&format!("notation of action {seq}"), stored.notation, played.notation)
}

fn verify_state(state: State, play: &Playthrough) -> Result<()> {
    let describe = |outcome: Option<rules::Outcome>| {
        outcome.map_or("none".to_owned(), |it| format!("{} by {}", it.result(), it.reason))
    };
    let is_by_people = |reason| {
        [Reason::Resignation, Reason::Timeout, Reason::Agreement].contains(&reason)
            || play.claims().contains(&reason)
    };
    match (state.to_act(), state.outcome()) {
        // An admin may overrule any result.
        (_, Some(outcome)) if outcome.reason == Reason::Adjudication => Ok(()),
        (_, Some(outcome)) if is_by_people(outcome.reason) && play.outcome().is_none() => Ok(()),
        (Some(side), _) if play.outcome().is_none() => {
            compare("side to act", Actor::Side(side).to_string(), play.actor().to_string())
        }
        (_, outcome) => compare("result", describe(outcome), describe(play.outcome())),
    }
}

fn compare(what: &str, stored: String, replayed: String) -> Result<()> {
    if stored == replayed {
        return Ok(());
    }
    Err(Error::fault(format!("the {what} is stored as {stored}, but replays as {replayed}")))
}
