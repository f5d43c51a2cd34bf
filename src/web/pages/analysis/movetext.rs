//! The moves of a tree as its address holds them, in the order of PGN: `e2e4 e7e5 (c7c5 g1f3) g1f3`.

use std::iter::Peekable;

use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::pgn::{Cursor, START, Tree, TreeToken};
use crate::rules::Position;

/// The most actions in an address. A stored tree may have more.
pub const MOST_ACTIONS: usize = 2000;
/// How deeply variations may be nested in an address.
const DEEPEST: usize = 40;

/// Parses a tree's text, and checks that every action is legal. Any accepted spelling will do.
pub fn read(start: Position, text: &str) -> Result<Tree> {
    let spaced = text.replace('(', " ( ").replace(')', " ) ");
    // An action that is written again adds nothing to the tree, but must be judged again.
    require_small(spaced.split_whitespace().filter(|word| !is_bracket(word)).count())?;
    let mut words = spaced.split_whitespace().peekable();
    let mut tree = Tree::new(start);
    let mut cursor = tree.cursor(START);
    read_line(&mut tree, &mut words, &mut cursor, 0)?;
    if words.next().is_some() { Err(stray_bracket()) } else { Ok(tree) }
}

fn read_line<'a>(
    tree: &mut Tree,
    words: &mut Peekable<impl Iterator<Item = &'a str>>,
    cursor: &mut Cursor,
    depth: usize,
) -> Result<()> {
    require_shallow(depth)?;
    while let Some(action) = words.next_if(|word| !is_bracket(word)) {
        let (fork, seq) = (cursor.node_id, cursor.sheet.played().len());
        // Going back spares a copy of the whole game for each variation.
        let go_back = |cursor: &mut Cursor| {
            cursor.node_id = fork;
            cursor.sheet.take_back_to(seq);
        };
        play(tree, cursor, action)?;
        if words.peek() == Some(&"(") {
            while words.next_if_eq(&"(").is_some() {
                go_back(cursor);
                read_line(tree, words, cursor, depth + 1)?;
                words.next_if_eq(&")").ok_or_else(stray_bracket)?;
            }
            go_back(cursor);
            play(tree, cursor, action)?;
        }
    }
    Ok(())
}

fn play(tree: &mut Tree, cursor: &mut Cursor, text: &str) -> Result<()> {
    let number = cursor.sheet.played().len() + 1;
    tree.play(cursor, text).map_err(|error| {
        let located = Message::new("error-at-action").number("number", number);
        Error::invalid("moves", "illegal-move")
            .with(|_| located.excerpt("text", text).nested("cause", error.message()))
    })
}

/// Leaves out the annotations. Fails for a tree whose text could not be read again.
pub fn write(tree: &Tree) -> Result<String> {
    require_small(tree.size())?;
    let (mut words, mut depth) = (Vec::new(), 0);
    for token in tree.tokens() {
        words.push(match token {
            TreeToken::Action(at) => tree.node(at).map_or("", |node| &node.played.action),
            TreeToken::Open => "(",
            TreeToken::Close => ")",
        });
        depth =
            depth + usize::from(token == TreeToken::Open) - usize::from(token == TreeToken::Close);
        require_shallow(depth)?;
    }
    Ok(words.join(" ").replace("( ", "(").replace(" )", ")"))
}

fn is_bracket(word: &str) -> bool {
    matches!(word, "(" | ")")
}

fn require_small(actions: usize) -> Result<()> {
    if actions > MOST_ACTIONS {
        return Err(Error::invalid("moves", "analysis-too-large")
            .with(|message| message.number("most", MOST_ACTIONS)));
    }
    Ok(())
}

fn require_shallow(depth: usize) -> Result<()> {
    if depth > DEEPEST {
        return Err(Error::invalid("moves", "analysis-too-deep")
            .with(|message| message.number("most", DEEPEST)));
    }
    Ok(())
}

fn stray_bracket() -> Error {
    Error::invalid("moves", "analysis-bracket")
}
