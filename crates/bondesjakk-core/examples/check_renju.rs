//! Compares the renju rule with a table of answers. Each line of the file holds the moves of a
//! 15×15 position, a tab, and every square that is forbidden for X.

use std::error::Error;

use bondesjakk_core::{BoardSize, Position, Rule, Setup, parse_cells};

fn main() -> Result<(), Box<dyn Error>> {
    let table = std::fs::read_to_string(std::env::args().nth(1).ok_or("usage: check_renju FILE")?)?;
    let size = BoardSize::default();
    let mut wrong = 0;
    for (index, line) in table.lines().enumerate() {
        let (moves, answer) = line.split_once('\t').unwrap_or((line, ""));
        let position =
            Position::composed(Setup::new(size, Rule::Renju, 5)?, parse_cells(moves, size)?)?;
        let mut expected = parse_cells(answer, size)?;
        expected.sort();
        let found = position.forbidden_in(size.region());
        if found != expected {
            println!("line {}: expected {expected:?}, found {found:?}", index + 1);
            wrong += 1;
        }
    }
    println!("{} positions, {wrong} wrong", table.lines().count());
    if wrong == 0 { Ok(()) } else { Err("the answers differ".into()) }
}
