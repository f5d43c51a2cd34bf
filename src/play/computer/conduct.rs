//! When the computer plays on, resigns, or takes a draw. It decides from its own side's sight.

use crate::engine::{self, Level, Limit, Score};
use crate::games::computer::Response;
use crate::games::{DrawAnswer, GameView};
use crate::rules::{Scoresheet, Sight, Viewer};

/// Every level judges a draw or a resignation by a search of this size, so that a weak level does
/// not give up a game which it has only misread.
const JUDGEMENT: Limit<'static> = Limit::Nodes(20_000);

/// All in centipawns.
const LEVEL_MARGIN: i32 = 30;
const CLEARLY_WORSE: i32 = -150;
const LOST: i32 = -900;
/// The levels for beginners play on longer, since a beginner has yet to learn to win a won game.
const LOST_TO_A_BEGINNER: i32 = -1800;
const LAST_LEVEL_FOR_BEGINNERS: u8 = 3;

const FIRST_MOVE_TO_RESIGN: u32 = 10;
const FIRST_MOVE_TO_DRAW_LEVEL: u32 = 30;

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    sight: Sight<'a>,
    level: Level,
    is_offered_draw: bool,
    can_claim_draw: bool,
}

/// Returns `None` if there is nothing to do yet. In a game with secrets, the computer answers an
/// offer only on its own turn, since it cannot judge a position in which the player is to act.
pub fn respond(situation: Situation<'_>, seed: u64) -> Option<Response> {
    let Situation { sight, level, is_offered_draw, can_claim_draw } = situation;
    if is_offered_draw && situation.accepts_draw(situation.judge(seed)?) {
        return Some(Response::Draw(DrawAnswer::Accept));
    }
    let Some(thought) = engine::think(sight, Limit::Level(level), seed) else {
        return is_offered_draw.then_some(Response::Draw(DrawAnswer::Decline));
    };
    if can_claim_draw && is_at_most(situation.judge(seed)?, LEVEL_MARGIN) {
        return Some(Response::Draw(DrawAnswer::Claim));
    }
    let is_lost = is_at_most(thought.score, LOST) && situation.is_lost(seed);
    Some(if is_lost { Response::Resign } else { Response::Play(thought.action) })
}

fn is_at_most(score: Score, centipawns: i32) -> bool {
    match score {
        Score::Centipawns(own) => own <= centipawns,
        Score::WinIn(_) => false,
        Score::LossIn(_) => true,
    }
}

impl<'a> Situation<'a> {
    /// `game` must be [the computer's view](GameView::for_computer).
    pub fn of(game: &'a GameView) -> Option<Self> {
        Some(Self {
            sight: game.sight(),
            level: game.computer()?.level,
            is_offered_draw: game.draw_offered_by().is_some(),
            can_claim_draw: !game.claims().is_empty(),
        })
    }

    /// The score for the computer, whoever is to act.
    fn judge(self, seed: u64) -> Option<Score> {
        if self.sight.can_act() {
            return Some(engine::think(self.sight, JUDGEMENT, seed)?.score);
        }
        let whole = self.sight.disclosed()?.seen_by(Viewer::Arbiter, false);
        Some(-engine::think(whole, JUDGEMENT, seed)?.score)
    }

    fn move_number(self) -> u32 {
        self.sight.actions().next_back().map_or(1, |last| last.move_number)
    }

    fn accepts_draw(self, score: Score) -> bool {
        let is_played_out = self.move_number() >= FIRST_MOVE_TO_DRAW_LEVEL;
        self.can_claim_draw && is_at_most(score, LEVEL_MARGIN)
            || is_at_most(score, if is_played_out { LEVEL_MARGIN } else { CLEARLY_WORSE })
    }

