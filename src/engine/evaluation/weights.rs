//! The weights that follow from a variant's definition, and its amendments to them.

use slowmate_rules::{Captures, Class, Goal, Role, Variant};
use strum::VariantArray;

use super::geometry::Power;
use super::terms::{PieceTerm, Term, WEIGHTS};

/// A term's weight with all pieces on the board and with none, in thousandths of a chess pawn.
pub type Weight = [i32; 2];

/// Every weight of one variant.
#[derive(Clone)]
pub struct Weights {
    pub(super) variant: Variant,
    pub values: Box<[Weight; WEIGHTS]>,
}

impl Weights {
    /// The weights that the variant is played with.
    pub fn of(variant: Variant) -> Self {
        let mut weights = Self::derived(variant);
        let names = weights.names();
        for line in variant.weights().lines() {
            let amend = |weights: &mut Self| {
                let (name, numbers) = line.split_once(": ")?;
                let (index, _) = names.iter().find(|(_, known)| known == name)?;
                let (opening, ending) = numbers.split_once(' ')?;
                weights.values[*index] = [opening.parse().ok()?, ending.parse().ok()?];
                Some(())
            };
            amend(&mut weights).unwrap_or_else(|| panic!("{variant:?} has a bad weight: {line}"));
        }
        weights
    }

    /// The weights that differ from the derived ones, as the catalogue holds them.
    pub fn amendments(&self) -> String {
        let derived = Self::derived(self.variant);
        let lines = self.names().into_iter().filter_map(|(index, name)| {
            let weight @ [opening, ending] = self.values[index];
            (weight != derived.values[index]).then(|| format!("{name}: {opening} {ending}\n"))
        });
        lines.collect()
    }

    fn names(&self) -> Vec<(usize, String)> {
        let general = Term::VARIANTS.iter().map(|term| (term.index(), term.to_string()));
        let by_piece = self.variant.roles().flat_map(|role| {
            let symbol = self.variant.piece_type(role).symbol;
            PieceTerm::VARIANTS
                .iter()
                .map(move |term| (term.index(role), format!("{symbol} {term}")))
        });
        general.chain(by_piece).collect()
    }

    fn derived(variant: Variant) -> Self {
        let mut values = Box::new([[0; 2]; WEIGHTS]);
        for &term in Term::VARIANTS {
            values[term.index()] = general(variant, term);
        }
        for role in variant.roles() {
            let power = Power::of(variant, role);
            for &term in PieceTerm::VARIANTS {
                values[term.index(role)] = of_piece(variant, role, power, term);
            }
        }
        // Luck makes any lead less telling.
        if variant.has_chance() {
            values.as_flattened_mut().iter_mut().for_each(|weight| *weight /= 3);
        }
        Self { variant, values }
    }
}

fn general(variant: Variant, term: Term) -> Weight {
    if variant.captures() != Captures::Optional {
        return [0, 0];
    }
    let is_race = variant.goal() == Some(Goal::Race);
    let is_sharp =
        matches!(variant.goal(), Some(Goal::Checks(_))) || variant.has_destructive_captures();
    let danger = if is_race { 0 } else { 1 + i32::from(is_sharp) };
    match term {
        Term::Tempo => [140, 100],
        Term::Prey => [450, 400],
        Term::Threat => [280, 280],
        Term::LoosePrey => [250, 300],
        Term::LooseThreat => [100, 130],
        Term::Space => [10, 0],
        Term::DoubledPawn => [-90, -200],
        Term::IsolatedPawn => [-80, -100],
        Term::ConnectedPawn => [28, 25],
        Term::PassedPawn => [25, 40],
        Term::FreePawn => [10, 35],
        Term::EscortedPawn => [0, 12],
        Term::RunawayPawn => [0, 4000],
        Term::Shelter => [60 * danger, 0],
        Term::OpenKingFile => [-130 * danger, 0],
        Term::Siege => [14 * danger, 2 * danger],
        Term::WeakSquare => [90 * danger, 10 * danger],
        Term::KingThreat => [2400 * i32::from(variant.has_chance()); 2],
        Term::SafeCheck => [280 * danger, 80 * danger],
        Term::SafeDrop => [200, 200],
        Term::Reserves => [25, 25],
        Term::Flight => [30 * danger, 10 * danger],
        Term::Chase => [0, 90 * danger],
        Term::Checks => [1600, 1400],
        Term::Race => [170, 170],
    }
}

fn of_piece(variant: Variant, role: Role, power: Power, term: PieceTerm) -> Weight {
    use PieceTerm::*;
    let worth = power.worth();
    match (variant.goal(), variant.captures(), term) {
        (Some(Goal::LoseEverything), _, OnBoard) => return [-300, -900],
        (Some(Goal::LoseEverything), _, Mobility) => return [40, 40],
        (Some(Goal::LoseEverything), _, Contact) => return [-100, -100],
        (_, Captures::Only, OnBoard) => return [500 + worth / 10; 2],
        (_, Captures::Only, Contact) => return [60, 120],
        (_, Captures::Only | Captures::Compulsory, _) => return [0, 0],
        (Some(Goal::Extinction), _, Pair) => return [1200, 1200],
        _ => {}
    }
    let has_captives = variant.has_captives();
    let is_race = variant.goal() == Some(Goal::Race);
    match (variant.class(role), term) {
        // A king counts only where there may be several.
        (Class::Royal, OnBoard) => [2 * worth; 2],
        (Class::Royal, _) if is_race => [0, 0],
        (Class::Royal, CentralFile) => [-45, 45],
        (Class::Royal, CentralRank) => [0, 45],
        (Class::Royal, Advance) => [-220, 30],
        (Class::Royal, Mobility) if power.slides => [40, 40],
        (Class::Royal, _) => [0, 0],
        (Class::Pawn, OnBoard) => [worth * 9 / 10, worth * 13 / 10],
        (_, OnBoard) => [worth, worth * 21 / 20],
        (_, InHand) => [worth * 21 / 20; 2],
        (_, FirstInHand) => [200, 200],
        (Class::Pawn, CentralAdvance) => [22, 0],
        (Class::Pawn, Advance) => [0, 25],
        (_, KingAttack) if !is_race => [30, 5],
        (Class::Pawn, _) => [0, 0],
        (_, Pair) if power.is_colour_bound => [280, 480],
        (_, CentralFile | CentralRank) if !power.slides && !has_captives => [28, 22],
        (_, CentralFile) => [8, 8],
        (_, BackRank) if worth < 4500 && !has_captives => [-130, -30],
        (_, Mobility) => [32, 36],
        (_, OpenFile) if power.runs_on_files && worth < 8000 => [220, 70],
        (_, Guarded) => [30, 30],
        (_, NearOwnKing) if has_captives && !power.slides => [worth / 45; 2],
        (_, NearOtherKing) if has_captives => [worth.min(3500) / 50; 2],
        (_, NearOtherKing) if !is_race => [20, 10],
        (_, AimPastOne) if !is_race => [100, 60],
        _ => [0, 0],
    }
}
