use crate::{Goal, Puzzle};

/// A step of the tutorial.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    Five,
    Four,
    OpenThree,
    OpenFour,
    DoubleThreat,
    Fours,
}

impl Lesson {
    pub const ALL: [Self; 6] =
        [Self::Five, Self::Four, Self::OpenFour, Self::OpenThree, Self::DoubleThreat, Self::Fours];

    pub fn goal(self) -> Goal {
        if matches!(self, Self::Four | Self::OpenThree) { Goal::Defend } else { Goal::Win }
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        let (moves, crosses, noughts) = match self {
            Self::Five => (1, "d5 e5 f5 g5", "c5 e6 f7 g8 d4"),
            Self::Four => (1, "c3 e6 f4 d7", "d4 e5 f6 g7"),
            Self::OpenFour => (2, "e6 f6 g6", "e7 g5 h8"),
            Self::OpenThree => (1, "d4 h8 c8", "f5 f6 f7"),
            Self::DoubleThreat => (3, "d6 e6 g7 g8", "d5 e8 f4 i9"),
            Self::Fours => (4, "c4 d4 e4 f6 f7 g5 h5", "b4 f3 d7 i7 i8 i9 c9"),
        };
        Puzzle::parse(&format!("{moves};11;freestyle;5;X;{crosses};{noughts}"))
    }
}
