use swamp_board::{Area, Areas, Board, Players, Start};

use crate::{RaceRules, Spot};

/// A board, and once they are chosen, each seat's way across it.
#[derive(Debug, Clone)]
pub struct Course {
    pub board: Board,
    pub players: Players,
    pub rules: RaceRules,
    pub lanes: Vec<Lane>,
}

#[derive(Debug, Clone, Copy)]
pub struct Lane {
    pub start: Start,
    pub entries: Areas,
    pub exits: Areas,
    /// The fewest steps home, by area.
    steps_from: [u8; Area::COUNT],
    steps_from_bank: u8,
}

impl Course {
    pub fn lay_out(&mut self, first: Start) {
        let starts = first.with_others(self.players);
        self.lanes = starts.map(|start| Lane::new(&self.board, start)).collect();
    }
}

impl Lane {
    fn new(board: &Board, start: Start) -> Self {
        let (entries, exits) = (board.shore(start), board.shore(start.opposite()));
        let mut steps_from = [0; Area::COUNT];
        for (ring, steps) in board.rings(exits).zip(1..) {
            ring.iter().for_each(|area| steps_from[area.index()] = steps);
        }
        let nearest_entry = entries.iter().map(|area| steps_from[area.index()]).min();
        let steps_from_bank = nearest_entry.unwrap_or(0) + 1;
        Self { start, entries, exits, steps_from, steps_from_bank }
    }

    pub fn steps_home(&self, spot: Spot) -> usize {
        match spot {
            Spot::Bank => self.steps_from_bank.into(),
            Spot::Area(area) => self.steps_from[area.index()].into(),
            Spot::Home => 0,
        }
    }
}
