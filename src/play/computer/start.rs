//! Starting a game against the computer.

use rand::RngExt;

use super::replies::Reply;
use super::{lists, require_offered};
use crate::base::error::{Error, Result};
use crate::base::ids::GameId;
use crate::base::{input, jobs};
use crate::engine::Level;
use crate::games::{self, Clock, GameOrigin, Games, NewGame, Options, Policy, Terms, chance};
use crate::people::accounts::{self, Account, stand_ins, status};
use crate::people::site::Site;
use crate::play::challenges::ColorChoice;
use crate::play::limits::Limits;
use crate::rules::{ByColor, Color};

const POLICY: Policy = Policy { may_cancel: true, may_forfeit: false, counts: false };

/// A game as it was asked for. It cannot name a position, or the computer would play out any
/// running game for whoever asks.
pub struct NewComputerGame<'a> {
    pub variant: &'a str,
    /// The player's colour, as the name of a [`ColorChoice`]. White where it is left out.
    pub color: Option<&'a str>,
    /// Where it is left out, the [usual one](lists::usual_level).
    pub level: Option<i64>,
}

pub struct Started {
    pub game: GameId,
    pub player: Account,
    /// The secret for the browser of a guest whom this game has created.
    pub guest_secret: Option<String>,
}

/// Without a `player`, this creates a guest.
pub async fn start(
    games: &Games,
    site: &Site,
    limits: Limits,
    player: Option<&Account>,
    asked: NewComputerGame<'_>,
) -> Result<Started> {
    require_offered(site, player)?;
    let variant = input::variant(asked.variant)?;
    let side = match asked.color.map(|word| input::word("color", word)).transpose()? {
        None | Some(ColorChoice::White) => Color::White,
        Some(ColorChoice::Black) => Color::Black,
        Some(ColorChoice::Random) => Color::BOTH[chance::generator().random_range(0..2)],
    };
    let level = match asked.level {
        Some(number) => allowed_level(site, number)?,
        None => lists::usual_level(&games.db, site, player).await?,
    };

    let computer = stand_ins::computer(&mut *games.db.acquire().await?, level).await?;
    let mut tx = games.db.begin().await?;
    let (player, guest_secret) = match player {
        Some(player) => (player.clone(), None),
        None => {
            let (id, secret) = stand_ins::add_guest(&mut tx).await?;
            (accounts::load(&mut *tx, id).await?, Some(secret))
        }
    };
    status::lock_player_or_guest(&mut tx, player.id).await?;
    limits.require_room_for_computer_game(&mut tx, player.id).await?;
    let new_game = NewGame {
        players: ByColor::from_fn(|it| if it == side { player.id } else { computer }),
        terms: &Terms { variant, clock: Clock::UNTIMED, options: Options::default(), start: None },
        shared_start: None,
        origin: GameOrigin::Computer { side: !side, level },
        policy: POLICY,
    };
    let game = games::start(&mut tx, new_game).await?;
    if side != variant.sample_start().turn() {
        jobs::enqueue(&mut *tx, &Reply { game }).await?;
    }
    tx.commit().await?;
    Ok(Started { game, player, guest_secret })
}

fn allowed_level(site: &Site, number: i64) -> Result<Level> {
    let (level, top) = (input::level("level", number)?, site.computer_top_level);
    if level <= top {
        return Ok(level);
    }
    Err(Error::invalid("level", "level-too-high")
        .with(|m| m.number("most", i64::from(top.number()))))
}
