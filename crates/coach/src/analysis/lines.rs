//! The best moves of a position, whichever engine found them.

use bondesjakk_core::Cell;
use bondesjakk_engine::{Analysis, Claim, ProgramAnalysis, ProgramLine, Variation};

use super::symmetry::Symmetries;
use crate::Outlook;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LinesRequest {
    /// How many lines to find.
    pub count: usize,
    /// First moves to leave out. Their mirrors are left out with them.
    pub without: Vec<Cell>,
}

impl LinesRequest {
    pub fn best(count: usize) -> Self {
        Self { count, without: Vec::new() }
    }
}

/// A move and what is expected to follow.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// Never empty.
    pub moves: Vec<Cell>,
    /// For the side whose mark comes first.
    pub outlook: Outlook,
    /// A forced result that the engine sees, but that is not proved. The outlook is then an estimate.
    pub claim: Option<Claim>,
    /// The other first squares that are the same move, turned or mirrored.
    pub mirrors: Vec<Cell>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lines {
    /// The best first. Empty if there is no move, or the search was stopped before it had one.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
}

impl Lines {
    /// Keeps the best of the lines that mirror each other, and names its mirrors.
    pub(super) fn with_mirrors(mut self, symmetries: &Symmetries) -> Self {
        let firsts = symmetries.distinct(self.lines.iter().map(|line| line.moves[0])).0;
        self.lines.retain(|line| firsts.contains(&line.moves[0]));
        for line in &mut self.lines {
            line.mirrors = symmetries.mirrors(line.moves[0]);
        }
        self
    }
}

impl Line {
    /// The same, with a proof taken as a claim.
    pub(crate) fn unproved(self) -> Self {
        let claim = match self.outlook {
            Outlook::Wins(moves) => Some(Claim::Wins(Some(moves))),
            Outlook::Loses(moves) => Some(Claim::Loses(Some(moves))),
            Outlook::Chance(_) => self.claim,
        };
        Self { outlook: self.outlook.unproved(), claim, ..self }
    }

    /// The line of `cell`, which leads to a position with this outlook, claim and best play.
    pub(crate) fn leading_to(
        cell: Cell,
        outlook: Outlook,
        claim: Option<Claim>,
        rest: &[Cell],
    ) -> Self {
        let outlook = match outlook.opposite() {
            Outlook::Wins(moves) => Outlook::Wins(moves + 1),
            outlook => outlook,
        };
        let claim = claim.map(|claim| match claim {
            Claim::Wins(moves) => Claim::Loses(moves),
            Claim::Loses(moves) => Claim::Wins(moves.map(|moves| moves + 1)),
        });
        Self { moves: [&[cell], rest].concat(), outlook, claim, mirrors: Vec::new() }
    }

    /// Orders lines from a quick loss to a quick win.
    pub(crate) fn worth(&self) -> f32 {
        match self.outlook {
            Outlook::Wins(moves) => 1.0 + 1.0 / (1.0 + moves as f32),
            Outlook::Loses(moves) => -1.0 / (1.0 + moves as f32),
            Outlook::Chance(chance) => chance,
        }
    }
}

impl From<Variation> for Line {
    fn from(Variation { moves, score }: Variation) -> Self {
        let likely = score.plies_to_end().filter(|_| !score.is_proved());
        let claim = likely.map(|plies| {
            let moves = Some(plies.div_ceil(2) as usize);
            if score.chance() > 0.5 { Claim::Wins(moves) } else { Claim::Loses(moves) }
        });
        Self { moves, outlook: score.into(), claim, mirrors: Vec::new() }
    }
}

impl From<ProgramLine> for Line {
    fn from(ProgramLine { moves, chance, claim }: ProgramLine) -> Self {
        Self { moves, outlook: Outlook::Chance(chance).unproved(), claim, mirrors: Vec::new() }
    }
}

impl From<Analysis> for Lines {
    fn from(Analysis { variations, depth, nodes }: Analysis) -> Self {
        Self { lines: variations.into_iter().map(Line::from).collect(), depth, nodes }
    }
}

impl From<ProgramAnalysis> for Lines {
    fn from(ProgramAnalysis { lines, depth, nodes, .. }: ProgramAnalysis) -> Self {
        Self { lines: lines.into_iter().map(Line::from).collect(), depth, nodes }
    }
}
