//! The reaction that tells players of a change to their game, by notice, mail and push.

use sqlx::PgConnection;

use super::Event;
use crate::base::error::Result;
use crate::inbox::notices::{self, Notice};
use crate::inbox::outbox;
use crate::rules::{Color, Reason};

pub async fn tell_players(tx: &mut PgConnection, events: &[&Event<'_>]) -> Result<()> {
    for event in events {
        for side in Color::BOTH {
            if let Some(notice) = notice_for(side, event) {
                notices::post(tx, event.players[side], notice).await?;
            }
        }
    }
    // A player's turn shows in their list of games, so it gets mail and pushes but no notice.
    let new_turn = |event: &Event<'_>| {
        let side =
            event.after.to_act().filter(|&side| event.has_moves && event.actor != Some(side))?;
        Some((event.players[side], event.game))
    };
    outbox::queue_turns(tx, &Vec::from_iter(events.iter().copied().filter_map(new_turn))).await
}

fn notice_for(side: Color, event: &Event<'_>) -> Option<Notice> {
    let Event { game, before, after, .. } = *event;
    let reason = after.outcome().map(|outcome| outcome.reason);
    // An annulment and an admin's result have notices of their own.
    if event.actor == Some(side) || event.is_annulled || reason == Some(Reason::Adjudication) {
        None
    } else if after.is_running() {
        let is_new_offer = after.draw_offer() == Some(!side) && before.draw_offer() != Some(!side);
        is_new_offer.then_some(Notice::DrawOffered { game })
    } else {
        (after != before).then_some(Notice::GameEnded { game })
    }
}
