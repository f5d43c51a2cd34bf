//! From a tree to PGN.

use super::limits::at_most;
use super::{NodeId, START, Tree, TreeError};
use crate::pgn::GameResult;
use crate::pgn::write::{Movetext, tag_section};

/// A part of a tree, in the order of PGN: `e4 e5 (c5 Nf3) Nf3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeToken {
    Action(NodeId),
    Open,
    Close,
}

impl Tree {
    /// The actions and the brackets of variations, in the order of PGN.
    pub fn tokens(&self) -> Vec<TreeToken> {
        // Each task is a token to write, or a position whose continuation is due.
        let (mut tokens, mut tasks) = (Vec::new(), vec![(None, Some(START))]);
        while let Some((token, position)) = tasks.pop() {
            tokens.extend(token);
            let branches = position.map_or(&[][..], |at| self.branches(at));
            let Some((&main, variations)) = branches.split_first() else { continue };
            tokens.push(TreeToken::Action(main));
            tasks.push((None, Some(main)));
            for &variation in variations.iter().rev() {
                tasks.push((Some(TreeToken::Close), None));
                tasks.push((Some(TreeToken::Action(variation)), Some(variation)));
                tasks.push((Some(TreeToken::Open), None));
            }
        }
        tokens
    }

    /// The start, then each action in the order of PGN. An index into this list stays valid when
    /// the tree is written and read again.
    pub fn node_ids(&self) -> Vec<NodeId> {
        let node_id = |token| if let TreeToken::Action(at) = token { Some(at) } else { None };
        [START].into_iter().chain(self.tokens().into_iter().filter_map(node_id)).collect()
    }

    /// Writes a game in PGN's export format. The seven required tags are added if they are missing.
    /// `Result` and the tags that say how to read the moves replace any that are given.
    ///
    /// Fails for a tree that could not be read again, since edits can nest variations too deeply.
    pub fn write<'a>(
        &self,
        tags: impl IntoIterator<Item = (&'a str, String)>,
        result: Option<GameResult>,
    ) -> Result<String, TreeError> {
        let tags = tag_section(tags, self.variant(), Some(self.start.fen()), result);
        Ok(tags + &self.write_moves()?.end_with(result))
    }

    /// The moves and annotations without tags or result. Fails as [`write`](Self::write) does.
    pub fn movetext(&self) -> Result<String, TreeError> {
        Ok(self.write_moves()?.into_text())
    }

    fn write_moves(&self) -> Result<Movetext, TreeError> {
        let (mut text, mut depth) = (Movetext::default(), 0);
        self.write_annotations(&mut text, START)?;
        for token in self.tokens() {
            match token {
                TreeToken::Open => {
                    depth += 1;
                    at_most(depth, Self::DEEPEST, TreeError::TooDeep)?;
                    text.open_variation();
                }
                TreeToken::Close => {
                    depth -= 1;
                    text.close_variation();
                }
                TreeToken::Action(at) => {
                    let node = self.node(at).expect("only the start has no action");
                    text.comment(self.annotations(at).introduction.as_str());
                    text.action(node.side, node.move_number, &node.step, &node.played.notation);
                    self.write_annotations(&mut text, at)?;
                }
            }
        }
        at_most(text.bytes(), Self::LARGEST_TEXT, TreeError::TooLarge)?;
        Ok(text)
    }

    fn write_annotations(&self, text: &mut Movetext, at: NodeId) -> Result<(), TreeError> {
        let annotations = self.annotations(at);
        if annotations.is_empty() {
            return Ok(());
        }
        annotations.check_limits()?;
        annotations.glyphs.iter().for_each(|glyph| text.word(&glyph.to_string()));
        text.comment(&annotations.comment_with_commands());
        Ok(())
    }
}
