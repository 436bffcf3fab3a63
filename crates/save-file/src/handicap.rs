//! A handicap in a file. Its marks are the file's set-up.

use table::{Handicap, HandicapError, Table};

use crate::error::{Flaw, LoadError};
use crate::schema;

pub fn write(handicap: Handicap) -> schema::Handicap {
    schema::Handicap {
        player: handicap.seat as i64 + 1,
        marks: handicap.marks.into(),
        help: handicap.help,
    }
}

pub fn read(table: Table, saved: &schema::Handicap) -> Result<Table, LoadError> {
    let flaw = |error| LoadError::Flaw(Flaw::Handicap(error));
    let seat = usize::try_from(saved.player.saturating_sub(1));
    let handicap = Handicap {
        seat: seat.map_err(|_| flaw(HandicapError::NoSuchPlayer))?,
        marks: saved.marks.try_into().map_err(|_| flaw(HandicapError::TooManyMarks))?,
        help: saved.help,
    };
    table.with_placed_handicap(handicap).map_err(flaw)
}
