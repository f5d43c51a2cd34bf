//! The changes that only a game against the computer knows. `play::computer` decides on them.

use sqlx::PgConnection;

use super::chance::Seed;
use super::change::{self, Locked};
use super::{DrawAnswer, Game, GameView, Games, State, Submission, conditionals};
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::{AccountId, GameId};
use crate::base::topic::Topic;
use crate::engine::Level;
use crate::people::accounts::Account;
use crate::rules::{Actor, Color, Due, Step, Viewer};

/// The computer's part in a game.
#[derive(Clone, Copy, Debug)]
pub struct ComputerOpponent {
    pub side: Color,
    pub level: Level,
    /// The player has had a hint, or has taken a move back.
    pub is_player_assisted: bool,
    /// Nothing has been played since it declined a draw.
    pub has_just_declined_draw: bool,
}

/// What the computer does about its turn, or about an offer of a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Play(String),
    Resign,
    Draw(DrawAnswer),
}

/// Carries out what the computer has decided on seeing `seen`. If the game has changed since, this
/// does nothing, as that change has queued a reply of its own.
pub async fn respond(games: &Games, seen: &GameView, response: Response) -> Result<()> {
    let side = seen.require_side()?;
    let mut locked = change::lock(games, seen.id()).await?;
    let Locked { game, tx, actor, .. } = &mut locked;
    // After a take-back, the number of actions no longer tells one board from another.
    if game.state != seen.state() || game.sheet.played() != seen.game.sheet.played() {
        return Ok(());
    }
    *actor = Some(side);
    match response {
        Response::Play(action) => {
            game.play(side, &Submission::plain(game.seq().into(), action), Seed::draw())?;
            conditionals::answer(tx, game, side).await?;
        }
        Response::Resign => game.resign(side)?,
        Response::Draw(answer) => game.answer_draw(side, answer)?,
    }
    if seen.draw_offered_by().is_some() && game.state.draw_offer().is_none() {
        let update = sqlx::query!(
            "UPDATE games SET draw_declined_seq = $2 WHERE id = $1",
            game.id as _,
            game.seq(),
        );
        update.execute(&mut **tx).await?;
    }
    locked.commit().await.map(drop)
}

/// Takes back the player's last action, and whatever the computer has played since.
pub async fn take_back(games: &Games, id: GameId, player: &Account, seq: i64) -> Result<GameView> {
    let (mut locked, side) = change::lock_as(games, id, player).await?;
    let Locked { game, tx, .. } = &mut locked;
    let kept = game.seq_after_take_back(side)?;
    game.require_seq(seq)?;
    game.sheet.take_back_to(kept);
    game.state = State::Running { to_act: side, deadline: None, draw_offer: None };
    (game.stored_seq, game.is_dead) = (kept, false);
    let update = sqlx::query!(
        "UPDATE games SET actions = actions[:$2], notation = notation[:$2], played_at = played_at[:$2],
             draw_declined_seq = NULL
         WHERE id = $1",
        id as _,
        game.seq(),
    );
    update.execute(&mut **tx).await?;
    conditionals::forget(tx, id).await?;
    record_assistance(tx, game).await?;
    let game = locked.commit().await?;
    games.db.hint([Topic::Game(id)]);
    Ok(GameView::new(game, Some(player)))
}

/// Records that the player is about to be shown a hint.
pub async fn record_hint(games: &Games, id: GameId) -> Result<()> {
    let mut locked = change::lock(games, id).await?;
    record_assistance(&mut locked.tx, &mut locked.game).await?;
    Ok(locked.tx.commit().await?)
}

async fn record_assistance(tx: &mut PgConnection, game: &mut Game) -> Result<()> {
    game.computer = game.computer.map(|it| ComputerOpponent { is_player_assisted: true, ..it });
    let update = sqlx::query!("UPDATE games SET is_assisted = true WHERE id = $1", game.id as _);
    Ok(update.execute(tx).await.map(drop)?)
}

/// Gives a guest's games to the account that they have registered or logged in to.
pub async fn hand_over(tx: &mut PgConnection, guest: AccountId, heir: AccountId) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE games SET white_id = CASE white_id WHEN $1 THEN $2 ELSE white_id END,
             black_id = CASE black_id WHEN $1 THEN $2 ELSE black_id END
         WHERE white_id = $1 OR black_id = $1",
        guest as _,
        heir as _,
    );
    Ok(update.execute(tx).await.map(drop)?)
}

pub async fn delete_games_of(tx: &mut PgConnection, guest: AccountId) -> Result<()> {
    let deletion = sqlx::query!(
        "DELETE FROM games WHERE (white_id = $1 OR black_id = $1) AND computer_level IS NOT NULL",
        guest as _,
    );
    Ok(deletion.execute(tx).await.map(drop)?)
}

impl Game {
    pub fn require_between_people(&self) -> Result<()> {
        match self.computer {
            Some(_) => Err(ErrorKind::Conflict.error("against-computer")),
            None => Ok(()),
        }
    }

    fn require_computer(&self) -> Result<()> {
        self.computer.map(drop).ok_or_else(|| ErrorKind::Conflict.error("not-against-computer"))
    }

    /// A move in fog shows new squares, and a move before chance shows its outcome.
    fn do_moves_reveal(&self) -> bool {
        let variant = self.playthrough().variant();
        variant.has_fog() || variant.has_chance()
    }

    fn seq_after_take_back(&self, side: Color) -> Result<usize> {
        self.require_computer()?;
        self.require_running()?;
        let (play, sight) = (self.playthrough(), self.sheet.seen_by(Viewer::Player(side), false));
        let is_own = |(actor, _): &(Actor, _)| *actor == Actor::Side(side);
        let (_, last) = (play.actors().zip(sight.actions()).filter(is_own).last())
            .ok_or_else(|| ErrorKind::Conflict.error("no-move-to-take-back"))?;
        // A set-up has shown the other army.
        if self.do_moves_reveal() || matches!(last.step, Step::SetUp) {
            return Err(ErrorKind::Conflict.error("take-back-reveals"));
        }
        Ok(last.seq - 1)
    }
}

impl GameView {
    pub fn can_take_back(&self) -> bool {
        self.side.is_some_and(|side| self.game.seq_after_take_back(side).is_ok())
    }

    /// Whether the action that is due could then be taken back, unless it ends the game.
    pub fn will_allow_take_back(&self) -> bool {
        self.computer().is_some()
            && !self.game.do_moves_reveal()
            && self.sight().due() != Due::SetUp
    }

    /// Refuses unless the viewer is to act in a game against the computer that has `seq` actions.
    pub fn require_open_to_hint(&self, seq: i64) -> Result<()> {
        self.require_side()?;
        self.game.require_computer()?;
        self.game.require_running()?;
        self.game.require_seq(seq)?;
        if self.is_my_turn() { Ok(()) } else { Err(ErrorKind::Conflict.error("not-your-turn")) }
    }
}
