//! No side that can win is ever said to be unable to, and the referee passes the proofs on.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use serde_json::{Value, json};
use slowmate::rules::{Color, Effort, Playthrough, Position, Variant, catalogue};

use super::ask_referee;
use super::properties::seeded;

const WINS_PER_VARIANT: usize = 3;
const STARTS_PER_VARIANT: usize = 150;

#[test]
fn no_proof_denies_the_winner_of_a_game_at_any_stage() {
    for mut rng in seeded() {
        for variant in catalogue::all() {
            let games = (0..20_000).filter_map(|_| {
                let (winner, stages) = play_out(sparse_game(variant, &mut rng)?, 8, &mut rng);
                Some((winner?, stages))
            });
            let games: Vec<_> = games.take(WINS_PER_VARIANT).collect();
            assert_eq!(games.len(), WINS_PER_VARIANT, "{variant:?}");
            for (winner, stages) in games {
                for game in stages {
                    let fen = game.position().fen();
                    assert!(game.may_win(winner, Effort::Full), "{variant:?} {fen}: {winner}");
                }
            }
        }
    }
}

/// Random games are mostly won with queens and rooks. These begin with the doubtful material.
#[test]
fn no_game_is_won_by_a_side_whose_material_was_declared_too_little() {
    for mut rng in seeded() {
        let mut tried = 0;
        for variant in catalogue::all() {
            for _ in 0..STARTS_PER_VARIANT {
                let Some(game) = sparse_game(variant, &mut rng) else { continue };
                let (mover, fen) = (game.position().turn(), game.position().fen());
                if !game.can_win(mover) {
                    assert_ne!(play_out(game, 1, &mut rng).0, Some(mover), "{variant:?} {fen}");
                    tried += 1;
                }
            }
        }
        assert!(tried > 200, "only {tried} positions had too little material");
    }
}

/// Plays at random, but takes a move that ends the game. Gives the winner, if there is one, and
/// the game as it stood before each action.
fn play_out(
    mut game: Playthrough,
    most: usize,
    rng: &mut StdRng,
) -> (Option<Color>, Vec<Playthrough>) {
    let mut stages = Vec::new();
    while stages.len() < most {
        let (position, legal) = (game.position(), game.legal_actions());
        let last_moves = position.legal_moves().into_iter();
        let last_moves = last_moves.filter(|&it| position.after(it).legal_moves().is_empty());
        let endings = last_moves.map(|it| position.action(it)).filter(|it| legal.contains(it));
        let Some(action) = endings.choose(rng).or_else(|| legal.choose(rng).cloned()) else {
            break;
        };
        stages.push(game.clone());
        game.play(&action).unwrap();
    }
    (game.outcome().and_then(|outcome| outcome.winner), stages)
}

fn sparse_game(variant: Variant, rng: &mut StdRng) -> Option<Playthrough> {
    let start = Position::from_fen(variant, &sparse_fen(variant, rng)).ok()?;
    Some(Playthrough::new(start)).filter(|game| game.outcome().is_none())
}