    /// In fog and against chance, no game is lost before its end. A player who is about to win on
    /// the board is left that pleasure.
    fn is_lost(self, seed: u64) -> bool {
        let variant = self.sight.variant();
        if variant.has_fog() || variant.has_chance() || self.move_number() < FIRST_MOVE_TO_RESIGN {
            return false;
        }
        let is_for_beginners = self.level.number() <= LAST_LEVEL_FOR_BEGINNERS;
        let deficit = if is_for_beginners { LOST_TO_A_BEGINNER } else { LOST };
        match self.judge(seed) {
            Some(Score::LossIn(moves)) => moves > 2,
            Some(score) => is_at_most(score, deficit + self.handicap(seed)),
            None => false,
        }
    }

    /// How far behind the computer's side begins, as a score of at most zero. Where the armies
    /// differ, that is no reason to resign.
    fn handicap(self, seed: u64) -> i32 {
        let start = Scoresheet::new(self.sight.variant().sample_start());
        let thought = engine::think(start.seen_by(Viewer::Arbiter, false), JUDGEMENT, seed);
        let Some(Score::Centipawns(of_first)) = thought.map(|it| it.score) else { return 0 };
        let is_first = self.sight.board().turn == start.playthrough().position().turn();
        (if is_first { of_first } else { -of_first }).min(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Color, Position, catalogue};

    /// What the computer does as Black, once White has played `action`.
    fn response(fen: &str, action: &str, level: u8, is_offered_draw: bool) -> Option<Response> {
        let mut sheet = Scoresheet::new(Position::from_fen(catalogue::standard(), fen).unwrap());
        for action in action.split_whitespace() {
            sheet.play(action).unwrap();
        }
        let sight = sheet.seen_by(Viewer::Player(Color::Black), false);
        let (level, can_claim_draw) = (Level::new(level).unwrap(), !sight.claims().is_empty());
        respond(Situation { sight, level, is_offered_draw, can_claim_draw }, 1)
    }

    fn plays_on(response: Option<Response>) -> bool {
        matches!(response, Some(Response::Play(_)))
    }

    #[test]
    fn it_resigns_a_lost_game_but_not_early_or_just_before_mate() {
        let behind = |number| format!("6k1/5ppp/4b3/8/8/8/1Q3PPP/1N2N1K1 w - - 0 {number}");
        assert_eq!(response(&behind(20), "h3", 5, false), Some(Response::Resign));
        assert!(plays_on(response(&behind(20), "h3", 1, false)));
        assert!(plays_on(response(&behind(5), "h3", 5, false)));
        assert!(plays_on(response("7k/8/5K2/8/8/8/8/R7 w - - 0 60", "Kg6", 5, false)));
    }

    #[test]
    fn it_takes_a_draw_when_worse_or_when_a_level_game_is_played_out() {
        let [accept, decline] =
            [DrawAnswer::Accept, DrawAnswer::Decline].map(|it| Some(Response::Draw(it)));
        let level = |number| format!("r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 {number}");
        assert_eq!(response(&level(40), "h3 h6", 4, true), accept);
        assert_eq!(response(&level(12), "h3 h6", 4, true), decline);
        assert!(plays_on(response(&level(12), "h3", 4, true)));
        assert_eq!(response("6k1/5pp1/7p/8/8/8/5PPP/1R4K1 w - - 0 12", "h3", 4, true), accept);
        assert_eq!(response("r5k1/5ppp/8/8/8/7P/5PP1/6K1 w - - 0 40", "", 4, true), decline);
        assert_eq!(response(&level(40), "", 4, false), None);
    }

    #[test]
    fn it_claims_a_draw_only_if_it_is_not_better() {
        let claim = Some(Response::Draw(DrawAnswer::Claim));
        assert_eq!(response("6k1/8/8/8/8/8/8/1R4K1 w - - 99 90", "Kh1", 4, false), claim);
        assert!(plays_on(response("r5k1/p7/8/8/8/8/8/6K1 w - - 99 90", "Kh2", 4, false)));
    }
}
