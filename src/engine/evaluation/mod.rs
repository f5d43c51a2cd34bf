//! Judges a position without looking ahead. All that it knows of a variant is derived from the
//! variant's definition, but for the weights that the catalogue amends.

mod geometry;
mod kings;
mod pawns;
mod survey;
mod tally;
mod terms;
mod weights;

use std::sync::{LazyLock, OnceLock};

use slowmate_rules::{
    ByColor, Class, Color, MAX_SQUARES, Node, PerVariant, Piece, Role, Square, SquareSet, Variant,
};

use crate::score::{OVERWHELMING, Value};
use geometry::{Power, Surroundings};
pub(crate) use geometry::{advance, distance};
use survey::Forces;
use tally::{Sum, Tally};
use terms::{PieceTerm, WEIGHTS};
pub use weights::{Weight, Weights};

/// The whole, in the shares by which the two weights of a term count.
const WHOLE: i32 = 256;

/// What is worked out once for a kind of piece.
struct Kind {
    class: Class,
    /// Its derived value in centipawns, which no tuning changes.
    power: Value,
    /// Its value by the weights.
    worth: Value,
    /// What changes hands when it is taken.
    loss: Value,
    tier: usize,
    usual_mobility: i32,
    /// The sum of the terms that depend only on its square, for White and for Black.
    placed: [[Weight; MAX_SQUARES]; 2],
}

/// The evaluation of one variant.
pub struct Evaluator {
    weights: Weights,
    kinds: Vec<Kind>,
    pawn: Option<Role>,
    surroundings: ByColor<Vec<Surroundings>>,
    halves: ByColor<SquareSet>,
    /// The value of both sides' officers at the start.
    full_material: i32,
}

/// A position's evaluation in the form that tuning needs.
pub struct Counts {
    /// For each weight, White's count less Black's.
    pub counts: Vec<i32>,
    /// The centipawns for White that a count times its first and its second weight is worth.
    pub shares: [f32; 2],
}

