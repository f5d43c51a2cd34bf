//! Looks at each piece once, counts its own terms, and notes what the other terms need.

use slowmate_rules::{ByColor, Class, Color, MAX_ROLES, Node, Piece, Square, SquareSet};

use super::Evaluator;
use super::geometry::distance;
use super::tally::Tally;
use super::terms::{PieceTerm, Term};

/// Pieces fall into this many classes of value. To attack one of a higher class is a threat.
pub(super) const TIERS: usize = 4;

/// What one side has, and what it commands.
#[derive(Default)]
pub(super) struct Forces {
    pub king: Option<Square>,
    pub pawns: SquareSet,
    pub pawn_attacks: SquareSet,
    /// The pieces that are neither royal nor pawns.
    pub officers: i32,
    /// Their value, with that of the hand.
    pub material: i32,
    pub attacks: SquareSet,
    /// The attacks of all but the royal pieces.
    pub guards: SquareSet,
    pub double_attacks: SquareSet,
    /// The squares that each kind of officer can go to.
    pub reach: [SquareSet; MAX_ROLES],
    /// The force that bears on the opponent's king.
    pub siege: i32,
    by_tier: [SquareSet; TIERS],
    attacks_by_tier: [SquareSet; TIERS],
}

impl Forces {
    fn note_attacks(&mut self, attacks: SquareSet) {
        self.double_attacks |= self.attacks & attacks;
        self.attacks |= attacks;
    }
}

/// A count of squares on a scale on which each further one adds less.
pub(super) fn diminished(squares: usize) -> i32 {
    const SCALE: [i32; 16] = [0, 5, 9, 12, 14, 16, 18, 20, 21, 22, 23, 24, 25, 26, 27, 28];
    SCALE.get(squares).copied().unwrap_or(21 + squares as i32 / 2)
}

impl Evaluator {
    /// Finds the kings and the pawns, which the other pieces are judged by.
    pub(super) fn muster(
        &self,
        node: &Node,
        side: Color,
        forces: &mut Forces,
        tally: &mut impl Tally,
    ) {
        let (variant, shape) = (self.variant(), self.variant().shape());
        let (mut seen, mut paired) = (0_u16, 0_u16);
        for square in node.side(side) {
            let Some(piece) = node.piece(square) else { continue };
            let (kind, bit) = (&self.kinds[piece.role.index()], 1 << piece.role.index());
            tally.place(shape, piece, square);
            tally.add_for(piece.role, PieceTerm::Pair, seen & !paired & bit != 0);
            (seen, paired) = (seen | bit, paired | (seen & bit));
            match kind.class {
                Class::Royal => forces.king = Some(square),
                Class::Pawn => {
                    let attacks = variant.threats(piece, square);
                    forces.pawns |= square;
                    forces.pawn_attacks |= attacks;
                    forces.note_attacks(attacks);
                }
                Class::Ordinary => {
                    forces.officers += 1;
                    forces.material += kind.power;
                }
            }
        }
        (forces.guards, forces.attacks_by_tier[0]) = (forces.pawn_attacks, forces.pawn_attacks);
        if variant.has_hands() {
            for (role, count) in node.hand(side) {
                tally.add_for(role, PieceTerm::InHand, count);
                tally.add_for(role, PieceTerm::FirstInHand, 1);
                forces.material += self.kinds[role.index()].power * i32::from(count);
            }
        }
    }

