//! Yixin's `.sav`: the height, the width, the number of moves, and a row and a column for each.

use bondesjakk_core::{BoardSize, Cell};

use crate::{Cause, Draft, Loss, Place, ReadError};

pub fn read(text: &str) -> Result<Draft, ReadError> {
    let lines = text.lines().zip((1..).map(Place::Line));
    let mut words =
        lines.flat_map(|(line, place)| line.split_whitespace().map(move |word| (word, place)));
    let mut number = || match words.next() {
        Some((word, place)) => word.parse::<u16>().map_err(|_| Cause::unexpected(word).at(place)),
        None => Err(Cause::Truncated.at(Place::Whole)),
    };
    let (height, width, moves) = (number()?, number()?, number()?);
    let size =
        BoardSize::square(height.max(width).into()).map_err(|_| Cause::Size.at(Place::Line(1)))?;
    let mut draft = Draft { size, ..Draft::default() };
    for _ in 0..moves {
        let (row, column) = (number()?, number()?);
        draft.place(Cell::new(column.into(), i32::from(height) - 1 - i32::from(row)))?;
    }
    if height != width {
        draft.lose(Loss::Size);
    }
    match words.next() {
        Some((word, place)) => Err(Cause::unexpected(word).at(place)),
        None => Ok(draft),
    }
}
