//! Invitations to a game: to one player, or open to all.

mod limits;
mod store;

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, PgPool};
use strum::{AsRefStr, Display, EnumString, VariantArray};

pub use limits::Limits;
pub use store::{Folder, count_received, list, rematch_of};

use crate::accounts::{Account, Player, directory};
use crate::error::{Error, Kind, Result};
use crate::games::{self, Clock, NewGame, Options};
use crate::input;
use crate::message::Message;
use crate::rules::{ByColor, Color, Playthrough, Position, Variant};

#[derive(Debug)]
pub struct Challenge {
    pub id: i64,
    pub challenger: Player,
    /// Nobody, if it is open to all.
    pub opponent: Option<Player>,
    pub terms: Terms,
    pub status: Status,
    pub rematch_of: Option<i64>,
    /// The game that accepting it began.
    pub game_id: Option<i64>,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug)]
pub struct Terms {
    pub variant: Variant,
    /// The challenger's.
    pub color: ColorWish,
    pub clock: Clock,
    pub options: Options,
    /// A position of the challenger's own choosing.
    pub start: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ColorWish {
    Random,
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Open,
    Accepted,
    Declined,
    Withdrawn,
}

/// A challenge as somebody has filled it in.
pub struct Proposal<'a> {
    pub variant: &'a str,
    pub color: &'a str,
    pub clock: Clock,
    pub options: Options,
    pub opponent: Option<&'a str>,
    pub fen: Option<&'a str>,
}

impl ColorWish {
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Random => None,
            Self::White => Some(Color::White),
            Self::Black => Some(Color::Black),
        }
    }
}

impl Challenge {
    pub fn is_from(&self, account: &Account) -> bool {
        self.challenger.id == account.id
    }

    pub fn is_addressed_to(&self, account: &Account) -> bool {
        self.opponent.as_ref().is_some_and(|opponent| opponent.id == account.id)
    }

    pub fn is_acceptable_by(&self, account: &Account) -> bool {
        self.is_addressed_to(account) || (self.opponent.is_none() && !self.is_from(account))
    }

    fn require(&self, is_allowed: bool, refusal: &'static str) -> Result<()> {
        if !is_allowed {
            Err(Kind::Forbidden.error(refusal))
        } else if self.status != Status::Open {
            Err(Kind::Conflict.error("challenge-closed"))
        } else {
            Ok(())
        }
    }
}

pub async fn create(
    pool: &PgPool,
    limits: Limits,
    challenger: &Account,
    proposal: Proposal<'_>,
) -> Result<Challenge> {
    let mut tx = pool.begin().await?;
    limits.hold_room_for_challenge(&mut tx, challenger).await?;
    let variant = input::variant(proposal.variant)?;
    let opponent = match proposal.opponent {
        Some(name) => Some(find_opponent(&mut tx, challenger, name).await?),
        None => None,
    };
    let color = input::word("color", proposal.color)?;
    proposal.clock.check(limits.shortest_clock)?;
    let start = proposal.fen.map(|fen| read_start(variant, fen)).transpose()?.flatten();
    let terms = Terms { variant, color, clock: proposal.clock, options: proposal.options, start };
    let id = store::insert(&mut *tx, challenger.id, opponent, &terms, None).await?;
    tx.commit().await?;
    store::load(pool, id).await
}

async fn find_opponent(db: &mut PgConnection, challenger: &Account, name: &str) -> Result<i64> {
    match directory::find(db, name).await? {
        Some(profile) if profile.player.id == challenger.id => {
            Err(Error::invalid("opponent", "own-opponent"))
        }
        Some(profile) => Ok(profile.player.id),
        None => Err(directory::unknown_player(Kind::Invalid, name).at("opponent")),
    }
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
    if game.state().is_running() {
        return Err(Kind::Conflict.error("game-running"));
    }
    let mut tx = pool.begin().await?;
    limits.hold_room_for_challenge(&mut tx, player).await?;
    let variant = game.variant();
    let start =
        game.has_custom_start().then(|| Position::from_fen(variant, &game.board_after(0).fen));
    let color = if side == Color::White { ColorWish::Black } else { ColorWish::White };
    let terms = Terms {
        variant,
        color,
        clock: game.clock(),
        options: game.options(),
        start: start.transpose()?,
    };
    let opponent = Some(game.player(!side).id);
    let id = store::insert(&mut *tx, player.id, opponent, &terms, Some(game_id)).await?;
    tx.commit().await?;
    store::load(pool, id).await
}

/// A challenge to one player is for the two of them alone.
pub async fn get(pool: &PgPool, id: i64, viewer: Option<&Account>) -> Result<Challenge> {
    let challenge = store::load(pool, id).await?;
    match viewer {
        _ if challenge.opponent.is_none() => Ok(challenge),
        Some(viewer) if challenge.is_from(viewer) || challenge.is_addressed_to(viewer) => {
            Ok(challenge)
        }
        Some(_) => Err(Kind::Forbidden.error("not-your-challenge")),
        None => Err(Kind::Unauthenticated.error("login-needed")),
    }
}

/// Starts the game, and returns its id.
pub async fn accept(pool: &PgPool, limits: Limits, player: &Account, id: i64) -> Result<i64> {
    let challenge = store::load(pool, id).await?;
    let refusal = if challenge.is_from(player) { "own-challenge" } else { "not-your-challenge" };
    challenge.require(challenge.is_acceptable_by(player), refusal)?;
    let mut tx = pool.begin().await?;
    limits.hold_room_for_game(&mut tx, player).await?;

    let Terms { variant, color, clock, options, start } = challenge.terms;
    let challengers =
        color.color().unwrap_or_else(|| Color::BOTH[usize::from(rand::random::<bool>())]);
    let game = NewGame {
        players: ByColor::from_fn(|side| {
            if side == challengers { challenge.challenger.id } else { player.id }
        }),
        custom_start: start.is_some(),
        // Drawn only now, so that nobody can pick an array before committing to the game.
        start: start.unwrap_or_else(|| variant.draw_start(&mut rand::rng())),
        clock,
        options,
    };
    let game_id = games::create(&mut tx, game).await?;
    store::close(&mut *tx, id, Status::Accepted, Some(game_id)).await?;
    tx.commit().await?;
    Ok(game_id)
}

pub async fn decline(pool: &PgPool, player: &Account, id: i64) -> Result<Challenge> {
    let challenge = store::load(pool, id).await?;
    challenge.require(challenge.is_addressed_to(player), "not-your-challenge")?;
    store::close(pool, id, Status::Declined, None).await?;
    Ok(Challenge { status: Status::Declined, ..challenge })
}

pub async fn withdraw(pool: &PgPool, player: &Account, id: i64) -> Result<Challenge> {
    let challenge = store::load(pool, id).await?;
    challenge.require(challenge.is_from(player), "not-the-challenger")?;
    store::close(pool, id, Status::Withdrawn, None).await?;
    Ok(Challenge { status: Status::Withdrawn, ..challenge })
}