    /// Counts what a side's pieces other than pawns can do.
    pub(super) fn deploy(
        &self,
        node: &Node,
        side: Color,
        forces: &mut ByColor<Forces>,
        tally: &mut impl Tally,
    ) {
        let (own, other) = match side {
            Color::White => (&mut forces.white, &forces.black),
            Color::Black => (&mut forces.black, &forces.white),
        };
        let (variant, blockers, enemies) = (self.variant(), node.blockers(), node.side(!side));
        let useless = node.side(side) | other.pawn_attacks | node.holes();
        let zone = other.king.map_or(SquareSet::EMPTY, |king| self.around(!side, king).zone);
        for from in node.side(side) - own.pawns {
            let Some(piece @ Piece { role, .. }) = node.piece(from) else { continue };
            let (kind, scope) = (&self.kinds[role.index()], variant.scope(piece, from, blockers));
            let reach = (scope.moves - blockers) | (scope.attacks & blockers);
            tally.add_for(
                role,
                PieceTerm::Mobility,
                diminished((reach - useless).len()) - kind.usual_mobility,
            );
            tally.add_for(role, PieceTerm::Contact, (scope.attacks & enemies).len() as i32);
            own.note_attacks(scope.attacks);
            if kind.class == Class::Royal {
                continue;
            }
            own.guards |= scope.attacks;
            own.reach[role.index()] |= reach;
            own.by_tier[kind.tier] |= from;
            own.attacks_by_tier[kind.tier] |= scope.attacks;
            if self.pawn.is_some() {
                tally.add_for(
                    role,
                    PieceTerm::OpenFile,
                    !own.pawns.meets(self.around(side, from).file),
                );
            }
            if let Some(king) = own.king {
                tally.add_for(role, PieceTerm::NearOwnKing, nearness(from, king));
            }
            let Some(king) = other.king else { continue };
            tally.add_for(role, PieceTerm::NearOtherKing, nearness(from, king));
            if scope.attacks.meets(zone) {
                let squares = (scope.attacks & zone).len() as i32;
                tally.add_for(role, PieceTerm::KingAttack, squares);
                own.siege += 2 + squares.min(3);
            }
            if variant.threats(piece, from).contains(king) {
                count_aim(piece, from, king, blockers, tally);
            }
        }
    }

    /// Counts the guards of a side's pieces, and its threats to the opponent's.
    pub(super) fn count_threats(
        &self,
        node: &Node,
        side: Color,
        forces: &ByColor<Forces>,
        tally: &mut impl Tally,
    ) {
        let (own, other) = (&forces[side], &forces[!side]);
        for square in (node.side(side) - own.pawns - own.king) & own.attacks {
            if let Some(piece) = node.piece(square) {
                tally.add_for(piece.role, PieceTerm::Guarded, 1);
            }
        }
        let (mut cheaper, mut threatened) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for tier in 1..TIERS {
            cheaper |= own.attacks_by_tier[tier - 1];
            threatened |= other.by_tier[tier] & cheaper;
        }
        let loose = (node.side(!side) & own.attacks) - other.attacks - other.king;
        let is_to_move = node.turn() == side;
        tally.add(Term::Tempo, is_to_move);
        tally.add(if is_to_move { Term::Prey } else { Term::Threat }, threatened.count() as i32);
        tally.add(
            if is_to_move { Term::LoosePrey } else { Term::LooseThreat },
            loose.count() as i32,
        );
        tally.add(Term::Space, (own.attacks - self.halves[side]).len() as i32);
    }
}

fn nearness(square: Square, king: Square) -> i32 {
    [0, 4, 3, 1].get(distance(square, king) as usize).copied().unwrap_or(0)
}

/// Counts a piece that is in line with the opponent's king, by the pieces between them.
fn count_aim(
    piece: Piece,
    from: Square,
    king: Square,
    blockers: SquareSet,
    tally: &mut impl Tally,
) {
    let files = i32::from(king.file()) - i32::from(from.file());
    let ranks = i32::from(king.rank()) - i32::from(from.rank());
    if files != 0 && ranks != 0 && files.abs() != ranks.abs() {
        return;
    }
    let between = (1..distance(from, king)).map(|steps| {
        let along = |start: u8, way: i32| (i32::from(start) + steps * way.signum()) as u8;
        Square::new(along(from.file(), files), along(from.rank(), ranks))
    });
    let terms = [PieceTerm::Aim, PieceTerm::AimPastOne, PieceTerm::AimPastTwo];
    if let Some(&term) = terms.get(between.filter(|&square| blockers.contains(square)).count()) {
        tally.add_for(piece.role, term, 1);
    }
}
