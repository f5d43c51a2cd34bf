//! A notice in words.

use super::NoticeKind;
use super::inbox::Entry;
use crate::adjudication::decisions::Verdict;
use crate::message::Message;

impl Entry {
    pub fn wording(&self) -> Message {
        let Some(opponent) = self.opponent() else {
            let message = Message::new("notice-for-admins");
            return message.text("white", &self.names.white).text("black", &self.names.black);
        };
        let message = match self.kind {
            NoticeKind::Challenged => Message::new("notice-challenged"),
            NoticeKind::ChallengeDeclined => Message::new("notice-challenge-declined"),
            NoticeKind::ChallengeAccepted => Message::new("notice-challenge-accepted"),
            NoticeKind::DrawOffered => Message::new("notice-draw-offered"),
            NoticeKind::GameEnded => self.ending(),
            NoticeKind::DrawRequested => Message::new("notice-draw-requested"),
            NoticeKind::Decided if self.verdict == Some(Verdict::Grant) => {
                Message::new("notice-draw-granted")
            }
            NoticeKind::Decided => Message::new("notice-draw-declined"),
            NoticeKind::TimeGiven => Message::new("notice-time-given"),
            NoticeKind::ResultCorrected => Message::new("notice-result-corrected"),
            NoticeKind::GameResumed => Message::new("notice-game-resumed"),
            NoticeKind::LowTime => Message::new("notice-low-time"),
            NoticeKind::AutomaticVacation => Message::new("notice-automatic-vacation"),
            NoticeKind::Message => Message::new("notice-message"),
            NoticeKind::ConditionalPlayed => Message::new("notice-conditional-played"),
            NoticeKind::MessageWithheld => Message::new("notice-message-withheld"),
        };
        message.text("name", opponent)
    }

    fn ending(&self) -> Message {
        let Some(outcome) = self.outcome else { return Message::new("notice-cancelled") };
        let message = match outcome.winner {
            None => Message::new("notice-drawn"),
            winner if winner == self.side => Message::new("notice-won"),
            Some(_) => Message::new("notice-lost"),
        };
        message.nested("reason", Message::new(format!("reason-{}", outcome.reason)))
    }
}
