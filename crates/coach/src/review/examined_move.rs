//! All that is known about one move of the game.

use bondesjakk_core::{Cell, Mark, Position, Region, Threat, ThreatKind};

use super::opening::OpeningVerdict;
use super::verdict::Verdict;

/// How far round the opponent's next move threats are looked for.
const SURROUNDINGS: i32 = 8;

#[derive(Debug, Clone, PartialEq)]
pub struct ExaminedMove {
    /// Passes and edits have numbers too, and no turn.
    pub number: usize,
    pub cell: Cell,
    pub mark: Mark,
    /// Who chose the square.
    pub seat: usize,
    pub before: Verdict,
    pub after: Verdict,
    /// The opponent's row that the move left open.
    pub ignored: Option<Threat>,
    /// Whether the best move, and each block, has had a search of its own.
    pub is_checked: bool,
    /// For a mark under an opening rule. It is graded by this alone.
    pub opening: Option<OpeningVerdict>,
}

impl ExaminedMove {
    /// Who wins by force after the move.
    pub fn winner_after(&self) -> Option<Mark> {
        let is_decided = self.after.is_won || self.after.is_lost;
        is_decided.then(|| if self.after.is_lost { self.mark } else { self.mark.opponent() })
    }
}

/// The four or open three that the opponent's `win` begins with, if it stood there before `cell`.
pub fn ignored(position: &Position, cell: Cell, win: &[Cell]) -> Option<Threat> {
    let first = *win.first()?;
    let threats = position.threats_in(Region { min: first, max: first }.grown(SURROUNDINGS));
    threats.into_iter().find(|threat| {
        let plies = if threat.kind == ThreatKind::Four { 1 } else { 3 };
        threat.mark != position.to_move()
            && win.len() == plies
            && threat.squares.contains(&first)
            && !threat.blocks.contains(&cell)
    })
}
