//! One draw request, with all that an admin or a director needs to decide it.

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use super::grounds::{self, Finding};
use crate::admin::moderation::rulings::Rulings;
use crate::base::error::Result;
use crate::base::ids::DrawRequestId;
use crate::games::{self, GameView, overruled};
use crate::people::accounts::{Account, status};
use crate::play::draw_requests::assessment::Assessment;
use crate::play::draw_requests::decisions::{self, Verdict};
use crate::play::draw_requests::requests::{self, DrawRequest};
use crate::play::draw_requests::{self, History, evidence};
use crate::records::ratings::{self, GameRating, Rating};
use crate::rules::{ByColor, Color, Step};
use crate::web::App;
use crate::web::components::{
    BoardArea, BoardData, BoardQuery, Diagram, InteractiveBoard, Marks, Participant, status_text,
};
use crate::web::extract::{Path, Query, with_parameter};
use crate::web::page::Page;
use crate::web::pages::computer::OpinionPanel;

/// A public site with the tables of all endings. It takes a FEN with underscores for its spaces.
const PUBLIC_TABLEBASE: &str = "https://syzygy-tables.info/?fen=";

#[derive(Template)]
#[template(path = "draw_requests/case.html")]
struct CasePage<'a> {
    page: &'a Page,
    request: &'a DrawRequest,
    game: &'a GameView,
    history: History,
    /// `None` once the request is decided.
    assessment: Option<Assessment>,
    findings: Vec<Finding>,
    opinion: Option<OpinionPanel<'a>>,
    board: &'a InteractiveBoard<'a>,
    board_area: BoardArea<'a>,
    /// The number of the game's rulings so far.
    seen: usize,
    /// False if the admin plays in the game, and must leave it to another.
    may_rule: bool,
    can_take_back: bool,
}

pub async fn show_request(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Path(id): Path<DrawRequestId>,
    Query(board_query): Query<BoardQuery>,
) -> Result<Response> {
    let request = requests::get_for_arbiter(&app.db, &admin, id).await?;
    let game = games::view_even_unreadable(&app.games, request.game_id, Some(&admin)).await?;
    show(&app, &admin, &page, &request, &game, &board_query).await
}

/// Shows the game's secrets. It takes a form rather than a link, so that no look is logged by
/// accident.
pub async fn inspect_game(
    State(app): State<App>,
    admin: Account,
    mut page: Page,
    Path(id): Path<DrawRequestId>,
) -> Result<Response> {
    let request = requests::get_for_arbiter(&app.db, &admin, id).await?;
    page.address = format!("/admin/draw-requests/{id}");
    let game = match decisions::inspect(&app.games, &admin, id).await {
        Ok(game) => game,
        Err(error) => {
            let address = page.address.clone();
            page = page.retry(address, error)?;
            games::view_even_unreadable(&app.games, request.game_id, Some(&admin)).await?
        }
    };
    show(&app, &admin, &page, &request, &game, &BoardQuery::none(false)).await
}

async fn show(
    app: &App,
    admin: &Account,
    page: &Page,
    request: &DrawRequest,
    game: &GameView,
    board_query: &BoardQuery,
) -> Result<Response> {
    let history = draw_requests::history(&app.db, game, Some(admin)).await?.unwrap_or_default();
    let evidence =
        if request.is_open() { evidence::gather(&app.games, admin, game).await? } else { None };
    let opinion =
        if request.is_open() { OpinionPanel::load(app, page, admin, game).await? } else { None };
    let players = ByColor::from_fn(|side| game.player(side).id);
    let rating = |side| ratings::current(app.db.pool(), game.variant(), players[side]);
    let ratings =
        ByColor { white: rating(Color::White).await?, black: rating(Color::Black).await? };
    let seen = Rulings::load(&app.db, game, Some(admin)).await?.0.len();
    let may_rule = status::is_impartial(app.db.pool(), admin, players).await?;
    let can_take_back =
        admin.is_admin && overruled::find(app.db.pool(), game.id()).await?.is_some();

    let address = format!("/admin/draw-requests/{}", request.id);
    let sight = game.sight().read_only();
    let board = &InteractiveBoard::new(page, sight, board_query, &address, Color::White);
    let data = BoardData::of_game(board, None);
    page.render(&CasePage {
        page,
        request,
        game,
        assessment: (request.is_open())
            .then(|| Assessment::of(request, &history.requests, evidence.as_ref())),
        findings: evidence.map(|it| grounds::list(page, game, &it)).unwrap_or_default(),
        opinion,
        history,
        board,
        board_area: BoardArea::new(page, board, &data, |side| {
            participant(game, side, ratings[side])
        }),
        seen,
        may_rule,
        can_take_back,
    })
}

fn participant(game: &GameView, side: Color, rating: Rating) -> Participant<'_> {
    Participant::Player {
        name: &game.player(side).name,
        rating: Some(GameRating { rating, change: None }),
        countdown: game.state().is_running().then(|| game.countdown(side)),
        is_to_move: game.state().to_act() == Some(side),
        is_urgent: false,
    }
}

impl CasePage<'_> {
    fn status(&self) -> String {
        status_text(self.page, self.game.state(), self.game.names(), None)
    }

    /// The page that lists the reader's open requests.
    fn queue(&self) -> String {
        match self.game.competition().filter(|_| !self.page.is_admin()) {
            Some(place) => format!("/competitions/{}/director", place.link.id),
            None => "/admin".to_owned(),
        }
    }

    fn advice(&self) -> Option<Verdict> {
        self.assessment?.advice()
    }

    /// The address of the page that confirms a decision.
    fn confirmation(&self, verdict: Verdict) -> String {
        let (game, request, seq) = (self.game.id(), self.request.id, self.game.seq());
        format!("/admin/games/{game}/ruling?ruling={verdict}&request={request}&seq={seq}")
    }

    /// The position at the time of the request, or `None` if it still stands on the board.
    fn earlier_board(&self) -> Option<Diagram> {
        let (sight, asked_at) = (self.game.sight(), usize::try_from(self.request.seq).ok()?);
        let then = sight.board_after(asked_at);
        if then.changed_squares(&sight.board()).is_empty() {
            return None;
        }
        let since = sight.actions().skip(asked_at).filter(|entry| matches!(entry.step, Step::Move));
        let caption = self.page.t("case-board-then").arg("count", since.count());
        Some(Diagram::new(self.page, &then, Marks::default(), caption.to_string()))
    }

    /// The present position, or `None` while it is hidden.
    fn fen(&self) -> Option<String> {
        Some(self.game.sight().disclosed()?.playthrough().position().fen())
    }

    fn analysis(&self) -> Option<String> {
        let (board, fen) = (format!("/analysis/{}", self.game.variant().key()), self.fen()?);
        // The analysis board would load a game with secrets as a spectator sees it.
        Some(if self.game.sight().disclosed()?.playthrough().has_secrets(false) {
            with_parameter(&board, "fen", fen)
        } else {
            with_parameter(&board, "game", self.game.id())
        })
    }

    fn public_tablebase(&self) -> Option<String> {
        let play = self.game.sight().disclosed()?.playthrough();
        let is_offered = play.endgame().is_some() && self.game.side.is_none();
        is_offered.then(|| PUBLIC_TABLEBASE.to_owned() + &play.position().fen().replace(' ', "_"))
    }
}
