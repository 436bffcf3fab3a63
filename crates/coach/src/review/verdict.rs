//! What the engine makes of one position.

use bondesjakk_core::{Cell, Mark};
use bondesjakk_engine::Variation;

use crate::Outlook;
use crate::analysis::Line;
use crate::outlook::DOUBT;

/// Between engines a small edge nearly always wins. Between people it takes this much more.
const SOFTENING: f32 = 2.0;

/// All of it is for the side to move.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub outlook: Outlook,
    /// Whether it loses by force, also where that rests on a search and not on a proof.
    pub is_lost: bool,
    pub is_won: bool,
    pub best: Option<Cell>,
    /// The proved win, of either side, against the longest defence.
    pub proof: Vec<Cell>,
    /// How deep the search went.
    pub depth: u32,
}

impl Verdict {
    pub fn settled(outlook: Outlook) -> Self {
        Self {
            outlook,
            is_lost: matches!(outlook, Outlook::Loses(_)),
            is_won: matches!(outlook, Outlook::Wins(_)),
            best: None,
            proof: Vec::new(),
            depth: u32::MAX,
        }
    }

    /// `proof` starts with a move of the side to move, and ends with the five.
    pub fn proved(proof: Vec<Cell>) -> Self {
        let (moves, wins) = (proof.len().div_ceil(2), proof.len() % 2 == 1);
        let outlook = if wins { Outlook::Wins(moves) } else { Outlook::Loses(moves) };
        Self { best: proof.first().copied(), proof, ..Self::settled(outlook) }
    }

    pub fn searched(best: &Variation, depth: u32) -> Self {
        Self::of_line(&best.clone().into(), depth)
    }

    pub fn of_line(best: &Line, depth: u32) -> Self {
        let outlook = best.outlook;
        let is_decided = best.claim.is_some() || !matches!(outlook, Outlook::Chance(_));
        Self {
            outlook,
            is_lost: is_decided && outlook.chance() < 0.5,
            is_won: is_decided && outlook.chance() > 0.5,
            best: best.moves.first().copied(),
            proof: Vec::new(),
            depth,
        }
    }

    /// The same, taken as won by the side that it favours.
    pub fn decided(self) -> Self {
        Self { is_lost: self.chance() < 0.5, is_won: self.chance() > 0.5, ..self }
    }

    /// Of the position before `cell` was played, if that is the best move there.
    pub fn before(&self, cell: Cell) -> Self {
        let outlook = match self.outlook.opposite() {
            Outlook::Wins(moves) => Outlook::Wins(moves + 1),
            // That one move loses does not prove that all do.
            Outlook::Loses(_) => Outlook::Chance(DOUBT),
            chance @ Outlook::Chance(_) => chance,
        };
        let is_proved = !self.proof.is_empty() || self.outlook == Outlook::Loses(0);
        Self {
            outlook,
            is_lost: self.is_won,
            is_won: self.is_lost,
            best: Some(cell),
            proof: if is_proved && self.is_lost {
                [&[cell], &self.proof[..]].concat()
            } else {
                Vec::new()
            },
            depth: self.depth.saturating_add(1),
        }
    }

    /// What may be said of the position: no win is certain unless there is a line to show.
    pub fn outlook_for_x(&self, to_move: Mark) -> Outlook {
        let is_over = matches!(self.outlook, Outlook::Wins(0) | Outlook::Loses(0));
        let outlook =
            if is_over || !self.proof.is_empty() { self.outlook } else { self.outlook.unproved() };
        if to_move == Mark::X { outlook } else { outlook.opposite() }
    }

    pub fn chance(&self) -> f32 {
        self.outlook.chance()
    }

    /// Its proved win.
    pub fn win(&self) -> Option<&[Cell]> {
        (self.is_won && !self.proof.is_empty()).then_some(&self.proof)
    }
}

/// The chance between people, by which moves are graded.
pub fn practical(chance: f32) -> f32 {
    let [win, loss] = [chance, 1.0 - chance].map(|part| part.powf(1.0 / SOFTENING));
    win / (win + loss)
}
