use bondesjakk_core::{BoardSize, Cell, Move, Rule, cell_name, parse_cells};
use club::{Fingerprint, Opening, Position};
use coach::analysis::binds_after;

/// What a position is stored under. It is the same in any order of moves, and any turn or mirror.
#[derive(Debug, Clone, Copy)]
pub struct PositionKey {
    fingerprint: Fingerprint,
    size: BoardSize,
    rule: Rule,
    /// The opening rule while it has a say in the position's value, and after the next mark.
    openings: [Option<Opening>; 2],
}

impl PositionKey {
    pub fn of(position: &Position) -> Self {
        let setup = position.board().setup();
        let opening = |marks| binds_after(position, marks).then_some(position.rules().opening);
        Self {
            fingerprint: Fingerprint::of(position.board()),
            size: setup.size(),
            rule: setup.rule(),
            openings: [opening(0), opening(1)],
        }
    }

    /// For a key that was made [`of`](Self::of) a position.
    pub fn after(self, cell: Cell) -> Self {
        let fingerprint = self.fingerprint.after(Move::Place(cell));
        Self { fingerprint, openings: [self.openings[1]; 2], ..self }
    }

    /// Nothing counts as proved while an opening rule may still swap the sides or limit the moves.
    pub(crate) fn can_be_proved(&self) -> bool {
        self.openings[0].is_none()
    }

    pub(crate) fn number(&self) -> i64 {
        self.fingerprint.key().cast_signed()
    }

    pub(crate) fn rules(&self) -> String {
        match self.openings[0] {
            Some(opening) => format!("{} {}", self.rule.key(), opening.key()),
            None => self.rule.key().into(),
        }
    }

    /// As it lies on the board that all the position's twins are turned to.
    pub(crate) fn write_line(&self, line: &[Cell]) -> String {
        let turn = self.fingerprint.standard_turn();
        let name = |&cell| cell_name(turn.apply(cell, self.size), self.size);
        line.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn read_line(&self, text: &str) -> Vec<Cell> {
        let turn = self.fingerprint.standard_turn().inverse();
        let cells = parse_cells(text, self.size).unwrap_or_default().into_iter();
        let on_board = cells.take_while(|&cell| self.size.contains(cell));
        on_board.map(|cell| turn.apply(cell, self.size)).collect()
    }
}
