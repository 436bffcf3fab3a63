use table::Table;

/// What becomes of a person's turn when they can do nothing but end it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StuckTurns {
    Wait,
    End,
}

impl StuckTurns {
    /// The computer that has something to do, or else the person whose turn is to be ended.
    pub fn seat_that_acts_by_itself(self, table: &Table) -> Option<usize> {
        let game = table.game();
        match table.awaited_computer() {
            None if self == Self::End && game.forced_act().is_some() => game.seat_to_act(),
            computer => computer,
        }
    }
}
