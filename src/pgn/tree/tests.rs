use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::*;
use crate::pgn::{PgnError, PgnGame};
use crate::rules::{Army, Due, catalogue};

const AWKWARD_TEXTS: [&str; 8] = [
    "a } b { c",
    "one\r\n%two\n\n\n[Event \"x\"]\n\n1. e4 {",
    "[%clk 0:01] [%cal Ge2e4] [%",
    "; ) ( $1 1-0 *",
    "  \u{a0}Žluťoučký\u{a0}kůň\u{a0}\n\t♞ \0 \u{fffd}",
    "<script>",
    "%",
    "[",
];

fn read(text: &str) -> Tree {
    Tree::read(text, catalogue::standard()).unwrap().tree
}

fn text(tree: &Tree) -> String {
    tree.movetext().unwrap().replace('\n', " ")
}

fn refusal(text: &str) -> String {
    let PgnError { message, .. } = Tree::read(text, catalogue::standard()).unwrap_err();
    format!("{message:?}")
}

fn random_tree(start: Position, random: &mut StdRng) -> Tree {
    let mut tree = Tree::new(start);
    let squares: Vec<_> = tree.variant().shape().squares().collect();
    for _ in 0..12 {
        let mut cursor = tree.cursor(*tree.node_ids().choose(random).unwrap());
        for _ in 0..random.random_range(1..12) {
            let play = cursor.sheet.playthrough();
            let actions = match play.actor().side().filter(|_| play.due() == Due::SetUp) {
                Some(side) => vec![Army::usual(tree.variant(), side).action()],
                None => play.legal_actions(),
            };
            let Some(action) = actions.choose(random) else { break };
            tree.play(&mut cursor, action).unwrap();
        }
    }
    for _ in 0..20 {
        let at = *tree.node_ids().choose(random).unwrap();
        let [from, to] = [(); 2].map(|()| *squares.choose(random).unwrap());
        let [introduction, comment] =
            [(); 2].map(|()| Comment::new(AWKWARD_TEXTS.choose(random).unwrap()));
        let ink = *Ink::VARIANTS.choose(random).unwrap();
        let annotations = Annotations {
            introduction,
            comment,
            glyphs: [Glyph(random.random()), Glyph(1)].into(),
            arrows: vec![Arrow { ink, from, to }],
            circles: vec![Circle { ink, square: to }],
            commands: Vec::new(),
        };
        tree.annotate(at, annotations).unwrap();
        tree.promote(*tree.node_ids().choose(random).unwrap());
    }
    tree
}

#[test]
fn annotated_trees_of_every_variant_come_back_and_merge() {
    let random = &mut StdRng::seed_from_u64(19);
    for variant in catalogue::all() {
        let start = variant.draw_start(random);
        let [mut tree, other] = [(); 2].map(|()| random_tree(start.clone(), random));
        assert!(tree.size() > 12, "{variant:?}");
        tree.merge(&other).unwrap();
        for at in other.node_ids() {
            let path = other.path(START, at).into_iter().map(|node| &node.played.action);
            let (ours, theirs) =
                (tree.annotations(tree.find(path).unwrap()), other.annotations(at));
            let prose = format!("{} {}", ours.introduction, ours.comment);
            assert!(theirs.comment.paragraphs().all(|paragraph| prose.contains(paragraph)));
            assert!(ours.glyphs.is_superset(&theirs.glyphs));
        }

        let pgn = tree.write([], None).unwrap();
        let game = Tree::read(&pgn, catalogue::standard()).unwrap();
        assert!(game.unplayed.is_empty() && game.tree == tree, "{pgn}");
        let mut stored = Tree::from_movetext(start, &tree.movetext().unwrap()).unwrap();
        stored.merge(&other).unwrap();
        assert!(stored == tree, "{pgn}");
    }
}

#[test]
fn annotations_of_other_programs_are_read() {
    for (written, kept) in [
        (
            "{Start} 1.e4!? e5?? +- 2.Nf3 N $0 $999",
            "{Start} 1. e4 $5 e5 $4 $18 2. Nf3 $0 $146 {$999}",
        ),
        ("1. e4 {a} {b} ; c\n% escaped\ne5 1-0 {d}", "1. e4 {a b c} 1... e5 {d}"),
        (
            "1. e4 {a [%clk\n1:00] b [%cal Ge2e4,Oa1a2] [%csl Rd4] [% c}",
            "1. e4 {[%csl Rd4] [%cal Ge2e4] [%clk 1:00] [%cal Oa1a2] a b [ % c}",
        ),
        (
            "1. e4 ({Or} $142 1. d4 (1. c4) d5 0-1) {a} e5",
            "1. e4 {a} ({Or} 1. d4 $142 d5 {0-1}) (1. c4) 1... e5",
        ),
        ("1. e4 (1. e4 c5) (1. Jf3) e5", "1. e4 (1. Nf3) 1... e5 (1... c5)"),
        ("1. e4! (1. e4 e5) (1. e4 c5) 1-0", "1. e4 $1 (1. e4 e5 (1... c5))"),
        ("1. e4 f5 2. Qh5+! g6", "1. e4 f5 2. Qh5+ $1 g6"),
        ("[Result \"+/-\"]\n1. e4 e5 +/-", "1. e4 e5"),
    ] {
        assert_eq!(text(&read(written)), kept);
        assert_eq!(read(kept), read(written));
        assert!(PgnGame::read(written).unwrap().may_be_annotated());
    }
    assert!(!PgnGame::read("1. e4 f5 2.Qh5+ 1-0").unwrap().may_be_annotated());
    let tree = read("1. e4 {[%eval 0.2] Good [%clk 1:00]}");
    assert_eq!(tree.annotations(tree.end_of_line(START)).comment.as_str(), "Good");
}

