use std::collections::HashMap;

use proptest::prelude::any;
use proptest::sample::Index;

use crate::property::{check, steps};
use crate::{Act, Actor, Acts, Node, Playthrough, catalogue};

/// The nodes that follow, each with its act unless chance leads to it.
fn successors(node: &Node) -> Vec<(Option<Act>, Node)> {
    if node.actor() == Actor::Chance {
        return node.chances().map(|next| (None, next)).collect();
    }
    let mut acts = Acts::default();
    node.list_acts(&mut acts);
    acts.iter().map(|act| (Some(act), node.after(act))).collect()
}

#[test]
fn a_node_goes_on_exactly_as_its_game_does() {
    for variant in catalogue::all() {
        check(variant.key(), 1, steps(any::<Index>(), 120), |choices| {
            let mut game = Playthrough::new(variant.sample_start());
            let mut states_by_key = HashMap::new();
            for choice in choices {
                if game.outcome().is_some() {
                    game.take_back_to(0);
                }
                let (node, seq) = (game.node(), game.seq());
                let (successors, legal) = (successors(&node), game.present().legal_actions());
                assert_eq!(successors.len(), legal.len());
                for (place, (act, next)) in successors.iter().enumerate() {
                    let action = act.map_or_else(|| legal[place].clone(), |act| node.action(act));
                    assert!(legal.contains(&action), "{action:?} in {}", node.position().fen());
                    game.push(action);
                    assert_eq!(next.key(), game.node().key());
                    let state = game.key_after(seq + 1);
                    assert_eq!(*states_by_key.entry(next.key()).or_insert(state.clone()), state);
                    game.take_back_to(seq);
                }
                let acts = successors.iter().filter_map(|(act, _)| *act);
                let is_loud = |&Act { played, .. }: &Act| {
                    let piece = node.moved_role(played).unwrap().of(node.turn());
                    let is_in_zone =
                        variant.promotion_zone(piece).contains(node.destination(played));
                    node.victim(played).is_some() || (is_in_zone && played.promotion().is_some())
                };
                let mut captures = Acts::default();
                node.list_captures(&mut captures);
                let captures: Vec<Act> = captures.iter().collect();
                assert_eq!(captures, acts.filter(is_loud).collect::<Vec<_>>());
                game.push(choice.get(&legal).clone());
            }
        });
    }
}
