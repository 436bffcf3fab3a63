//! Setting up a position, on a table of its own.

use bondesjakk_core::{Cell, Mark, Position, cell_name};
use table::{Game, MoveError, Player, Table};

use crate::refusal::Refusal;

const MAX_UNDO: usize = 500;

pub struct Editor {
    table: Table,
    position: Position,
    pen: Mark,
    earlier: Vec<Position>,
    undone: Vec<Position>,
}

impl Editor {
    /// Starts from the marks that `table` shows, with its players.
    pub fn new(table: &Table) -> Option<Self> {
        let shown = table.game().club_game()?.position().board();
        let marks: Vec<_> = shown.board().marks().collect();
        let position = Position::arranged(shown.setup(), &marks, shown.to_move()).ok()?;
        let table = table_of(&position, &table.players_by_side());
        Some(Self { table, position, pen: Mark::X, earlier: Vec::new(), undone: Vec::new() })
    }

    /// A new game from the position.
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn pen(&self) -> Mark {
        self.pen
    }

    pub fn set_pen(&mut self, pen: Mark) {
        self.pen = pen;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Gives each square the pen's mark, or takes it away if it has it.
    pub fn toggle(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let size = self.position.setup().size();
        let mut marks: std::collections::BTreeMap<_, _> = self.position.board().marks().collect();
        for &cell in cells {
            if !size.contains(cell) {
                let why = bondesjakk_core::SquareRefusal::OffBoard;
                return Err(MoveError::Square { name: cell_name(cell, size), why }.into());
            }
            if marks.insert(cell, self.pen) == Some(self.pen) {
                marks.remove(&cell);
            }
        }
        self.rearrange(marks.into_iter().collect(), self.position.to_move())
    }

    pub fn set_first_to_move(&mut self, first: Mark) -> Result<(), Refusal> {
        self.rearrange(self.position.board().marks().collect(), first)
    }

    pub fn clear(&mut self) -> Result<(), Refusal> {
        self.rearrange(Vec::new(), self.position.to_move())
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let position = self.earlier.pop().ok_or(Refusal::Pointless)?;
        let left = self.show(position);
        self.undone.push(left);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let position = self.undone.pop().ok_or(Refusal::Pointless)?;
        let left = self.show(position);
        self.earlier.push(left);
        Ok(())
    }

    fn rearrange(&mut self, marks: Vec<(Cell, Mark)>, to_move: Mark) -> Result<(), Refusal> {
        let position = Position::arranged(self.position.setup(), &marks, to_move);
        let position =
            position.ok().filter(|new| *new != self.position).ok_or(Refusal::Pointless)?;
        let left = self.show(position);
        if self.earlier.len() == MAX_UNDO {
            self.earlier.remove(0);
        }
        self.earlier.push(left);
        self.undone.clear();
        Ok(())
    }

    /// Gives the position that was shown until now.
    fn show(&mut self, position: Position) -> Position {
        self.table = table_of(&position, self.table.players());
        std::mem::replace(&mut self.position, position)
    }
}

fn table_of(position: &Position, players: &[Player]) -> Table {
    let players = players.iter().map(|player| Player { wins: 0, ..player.clone() });
    Table::new(Game::from_marks(&bondesjakk_core::Game::new(position.clone())), players)
}
