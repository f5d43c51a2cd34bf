//! Making a challenge.

use sqlx::{PgConnection, Postgres, Transaction};

use super::store::{self, NewChallenge};
use super::{Challenge, ColorChoice};
use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{AccountId, GameId};
use crate::base::input;
use crate::games::{self, Games, Options, Terms};
use crate::inbox::notices::{self, Notice};
use crate::people::accounts::{Account, directory, secret, status};
use crate::people::blocks;
use crate::play::competitions::MatchGoal;
use crate::play::limits::Limits;
use crate::play::rating_range::RatingRange;
use crate::play::terms::ProposedTerms;
use crate::rules::{Color, Position};

/// A challenge as it was entered, not yet validated.
pub struct Proposal<'a> {
    pub terms: ProposedTerms<'a>,
    /// For a match, what it is played to, and how many of that.
    pub goal: Option<(&'a str, i64)>,
    pub color: &'a str,
    pub opponent: Option<&'a str>,
    /// Whether only the holder of a link may see and accept the challenge.
    pub is_private: bool,
    pub min_rating: Option<i64>,
    pub max_rating: Option<i64>,
}

impl Proposal<'_> {
    fn check(
        &self,
        limits: Limits,
        challenger: AccountId,
        opponent: Option<AccountId>,
    ) -> Result<NewChallenge> {
        let terms = self.terms.check(limits)?;
        let color = input::word("color", self.color)?;
        let range = RatingRange::new(self.min_rating, self.max_rating)?;
        if self.opponent.is_some() && range != RatingRange::default() {
            let field = if range.min.is_some() { "min_rating" } else { "max_rating" };
            return Err(Error::invalid(field, "rating-range-with-opponent"));
        }
        if self.opponent.is_some() && self.is_private {
            return Err(Error::invalid("private", "private-with-opponent"));
        }
        let goal = self.goal.map(|(to, count)| MatchGoal::new(to, count)).transpose()?;
        let secret = self.is_private.then(secret::generate);
        Ok(NewChallenge {
            challenger,
            opponent,
            secret,
            terms,
            goal,
            color,
            range,
            rematch_of: None,
        })
    }
}

pub async fn create(
    db: &Db,
    limits: Limits,
    challenger: &Account,
    proposal: Proposal<'_>,
) -> Result<Challenge> {
    let mut tx = db.begin().await?;
    let opponent = match proposal.opponent {
        Some(name) => find_opponent(&mut tx, challenger, name).await.map(Some),
        None => Ok(None),
    };
    let players = Vec::from_iter(opponent.iter().flatten().copied().chain([challenger.id]));
    status::lock_active(&mut tx, &players).await?;
    // A limit that is reached is reported before a mistake in the opponent's name.
    limits.require_room_for_challenge(&mut tx, challenger).await?;
    send(db, tx, &proposal.check(limits, challenger.id, opponent?)?).await
}

async fn find_opponent(
    conn: &mut PgConnection,
    challenger: &Account,
    name: &str,
) -> Result<AccountId> {
    let unknown = || directory::unknown_player(ErrorKind::Invalid, name).at("opponent");
    let opponent = directory::find(&mut *conn, name).await?.ok_or_else(unknown)?.player.id;
    if opponent == challenger.id {
        return Err(Error::invalid("opponent", "own-opponent"));
    }
    blocks::require_unblocked(conn, challenger.id, opponent).await?;
    Ok(opponent)
}

/// Challenges the opponent of an ended game on the same terms, with the colours swapped. If either
/// player has already done so, that challenge is returned.
pub async fn rematch(
    games: &Games,
    limits: Limits,
    player: &Account,
    game_id: GameId,
) -> Result<Challenge> {
    let game = games::view(games, game_id, Some(player)).await?;
    let side = game.require_side()?;
    game.require_between_people()?;
    let opponent = game.player(!side).id;
    let mut tx = games.db.begin().await?;
    blocks::require_unblocked(&mut tx, player.id, opponent).await?;
    if game.state().is_running() {
        return Err(ErrorKind::Conflict.error("game-running"));
    }
    status::lock_active(&mut tx, &[player.id, opponent]).await?;
    limits.require_room_for_challenge(&mut tx, player).await?;
    let variant = game.variant();
    let start = game
        .has_custom_start()
        .then(|| Position::from_fen(variant, &game.sight().board_after(0).fen()));
    let tablebase_claims = game.options().tablebase_claims && limits.has_tablebases;
    let rematch = NewChallenge {
        challenger: player.id,
        opponent: Some(opponent),
        secret: None,
        terms: Terms {
            variant,
            clock: game.clock(),
            options: Options { tablebase_claims, ..game.options() },
            start: start.transpose()?,
        },
        goal: None,
        color: if side == Color::White { ColorChoice::Black } else { ColorChoice::White },
        range: RatingRange::default(),
        rematch_of: Some(game_id),
    };
    send(&games.db, tx, &rematch).await
}

/// Stores the challenge, notifies the opponent and commits.
async fn send(db: &Db, mut tx: Transaction<'_, Postgres>, new: &NewChallenge) -> Result<Challenge> {
    let inserted = store::insert(&mut *tx, new).await?;
    if let Some(opponent) = new.opponent.filter(|_| inserted.is_new) {
        notices::post(&mut tx, opponent, Notice::Challenged { challenge: inserted.id }).await?;
    }
    tx.commit().await?;
    let challenge = store::load(db, inserted.id).await?;
    challenge.hint(db);
    Ok(challenge)
}
