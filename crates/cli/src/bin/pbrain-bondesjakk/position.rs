//! The manager's stones as a position under our own rules, which know only square boards.

use bondesjakk_core::{BoardSize, Cell, Game, Position, Region, Rule, Setup};

use crate::request::Reason;
use crate::stones::Stones;

/// FORBID has two digits for each coordinate.
const MAX_COORDINATE: i32 = 99;

/// None if the board is not square.
pub fn setup(board: Region, rule: Rule) -> Option<Setup> {
    let size = BoardSize::square(board.max.x as u32 + 1).ok().filter(|size| size.region() == board);
    Setup::new(size?, rule, 5).ok()
}

/// With us to move.
pub fn game(board: Region, rule: Rule, stones: &Stones) -> Result<Game, Reason> {
    let setup = setup(board, rule).ok_or("this needs a square board")?;
    let position = Position::arranged(setup, &stones.marks(), stones.our_mark());
    position.map(Game::new).map_err(|_| "a stone is off the board")
}

/// The squares that only mirror another move.
pub fn repeated_squares(board: Region, rule: Rule, stones: &Stones) -> Vec<Cell> {
    game(board, rule, stones).map_or(Vec::new(), |game| coach::analysis::repeated_squares(&game))
}

/// The answer to YXSHOWFORBID.
pub fn forbidden(board: Region, rule: Rule, stones: &Stones) -> Result<String, Reason> {
    let cells = match rule {
        Rule::Renju => game(board, rule, stones)?.position().forbidden_in(board),
        _ => Vec::new(),
    };
    let cells = cells.into_iter().filter(|cell| cell.x.max(cell.y) <= MAX_COORDINATE);
    let digits: String = cells.map(|cell| format!("{:02}{:02}", cell.x, cell.y)).collect();
    Ok(format!("FORBID {digits}."))
}
