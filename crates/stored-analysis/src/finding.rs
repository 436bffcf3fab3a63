use bondesjakk_core::Cell;
use coach::Outlook;

/// What is known of a position, for the side to move.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub outlook: Outlook,
    /// That of the search behind an estimate.
    pub depth: u32,
    /// The best play. It may be empty.
    pub line: Vec<Cell>,
}

impl Finding {
    /// `line` runs from the position to the five.
    pub fn of_win(line: Vec<Cell>) -> Self {
        Self { outlook: Outlook::Wins(line.len().div_ceil(2)), depth: 0, line }
    }

    pub fn is_proved(&self) -> bool {
        !matches!(self.outlook, Outlook::Chance(_))
    }

    /// What `cell` is worth, if it leads to this position.
    pub(crate) fn before(&self, cell: Cell) -> Self {
        let outlook = match self.outlook.opposite() {
            Outlook::Wins(moves) => Outlook::Wins(moves + 1),
            other => other,
        };
        Self { outlook, depth: self.depth + 1, line: [&[cell], &self.line[..]].concat() }
    }

    /// The first move of the line, and what is then known of the position after it.
    pub(crate) fn after_first_move(&self) -> Option<(Cell, Self)> {
        let (&first, rest) = self.line.split_first()?;
        let outlook = match self.outlook.opposite() {
            Outlook::Loses(moves) => Outlook::Loses(moves.saturating_sub(1)),
            other => other,
        };
        Some((first, Self { outlook, depth: self.depth.saturating_sub(1), line: rest.into() }))
    }

    /// Orders findings from a quick loss to a quick win.
    pub(crate) fn worth(&self) -> f32 {
        match self.outlook {
            Outlook::Wins(moves) => 1.0 + 1.0 / (1.0 + moves as f32),
            Outlook::Loses(moves) => -1.0 / (1.0 + moves as f32),
            Outlook::Chance(chance) => chance,
        }
    }
}
