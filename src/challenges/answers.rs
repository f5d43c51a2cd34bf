//! Closing a challenge.

use sqlx::{PgConnection, PgPool};

use super::{Challenge, Limits, RatingRange, Status, Terms, store};
use crate::accounts::{Account, status};
use crate::error::{Kind, Result};
use crate::games::{self, NewGame};
use crate::notify::{self, Notice, Topic};
use crate::rules::{ByColor, Color};
use crate::{ratings, talk};

/// Starts the game, and returns its id.
pub async fn accept(pool: &PgPool, limits: Limits, player: &Account, id: i64) -> Result<i64> {
    let challenge = store::load(pool, id).await?;
    let refusal = if challenge.is_from(player) { "own-challenge" } else { "not-your-challenge" };
    require(challenge.is_acceptable_by(player), refusal)?;
    let (challenger, terms) = (challenge.challenger.id, &challenge.terms);
    let mut tx = pool.begin().await?;
    if terms.range != RatingRange::default() {
        let rating = ratings::present(&mut *tx, terms.variant, player.id).await?;
        terms.range.admit(rating)?;
    }
    if challenge.status != Status::Open {
        return Err(Kind::Conflict.error("challenge-closed"));
    }
    if challenge.opponent.is_none() {
        talk::require_unblocked(&mut tx, player.id, challenger).await?;
    }
    status::hold_active(&mut tx, &[player.id, challenger]).await?;
    limits.require_room_for_game(&mut tx, player).await?;

    let game = games::create(&mut tx, new_game(terms, challenger, player.id)).await?;
    store::close(&mut *tx, id, Status::Accepted, Some(game)).await?;
    notify::post(&mut tx, challenger, Notice::ChallengeAccepted { game }).await?;
    tx.commit().await?;
    challenge.hint(pool);
    if challenge.opponent.is_none() {
        notify::hint(pool, [Topic::Player(player.id)]);
    }
    Ok(game)
}

/// What is left to chance is drawn only now, so that nobody can pick a side or an array before
/// committing to the game.
fn new_game(terms: &Terms, challenger: i64, opponent: i64) -> NewGame {
    let challengers =
        terms.color.color().unwrap_or_else(|| Color::BOTH[usize::from(rand::random::<bool>())]);
    NewGame {
        players: ByColor::from_fn(|side| if side == challengers { challenger } else { opponent }),
        custom_start: terms.start.is_some(),
        start: terms
            .start
            .clone()
            .unwrap_or_else(|| terms.variant.draw_start(&mut games::chance::generator())),
        clock: terms.clock,
        options: terms.options,
    }
}

pub async fn decline(pool: &PgPool, player: &Account, id: i64) -> Result<Challenge> {
    let challenge = store::load(pool, id).await?;
    require(challenge.is_addressed_to(player), "not-your-challenge")?;
    let mut tx = pool.begin().await?;
    store::close(&mut *tx, id, Status::Declined, None).await?;
    let notice = Notice::ChallengeDeclined { challenge: id };
    notify::post(&mut tx, challenge.challenger.id, notice).await?;
    tx.commit().await?;
    challenge.hint(pool);
    Ok(Challenge { status: Status::Declined, ..challenge })
}

pub async fn withdraw(pool: &PgPool, player: &Account, id: i64) -> Result<Challenge> {
    let challenge = store::load(pool, id).await?;
    require(challenge.is_from(player), "not-the-challenger")?;
    store::close(pool, id, Status::Withdrawn, None).await?;
    challenge.hint(pool);
    Ok(Challenge { status: Status::Withdrawn, ..challenge })
}

/// Withdraws a player's open challenges and declines those to them. Returns the pages to hint at.
pub async fn close_all(tx: &mut PgConnection, player: i64) -> Result<Vec<Topic>> {
    let closed = sqlx::query!(
        "UPDATE challenges SET closed_at = now(),
             status = CASE challenger_id WHEN $1 THEN 'withdrawn' ELSE 'declined' END
         WHERE status = 'open' AND (challenger_id = $1 OR opponent_id = $1)
         RETURNING challenger_id, opponent_id",
        player,
    );
    let topics = closed.fetch_all(tx).await?.into_iter().flat_map(|row| {
        [Topic::Player(row.challenger_id), row.opponent_id.map_or(Topic::Challenges, Topic::Player)]
    });
    Ok(topics.collect())
}

fn require(is_allowed: bool, refusal: &'static str) -> Result<()> {
    if is_allowed { Ok(()) } else { Err(Kind::Forbidden.error(refusal)) }
}
