//! The look ahead. It follows who acts, so a side may act twice in a row, and chance between.

mod alpha_beta;
mod chance;
mod exchange;
mod history;
mod ordering;
mod pruning;
mod quiescence;
mod repetition;
mod root;
mod table;

use slowmate_rules::{Act, Actor, Captures, Color, Due, Node, Outcome, Playthrough};

use crate::Limit;
use crate::budget::{Budget, Spent};
use crate::evaluation::Evaluator;
use crate::score::{INFINITY, OVERWHELMING, Value, WIN};
use history::{Gist, History};
use ordering::Agenda;
use repetition::Trail;
pub(crate) use root::Candidate;
use table::Table;

/// No line is followed further, which bounds the stack.
const MOST_PLIES: usize = 80;

type Found<T = Value> = Result<T, Spent>;

/// What is asked of a node: its value for its [`decider`], if that lies between alpha and beta.
#[derive(Clone, Copy)]
struct Task {
    alpha: Value,
    beta: Value,
    /// The plies still to search. From zero down, only captures are tried.
    depth: i32,
    /// The moves on the board since the root.
    ply: usize,
    /// Whether the node may be on the line that both sides will choose.
    is_principal: bool,
}

impl Task {
    /// Asks only whether the value beats alpha.
    fn scouting(self) -> Self {
        Self { beta: self.alpha + 1, is_principal: false, ..self }
    }
}

pub(crate) struct Search<'a> {
    evaluator: &'a Evaluator,
    budget: Budget<'a>,
    table: Table,
    history: History,
    trail: Trail,
    spare_agendas: Vec<Agenda>,
    /// The evaluation at each ply of the present line.
    standings: [Value; MOST_PLIES],
    /// The ply that the latest skipped turn has led to.
    skipped_at: Option<usize>,
    /// The ply at which the game is drawn by its length.
    last_ply: usize,
    root_depth: usize,
    /// Whether a capture wins just what it takes, and can be declined. Most pruning relies on it.
    trusts_material: bool,
}

impl<'a> Search<'a> {
    pub fn new(evaluator: &'a Evaluator, limit: Limit<'a>) -> Self {
        let variant = evaluator.variant();
        Self {
            evaluator,
            budget: Budget::new(limit),
            table: Table::for_nodes(limit.nodes()),
            history: History::for_nodes(limit.nodes()),
            trail: Trail::default(),
            spare_agendas: Vec::new(),
            standings: [-INFINITY; _],
            skipped_at: None,
            last_ply: usize::MAX,
            root_depth: 0,
            trusts_material: variant.captures() == Captures::Optional
                && !variant.has_destructive_captures()
                && !variant.has_chance(),
        }
    }

    /// Takes in the game that has led to the root, for the draws that depend on it.
    pub fn recall(&mut self, game: &Playthrough) {
        (self.trail, self.last_ply) = (Trail::of(game), game.actions_left());
    }

    pub fn nodes(&self) -> u64 {
        self.budget.used()
    }

    /// The value of an act for the side that takes it. `task` has the depth that is left after it.
    fn attempt(&mut self, node: &Node, act: Act, gist: Gist, task: Task) -> Found {
        self.history.enter(task.ply, gist);
        let next = node.after(act);
        let task = Task { ply: task.ply + usize::from(!act.leaves_pick), ..task };
        if decider(&next) == decider(node) {
            self.visit(&next, task)
        } else {
            Ok(-self.visit(&next, Task { alpha: -task.beta, beta: -task.alpha, ..task })?)
        }
    }

    fn visit(&mut self, node: &Node, mut task: Task) -> Found {
        self.budget.pay_for_node()?;
        let (side, is_check) = (decider(node), node.is_check());
        if let Some(value) = self.verdict(node, task.ply, is_check) {
            return Ok(value);
        }
        if task.ply >= MOST_PLIES - 1 {
            return Ok(self.evaluator.evaluate(node, side));
        }
        // No win from here can be quicker than one that is known already.
        let quickest = WIN - task.ply as Value;
        if task.alpha >= quickest || task.beta <= -quickest {
            return Ok(if task.alpha >= quickest { quickest } else { -quickest });
        }
        if is_check && task.depth == 0 && task.ply < 2 * self.root_depth {
            task.depth = 1;
        }
        let is_kept = node.is_occurrence() && node.variant().has_repetition();
        if is_kept {
            self.trail.push(node, is_check);
        }
        let found = match (node.actor(), node.due()) {
            (Actor::Chance, _) => self.await_chance(node, task),
            (_, Due::Pick(_)) => self.decide(node, task, is_check),
            _ if task.depth > 0 => self.decide(node, task, is_check),
            _ => self.quiesce(node, task, is_check),
        };
        if is_kept {
            self.trail.pop();
        }
        found
    }

    /// The value of a node in which the game ends by a goal or by a rule of drawing.
    fn verdict(&self, node: &Node, ply: usize, is_check: bool) -> Option<Value> {
        if !node.is_occurrence() {
            return None;
        }
        if let Some(outcome) = node.goal_reached() {
            return Some(value_of(outcome, decider(node), ply));
        }
        if node.is_drawn() || ply >= self.last_ply {
            return Some(self.ending(node, ply));
        }
        let repeated =
            node.variant().has_repetition().then(|| self.trail.repetition(node, is_check));
        // The side that checks can still give way, so that loss is not yet forced.
        Some(value_of(repeated??, decider(node), ply).clamp(-OVERWHELMING / 10, OVERWHELMING / 10))
    }

    /// The value of a node in which the game is over: drawn, unless the position says otherwise.
    fn ending(&self, node: &Node, ply: usize) -> Value {
        node.outcome().map_or(0, |outcome| value_of(outcome, decider(node), ply))
    }
}

/// The side for which a node's value counts: the one that acts, or that moves after chance.
fn decider(node: &Node) -> Color {
    node.actor().side().unwrap_or(node.turn())
}

fn value_of(outcome: Outcome, side: Color, ply: usize) -> Value {
    match outcome.winner {
        Some(winner) if winner == side => WIN - ply as Value,
        Some(_) => ply as Value - WIN,
        None => 0,
    }
}
