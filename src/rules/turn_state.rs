//! A position together with the step that is due in it: who acts, what they may do, and what
//! follows.

use super::action::Action;
use super::definition::Procedure;
use super::steps::{Army, BehemothMove, DieFace};
use super::{Actor, Color, Due, Move, Origin, Outcome, Played, Position, Refusal};

/// The state of a game between two actions. A turn with several steps goes through several states.
#[derive(Clone, Debug)]
pub(super) struct TurnState {
    pub position: Position,
    pub due: Due,
}

impl TurnState {
    /// The state at the beginning of a turn.
    pub fn new(position: Position) -> Self {
        let due = match position.rules().procedure {
            _ if position.awaits_set_up() => Due::SetUp,
            Procedure::RollFirst => Due::Roll,
            Procedure::MarkFirst => Due::Mark,
            Procedure::Plain | Procedure::RampageAfter => Due::Move,
        };
        Self { position, due }
    }

    #[inline]
    pub fn actor(&self) -> Actor {
        match self.due {
            Due::Roll | Due::Rampage => Actor::Chance,
            Due::Pick(_) => Actor::Side(!self.position.turn),
            Due::Move | Due::SetUp | Due::Rolled(_) | Due::Mark => Actor::Side(self.position.turn),
        }
    }

    /// The key that [`Playthrough::key_after`](super::Playthrough::key_after) describes.
    pub fn key(&self) -> String {
        let key = self.position.fen_without_counters();
        match self.due {
            Due::Move | Due::Roll | Due::Mark => key,
            Due::SetUp => key + " setup",
            Due::Rampage => key + " behemoth",
            Due::Rolled(face) => format!("{key} roll:{}", face.pips()),
            Due::Pick(square) => format!("{key} mark:{square}"),
        }
    }

