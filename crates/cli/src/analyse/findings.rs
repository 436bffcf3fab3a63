use bondesjakk_core::{Cell, cell_name};
use coach::analysis::{Advice, EvenMoves, FifthMoves, Lines, SquareMap};

/// All that `analyse` has found out about a position.
pub struct Findings<'a> {
    pub position: &'a club::Position,
    /// The file name of the other engine whose estimates these are.
    pub engine: Option<String>,
    pub advice: Advice,
    pub map: SquareMap,
    /// None if it was not asked for.
    pub balance: Option<Vec<EvenMoves>>,
}

impl Findings<'_> {
    /// The best moves, the fifth moves or the offers.
    pub fn lines(&self) -> &Lines {
        match &self.advice {
            Advice::Place(lines) | Advice::Keep(lines) => lines,
            Advice::Offer(fifths) => &fifths.ranked,
            Advice::ChooseSide(sides) => {
                sides.fifth_moves.as_ref().map_or(&sides.lines, |fifths| &fifths.ranked)
            }
        }
    }

    pub fn fifth_moves(&self) -> Option<&FifthMoves> {
        match &self.advice {
            Advice::Offer(fifths) => Some(fifths),
            Advice::ChooseSide(sides) => sides.fifth_moves.as_ref(),
            Advice::Place(_) | Advice::Keep(_) => None,
        }
    }

    pub fn name(&self, cell: Cell) -> String {
        cell_name(cell, self.position.board().setup().size())
    }

    pub fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.name(cell)).collect()
    }
}
