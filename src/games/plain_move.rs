//! The commonest change, a move that writes nothing but its game's row, holds no lock while it is
//! judged. It is stored only if the row is still the one that was read.

use sqlx::PgPool;

use super::{Game, Submission, read};
use crate::accounts::Account;
use crate::db::batch::{self, Batched, Lease, column};
use crate::error::{Kind, Result};
use crate::notify::{self, Topic};
use crate::rules::Color;

/// Any other move, and one that is refused, gives nothing and has changed nothing.
pub(super) async fn try_play(
    pool: &PgPool,
    id: i64,
    player: &Account,
    submission: &Submission,
) -> Result<Option<Game>> {
    static WRITES: Batched<Game, Option<Game>> =
        Batched::new(|lease, games| Box::pin(store(lease, games)));
    if submission.offer_draw || submission.claim_draw || !submission.message.is_empty() {
        return Ok(None);
    }
    let mut game = read::latest(pool, id).await?;
    let is_settled = game.overdue_turn().is_none()
        && game.vacation_at_stake().is_none()
        && !game.awaits_heartbeat()
        && !game.timing.is_stalled;
    // Chance would draw again on the other path, but only after some outcomes, and so unevenly.
    let is_plain = is_settled && !game.playthrough().variant().has_chance();
    let is_played =
        is_plain && game.side_of(player).is_some_and(|side| game.play(side, submission).is_ok());
    if !is_played || !game.state.is_running() || game.sheet.played().len() != game.stored.seq + 1 {
        return Ok(None);
    }
    match WRITES.ask(pool, game).await {
        // Another game in the batch may be to blame.
        Err(error) if error.kind == Kind::Fault => Ok(None),
        written => written,
    }
}

/// Appends each game's one new action, and gives back those that it has stored. It passes over a move
/// that conditional moves may answer or a mail must announce, and a row that somebody has locked,
/// which would hold up the others.
async fn store(lease: &mut Lease, games: Vec<Game>) -> Result<Vec<Option<Game>>> {
    let ordinals = sqlx::query_scalar!(
        r#"UPDATE games g SET actions = g.actions || new.action, notation = g.notation || new.notation,
               played_at = g.played_at || new.at, changed_at = new.at, fen = new.fen,
               white_millis = new.white, black_millis = new.black, to_act = new.to_act,
               deadline = new.deadline, draw_offer = new.offer, turn_started_at = new.started_at,
               grace_millis = new.grace, is_first_move = new.is_first, warn_at = new.warn_at,
               sweep_after = NULL
           FROM (
               SELECT new.* FROM unnest((SELECT $1::bigint[]), $2::text[], $3::text[], $4::text[],
                       $5::timestamptz[], $6::text[], $7::bigint[], $8::bigint[], $9::text[],
                       $10::timestamptz[], $11::text[], $12::timestamptz[], $13::bigint[],
                       $14::boolean[], $15::timestamptz[])
                   WITH ORDINALITY AS new (id, version, action, notation, at, fen, white, black,
                       to_act, deadline, offer, started_at, grace, is_first, warn_at, ordinal)
               JOIN games old ON old.id = new.id AND old.xmin::text = new.version
               WHERE NOT EXISTS (SELECT FROM conditionals WHERE game_id = old.id) AND NOT EXISTS (
                   SELECT FROM mailboxes WHERE moves = 'each' AND address IS NOT NULL AND account_id =
                       CASE old.to_act WHEN 'white' THEN old.black_id ELSE old.white_id END)
               FOR NO KEY UPDATE OF old SKIP LOCKED) AS new
           WHERE g.id = new.id RETURNING new.ordinal AS "ordinal!""#,
        &column(&games, |game| game.id),
        &column(&games, |game| game.stored.version.as_str()) as _,
        &column(&games, |game| game.sheet.played()[game.stored.seq].action.as_str()) as _,
        &column(&games, |game| game.sheet.played()[game.stored.seq].notation.as_str()) as _,
        &column(&games, |game| game.now),
        &column(&games, |game| game.playthrough().position().fen()),
        &column(&games, |game| game.banked.white.num_milliseconds()),
        &column(&games, |game| game.banked.black.num_milliseconds()),
        &column(&games, |game| game.state.to_act().map(|side| side.to_string())) as _,
        &column(&games, |game| game.state.deadline()) as _,
        &column(&games, |game| game.state.draw_offer().map(|side| side.to_string())) as _,
        &column(&games, |game| game.timing.started_at),
        &column(&games, |game| game.timing.grace.num_milliseconds()),
        &column(&games, |game| game.timing.is_first_move),
        &column(&games, |game| game.timing.warn_at) as _,
    );
    let ordinals = ordinals.fetch_all(lease.connection().await?).await?.into_iter();
    let written = batch::in_order(games.len(), ordinals.map(|ordinal| (ordinal, ())));
    let games: Vec<_> =
        games.into_iter().zip(written).map(|(game, is)| is.map(|()| game)).collect();
    let topics = |game: &Game| {
        let [white, black] = Color::BOTH.map(|side| Topic::Player(game.players[side].id));
        [white, black, Topic::Game(game.id)]
    };
    notify::hint(&lease.pool, games.iter().flatten().flat_map(topics));
    Ok(games)
}
