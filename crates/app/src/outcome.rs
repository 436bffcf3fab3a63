use controller::{Ending, Player, Table};

/// How an ending feels to those at the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    PersonWon,
    PeopleLost,
    Draw,
    ComputersOnly,
}

impl Outcome {
    pub fn of(table: &Table) -> Option<Self> {
        Some(match table.ending()? {
            _ if !table.players().iter().any(Player::is_person) => Self::ComputersOnly,
            Ending::Winner(seat) if table.players()[seat].is_person() => Self::PersonWon,
            Ending::Winner(_) => Self::PeopleLost,
            Ending::Draw => Self::Draw,
        })
    }
}
