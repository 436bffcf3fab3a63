use swamp_board::{Areas, Board, Players, Start};

/// A board, and once they are chosen, each seat's way across it.
#[derive(Debug, Clone)]
pub struct Course {
    pub board: Board,
    pub players: Players,
    pub lanes: Vec<Lane>,
}

#[derive(Debug, Clone, Copy)]
pub struct Lane {
    pub start: Start,
    pub entries: Areas,
    pub exits: Areas,
}

impl Course {
    pub fn lay_out(&mut self, first: Start) {
        let lane = |start: Start| Lane {
            start,
            entries: self.board.shore(start),
            exits: self.board.shore(start.opposite()),
        };
        self.lanes = first.with_others(self.players).map(lane).collect();
    }
}
