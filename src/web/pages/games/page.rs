//! Puts the game page together.

use askama::Template;
use axum::response::{IntoResponse, Response};
use strum::VariantArray;

use super::set_up;
use super::turn::TurnPanel;
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games::{self, GameView};
use crate::people::accounts::stand_ins::GUEST_DAYS;
use crate::people::accounts::status;
use crate::play::challenges;
use crate::play::draw_requests::requests::{self, DrawRequest, Ground};
use crate::play::draw_requests::{self, History};
use crate::records::ratings::{self, GameRatings};
use crate::rules::{Color, Variant};
use crate::web::App;
use crate::web::components::{
    BoardArea, BoardData, BoardQuery, InteractiveBoard, Participant, PositionText, Toolbar,
    URGENT_SECONDS, has_plain_pieces,
};
use crate::web::page::Page;
use crate::web::pages::analysis::AnalysisPanel;
use crate::web::pages::calendars::VacationBanner;
use crate::web::pages::clocks::ClockPanel;
use crate::web::pages::messages::MessagesPanel;
use crate::web::pages::moderation::RulingPanel;

/// What was entered in a form that was refused, to be shown again.
#[derive(Clone, Copy, Default)]
pub struct Draft<'a> {
    pub ground: &'a str,
    pub message: &'a str,
    pub answer: &'a str,
    /// The answer to an admin's question.
    pub to_question: &'a str,
    /// A message to the opponent.
    pub chat: &'a str,
    pub with_move: &'a str,
    pub offer_draw: bool,
    pub claim_draw: bool,
    pub notes: Option<&'a str>,
}

#[derive(Template)]
#[template(path = "games/page.html")]
struct GamePage<'a> {
    page: &'a Page,
    game: &'a GameView,
    variant: Variant,
    board: &'a InteractiveBoard<'a>,
    board_area: BoardArea<'a>,
    turn: TurnPanel<'a>,
    toolbar: Toolbar<'a>,
    position: PositionText,
    history: History,
    /// Why the reader cannot ask an admin just now.
    request_obstacle: Option<String>,
    draft: Draft<'a>,
    analysis: AnalysisPanel<'a>,
    absences: [VacationBanner<'a>; 2],
    clock: ClockPanel<'a>,
    rulings: RulingPanel<'a>,
    messages: &'a MessagesPanel<'a>,
}

pub async fn show(
    app: &App,
    page: &Page,
    id: GameId,
    board_query: &BoardQuery,
    draft: Draft<'_>,
) -> Result<Response> {
    let game = &games::view(&app.games, id, page.account_or_guest()).await?;
    let history =
        draw_requests::history(&app.db, game, page.account.as_ref()).await?.unwrap_or_default();
    let (mut request_obstacle, mut rematch, mut has_opponent) = (None, None, false);
    match game.side {
        Some(_) if game.computer().is_some() => {}
        Some(_) if game.state().is_running() && history.requests.is_empty() => {}
        Some(side) if game.state().is_running() => {
            let obstacle = requests::obstacle(app.db.pool(), id, side, game.seq() as i32).await?;
            request_obstacle = obstacle.map(|error| page.language.format(&error.message));
        }
        // The next game of a competition is not the players' to arrange.
        Some(_) if game.competition().is_some() => {}
        Some(side) => {
            rematch = challenges::rematch_of(&app.db, id).await?;
            has_opponent = status::of(app.db.pool(), game.player(!side).id).await?.is_active();
        }
        None => {}
    }
    let (ratings, messages) = tokio::try_join!(
        ratings::of_game(&app.db, game),
        MessagesPanel::load(app, page, game, draft)
    )?;
    let lines = games::conditionals::in_force(&app.db, game).await?;
    let rulings = RulingPanel::load(app, page, game).await?;

    // Awaiting anything below would put the whole drawing into every request's future.
    let side = game.side.unwrap_or(Color::White);
    let board =
        &InteractiveBoard::new(page, game.sight(), board_query, &format!("/games/{id}"), side);
    let has_open_request = history.requests.iter().any(DrawRequest::is_open);
    let analysis = AnalysisPanel::new(page, game, board.ply, &lines);
    let (news, conditionals) =
        (messages.news(), analysis.address_for_first_lines().filter(|_| game.computer().is_none()));
    let turn = TurnPanel {
        page,
        game,
        board,
        rematch,
        has_opponent,
        has_open_request,
        has_open_question: open_question(game, &history).is_some(),
        news,
        conditionals,
        draft,
    };
    let data = BoardData::of_game(board, Some(&|preview| turn.confirmation(preview)));
    let can_skip = game.is_my_turn() && page.waiting.games > 1 && game.computer().is_none();
    let response = page.render(&GamePage {
        page,
        game,
        variant: game.variant(),
        board,
        board_area: BoardArea::new(page, board, &data, |side| participant(game, side, ratings)),
        turn,
        toolbar: Toolbar {
            analysis: analysis.board_address().map(|address| (address, "ply")),
            skip: can_skip.then(|| format!("/games/{id}/next")),
            ..board.toolbar()
        },
        position: PositionText::new(page, &board.view),
        history,
        request_obstacle,
        analysis,
        absences: VacationBanner::of_players(page, game),
        clock: ClockPanel::new(page, game, rulings.rulings.extra_time(game)),
        rulings,
        messages: &messages,
        draft,
    })?;
    Ok((set_up::remembering(app, page, id, board.army()), response).into_response())
}

