//! The ratings of one game's players.

use std::ops::Index;

use serde::Serialize;
use sqlx::{PgExecutor, PgPool};
use utoipa::ToSchema;

use super::glicko::Skill;
use super::{Rating, of_opponents, whole};
use crate::error::{Error, Result};
use crate::games::{GameView, State};
use crate::rules::{ByColor, Color};

/// While the game runs, the present ratings; afterwards, those from which it was rated.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct GameRatings {
    white: GameRating,
    black: GameRating,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct GameRating {
    #[serde(flatten)]
    pub rating: Rating,
    /// What the result added. Null while the game runs.
    pub change: Option<i32>,
}

impl Index<Color> for GameRatings {
    type Output = GameRating;

    fn index(&self, side: Color) -> &GameRating {
        match side {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }
}

/// One query for a rated game. For any other, and for a cancelled one, none and nothing.
pub async fn of_game(pool: &PgPool, game: &GameView) -> Result<Option<GameRatings>> {
    let players = ByColor::from_fn(|side| game.player(side).id);
    let [white, black] = match game.state() {
        _ if !game.options().rated => return Ok(None),
        State::Cancelled { .. } => return Ok(None),
        State::Running { .. } => of_opponents(pool, game.variant(), [players.white, players.black])
            .await?
            .map(|rating| GameRating { rating, change: None }),
        State::Finished { .. } => {
            let effects = effects(pool, game.id(), players).await?;
            [effects.white, effects.black].map(|Effect { basis, change }| GameRating {
                rating: basis.into(),
                change: Some(whole(basis.rating + change) - whole(basis.rating)),
            })
        }
    };
    Ok(Some(GameRatings { white, black }))
}

/// What a finished game has done to one rating.
pub(super) struct Effect {
    /// The rating at the game's end.
    pub basis: Skill,
    /// With all corrections.
    pub change: f64,
}

pub(super) async fn effects(
    db: impl PgExecutor<'_>,
    game: i64,
    players: ByColor<i64>,
) -> Result<ByColor<Effect>> {
    let rows = sqlx::query!(
        "SELECT account_id, rating, deviation, volatility, change, is_correction
         FROM rating_changes WHERE game_id = $1 ORDER BY number",
        game,
    );
    let rows = rows.fetch_all(db).await?;
    let effect = |player: i64| -> Result<Effect> {
        let own = rows.iter().filter(|row| row.account_id == player);
        let end = own.clone().rfind(|row| !row.is_correction);
        let end = end.ok_or_else(|| Error::fault(format!("game {game} was never rated")))?;
        Ok(Effect {
            basis: (end.rating, end.deviation, end.volatility).into(),
            change: own.map(|row| row.change).sum(),
        })
    };
    Ok(ByColor { white: effect(players.white)?, black: effect(players.black)? })
}
