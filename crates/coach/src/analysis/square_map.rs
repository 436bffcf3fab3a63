//! Which squares hold, and which lose.

use std::collections::BTreeSet;

use bondesjakk_core::Cell;
use bondesjakk_engine::{Claim, Limits, ProgramError, Stop};

use super::analyst::Analyst;
use super::budget::Budget;
use super::opening_rule::{binds_after, candidates};
use super::ranking::{Ranking, Rated};
use super::symmetry::Symmetries;
use crate::Outlook;

/// How far from the marks the map goes.
const REACH: i32 = 2;

#[derive(Debug, Clone, PartialEq)]
pub struct MappedSquare {
    pub cell: Cell,
    /// For the side that takes the square. `Wins` and `Loses` are the solver's proofs.
    pub outlook: Outlook,
    pub claim: Option<Claim>,
    /// The square and the best play after it. For a square that loses, this is the refutation, to the five.
    pub line: Vec<Cell>,
    pub depth: u32,
}

impl MappedSquare {
    /// Whether it is proved to lose.
    pub fn loses(&self) -> bool {
        matches!(self.outlook, Outlook::Loses(_))
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct SquareMap {
    /// The best first. Mirrored squares are all listed, and agree.
    pub squares: Vec<MappedSquare>,
    /// Whether every square has had its first look.
    pub is_complete: bool,
}

impl SquareMap {
    pub fn get(&self, cell: Cell) -> Option<&MappedSquare> {
        self.squares.iter().find(|square| square.cell == cell)
    }
}

/// Rates every legal square within two of a mark, or those that an opening rule limits the move to.
/// A quick look at all of them comes first, which the limits do not cut short; then deeper rounds.
/// A limit of nodes is for all the searches together.
pub fn map_squares(
    analyst: &mut Analyst,
    game: &club::Game,
    limits: Limits,
    stop: &Stop,
    mut report: impl FnMut(SquareMap),
) -> Result<SquareMap, ProgramError> {
    let (position, board) = (game.position(), club::board_line(game));
    let squares = candidates(position, &board, REACH);
    let symmetries = Symmetries::of_board(position.board());
    let distinct = symmetries.distinct(squares.iter().copied()).0;
    let mut ranking = Ranking::new(board, distinct, !binds_after(position, 1));
    let map = |ranking: &Ranking| with_mirrors(ranking.rated(), &symmetries, &squares);
    ranking.run(analyst, &mut Budget::new(limits, stop), &mut |ranking, _| report(map(ranking)))?;
    Ok(map(&ranking))
}

fn with_mirrors(rated: Vec<Rated>, symmetries: &Symmetries, all: &BTreeSet<Cell>) -> SquareMap {
    let mut squares = Vec::new();
    for Rated { line, depth } in rated {
        let square = |cell, moves| MappedSquare {
            cell,
            outlook: line.outlook,
            claim: line.claim,
            line: moves,
            depth,
        };
        squares.push(square(line.moves[0], line.moves.clone()));
        for (image, symmetry) in symmetries.images(line.moves[0]) {
            if all.contains(&image) {
                squares.push(square(image, symmetry.apply_to_line(&line.moves)));
            }
        }
    }
    SquareMap { is_complete: squares.len() == all.len(), squares }
}
