use super::{TERRAIN_SYMBOLS, rights};
use crate::rules::definition::Goal;
use crate::rules::{Cell, Color, Piece, Position, Square};

impl Position {
    pub fn fen(&self) -> String {
        let rows: Vec<String> =
            (0..self.rules().shape.ranks).rev().map(|rank| self.fen_row(rank)).collect();
        let mut fields = vec![
            rows.join("/") + &self.fen_hands(),
            if self.turn == Color::White { "w" } else { "b" }.to_owned(),
            rights::write_first_moves(self),
            rights::write_en_passant(self),
        ];
        if let Some(Goal::Checks(needed)) = self.rules().goal {
            let left = |color| needed.saturating_sub(self.checks_given[color]);
            fields.push(format!("{}+{}", left(Color::White), left(Color::Black)));
        }
        fields.extend([self.quiet_plies.to_string(), self.move_number.to_string()]);
        fields.join(" ")
    }

    fn fen_row(&self, rank: u8) -> String {
        let cells: Vec<Cell> = (0..self.rules().shape.files)
            .map(|file| self.board.cell(Square::new(file, rank)))
            .collect();
        let runs = cells.chunk_by(|a, b| (a, b) == (&Cell::Empty, &Cell::Empty));
        runs.map(|run| match run[0] {
            Cell::Empty => run.len().to_string(),
            Cell::Piece(piece) => self.fen_symbol(piece),
            terrain => TERRAIN_SYMBOLS
                .iter()
                .filter(|entry| entry.1 == terrain)
                .map(|entry| entry.0)
                .collect(),
        })
        .collect()
    }

    fn fen_hands(&self) -> String {
        if self.rules().hands.is_none() {
            return String::new();
        }
        let held = |color| {
            self.hand(color)
                .map(move |(role, count)| self.fen_symbol(role.of(color)).repeat(count.into()))
        };
        format!("[{}]", Color::BOTH.into_iter().flat_map(held).collect::<String>())
    }

    fn fen_symbol(&self, piece: Piece) -> String {
        piece.color.cased(self.rules().piece_type(piece.role).symbol)
    }
}
