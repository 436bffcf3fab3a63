//! Move strings such as `h8 i9` or `h8i9`.

use bondesjakk_core::{BoardSize, Setup, cell_name, parse_cells};

use crate::{Cause, Document, Draft, Loss, Place, ReadError, WriteError, framing};

/// Reads a move string as a game like `usual`, on a larger board if the moves need it.
pub fn read_moves(text: &str, usual: Setup) -> Result<Draft, ReadError> {
    let lettered = text.contains(|c: char| c.is_ascii_alphabetic());
    let mut size = if lettered {
        usual.size().side().map_or_else(BoardSize::default, |_| usual.size())
    } else {
        BoardSize::UNBOUNDED
    };
    let cells = parse_cells(text, size)
        .map_err(|error| Cause::Unexpected(error.text).at(Place::Move(error.number)))?;
    let needed = cells
        .iter()
        .map(|cell| cell.x.max(cell.y).max(0) as u32 + 1)
        .max()
        .ok_or(Cause::NoGame.at(Place::Whole))?;
    let mut length = Some(usual.length());
    if size.side().is_some_and(|side| side < needed) {
        let side = [15, 19, 20].into_iter().find(|&side| side >= needed).unwrap_or(needed);
        (size, length) = (BoardSize::square(side).map_err(|_| Cause::Size.at(Place::Whole))?, None);
    }
    let mut draft = Draft { size, length, rule: usual.rule(), ..Draft::default() };
    cells.into_iter().try_for_each(|cell| draft.push(cell))?;
    Ok(draft)
}

pub fn write(Document { game, names }: &Document) -> Result<(String, Vec<Loss>), WriteError> {
    let (cells, mut losses) = framing::plain_line(game, game.history().collect())?;
    let size = game.position().setup().size();
    losses.extend(size.side().is_some_and(|side| side != 15).then_some(Loss::Size));
    losses.extend(names.iter().any(|name| !name.is_empty()).then_some(Loss::Names));
    Ok((
        cells.into_iter().map(|cell| cell_name(cell, size)).collect::<Vec<_>>().join(" ") + "\n",
        losses,
    ))
}