#[test]
fn what_cannot_be_played_stays_as_a_comment() {
    for (written, kept) in [
        ("1. e4 (1. d4 {a} -- 2. e4 {b}) e5", "1. e4 (1. d4 {a  -- 2. e4 (b)}) 1... e5"),
        ("1. e4 ({Or} 1. e5 d5) e5", "1. e4 {(Or 1. e5 d5)} 1... e5"),
        ("1. e4 e5 2. Z0 Nc6 3. d4 1-0", "1. e4 e5 {2. Z0 Nc6 3. d4}"),
    ] {
        let game = Tree::read(written, catalogue::standard()).unwrap();
        assert_eq!((text(&game.tree).as_str(), game.unplayed.len()), (kept, 1));
    }
    assert!(refusal("1. e4 e5 2. Ke3").contains("Ke3"));
    let stored = Tree::recall(catalogue::standard().sample_start(), "1. e4 e5 2. Ke3").unwrap();
    assert_eq!(text(&stored), "1. e4 e5 {2. Ke3}");
}

#[test]
fn lines_are_promoted_deleted_and_follow_a_game() {
    let mut tree = read("1. e4 (1. d4) ({Or} 1. c4 e5 (1... c5)) e5");
    let sicilian = tree.find(["c2c4", "c7c5"]).unwrap();
    tree.promote(sicilian);
    tree.promote(sicilian);
    assert_eq!(text(&tree), "1. e4 ({Or} 1. c4 c5 (1... e5)) (1. d4) 1... e5");
    tree.make_main_line(sicilian);
    assert_eq!(text(&tree), "1. c4 {Or} (1. e4 e5) (1. d4) 1... c5 (1... e5)");
    tree.delete(tree.find(["c2c4"]).unwrap());
    assert_eq!((text(&tree).as_str(), tree.size()), ("1. e4 (1. d4) 1... e5", 3));

    let game = read("1. e4 c5 2. Nf3");
    let end = tree.follow(&game.cursor(game.end_of_line(START)).sheet).unwrap();
    assert_eq!(text(&tree), "1. e4 (1. d4) 1... c5 (1... e5) 2. Nf3");
    assert_eq!(end, tree.end_of_line(START));
    let elsewhere = read("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] *");
    assert_eq!(tree.merge(&elsewhere), Err(TreeError::OtherStart));
    assert_eq!(tree.follow(&elsewhere.cursor(START).sheet), Err(TreeError::OtherStart));
}

#[test]
fn a_tree_is_read_up_to_its_limits_and_refused_beyond() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    let wide = |actions: usize| format!("1. e4 {}", "(1. d4)".repeat(actions - 1));
    let comment = |length| format!("1. e4 {{{}}}", "ž".repeat(length));
    let commands =
        |count| (0..count).fold("1. e4".to_owned(), |it, n| format!("{it} {{[%n {n}]}}"));
    let cases: [(&dyn Fn(usize) -> String, _, _); 4] = [
        (&nested, Tree::DEEPEST, "pgn-too-deep"),
        (&wide, Tree::MOST_ACTIONS, "pgn-too-many-actions"),
        (&comment, Tree::LONGEST_COMMENT, "pgn-long-comment"),
        (&commands, Tree::MOST_COMMANDS, "pgn-too-many-commands"),
    ];
    for (game, most, key) in cases {
        assert!(read(&game(most)).is_annotated());
        assert!(refusal(&game(most + 1)).contains(key), "{key}");
    }

    // Each move of the knights is a variation inside the one before.
    let mut tree = Tree::new(catalogue::standard().sample_start());
    let mut cursor = tree.cursor(START);
    for action in ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(Tree::DEEPEST + 1) {
        let pawn_move = ["a3", "a6"][cursor.sheet.played().len() % 2];
        tree.play(&mut cursor.clone(), pawn_move).unwrap();
        tree.play(&mut cursor, action).unwrap();
    }
    assert_eq!(tree.movetext(), Err(TreeError::TooDeep));
}

#[test]
fn a_letter_that_has_come_off_its_move_is_no_glyph() {
    let read = |text| Tree::read(text, catalogue::standard());
    assert!(read("1. e4 e5 2. N f3 N c6").is_err());
    assert_eq!(
        read("1. e4 e5 2. f3 N c6").unwrap().tree.movetext().unwrap(),
        "1. e4 e5 2. f3 $146 c6"
    );
}
