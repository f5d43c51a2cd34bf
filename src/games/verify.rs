//! Judges stored games again, from their first action to their result.

use chrono::{DateTime, Utc};
use sqlx::PgConnection;

use super::State;
use super::state::StateColumns;
use crate::base::db::stored;
use crate::base::error::{Error, Result};
use crate::base::ids::{AccountId, GameId};
use crate::rules::{
    self, Actor, ByColor, Effort, Outcome, Played, Playthrough, Position, Reason, Variant,
};

const BATCH: i64 = 500;

pub enum Finding {
    Sound,
    /// The game was won on time by a side that is proved unable to win, which an earlier version allowed.
    UnearnedWin,
    /// The game differs from its replay, but began under other rules of its variant, which may have allowed that.
    OtherRevision,
    Differs(String),
}

pub struct Verified {
    pub id: GameId,
    pub finding: Finding,
    /// `None` if the game counts nowhere: it is against the computer, or its row is too damaged.
    pub result: Option<StoredResult>,
}

/// What a stored game means for the statistics. A damaged one counts as annulling would take it back.
pub struct StoredResult {
    pub game: GameId,
    pub variant: Variant,
    pub players: ByColor<AccountId>,
    pub is_rated: bool,
    pub counts_for_site: bool,
    /// The number of turns played.
    pub plies: usize,
    pub state: State,
}

struct Row {
    id: GameId,
    variant: String,
    rules_revision: i32,
    white_id: AccountId,
    black_id: AccountId,
    counts_for_site: bool,
    is_against_computer: bool,
    rated: bool,
    is_annulled: bool,
    is_dead: bool,
    tablebase_claims: bool,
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
}

/// Judges the next few games after the one with `last_id`.
pub async fn after(conn: &mut PgConnection, last_id: GameId) -> Result<Vec<Verified>> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT id, variant, rules_revision, white_id, black_id, rated, is_annulled,
             counts AND NOT custom_start AS "counts_for_site!",
             computer_level IS NOT NULL AS "is_against_computer!",
             is_dead, tablebase_claims, start_fen, fen, to_act, deadline, draw_offer, result, reason, ended_at,
             array_replace(actions, NULL, '') AS "actions!",
             array_replace(notation, NULL, '') AS "notation!"
         FROM games WHERE id > $1 ORDER BY id LIMIT $2"#,
        last_id as _,
        BATCH,
    );
    let verified = |row: Row| {
        let mut result = None;
        let finding = verify(&row, &mut result);
        let finding = finding.unwrap_or_else(|error| Finding::Differs(error.to_string()));
        Verified { id: row.id, finding, result: result.filter(|_| !row.is_against_computer) }
    };
    Ok(rows.fetch_all(conn).await?.into_iter().map(verified).collect())
}

/// Fills in `result` as soon as that much of the row has been read.
fn verify(row: &Row, result: &mut Option<StoredResult>) -> Result<Finding> {
    let readable = stored::variant(&row.variant).and_then(|variant| {
        let start = stored::position(variant, &row.start_fen);
        let play = start.clone().ok().and_then(|start| Playthrough::recall(start, &row.actions));
        *result = Some(row.result(variant, play.as_ref())?);
        Ok((start?, play.is_some()))
    });
    // Nothing depends on an annulled game, so it may hold anything.
    if row.is_annulled && row.result.is_none() && row.ended_at.is_some() {
        return Ok(Finding::Sound);
    }
    let (start, is_readable) = readable?;
    let revisions = start.variant().revised_in()..=rules::REVISION;
    let state = row.state().read()?;
    match judge(row, start, state) {
        // Other rules are no excuse for a game that the site cannot even show.
        Err(_) if is_readable && !revisions.contains(&row.rules_revision) => {
            Ok(Finding::OtherRevision)
        }
        finding => finding,
    }
}

impl Row {
    fn state(&self) -> StateColumns<'_> {
        StateColumns {
            to_act: self.to_act.as_deref(),
            deadline: self.deadline,
            draw_offer: self.draw_offer.as_deref(),
            result: self.result.as_deref(),
            reason: self.reason.as_deref(),
            ended_at: self.ended_at,
        }
    }

    /// `play` is `None` if the actions cannot be read.
    fn result(&self, variant: Variant, play: Option<&Playthrough>) -> Result<StoredResult> {
        Ok(StoredResult {
            game: self.id,
            variant,
            players: ByColor { white: self.white_id, black: self.black_id },
            is_rated: self.rated,
            counts_for_site: self.counts_for_site,
            plies: play.map_or(self.actions.len(), |play| play.turns().count()),
            state: self.state().read().or_else(|_| self.state().salvage())?,
        })
    }
}

fn judge(row: &Row, start: Position, state: State) -> Result<Finding> {
    let mut play = Playthrough::new(start);
    for (seq, (action, notation)) in (1..).zip(row.actions.iter().zip(&row.notation)) {
        replay(&mut play, seq, Played { action: action.clone(), notation: notation.clone() })?;
    }
    compare("position", row.fen.clone(), play.position().fen())?;
    verify_state(state, &play, row.tablebase_claims)?;
    if row.is_dead && state.is_running() && !is_dead(&play) {
        return Err(Error::fault("it is stored as dead, which cannot be proved"));
    }
    // The full search would take seconds for each of a site's time-outs.
    let is_unearned = state.lost_on_time().is_some_and(|late| !play.may_win(!late, Effort::Quick));
    Ok(if is_unearned { Finding::UnearnedWin } else { Finding::Sound })
}

fn is_dead(play: &Playthrough) -> bool {
    play.who_can_win(Effort::Full).is_neither()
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

fn verify_state(state: State, play: &Playthrough, allows_tablebase: bool) -> Result<()> {
    let describe = |outcome: Option<Outcome>| {
        outcome.map_or("none".to_owned(), |it| format!("{} by {}", it.result(), it.reason))
    };
    match (state.to_act(), state.outcome()) {
        // An admin may overrule any result.
        (_, Some(outcome)) if outcome.reason == Reason::Adjudication => Ok(()),
        // The tables may be gone by now, so they are not asked again.
        (_, Some(outcome))
            if outcome.reason == Reason::Tablebase
                && allows_tablebase
                && play.endgame().is_some() =>
        {
            Ok(())
        }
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
        (Reason::Resignation | Reason::Forfeit, Some(_))
        | (Reason::Agreement | Reason::Timeout, None) => true,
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
