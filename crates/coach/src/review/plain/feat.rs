//! A move that was good for a reason that can be seen on the board.

use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Line, Mark, Outcome, Region, Row, Threat, ThreatKind};

use super::mistake::PlayedTurn;

/// A first mark this near the centre is a good start.
const CENTRE: i32 = 2;

/// From the least to the most remarkable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FeatKind {
    /// The game's first mark, near the centre.
    Centre,
    /// A mark next to one of the opponent's.
    Close,
    /// A mark next to one of the player's own.
    Pair,
    Three,
    Four,
    StoppedThree,
    StoppedFour,
    /// Two threats with one mark.
    Fork,
    Five,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Feat {
    pub number: usize,
    pub kind: FeatKind,
    pub cell: Cell,
    /// The row that was made or stopped.
    pub marks: Vec<Cell>,
}

impl Feat {
    /// A move that leaves a threat standing, or passes over a five, is no feat whatever else it does.
    pub(super) fn of(turn: &PlayedTurn) -> Option<Self> {
        let (cell, mover) = (turn.cell?, turn.before.to_move());
        let (kind, marks) = match turn.after.outcome() {
            Some(Outcome::Won(_, row)) => (FeatKind::Five, cells_of(row)),
            Some(Outcome::Fouled(..)) => return None,
            _ if turn.leaves_a_threat() || turn.threats_before.has_four(mover) => return None,
            _ => with_threats(turn, cell, mover).or_else(|| quiet(turn, cell, mover))?,
        };
        Some(Self { number: turn.number, kind, cell, marks })
    }
}

fn with_threats(turn: &PlayedTurn, cell: Cell, mover: Mark) -> Option<(FeatKind, Vec<Cell>)> {
    let made: Vec<_> =
        turn.threats_after.of(mover).filter(|threat| threat.marks.contains(&cell)).collect();
    let mut stopped = turn.threats_before.most_urgent(mover.opponent());
    stopped.retain(|threat| threat.blocks.contains(&cell));
    let is_four = |threat: &Threat| threat.kind == ThreatKind::Four;
    let (kind, threats) = match (&made[..], &stopped[..]) {
        ([first, second, ..], _) if first.line != second.line => (FeatKind::Fork, &made),
        (_, [threat, ..]) if is_four(threat) => (FeatKind::StoppedFour, &stopped),
        (_, [_, ..]) => (FeatKind::StoppedThree, &stopped),
        ([threat, ..], []) if is_four(threat) => (FeatKind::Four, &made),
        ([_, ..], []) => (FeatKind::Three, &made),
        ([], []) => return None,
    };
    let marks: BTreeSet<_> = threats.iter().flat_map(|threat| threat.marks.clone()).collect();
    Some((kind, marks.into_iter().collect()))
}

fn quiet(turn: &PlayedTurn, cell: Cell, mover: Mark) -> Option<(FeatKind, Vec<Cell>)> {
    let board = turn.before.board();
    let neighbour = |side: Mark| {
        let ways = Line::ALL.into_iter().flat_map(|line| <[_; 2]>::from(line.directions()));
        ways.map(|way| cell.towards(way, 1)).find(|&next| board.get(next) == Some(side))
    };
    let centre = turn.before.setup().size().centre();
    let is_central = Region { min: centre, max: centre }.grown(CENTRE).contains(cell);
    match (neighbour(mover), neighbour(mover.opponent())) {
        (Some(own), _) => Some((FeatKind::Pair, vec![own, cell])),
        (_, Some(other)) => Some((FeatKind::Close, vec![other, cell])),
        _ => (board.is_empty() && is_central).then(|| (FeatKind::Centre, vec![cell])),
    }
}

fn cells_of(Row { from, to }: Row) -> Vec<Cell> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let cell = |steps: i32| Cell::new(from.x + steps * dx.signum(), from.y + steps * dy.signum());
    (0..=dx.abs().max(dy.abs())).map(cell).collect()
}
