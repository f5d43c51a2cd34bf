//! Finds the board that an address stands for.

use super::movetext::{self, MOST_ACTIONS};
use super::query::AnalysisQuery;
use super::state::{AnalysisBoard, Home, ViewOptions};
use crate::base::error::{Error, Result};
use crate::games::analysis::{self, Analysis, GameAnalysis, free_boards};
use crate::games::{self, GameView, chance};
use crate::pgn::{NodeId, START, Tree};
use crate::rules::{Color, Due, Position, Scoresheet, Variant};
use crate::web::App;
use crate::web::middleware::Client;
use crate::web::page::Page;

/// Up to this many bytes of moves, a board costs no more than a game's page.
const CHEAP_MOVES: usize = 1000;
/// The number of actions kept free in an address. A very long game is loaded from a later move to
/// leave this room.
const ROOM_TO_THINK: usize = 100;

/// A board that lacks the position which the query names shows its usual one.
pub async fn open(
    app: &App,
    client: Client,
    page: &Page,
    variant: Variant,
    query: &AnalysisQuery,
) -> Result<AnalysisBoard> {
    let is_long = query.moves.as_ref().is_some_and(|moves| moves.len() > CHEAP_MOVES);
    if is_long || query.access().is_some() || (query.game.is_some() && !query.holds_board()) {
        app.rate_limits.referee(client)?;
    }
    let game = match query.game {
        Some(id) => Some(games::view(&app.games, id, page.account.as_ref()).await?),
        None => None,
    };
    let (options, node) = (query.options(), query.node.map(|key| key.0 as usize));
    let mut board = match (query.access(), &game) {
        (Some(access), _) => {
            let (free, analysis) = free_boards::open(&app.db, variant, access).await?;
            at_end(analysis, Home::Free(free), options).at_id(node)
        }
        (None, _) if query.holds_board() => of_address(variant, query)?,
        (None, Some(game)) if game.side.is_some() => of_player(app, game, query).await?.at_id(node),
        (None, Some(game)) => of_spectator(game, query)?,
        (None, None) => fresh(variant, options),
    };
    board.game = game.filter(|game| game.variant() == board.variant());
    Ok(board)
}

fn at_end(analysis: Analysis, home: Home, options: ViewOptions) -> AnalysisBoard {
    let end = analysis.tree.end_of_line(START);
    AnalysisBoard::new(analysis, home, end, options)
}

/// A board at the variant's start. A random array is drawn here, and is kept in the address from
/// then on.
fn fresh(variant: Variant, options: ViewOptions) -> AnalysisBoard {
    let tree = Tree::new(variant.draw_start(&mut chance::generator()));
    at_end(Analysis::new(tree), Home::Address, options)
}

fn of_address(variant: Variant, query: &AnalysisQuery) -> Result<AnalysisBoard> {
    let start = match &query.fen {
        Some(fen) => Position::from_fen_or_view(variant, fen)?,
        None => variant.fixed_start().ok_or_else(|| Error::invalid("fen", "analysis-start"))?,
    };
    let tree = movetext::read(start, query.moves.as_deref().unwrap_or(""))?;
    Ok(at_end(Analysis::new(tree), Home::Address, query.options()).at_id(query.at))
}

/// The player's private analysis. It opens from their side of the board.
async fn of_player(app: &App, game: &GameView, query: &AnalysisQuery) -> Result<AnalysisBoard> {
    let (trees, analysis) = GameAnalysis::open(&app.db, game, query.wanted()).await?;
    let (variant, mut options) = (game.variant(), query.options());
    let bottom = variant.orientation(game.side.unwrap_or(Color::White));
    options.is_flipped |= query.node.is_none() && bottom != variant.orientation(Color::White);
    let at = after_ply(&analysis.tree, analysis.present.unwrap_or(START), query.ply);
    Ok(AnalysisBoard::new(analysis, Home::Game(trees), at, options))
}

/// A free board with the game's moves, unless any of them is secret.
fn of_spectator(game: &GameView, query: &AnalysisQuery) -> Result<AnalysisBoard> {
    let Some(sheet) = game.sight().disclosed() else {
        return Ok(fresh(game.variant(), query.options()));
    };
    let (first, (tree, present)) = last_part(sheet)?;
    let at = after_ply(&tree, present, query.ply.map(|ply| ply.saturating_sub(first)));
    Ok(AnalysisBoard::new(Analysis::new(tree), Home::Address, at, query.options()))
}

/// As much of a game's end as an address can hold, and the number of actions before that.
fn last_part(sheet: &Scoresheet) -> Result<(usize, (Tree, NodeId))> {
    let (play, played) = (sheet.playthrough(), sheet.played());
    let excess = (played.len() + ROOM_TO_THINK).saturating_sub(MOST_ACTIONS);
    let begins_turn =
        |&seq: &usize| matches!(play.view_after(seq).due, Due::Move | Due::Roll | Due::Mark);
    let Some(first) = (excess..played.len()).find(begins_turn).filter(|_| excess > 0) else {
        return Ok((0, analysis::tree_of(sheet)?));
    };
    let mut tree = Tree::new(Position::from_fen(play.variant(), &play.view_after(first).fen())?);
    let actions: Vec<String> = played[first..].iter().map(|step| step.action.clone()).collect();
    let end = tree.play_line(tree.cursor(START), &actions).map_err(analysis::refusal)?.node_id;
    Ok((first, (tree, end)))
}

/// The position after `ply` actions on the way to `present`.
fn after_ply(tree: &Tree, present: NodeId, ply: Option<usize>) -> NodeId {
    let way: Vec<NodeId> = tree.ancestry(present).collect();
    ply.and_then(|ply| way.into_iter().rev().nth(ply)).unwrap_or(present)
}
