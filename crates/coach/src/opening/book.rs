//! X's chances in the 26 named openings, by the number of fifth moves that must be offered. The
//! search takes minutes, so its results are kept in `assets/renju-openings.txt`.

use std::fmt::Write;

use bondesjakk_core::{BoardSize, Position, Rule, Setup};
use bondesjakk_engine::Stop;
use club::NamedOpening;

use super::estimate::{Estimator, after};

const BOOK: &str = include_str!("../../../../assets/renju-openings.txt");
const MOST_OFFERS: u8 = 12;
const FOURTH_MOVES: usize = 8;
const NODES: u64 = 900_000;

/// X's expected result with this many offers, if O finds the best fourth move.
pub fn chance(opening: NamedOpening, offers: u8) -> Option<f32> {
    let mut rows = BOOK.lines().map(str::split_whitespace);
    let mut row = rows.find(|row| row.clone().next() == Some(opening.ascii_name()))?;
    let percent: u8 = row.nth(offers.into())?.parse().ok()?;
    Some(f32::from(percent) / 100.0)
}

/// Searches out one line of the book.
pub fn book_line(opening: NamedOpening) -> Option<String> {
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5).ok()?;
    let position = Position::composed(setup, opening.cells(setup.size().centre())).ok()?;
    let mut estimator = Estimator { engine: &mut crate::engine(0), stop: &Stop::new() };
    let mut lowest = [1.0f32; MOST_OFFERS as usize];
    for fourth in estimator.best_moves(&position, FOURTH_MOVES, NODES) {
        let chances =
            estimator.chances_by_offers(&after(&position, fourth.cell)?, MOST_OFFERS, NODES);
        for (lowest, chance) in lowest.iter_mut().zip(chances) {
            *lowest = lowest.min(chance);
        }
    }
    let mut line = format!("{:<10}", opening.ascii_name());
    for chance in lowest {
        write!(line, " {:>3.0}", 100.0 * chance).ok()?;
    }
    Some(line)
}

#[test]
fn the_book_has_every_opening_and_more_offers_never_help_x() {
    for opening in NamedOpening::ALL {
        let chances: Vec<_> =
            (1..=MOST_OFFERS).map(|offers| chance(opening, offers).unwrap()).collect();
        assert!(chances.is_sorted_by(|fewer, more| fewer >= more), "{opening:?}");
    }
}
