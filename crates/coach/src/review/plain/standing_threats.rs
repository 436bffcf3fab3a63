//! The threes and fours on the board, kept up from move to move.

use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Line, Mark, Position, Region, Threat, ThreatKind};

#[derive(Clone)]
pub struct StandingThreats(Vec<Threat>);

impl StandingThreats {
    pub fn all(position: &Position) -> Self {
        Self(position.threats_in(position.setup().size().region()))
    }

    /// `position` is the one after a change in `changed`. Only rows near it are looked at again.
    pub fn follow(&mut self, position: &Position, changed: Cell) {
        let length = i32::from(position.setup().length());
        let near = only(changed).grown(2 * length);
        let is_near = |threat: &mut Threat| threat.marks.iter().any(|&cell| near.contains(cell));
        let mut anchors: BTreeSet<_> =
            self.0.extract_if(.., is_near).flat_map(|threat| threat.marks).collect();
        anchors.insert(changed);
        // A mark that is taken away opens the rows that it stood in.
        if position.board().get(changed).is_none() {
            let along = |line: Line| {
                (-length..=length).map(move |steps| changed.towards(line.directions().1, steps))
            };
            anchors.extend(Line::ALL.into_iter().flat_map(along));
        }
        for threat in anchors.into_iter().flat_map(|anchor| position.threats_in(only(anchor))) {
            let is_same = |known: &Threat| {
                (known.mark, known.line, &known.squares)
                    == (threat.mark, threat.line, &threat.squares)
            };
            if !self.0.iter().any(is_same) {
                self.0.push(threat);
            }
        }
    }

    pub fn of(&self, side: Mark) -> impl Iterator<Item = &Threat> {
        self.0.iter().filter(move |threat| threat.mark == side)
    }

    pub fn has_four(&self, side: Mark) -> bool {
        self.of(side).any(|threat| threat.kind == ThreatKind::Four)
    }

    /// A side's fours, or its threes if it has no four.
    pub fn most_urgent(&self, side: Mark) -> Vec<&Threat> {
        let kind = if self.has_four(side) { ThreatKind::Four } else { ThreatKind::OpenThree };
        self.of(side).filter(|threat| threat.kind == kind).collect()
    }

    /// The squares where one mark stops all of a side's [most urgent](Self::most_urgent) threats.
    pub fn blocks_against(&self, side: Mark) -> Vec<Cell> {
        let threats = self.most_urgent(side);
        let stops_all = |cell: &Cell| threats.iter().all(|threat| threat.blocks.contains(cell));
        let blocks = threats.first().into_iter().flat_map(|threat| threat.blocks.iter().copied());
        blocks.filter(stops_all).collect()
    }

    /// Where the side to move makes five, or else a four that cannot be stopped or overtaken.
    pub fn winning_squares(&self, position: &Position) -> Vec<Cell> {
        let mover = position.to_move();
        if !self.has_four(mover) && self.has_four(mover.opponent()) {
            return Vec::new();
        }
        self.most_urgent(mover).into_iter().flat_map(|threat| threat.squares.clone()).collect()
    }

    /// The side that has lost for all to see, although the game goes on.
    pub fn doomed_side(&self, position: &Position) -> Option<Mark> {
        let (mover, other) = (position.to_move(), position.to_move().opponent());
        if !self.winning_squares(position).is_empty() {
            return Some(other);
        }
        (self.has_four(other) && self.blocks_against(other).is_empty()).then_some(mover)
    }
}

fn only(cell: Cell) -> Region {
    Region { min: cell, max: cell }
}
