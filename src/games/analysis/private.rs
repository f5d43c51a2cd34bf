//! A player's private analysis of a game. It is made from their [`Sight`] alone.

use super::store::{self, Heading};
use super::views::{is_in_fog, move_number_after, seq_of_view, start_of, view_after};
use super::{Analysis, Key, import, stale};
use crate::base::db::Db;
use crate::base::error::{Error, Result};
use crate::games::conditionals::{self, Lines};
use crate::games::{GamePlayer, GameView};
use crate::pgn::Tree;
use crate::rules::{Color, Position, Sight};

/// Which of a player's trees is meant. There is a choice only where a game has fog.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// The tree for the game after so many actions. In fog that is the one last saved for this
    /// moment, or else the player's view.
    At(usize),
    /// The tree with this start. If there is none, it is the one for the present.
    Start(Key),
}

/// What one of a player's trees is about.
pub enum Subject {
    Game,
    /// What they saw in fog when a side was to move, or their guess at the true position.
    View {
        move_number: u32,
        turn: Color,
        is_guess: bool,
    },
}

/// A player's trees in one game, of which one is open.
pub struct GameAnalysis {
    seat: GamePlayer,
    pub conditionals: Lines,
    headings: Vec<Heading>,
    /// In fog: the number of actions that the open tree is about.
    seq: usize,
}

impl GameAnalysis {
    /// Fails for anybody but a player of the game.
    pub async fn open(db: &Db, game: &GameView, wanted: Wanted) -> Result<(Self, Analysis)> {
        let trees = Self::of_viewer(db, game).await?;
        let (start, seq) = trees.choose(game.sight(), wanted)?;
        let analysis = trees.read(db, game.sight(), start).await?;
        Ok((Self { seq, ..trees }, analysis))
    }

    async fn of_viewer(db: &Db, game: &GameView) -> Result<Self> {
        let seat = GamePlayer::new(game, game.require_side()?);
        let headings = store::headings(db, &seat).await?;
        let conditionals = conditionals::in_force(db, game).await?;
        Ok(Self { seat, conditionals, headings, seq: game.seq() })
    }

    /// The start of the wanted tree, and the number of actions that it is about.
    fn choose(&self, sight: Sight<'_>, wanted: Wanted) -> Result<(Position, usize)> {
        let start =
            |heading: &Heading| Position::from_unchecked_fen(sight.variant(), &heading.start_fen);
        match wanted {
            Wanted::At(_) if !is_in_fog(sight) => Ok((start_of(sight)?, 0)),
            Wanted::At(seq) => {
                let (view, seq) = (view_after(sight, seq)?, seq.min(sight.seq()));
                // After a take-back, the same number of actions may come with another view.
                let view_fen = Some(view.fen());
                let latest = self.headings.iter().rfind(|heading| heading.view_fen == view_fen);
                Ok((latest.map_or(Ok(view), start)?, seq))
            }
            Wanted::Start(key) => {
                if let Some(saved) =
                    self.headings.iter().find(|it| Key::of_fen(&it.start_fen) == key)
                {
                    return Ok((start(saved)?, saved.seq as usize));
                }
                match seq_of_view(sight, key) {
                    Some(seq) => Ok((view_after(sight, seq)?, seq)),
                    None => self.choose(sight, Wanted::At(sight.seq())),
                }
            }
        }
    }

    async fn read(&self, db: &Db, sight: Sight<'_>, start: Position) -> Result<Analysis> {
        let version = store::version(&self.headings);
        let analysis = match store::get(db, &self.seat, &start.fen()).await? {
            Some(stored) => Analysis::from_stored(start.variant(), &stored, version)?,
            None => Analysis { version, ..Analysis::new(Tree::new(start)) },
        };
        Ok(analysis.following(sight, &self.conditionals))
    }