impl Evaluator {
    /// The evaluation with the variant's own weights.
    pub fn of(variant: Variant) -> &'static Self {
        static ALL: LazyLock<PerVariant<OnceLock<Evaluator>>> =
            LazyLock::new(|| PerVariant::new(|_| OnceLock::new()));
        ALL[variant].get_or_init(|| Self::new(Weights::of(variant)))
    }

    pub fn new(weights: Weights) -> Self {
        let variant = weights.variant;
        let pawn = variant.roles().find(|&role| variant.class(role) == Class::Pawn);
        let surroundings = ByColor::from_fn(|side| {
            let mut all = vec![Surroundings::default(); MAX_SQUARES];
            for square in variant.shape().squares() {
                all[square.index()] =
                    Surroundings::of(variant, side, pawn.map(|role| role.of(side)), square);
            }
            all
        });
        let kinds: Vec<Kind> = variant.roles().map(|role| Kind::new(&weights, role)).collect();
        let start = variant.sample_start().view();
        let armies = Color::BOTH.into_iter().flat_map(|side| start.army(side));
        let officers = armies.filter(|&(role, _)| variant.class(role) == Class::Ordinary);
        let full_material = officers
            .map(|(role, squares)| kinds[role.index()].power * squares.len() as i32)
            .sum::<i32>()
            .max(1);
        let halves = ByColor::from_fn(|side| variant.half(side));
        Self { weights, kinds, pawn, surroundings, halves, full_material }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.weights.variant
    }

    pub(crate) fn class(&self, role: Role) -> Class {
        self.kinds[role.index()].class
    }

    pub(crate) fn worth(&self, role: Role) -> Value {
        self.kinds[role.index()].worth
    }

    pub(crate) fn loss(&self, role: Role) -> Value {
        self.kinds[role.index()].loss
    }

    /// Whether the side to move has a piece that is neither royal nor a pawn.
    pub(crate) fn has_officers(&self, node: &Node) -> bool {
        let mut pieces = node.side(node.turn()).filter_map(|square| node.piece(square));
        pieces.any(|piece| self.class(piece.role) == Class::Ordinary)
    }

    fn around(&self, side: Color, square: Square) -> &Surroundings {
        &self.surroundings[side][square.index()]
    }

    fn pawn_of(&self, side: Color) -> Piece {
        self.pawn.expect("only pawns ask for their kind").of(side)
    }

    /// How well a side stands, in centipawns.
    pub fn evaluate(&self, node: &Node, side: Color) -> Value {
        let mut sums = ByColor::from_fn(|_| Sum::new(self));
        let forces = &mut ByColor::default();
        self.count(node, forces, &mut sums);
        let lead =
            [0, 1].map(|stage| i64::from(sums[side].total[stage] - sums[!side].total[stage]));
        let opening = i64::from(self.opening_share(forces));
        let lead =
            (lead[0] * opening + lead[1] * (i64::from(WHOLE) - opening)) / i64::from(10 * WHOLE);
        let leader = if lead > 0 { side } else { !side };
        let lead = lead * i64::from(self.winnable_share(node, leader, forces)) / i64::from(WHOLE);
        lead.clamp((-OVERWHELMING).into(), OVERWHELMING.into()) as Value
    }

    pub fn counts(&self, node: &Node) -> Counts {
        let mut counts = ByColor::from_fn(|_| vec![0; WEIGHTS]);
        let forces = &mut ByColor::default();
        self.count(node, forces, &mut counts);
        let leader =
            if self.evaluate(node, Color::White) > 0 { Color::White } else { Color::Black };
        let (opening, winnable) =
            (self.opening_share(forces), self.winnable_share(node, leader, forces));
        Counts {
            counts: counts
                .white
                .iter()
                .zip(&counts.black)
                .map(|(white, black)| white - black)
                .collect(),
            shares: [opening, WHOLE - opening]
                .map(|share| (share * winnable) as f32 / (10 * WHOLE * WHOLE) as f32),
        }
    }

    fn count(&self, node: &Node, forces: &mut ByColor<Forces>, tallies: &mut ByColor<impl Tally>) {
        for side in Color::BOTH {
            self.muster(node, side, &mut forces[side], &mut tallies[side]);
        }
        for side in Color::BOTH {
            self.deploy(node, side, forces, &mut tallies[side]);
        }
        for side in Color::BOTH {
            let tally = &mut tallies[side];
            self.count_threats(node, side, forces, tally);
            self.count_pawns(node, side, forces, tally);
            self.count_king(node, side, forces, tally);
            self.count_siege(node, side, forces, tally);
        }
    }

    fn opening_share(&self, forces: &ByColor<Forces>) -> i32 {
        // Where captives come back, there is no ending.
        if self.variant().has_captives() {
            return WHOLE;
        }
        ((forces.white.material + forces.black.material) * WHOLE / self.full_material).min(WHOLE)
    }

    /// How much of its lead a side can hope to turn into a win.
    fn winnable_share(&self, node: &Node, leader: Color, forces: &ByColor<Forces>) -> i32 {
        let (variant, own, other) = (self.variant(), &forces[leader], &forces[!leader]);
        let needs_mate = variant.goal().is_none() && !variant.has_hands() && self.pawn.is_some();
        let is_thin = needs_mate && own.pawns.is_empty() && own.officers > 0 && own.officers <= 2;
        let share = match own.officers {
            0..=1 if own.pawns.is_empty() && !node.position().can_win(leader) => WHOLE / 16,
            _ if is_thin && (own.material - other.material < 400 || own.material < 400) => {
                WHOLE / 4
            }
            _ => WHOLE,
        };
        // A lead fades as the move limit nears, which makes the leader press on.
        let waited = if variant.has_move_limit() { node.quiet_plies().min(100) as i32 } else { 0 };
        share * (200 - waited) / 200
    }
}

impl Kind {
    fn new(weights: &Weights, role: Role) -> Self {
        let (variant, power) = (weights.variant, Power::of(weights.variant, role));
        let weighed = |term: PieceTerm, role| match weights.values[term.index(role)] {
            [opening, _] if variant.has_captives() => opening / 10,
            [opening, ending] => (opening + ending) / 20,
        };
        let place = |side| {
            let mut placed = [[0; 2]; MAX_SQUARES];
            for square in variant.shape().squares() {
                let mut counts = vec![0; WEIGHTS];
                counts.place(variant.shape(), role.of(side), square);
                let products = |stage: usize| {
                    counts
                        .iter()
                        .zip(weights.values.iter())
                        .map(move |(count, weight)| count * weight[stage])
                };
                placed[square.index()] = [0, 1].map(|stage| products(stage).sum());
            }
            placed
        };
        let worth = weighed(PieceTerm::OnBoard, role);
        let captive = if variant.has_captives() {
            weighed(PieceTerm::InHand, variant.unpromoted(role))
        } else {
            0
        };
        Self {
            class: variant.class(role),
            power: power.worth() / 10,
            worth,
            loss: worth + captive,
            tier: [1700, 4400, 7000].into_iter().filter(|&least| power.worth() >= least).count(),
            usual_mobility: survey::diminished((power.squares * 0.7) as usize),
            placed: Color::BOTH.map(place),
        }
    }
}
