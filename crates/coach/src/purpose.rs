//! What a move does, in the words of the lessons.

use bondesjakk_core::{Cell, Position, Region, Threat, ThreatKind};

/// The most pressing thing that a move does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Wins,
    StopsFour,
    /// It leaves two squares that win.
    TwoWaysToWin,
    TwoThreats,
    MakesFour,
    StopsThree,
    MakesThree,
    /// It takes the square where the opponent would make two threats.
    StopsFork,
    /// None of these.
    Builds,
}

impl Purpose {
    /// Of a move by the side to move.
    pub fn of(position: &Position, cell: Cell) -> Self {
        let mut after = position.clone();
        if after.place(cell).is_err() {
            return Self::Builds;
        }
        if after.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            return Self::Wins;
        }
        let near = Region { min: cell, max: cell }.grown(position.setup().length().into());
        let standing = position.threats_in(near);
        let stops = |kind| {
            standing.iter().any(|threat| {
                (threat.mark, threat.kind) == (after.to_move(), kind)
                    && threat.blocks.contains(&cell)
            })
        };
        let made = threats_through(&after, cell);
        let fours = made.iter().filter(|threat| threat.kind == ThreatKind::Four);
        match (fours.map(|four| four.squares.len()).sum(), made.len()) {
            _ if stops(ThreatKind::Four) => Self::StopsFour,
            (2.., _) => Self::TwoWaysToWin,
            (1, 2..) => Self::TwoThreats,
            _ if stops(ThreatKind::OpenThree) => Self::StopsThree,
            (_, 2..) => Self::TwoThreats,
            (1usize, _) => Self::MakesFour,
            (_, 1) => Self::MakesThree,
            _ if is_opponents_fork(position, cell, near) => Self::StopsFork,
            _ => Self::Builds,
        }
    }
}

/// The threats that the mark on `cell` is part of.
pub(crate) fn threats_through(position: &Position, cell: Cell) -> Vec<Threat> {
    position.threats_in(Region { min: cell, max: cell })
}

fn is_opponents_fork(position: &Position, cell: Cell, near: Region) -> bool {
    let marks: Vec<_> = position.board().marks_in(near.grown(1)).collect();
    Position::arranged(position.setup(), &marks, position.to_move().opponent()).is_ok_and(
        |mut turned| turned.place(cell).is_ok() && threats_through(&turned, cell).len() > 1,
    )
}
