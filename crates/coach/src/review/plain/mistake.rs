//! A move that ignored a three or four which one mark would have stopped.

use bondesjakk_core::{Cell, Outcome, Position, Threat, ThreatKind};

use super::standing_threats::StandingThreats;
use crate::learn::Topic;

#[derive(Debug, Clone, PartialEq)]
pub struct PlainMistake {
    pub number: usize,
    pub seat: usize,
    /// As it stood before the move.
    pub threat: Threat,
    /// Every square that would have stopped it. Never empty.
    pub blocks: Vec<Cell>,
    /// Where the player could have won first instead.
    pub wins: Vec<Cell>,
}

impl PlainMistake {
    /// The lesson about stopping such a row.
    pub fn lesson(&self) -> Topic {
        let is_gap =
            |pair: &[Cell]| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y)) > 1;
        match (self.threat.kind, self.threat.marks.windows(2).any(is_gap)) {
            (ThreatKind::Four, false) => Topic::StopFour,
            (ThreatKind::Four, true) => Topic::StopSplitFour,
            (ThreatKind::OpenThree, false) => Topic::StopThree,
            (ThreatKind::OpenThree, true) => Topic::StopSplitThree,
        }
    }
}

/// A mark or a pass, with the positions round it.
pub struct PlayedTurn<'a> {
    pub number: usize,
    /// None for a pass.
    pub cell: Option<Cell>,
    pub before: &'a Position,
    pub threats_before: &'a StandingThreats,
    pub after: &'a Position,
    pub threats_after: &'a StandingThreats,
}

impl PlayedTurn<'_> {
    pub fn mistake(&self, seat: usize) -> Option<PlainMistake> {
        if !self.leaves_a_threat() {
            return None;
        }
        let opponent = self.before.to_move().opponent();
        let threat = (*self.threats_before.most_urgent(opponent).first()?).clone();
        let blocks = self.threats_before.blocks_against(opponent);
        (!blocks.is_empty()).then(|| PlainMistake {
            number: self.number,
            seat,
            threat,
            blocks,
            wins: self.threats_before.winning_squares(self.before),
        })
    }

    /// Whether the opponent's most urgent threat is neither stopped nor held up by a four.
    pub fn leaves_a_threat(&self) -> bool {
        let (mover, opponent) = (self.before.to_move(), self.before.to_move().opponent());
        let urgent = self.threats_before.most_urgent(opponent);
        let Some(kind) = urgent.first().map(|threat| threat.kind) else { return false };
        match self.after.outcome() {
            // One who tries to block on a forbidden square has seen the threat.
            Some(Outcome::Fouled(cell, _)) => {
                !urgent.iter().any(|threat| threat.squares.contains(&cell))
            }
            Some(_) => false,
            None if kind == ThreatKind::Four => self.threats_after.has_four(opponent),
            None => {
                !self.threats_after.has_four(mover)
                    && self.threats_after.of(opponent).next().is_some()
            }
        }
    }
}
