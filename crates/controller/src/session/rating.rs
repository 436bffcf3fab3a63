//! Which results change the rating.

use table::{Control, Ending, Table};

use crate::progress::Achievement;

/// A smaller board plays too differently to be rated.
const SMALLEST_RATED: u32 = 13;

/// The result of a finished game of five in a row between a person and a level.
pub fn result(table: &Table) -> Option<Achievement> {
    let setup = table.game().setup()?;
    if setup.length() != 5 || setup.size().side().is_some_and(|side| side < SMALLEST_RATED) {
        return None;
    }
    let (person, level) = match [0, 1].map(|seat| &table.players()[seat].control) {
        [Control::Person, Control::Computer(level)] => (0, *level),
        [Control::Computer(level), Control::Person] => (1, *level),
        _ => return None,
    };
    let score = match table.ending()? {
        Ending::Draw => 0.5,
        Ending::Winner(seat) if seat == person => 1.0,
        Ending::Winner(_) => 0.0,
    };
    Some(Achievement::Played { level, score })
}
