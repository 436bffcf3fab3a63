/// The level of the full engine, above the eight animals.
pub const FARMER_LEVEL: u8 = 9;

/// How a game ended, in terms that fit every game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Winner(usize),
    Draw,
}

/// Which game it is, and so what it can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Five,
    Swamp,
}

impl GameKind {
    /// The game's name in the store.
    pub fn key(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Swamp => "swamp",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        [Self::Five, Self::Swamp].into_iter().find(|kind| kind.key() == key)
    }

    /// The computer's highest level, which in five-in-a-row is the farmer.
    pub fn highest_level(self) -> u8 {
        match self {
            Self::Five => FARMER_LEVEL,
            Self::Swamp => self.top_animal_level(),
        }
    }

    /// The highest level of a fixed strength.
    pub fn top_animal_level(self) -> u8 {
        match self {
            Self::Five => 8,
            Self::Swamp => swamp_game::Level::ALL.len() as u8,
        }
    }

    /// Whether other engines can play it.
    pub fn takes_programs(self) -> bool {
        self == Self::Five
    }
}