    /// The saved trees besides `open`, each with the number of actions that it is about.
    pub async fn others(
        &self,
        db: &Db,
        game: &GameView,
        open: &Analysis,
    ) -> Result<Vec<(usize, Analysis)>> {
        let (own, mut others) = (open.tree.start().fen(), Vec::new());
        for heading in self.headings.iter().filter(|heading| heading.start_fen != own) {
            let start = Position::from_unchecked_fen(game.variant(), &heading.start_fen)?;
            others.push((heading.seq as usize, self.read(db, game.sight(), start).await?));
        }
        Ok(others)
    }

    /// The starts of all the trees that the player can turn to, the one for the present first.
    pub fn subjects(&self, sight: Sight<'_>) -> Result<Vec<(Key, Subject)>> {
        let view = |seq: usize, is_guess| {
            let (move_number, turn) = (move_number_after(sight, seq), sight.board_after(seq).turn);
            Subject::View { move_number, turn, is_guess }
        };
        let (present, subject) = match is_in_fog(sight) {
            true => (view_after(sight, sight.seq())?.fen(), view(sight.seq(), false)),
            false => (start_of(sight)?.fen(), Subject::Game),
        };
        let saved = self.headings.iter().rev().filter(|it| it.start_fen != present).map(|it| {
            let is_guess = it.view_fen.as_ref() != Some(&it.start_fen);
            (Key::of_fen(&it.start_fen), view(it.seq as usize, is_guess))
        });
        Ok([(Key::of_fen(&present), subject)].into_iter().chain(saved).collect())
    }

    /// Whether the tree starts where the game does, and yet has no room for its moves.
    pub fn is_left_behind(game: &GameView, analysis: &Analysis) -> bool {
        analysis.present.is_none() && game.sight().start_fen() == Some(analysis.tree.start().fen())
    }

    /// Fails if the tree has been saved since it was opened.
    pub async fn save(&self, db: &Db, game: &GameView, analysis: &mut Analysis) -> Result<()> {
        let (sight, stored) = (game.sight(), analysis.to_stored()?);
        let view = is_in_fog(sight).then(|| view_after(sight, self.seq)).transpose()?;
        let view_fen = view.map(|view| view.fen());
        let moment = (self.seq, view_fen.as_deref());
        analysis.version = store::put(db, &self.seat, &self.headings, moment, &stored).await?;
        Ok(())
    }

    /// Opens the tree with this start. Only in a game with fog may that be another than the game's.
    pub async fn turn_to(
        &mut self,
        db: &Db,
        game: &GameView,
        start: &Position,
    ) -> Result<Analysis> {
        let sight = game.sight();
        let is_allowed = sight.variant().has_fog() || start.fen() == start_of(sight)?.fen();
        if start.variant() != sight.variant() || !is_allowed {
            return Err(Error::invalid("pgn", "analysis-other-start"));
        }
        self.seq = seq_of_view(sight, Key::of_start(start)).unwrap_or(self.seq);
        self.read(db, sight, start.clone()).await
    }
}

/// Replaces the tree that has the start of `pgn`, and returns it as it is kept. `seen` must be the
/// present version.
pub async fn replace(
    db: &Db,
    game: &GameView,
    pgn: &str,
    seen: i64,
) -> Result<(GameAnalysis, Analysis)> {
    let (mut trees, sight) = (GameAnalysis::of_viewer(db, game).await?, game.sight());
    if seen != store::version(&trees.headings) {
        return Err(stale().at("version"));
    }
    let tree = match pgn.trim() {
        "" => Tree::new(trees.choose(sight, Wanted::At(game.seq()))?.0),
        text => {
            import(text, game.variant(), Some(&start_of(sight)?)).map_err(|it| it.at("pgn"))?.tree
        }
    };
    let deletions = trees.turn_to(db, game, tree.start()).await?.deletions;
    let mut new =
        Analysis { deletions, ..Analysis::new(tree) }.following(sight, &trees.conditionals);
    trees.save(db, game, &mut new).await?;
    Ok((trees, new))
}