    /// The ending that this state shows without the game's history, if any.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.due {
            Due::SetUp => None,
            // The monster may yet free a side that has no move.
            Due::Rampage => self.position.goal_reached(),
            _ => self.position.outcome(),
        }
    }

    /// Whether the step that is due can be this move, if it is legal on the board.
    pub fn admits(&self, candidate: Move) -> bool {
        match self.due {
            Due::Move => true,
            Due::Rolled(face) => face.allows(&self.position, candidate),
            Due::Pick(square) => self.position.destination(candidate) == square,
            Due::SetUp | Due::Roll | Due::Mark | Due::Rampage => false,
        }
    }

    /// The moves that the actor can name now.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.position.legal_moves();
        moves.retain(|&legal| self.admits(legal));
        moves
    }

    /// The action that a player takes by making a legal move on a board, or `None` if the step that
    /// is due cannot be taken by that move.
    pub fn action_by(&self, legal: Move) -> Option<Action> {
        match self.due {
            Due::Mark => self.position.mark(self.position.destination(legal)),
            _ => self.admits(legal).then_some(Action::Move(legal)),
        }
    }

    /// The legal actions. The list is empty if a set-up is due, since set-ups are too many to list.
    pub fn legal_actions(&self) -> Vec<Action> {
        let position = &self.position;
        match self.due {
            Due::SetUp => Vec::new(),
            Due::Roll => DieFace::playable(position).map(Action::Roll).collect(),
            Due::Mark => position.markable().filter_map(|square| position.mark(square)).collect(),
            Due::Rampage => BehemothMove::all().map(Action::Rampage).collect(),
            Due::Move | Due::Rolled(_) | Due::Pick(_) => {
                self.moves().into_iter().map(Action::Move).collect()
            }
        }
    }

    /// The legal action that `text` spells, or why there is none.
    pub fn read(&self, text: &str) -> Result<Action, Refusal> {
        let (position, text) = (&self.position, text.trim());
        match (self.due, split_step(text)) {
            (Due::SetUp, Some(("setup", half))) => {
                let army = Army::read(position.variant, position.turn, half)?;
                army.objection().map_or_else(|| Ok(Action::SetUp(Box::new(army))), Err)
            }
            (Due::SetUp, _) => Err(Refusal::SetUpDue),
            (Due::Roll | Due::Rampage, _) => {
                let spells = |outcome: &Action| {
                    self.text(outcome) == text || self.write(outcome).notation == text
                };
                self.legal_actions().into_iter().find(spells).ok_or(Refusal::ChanceDue)
            }
            (Due::Mark, Some(("mark", square))) => position.read_mark(square),
            (Due::Mark, None) => position.read_mark(text),
            (Due::Pick(square), Some(_)) => Err(Refusal::PickDue { square }),
            (_, Some(_)) => Err(Refusal::NotDue),
            (_, None) => {
                let read = position.read_move_among(text, |legal| self.admits(legal));
                read.map_err(|refusal| self.hide_reason_in_fog(refusal))?
                    .map(Action::Move)
                    .ok_or_else(|| self.explain_not_due())
            }
        }
    }

    /// Why a piece that the player picked up has no move.
    pub fn explain_immobility(&self, origin: Origin) -> Refusal {
        if self.position.legal_moves().iter().any(|legal| legal.origin() == origin) {
            self.explain_not_due()
        } else {
            self.hide_reason_in_fog(self.position.explain_immobility(origin))
        }
    }

    /// Why a move that is legal on the board is not the step that is due.
    fn explain_not_due(&self) -> Refusal {
        match self.due {
            Due::Rolled(face) => {
                Refusal::NotRolled { piece: face.piece(self.position.variant).name }
            }
            Due::Pick(square) => Refusal::PickDue { square },
            Due::Mark => Refusal::MarkDue,
            Due::SetUp => Refusal::SetUpDue,
            Due::Move | Due::Roll | Due::Rampage => Refusal::ChanceDue,
        }
    }

    /// Replaces a refusal with a vague one in fog, where the reason why a move is illegal could
    /// tell what stands on a hidden square.
    fn hide_reason_in_fog(&self, refusal: Refusal) -> Refusal {
        let concerns_legal_moves = matches!(
            refusal,
            Refusal::Unreadable | Refusal::Ambiguous { .. } | Refusal::PromotionNeeded { .. }
        );
        if self.position.rules().fog && !concerns_legal_moves { Refusal::InFog } else { refusal }
    }

    /// Decodes a stored action without checking that it is legal. Returns `None` if it does not fit
    /// the board.
    pub fn recall(&self, text: &str) -> Option<Action> {
        let position = &self.position;
        match split_step(text) {
            None => position.recall_move(text).map(Action::Move),
            Some(("mark", square)) => position.mark(position.variant.shape().parse_square(square)?),
            Some(("roll", pips)) => DieFace::read(pips).map(Action::Roll),
            Some(("behemoth", run)) => BehemothMove::read(run).map(Action::Rampage),
            Some((_, half)) => Some(Action::SetUp(Box::new(
                Army::read(position.variant, position.turn, half).ok()?,
            ))),
        }
    }

    /// The canonical text of an action.
    pub fn text(&self, action: &Action) -> String {
        match action {
            Action::Move(played) => self.position.action(*played),
            Action::Mark(square) => format!("mark:{square}"),
            Action::MarkAndMove(played) => format!("mark:{}", self.position.destination(*played)),
            Action::SetUp(army) => army.action(),
            Action::Roll(face) => format!("roll:{}", face.pips()),
            Action::Rampage(run) => format!("behemoth:{run}"),
        }
    }

    /// As [`write`](Self::write), but quicker for a caller that has all of the `legal` moves, and
    /// the position `after` the action.
    pub fn write_among(&self, action: &Action, legal: &[Move], after: &Position) -> Played {
        let Some(played) = action.board_move() else { return self.write(action) };
        Played {
            action: self.text(action),
            notation: self.position.san_among(played, legal, after),
        }
    }

    pub fn write(&self, action: &Action) -> Played {
        let text = self.text(action);
        let notation = match action {
            Action::Move(played) | Action::MarkAndMove(played) => self.position.san(*played),
            Action::Rampage(run) => {
                let victims = self.position.rampage(*run).victims.into_iter();
                victims.fold(text.clone(), |notation, (square, piece)| {
                    let symbol = self.position.rules().piece_type(piece.role).symbol;
                    format!("{notation}x{}{square}", piece.color.cased(symbol))
                })
            }
            Action::Mark(_) | Action::SetUp(_) | Action::Roll(_) => text.clone(),
        };
        Played { action: text, notation }
    }

    /// The state after an action, which is not checked for legality.
    pub fn after(&self, action: &Action) -> Self {
        let position = &self.position;
        match action {
            Action::Move(played) | Action::MarkAndMove(played) => {
                let mut next = Self::new(position.after(*played));
                if position.rules().procedure == Procedure::RampageAfter {
                    next.due = Due::Rampage;
                }
                next
            }
            Action::Mark(square) => Self { position: position.clone(), due: Due::Pick(*square) },
            Action::Roll(face) => Self { position: position.clone(), due: Due::Rolled(*face) },
            Action::Rampage(run) => Self::new(position.after_rampage(*run)),
            Action::SetUp(army) => {
                let due = if position.turn == Color::White { Due::SetUp } else { Due::Move };
                Self { position: position.after_set_up(army), due }
            }
        }
    }
}

/// The name and the value of a step other than a move, as in `roll:4`. A colon alone may also be a
/// capture sign.
fn split_step(text: &str) -> Option<(&str, &str)> {
    text.split_once(':').filter(|(name, _)| ["mark", "setup", "roll", "behemoth"].contains(name))
}
