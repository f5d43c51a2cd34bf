//! Random pairs of Dark Chess games that one player cannot tell apart. What a player sees is worked
//! out here anew: a view that showed too much must not also decide which games look alike.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use slowmate::rules::{Color, Playthrough, Position, catalogue};

const LINES: [(i8, i8); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const JUMPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
const EMPTY: char = '.';

/// A board's 64 cells, from a8 to h1.
pub fn cells(fen: &str) -> Vec<char> {
    let symbols = fen.split(' ').next().unwrap().chars().filter(|&symbol| symbol != '/');
    let run = |symbol: char| symbol.to_digit(10).map_or(vec![symbol], |n| vec![EMPTY; n as usize]);
    symbols.flat_map(run).collect()
}

/// The cells as `side` sees them, with `?` for those in fog.
pub fn view(fen: &str, side: Color) -> Vec<char> {
    let (board, is_white) = (cells(fen), side == Color::White);
    let index = |file: i8, rank: i8| {
        ((0..8).contains(&file) && (0..8).contains(&rank)).then(|| ((7 - rank) * 8 + file) as usize)
    };
    let (forward, pawn_rank) = if is_white { (1, 1) } else { (-1, 6) };
    let mut lit = Vec::new();
    for (file, rank) in (0..8).flat_map(|file| (0..8).map(move |rank| (file, rank))) {
        let piece = board[index(file, rank).unwrap()];
        if piece == EMPTY || piece.is_ascii_uppercase() != is_white {
            continue;
        }
        lit.extend(index(file, rank));
        let pawn_steps = [(-1, forward), (0, forward), (1, forward)];
        let (steps, reach) = match piece.to_ascii_uppercase() {
            'P' => (&pawn_steps[..], 1),
            'N' => (&JUMPS[..], 1),
            'K' => (&LINES[..], 1),
            'R' => (&LINES[..4], 7),
            'B' => (&LINES[4..], 7),
            _ => (&LINES[..], 7),
        };
        for (right, up) in steps {
            for square in (1..=reach).map_while(|n| index(file + n * right, rank + n * up)) {
                lit.push(square);
                if board[square] != EMPTY {
                    break;
                }
            }
        }
        let is_free = |n| board[index(file, rank + n * forward).unwrap()] == EMPTY;
        if piece.eq_ignore_ascii_case(&'P') && rank == pawn_rank && is_free(1) && is_free(2) {
            lit.extend(index(file, rank + 2 * forward));
        }
    }
    let fields: Vec<&str> = fen.split(' ').collect();
    if let [file, rank] = *fields[3].as_bytes()
        && (fields[1] == "w") == is_white
    {
        lit.extend(index((file - b'a') as i8, (rank - b'1') as i8 - forward));
    }
    (0..64).map(|square| if lit.contains(&square) { board[square] } else { '?' }).collect()
}

#[derive(Clone)]
pub struct Line {
    position: Position,
    pub actions: Vec<String>,
}

impl Line {
    pub fn fen(&self) -> String {
        self.position.fen()
    }

    /// Each way to go on that leaves both kings, in random order but with captures first.
    fn sequels(&self, rng: &mut StdRng) -> Vec<Self> {
        let sequel = |legal| Self {
            position: self.position.after(legal),
            actions: [&self.actions[..], &[self.position.action(legal)]].concat(),
        };
        let mut lines: Vec<Self> = self.position.legal_moves().into_iter().map(sequel).collect();
        lines.retain(|line| Playthrough::new(line.position.clone()).outcome().is_none());
        lines.shuffle(rng);
        lines.sort_by_cached_key(|line| cells(&line.fen()).iter().filter(|&&c| c != EMPTY).count());
        lines
    }
}

/// Two games of so many plies that end in different positions. `blind` has made the same moves in
/// both and seen the same after every ply; without one, the games have only their length in common.
pub fn draw(fen: &str, blind: Option<Color>, plies: usize, rng: &mut StdRng) -> [Line; 2] {
    let position = Position::from_fen(catalogue::find("dark").unwrap(), fen).unwrap();
    let start = Line { position, actions: Vec::new() };
    let attempt =
        |_| (0..plies).try_fold([start.clone(), start.clone()], |p, _| step(p, blind, rng));
    let mut pairs = (0..100).filter_map(attempt);
    pairs.find(|[first, second]| cells(&first.fen()) != cells(&second.fen())).unwrap()
}

fn step(pair: [Line; 2], blind: Option<Color>, rng: &mut StdRng) -> Option<[Line; 2]> {
    let is_own_move = blind == Some(pair[0].position.turn());
    let [firsts, seconds] = pair.map(|line| {
        let seen = |line: Line| (blind.map(|side| view(&line.fen(), side)), line);
        line.sequels(rng).into_iter().map(seen).collect::<Vec<_>>()
    });
    firsts.iter().find_map(|(seen, first)| {
        let alike = seconds.iter().filter(|(also_seen, _)| also_seen == seen).map(|(_, line)| line);
        let is_same_move = |second: &&Line| second.actions.last() == first.actions.last();
        let second = if is_own_move {
            alike.into_iter().find(is_same_move)
        } else {
            alike.min_by_key(is_same_move)
        };
        Some([first.clone(), second?.clone()])
    })
}
