//! A board as the protocol describes it.

use bondesjakk_core::{Cell, Mark, Rule, Setup};

use super::error::ProgramError;
use super::order::Listed;

/// The largest board that another engine is offered.
const MAX_SIDE: u32 = 100;
/// The square that stands for a pass.
const PASS: &str = "-1,-1";

/// A square as the protocol writes it: the column, and the row from the top.
pub type Point = [i32; 2];

#[derive(Clone, Copy)]
pub struct Grid {
    pub side: i32,
}

impl Grid {
    pub fn of(setup: Setup) -> Result<Self, ProgramError> {
        let side = setup.size().side().filter(|&side| side <= MAX_SIDE && setup.length() == 5);
        Ok(Self { side: side.ok_or(ProgramError::Unsupported)? as i32 })
    }

    /// No square is a pass.
    pub fn name(self, cell: Option<Cell>) -> String {
        cell.map_or(PASS.to_owned(), |cell| format!("{},{}", cell.x, self.side - 1 - cell.y))
    }

    /// It may be off the board.
    pub fn cell(self, [x, y]: Point) -> Cell {
        Cell::new(x, (self.side - 1).saturating_sub(y))
    }

    /// The lines between `BOARD` and `DONE`, for an engine that plays `me`.
    pub fn listing(self, marks: &[Listed], me: Mark) -> String {
        let line = |&(cell, mark): &Listed| {
            format!("{},{}\n", self.name(cell), if mark == me { 1 } else { 2 })
        };
        marks.iter().map(line).collect()
    }
}

/// Reads `x,y`.
pub fn point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some([x.trim().parse().ok()?, y.trim().parse().ok()?])
}

/// The value of `INFO rule`.
pub fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Exact => 1,
        Rule::Renju => 4,
        Rule::Caro => 8,
        Rule::CaroExact => 9,
    }
}
