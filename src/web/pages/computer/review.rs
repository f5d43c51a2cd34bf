//! The page of a game's review.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};

use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games::{self, GameView};
use crate::pgn::{Arrow, Circle, Ink};
use crate::play::computer::reviews::{self, Review};
use crate::play::computer::{Severity, TurningPoint};
use crate::rules::{Color, Played, View};
use crate::web::App;
use crate::web::components::charts::ExpectationChart;
use crate::web::components::{Diagram, Marks, Notation, Shapes};
use crate::web::extract::Path;
use crate::web::page::Page;
use crate::web::pages::games::{Draft, conclude};
use crate::web::visitor::AccountOrGuest;

#[derive(Template)]
#[template(path = "computer/review.html")]
struct ReviewPage<'a> {
    page: &'a Page,
    game: &'a GameView,
    is_pending: bool,
    /// `None` until the review is done.
    chart: Option<ExpectationChart>,
    points: Vec<ShownPoint>,
}

struct ShownPoint {
    seq: usize,
    severity: Severity,
    /// The action, with its move's number.
    played: String,
    loss: String,
    diagram: Diagram,
}

impl ShownPoint {
    fn new(page: &Page, game: &GameView, point: &TurningPoint) -> Self {
        let (sight, notation) = (game.sight(), Notation::new(game.variant(), page.language));
        let number = sight.actions().nth(point.seq - 1).map_or(1, |action| action.move_number);
        let board = sight.board_after(point.seq - 1);
        let dots = if board.turn == Color::White { ". " } else { "… " };
        let percent = |expectation: f32| (expectation * 100.0).round() as i64;
        let loss = page.t("review-loss").arg("name", &*page.player_name(game.names()[point.side]));
        let better = page.t("review-better").arg("move", notation.show(&point.better.notation));
        let mut shapes = Shapes::default();
        draw_action(&mut shapes, &board, &point.played, Ink::Red);
        draw_action(&mut shapes, &board, &point.better, Ink::Green);
        Self {
            seq: point.seq,
            severity: point.severity,
            played: format!("{number}{dots}{}", notation.show(&point.played.notation)),
            loss: loss
                .arg("before", percent(point.before))
                .arg("after", percent(point.after))
                .to_string(),
            diagram: Diagram::new(page, &board, Marks::default(), better.to_string())
                .with_shapes(&shapes),
        }
    }
}

/// A move gets an arrow from its piece, and a drop or a mark gets a circle.
fn draw_action(shapes: &mut Shapes, board: &View, played: &Played, ink: Ink) {
    let mut squares = Vec::from_iter(board.variant.squares_of_action(&played.action));
    squares.sort_by_key(|square| played.action.find(square.name()));
    match squares[..] {
        [from, to] => shapes.arrows.push(Arrow { ink, from, to }),
        [square] => shapes.circles.push(Circle { ink, square }),
        _ => {}
    }
}

pub async fn show_review(
    State(app): State<App>,
    AccountOrGuest(player): AccountOrGuest,
    page: Page,
    Path(id): Path<GameId>,
) -> Result<Response> {
    let (page, game) = (&page, &games::view(&app.games, id, Some(&player)).await?);
    let review = reviews::read(&app.db, &player, game).await?;
    let (mut chart, mut points) = (None, Vec::new());
    if let Review::Done { expectations, turning_points } = &review {
        points.extend(turning_points.iter().map(|point| ShownPoint::new(page, game, point)));
        let marked = points.iter().map(|point| (point.seq, point.played.clone())).collect();
        chart = Some(ExpectationChart::new(page, game.sight(), expectations, marked));
    }
    page.render(&ReviewPage {
        page,
        game,
        is_pending: matches!(review, Review::Pending),
        chart,
        points,
    })
}

pub async fn request_review(
    State(app): State<App>,
    AccountOrGuest(player): AccountOrGuest,
    page: Page,
    Path(id): Path<GameId>,
) -> Result<Response> {
    let game = games::view(&app.games, id, Some(&player)).await?;
    let admit = || app.rate_limits.review(&player);
    match reviews::request(&app.db, &page.site, &player, &game, admit).await {
        Ok(()) => Ok(Redirect::to(&format!("/games/{id}/review")).into_response()),
        refused => conclude(&app, page, id, refused, Draft::default()).await,
    }
}