/// The kings and a few other pieces, crowded into a corner so that mates are near. The
/// counters are often close to a limit or to an Ice Age. The variant may well refuse it.
fn sparse_fen(variant: Variant, rng: &mut StdRng) -> String {
    let (shape, sample) = (variant.shape(), variant.sample_start().fen());
    let (start, _) = sample.split_once([' ', '[']).unwrap();
    let army = || start.chars().filter(char::is_ascii_alphabetic);
    let mut men: Vec<char> = match variant.key() {
        "extinction" => "KQRBNPkqrbnp".chars().collect(),
        "maharajah" => vec!['M', 'k'],
        _ => ['K', 'k'].into_iter().filter(|&king| start.contains(king)).collect(),
    };
    let mut kinds: Vec<char> = army().filter(|letter| !"Kk".contains(*letter)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    men.extend((0..rng.random_range(1..=4)).map(|_| kinds.choose(rng).unwrap()));
    let hand = men.pop_if(|_| variant.has_hands() && rng.random());
    men.extend(start.contains('@').then_some('@'));
    men.extend("***".chars().filter(|_| start.contains('*')));
    men.extend("____".chars().filter(|_| variant.key() == "cheshire-cat"));

    let mut rows = vec![vec!['.'; shape.files.into()]; shape.ranks.into()];
    let left = if variant.key() == "xiangqi" { 2 } else { 0 };
    if left > 0 {
        rows[9][rng.random_range(3..6)] = men.remove(0);
    }
    let crowd = (0..4).flat_map(|row| (left..left + 4).map(move |file| (row, file)));
    let mut crowd: Vec<_> = crowd.collect();
    let cornered = men.iter().position(|&man| man == 'k').filter(|_| left == 0 && rng.random());
    men.swap(0, cornered.unwrap_or(0));
    crowd[usize::from(cornered.is_some())..].shuffle(rng);
    for (man, (row, file)) in men.into_iter().zip(crowd) {
        rows[row][file] = man;
    }
    let board = rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/");
    let count_empty = |board: String, run| board.replace(&".".repeat(run), &run.to_string());
    let board = (1..=10).rev().fold(board, count_empty);
    let hand = hand.map(|letter| format!("[{letter}]")).unwrap_or_default();
    let turn = if rng.random() { 'w' } else { 'b' };
    let quiet_plies = [0, 0, 98, 147, 149].choose(rng).unwrap();
    format!("{board}{hand} {turn} - - {quiet_plies} {}", rng.random_range(98..=100))
}

fn rulings(questions: &[Value]) -> Vec<Value> {
    let ruling = |answer: Value| {
        json!([answer["can_win"]["white"], answer["can_win"]["black"], answer["claims"]])
    };
    ask_referee(questions).into_iter().map(ruling).collect()
}

#[test]
fn the_referee_says_who_cannot_win_and_offers_the_claim_if_neither_can() {
    let (wall, queen) = ("3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w", "4k3/8/8/8/8/8/8/Q3K3 w");
    let found = rulings(&[
        json!({"variant": "chess", "fen": wall, "actions": ["Kd2", "Kd7"]}),
        json!({"variant": "chess", "fen": "7k/6Q1/8/8/8/8/8/K7 b"}),
        json!({"variant": "atomic", "fen": queen, "actions": ["Qa2", "Kd8"]}),
        json!({"variant": "knightmate", "fen": queen, "actions": ["Qa3", "Kf6"]}),
        json!({"variant": "chess", "fen": format!("{wall} - - 100 80")}),
        json!({"variant": "chess", "fen": "7k/6Q1/8/8/8/8/8/K7 b", "actions": ["Kxg7"]}),
    ]);
    let expected = [
        json!([false, false, ["dead-position"]]),
        json!([false, false, ["dead-position"]]),
        json!([true, false, []]),
        json!([true, false, []]),
        json!([false, false, ["move-limit", "dead-position"]]),
        json!([false, false, []]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_proof_tells_nothing_through_fog() {
    let fen = "4k3/8/8/8/8/8/8/R3K3 w - - 98 80";
    let viewers = [None, Some("white"), Some("black"), Some("spectator")];
    let found = rulings(&viewers.map(|it| json!({"variant": "dark", "fen": fen, "viewer": it})));
    assert_eq!(found[0], json!([false, false, []]));
    assert_eq!(found[1..], vec![json!([true, true, []]); 3]);
}

#[test]
fn the_limit_of_5000_actions_may_come_before_any_win() {
    let variant = catalogue::find("behemoth").unwrap();
    let round = "g1f3 behemoth:n1 g8f6 behemoth:s1 f3g1 behemoth:n1 f6g8 behemoth:s1";
    let actions: Vec<String> = round.split(' ').cycle().take(4999).map(str::to_owned).collect();
    let hopes = |count: usize| {
        let game = Playthrough::recall(variant.sample_start(), &actions[..count]).unwrap();
        Color::BOTH.map(|side| game.may_win(side, Effort::Quick))
    };
    assert_eq!([hopes(4991), hopes(4999)], [[true; 2], [false; 2]]);
}
