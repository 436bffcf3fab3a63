use std::path::PathBuf;
use std::time::Duration;

use crate::kind::{FARMER_LEVEL, GameKind};

/// Who makes a player's moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Control {
    Person,
    /// Our own, at a level from 1.
    Computer(u8),
    /// An engine that speaks the Gomocup protocol.
    Program(PathBuf),
}

impl Control {
    pub const FARMER: Self = Self::Computer(FARMER_LEVEL);

    pub fn is_farmer(&self) -> bool {
        *self == Self::FARMER
    }

    /// Itself if it can play the game, and otherwise the nearest level that can.
    pub fn fitted_to(&self, kind: GameKind) -> Self {
        match *self {
            Self::Computer(level) => Self::Computer(level.clamp(1, kind.highest_level())),
            Self::Program(_) if !kind.takes_programs() => Self::Computer(kind.highest_level()),
            _ => self.clone(),
        }
    }

    /// The library knows a program by the name of its file alone.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Program(own), Self::Program(other)) => own.file_name() == other.file_name(),
            _ => self == other,
        }
    }
}

/// The longest name, in characters.
pub const MAX_NAME_CHARS: usize = 100;

/// Somebody at the table. A player keeps their name, number and wins when seats change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    /// May be empty; views then call the player by number.
    pub name: String,
    pub number: u8,
    /// Wins in earlier games at this table.
    pub wins: u32,
    pub control: Control,
    /// Means nothing in a game without clocks.
    pub time_left: Duration,
}

impl Player {
    pub fn new(number: u8, name: &str) -> Self {
        Self {
            name: name.trim().chars().take(MAX_NAME_CHARS).collect(),
            number,
            wins: 0,
            control: Control::Person,
            time_left: Duration::ZERO,
        }
    }

    pub fn is_person(&self) -> bool {
        self.control == Control::Person
    }

    pub fn can_play(&self, kind: GameKind) -> bool {
        self.control.fitted_to(kind) == self.control
    }
}

/// The seat of the one person among computers and programs. None if there are several, or none.
pub fn only_person(players: &[Player]) -> Option<usize> {
    let mut people = (0..players.len()).filter(|&seat| players[seat].is_person());
    people.next().filter(|_| people.next().is_none())
}
