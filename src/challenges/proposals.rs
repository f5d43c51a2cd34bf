//! Making a challenge.

use sqlx::{PgConnection, PgPool, Postgres, Transaction};

use super::{Challenge, ColorWish, Limits, RatingRange, Terms, store};
use crate::accounts::{Account, directory, status};
use crate::error::{Error, Kind, Result};
use crate::games::{self, Clock, Options};
use crate::message::Message;
use crate::notify::{self, Notice};
use crate::rules::{Color, Playthrough, Position, Variant};
use crate::{input, talk};

/// A challenge as somebody has filled it in.
pub struct Proposal<'a> {
    pub variant: &'a str,
    pub color: &'a str,
    pub clock: Clock,
    pub options: Options,
    pub opponent: Option<&'a str>,
    pub min_rating: Option<i64>,
    pub max_rating: Option<i64>,
    pub fen: Option<&'a str>,
}

impl Proposal<'_> {
    fn terms(&self, limits: Limits) -> Result<Terms> {
        let variant = input::variant(self.variant)?;
        let color = input::word("color", self.color)?;
        self.clock.check(limits.shortest_clock)?;
        let range = RatingRange::new(self.min_rating, self.max_rating)?;
        if self.opponent.is_some() && range != RatingRange::default() {
            let field = if range.min.is_some() { "min_rating" } else { "max_rating" };
            return Err(Error::invalid(field, "rating-range-with-opponent"));
        }
        let start = self.fen.map(|fen| read_start(variant, fen)).transpose()?.flatten();
        if self.options.rated && start.is_some() {
            return Err(Error::invalid("rated", "rated-custom-start"));
        }
        Ok(Terms { variant, color, clock: self.clock, options: self.options, range, start })
    }
}

pub async fn create(
    pool: &PgPool,
    limits: Limits,
    challenger: &Account,
    proposal: Proposal<'_>,
) -> Result<Challenge> {
    let mut tx = pool.begin().await?;
    let opponent = match proposal.opponent {
        Some(name) => find_opponent(&mut tx, challenger, name).await.map(Some),
        None => Ok(None),
    };
    let players = Vec::from_iter(opponent.iter().flatten().copied().chain([challenger.id]));
    status::hold_active(&mut tx, &players).await?;
    // A limit that is reached is reported before a mistake in the opponent's name.
    limits.require_room_for_challenge(&mut tx, challenger).await?;
    issue(pool, tx, challenger, opponent?, &proposal.terms(limits)?, None).await
}

async fn find_opponent(db: &mut PgConnection, challenger: &Account, name: &str) -> Result<i64> {
    let unknown = || directory::unknown_player(Kind::Invalid, name).at("opponent");
    let opponent = directory::find(&mut *db, name).await?.ok_or_else(unknown)?.player.id;
    if opponent == challenger.id {
        return Err(Error::invalid("opponent", "own-opponent"));
    }
    talk::require_unblocked(db, challenger.id, opponent).await?;
    Ok(opponent)
}

/// Nothing, if the position is the variant's own start.
fn read_start(variant: Variant, fen: &str) -> Result<Option<Position>> {
    let start = Position::from_fen(variant, fen)?;
    if let Some(outcome) = Playthrough::new(start.clone()).outcome() {
        let reason = Message::new(format!("reason-{}", outcome.reason));
        return Err(
            Error::invalid("fen", "start-is-over").with(|message| message.nested("reason", reason))
        );
    }
    Ok(Some(start).filter(|start| Some(start) != variant.fixed_start().as_ref()))
}

/// Challenges the opponent of an ended game on the same terms, with the colours swapped. If either
/// player has already done so, that challenge is returned.
pub async fn rematch(
    pool: &PgPool,
    limits: Limits,
    player: &Account,
    game_id: i64,
) -> Result<Challenge> {
    let game = games::view(pool, game_id, Some(player)).await?;
    let side = game.side.ok_or_else(|| Kind::Forbidden.error("not-a-player"))?;
    let opponent = game.player(!side).id;
    let mut tx = pool.begin().await?;
    talk::require_unblocked(&mut tx, player.id, opponent).await?;
    if game.state().is_running() {
        return Err(Kind::Conflict.error("game-running"));
    }
    status::hold_active(&mut tx, &[player.id, opponent]).await?;
    limits.require_room_for_challenge(&mut tx, player).await?;
    let variant = game.variant();
    let start = game
        .has_custom_start()
        .then(|| Position::from_fen(variant, &game.sight().board_after(0).fen));
    let terms = Terms {
        variant,
        color: if side == Color::White { ColorWish::Black } else { ColorWish::White },
        clock: game.clock(),
        options: game.options(),
        range: RatingRange::default(),
        start: start.transpose()?,
    };
    issue(pool, tx, player, Some(opponent), &terms, Some(game_id)).await
}

/// Stores the challenge and tells its opponent.
async fn issue(
    pool: &PgPool,
    mut tx: Transaction<'_, Postgres>,
    challenger: &Account,
    opponent: Option<i64>,
    terms: &Terms,
    rematch_of: Option<i64>,
) -> Result<Challenge> {
    let inserted = store::insert(&mut *tx, challenger.id, opponent, terms, rematch_of).await?;
    if let Some(opponent) = opponent.filter(|_| inserted.is_new) {
        notify::post(&mut tx, opponent, Notice::Challenged { challenge: inserted.id }).await?;
    }
    tx.commit().await?;
    let challenge = store::load(pool, inserted.id).await?;
    challenge.hint(pool);
    Ok(challenge)
}
