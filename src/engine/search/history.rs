//! Which quiet acts have been good elsewhere in the search.

use slowmate_rules::{Act, Color, MAX_ROLES, MAX_SQUARES, Node, Origin};

use super::MOST_PLIES;

/// Each merit stays within this, above and below zero.
const MOST_MERIT: i32 = 8192;
const LANDINGS: usize = 2 * MAX_ROLES * MAX_SQUARES;
const ORIGINS: usize = MAX_SQUARES + MAX_ROLES;

/// An act as the tables know it.
#[derive(Clone, Copy, Default)]
pub(super) struct Gist {
    /// Stands for the piece and the square on which it lands.
    landing: u16,
    /// Stands for the side and the two squares.
    route: u16,
}

impl Gist {
    pub fn of(node: &Node, act: Act) -> Self {
        let side = usize::from(node.turn() == Color::Black);
        let role = node.moved_role(act.played).map_or(0, |role| role.index());
        let to = node.destination(act.played).index();
        let from = match act.played.origin() {
            Origin::Square(square) => square.index(),
            Origin::Hand(role) => MAX_SQUARES + role.index(),
        };
        Self {
            landing: ((side * MAX_ROLES + role) * MAX_SQUARES + to) as u16,
            route: ((side * ORIGINS + from) * MAX_SQUARES + to) as u16,
        }
    }
}

pub(super) struct History {
    by_route: Vec<i16>,
    /// A hash table of merits, by an act and one of the two before it.
    by_sequel: Vec<i16>,
    /// The act that the search is trying at each ply, after two blanks.
    line: [Gist; MOST_PLIES + 2],
    /// The last two quiet acts that refuted a node at each ply.
    killers: [[Option<Act>; 2]; MOST_PLIES + 1],
}

impl History {
    pub fn for_nodes(nodes: Option<u64>) -> Self {
        let sequels = nodes.unwrap_or(u64::MAX).clamp(1 << 12, 1 << 16).next_power_of_two() * 4;
        Self {
            by_route: vec![0; 2 * ORIGINS * MAX_SQUARES],
            by_sequel: vec![0; sequels as usize],
            line: [Gist::default(); _],
            killers: [[None; 2]; _],
        }
    }

    /// Notes the act that is tried at a ply.
    pub fn enter(&mut self, ply: usize, gist: Gist) {
        self.line[ply + 2] = gist;
    }

    fn sequels(&self, ply: usize, gist: Gist) -> [usize; 2] {
        [self.line[ply], self.line[ply + 1]].map(|earlier| {
            let pair = usize::from(earlier.landing) * (LANDINGS + 347) + usize::from(gist.landing);
            pair & (self.by_sequel.len() - 1)
        })
    }

    pub fn merit(&self, ply: usize, gist: Gist) -> i32 {
        let sequels = self.sequels(ply, gist).map(|slot| i32::from(self.by_sequel[slot]));
        i32::from(self.by_route[usize::from(gist.route)]) + sequels[0] + sequels[1]
    }

    pub fn killers(&self, ply: usize) -> [Option<Act>; 2] {
        self.killers[ply]
    }

    pub fn forget_killers(&mut self, ply: usize) {
        self.killers[ply] = [None; 2];
    }

    /// Learns that `best` refuted a node, after the `failed` had not.
    pub fn learn(&mut self, ply: usize, depth: i32, best: (Act, Gist), failed: &[Gist]) {
        if self.killers[ply][0] != Some(best.0) {
            self.killers[ply] = [Some(best.0), self.killers[ply][0]];
        }
        let reward = (200 * depth - 80).min(1600);
        self.adjust(ply, best.1, reward);
        for &gist in failed {
            self.adjust(ply, gist, -reward);
        }
    }

    fn adjust(&mut self, ply: usize, gist: Gist, reward: i32) {
        let shift = |merit: &mut i16| {
            *merit += (reward - i32::from(*merit) * reward.abs() / MOST_MERIT) as i16;
        };
        shift(&mut self.by_route[usize::from(gist.route)]);
        for slot in self.sequels(ply, gist) {
            shift(&mut self.by_sequel[slot]);
        }
    }
}