/// The number of the first question that awaits the reader's answer.
fn open_question(game: &GameView, history: &History) -> Option<i32> {
    let side = game.side?;
    history.questions.iter().find(|it| it.answers[side].is_none()).map(|it| it.number)
}

fn participant(game: &GameView, side: Color, ratings: Option<GameRatings>) -> Participant<'_> {
    let is_to_move = game.state().to_act() == Some(side);
    let countdown = game.state().deadline().map(|_| game.countdown(side));
    Participant::Player {
        name: &game.player(side).name,
        rating: ratings.map(|ratings| ratings[side]),
        countdown,
        is_to_move,
        is_urgent: is_to_move && countdown.is_some_and(|clock| clock.seconds_left < URGENT_SECONDS),
    }
}

impl GamePage<'_> {
    /// In a game with secrets, the computer answers an offer only on its own turn.
    fn awaits_computer(&self) -> bool {
        let (state, has_secrets) = (self.game.state(), self.game.sight().has_secrets());
        let is_due = self.game.computer().is_some_and(|it| {
            state.to_act() == Some(it.side)
                || (state.draw_offer() == Some(!it.side) && !has_secrets)
        });
        is_due && self.board.state() == "present"
    }

    fn has_plain_pieces(&self) -> bool {
        has_plain_pieces(self.variant)
    }

    /// The id of the tab that is open when the page loads: that of a form which was refused.
    fn open_tab(&self) -> &'static str {
        if self.draft.notes.is_some() {
            "private-notes"
        } else if self.page.error_at("chat").is_some() || !self.draft.chat.is_empty() {
            "talk"
        } else {
            "moves"
        }
    }

    fn can_answer(&self, request: &DrawRequest) -> bool {
        request.is_open() && request.answer.is_none() && self.game.side == Some(!request.side)
    }

    fn open_question(&self) -> Option<i32> {
        open_question(self.game, &self.history)
    }

    fn grounds(&self) -> &'static [Ground] {
        Ground::VARIANTS
    }

    /// Typed text whose form is no longer on the page.
    fn orphaned_draft(&self) -> Option<&str> {
        let Draft { message, answer, to_question, with_move, .. } = self.draft;
        [message, answer, to_question, with_move]
            .into_iter()
            .find(|text| !text.is_empty())
            .filter(|_| self.page.general_error().is_some())
    }
}
