use std::ops::RangeInclusive;

use bondesjakk_core::{Rule, Setup};

/// The smallest board that has room for every opening's zones.
const SMALLEST_SIDE: u32 = 9;

/// A way to begin that takes away the advantage of moving first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Opening {
    #[default]
    Free,
    Pro,
    LongPro,
    Swap,
    Swap2,
    Rif,
    Yamaguchi,
    Soosorv8,
    Taraguchi10,
}

impl Opening {
    /// Every opening.
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Pro,
        Self::LongPro,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosorv8,
        Self::Taraguchi10,
    ];

    /// Its name for scripts, in every language.
    pub fn key(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosorv8 => "soosorv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// Reads a [`key`](Self::key) in either case.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|opening| opening.key().eq_ignore_ascii_case(key))
    }

    /// Whether it is one of tournament renju's.
    pub fn needs_renju(self) -> bool {
        matches!(self, Self::Rif | Self::Yamaguchi | Self::Soosorv8 | Self::Taraguchi10)
    }

    /// Whether the players may exchange sides in it.
    pub fn has_swaps(self) -> bool {
        !matches!(self, Self::Free | Self::Pro | Self::LongPro)
    }

    /// How many fifth moves may be offered, if it has offers.
    pub fn offers(self) -> Option<RangeInclusive<usize>> {
        match self {
            Self::Free | Self::Pro | Self::LongPro | Self::Swap | Self::Swap2 => None,
            Self::Rif => Some(2..=2),
            Self::Yamaguchi => Some(1..=12),
            Self::Soosorv8 => Some(1..=8),
            Self::Taraguchi10 => Some(10..=10),
        }
    }

    /// Whether a game with this set-up can begin so.
    pub fn fits(self, setup: Setup) -> bool {
        let has_room = setup.size().side().is_none_or(|side| side >= SMALLEST_SIDE);
        let has_rule = setup.rule() == Rule::Renju || !self.needs_renju();
        self == Self::Free || (has_room && has_rule && setup.length() >= 5)
    }
}

/// What becomes of a move that renju forbids.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fouls {
    /// X gets to choose another.
    #[default]
    Refused,
    /// It loses the game, as in a tournament.
    Lose,
}

/// What the players agree on, beyond what wins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rules {
    pub opening: Opening,
    pub fouls: Fouls,
}

impl Rules {
    /// Both choices.
    pub fn new(opening: Opening, fouls: Fouls) -> Self {
        Self { opening, fouls }
    }
}

impl From<Opening> for Rules {
    fn from(opening: Opening) -> Self {
        Self::new(opening, Fouls::default())
    }
}

/// The opening needs an empty board that it [fits](Opening::fits), and only renju has fouls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the club rules do not fit the game")]
pub struct UnfitRules;
