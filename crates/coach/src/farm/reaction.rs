//! What an animal makes of the latest move.

use bondesjakk_core::{Cell, Mark, Position, Threat, ThreatKind};
use club::{Game, Move};
use game_record::Position as _;

use super::mood::Mood;
use crate::purpose::{Purpose, threats_through};

/// A threat that still stands is looked for through this many of the latest marks.
const RECENT_MARKS: usize = 24;

/// Something true that an animal may say. None gives away a threat of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saying {
    Greeting,
    YouMadeThree,
    YouMadeFour,
    /// A three or a four, in a game where the winning row is not five long.
    YouThreaten,
    YouMadeTwoThreats,
    YouBlocked,
    IBlocked,
    YouWon,
    IWon,
    WeDrew,
}

impl Saying {
    /// Whether it is worth saying however lately the animal has spoken.
    pub fn is_rare(self) -> bool {
        matches!(
            self,
            Self::Greeting | Self::YouMadeTwoThreats | Self::YouWon | Self::IWon | Self::WeDrew
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reaction {
    pub mood: Mood,
    pub saying: Option<Saying>,
}

impl Reaction {
    pub const NONE: Self = Self { mood: Mood::Calm, saying: None };

    /// Of the animal that holds `side`.
    pub fn to_position(game: &Game, side: Mark) -> Self {
        let position = game.position().board();
        if let Some(outcome) = position.outcome() {
            return match outcome.winner() {
                Some(winner) if winner == side => Self::says(Mood::Pleased, Saying::IWon),
                Some(_) => Self::says(Mood::Beaten, Saying::YouWon),
                None => Self::says(Mood::Pleased, Saying::WeDrew),
            };
        }
        match game.last_move() {
            _ if game.position().board_moves() <= 1 => Self::says(Mood::Calm, Saying::Greeting),
            Some(Move::Place(cell)) => {
                let mut before = position.clone();
                before.take_back(bondesjakk_core::Move::Place(cell));
                let (purpose, threats) = (Purpose::of(&before, cell), standing_threats(game));
                if before.to_move() == side {
                    to_own_move(purpose, &threats, side)
                } else {
                    to_other_move(purpose, &threats, side, position, cell)
                }
            }
            _ => Self::NONE,
        }
    }

    fn says(mood: Mood, saying: Saying) -> Self {
        Self { mood, saying: Some(saying) }
    }
}

fn standing_threats(game: &Game) -> Vec<Threat> {
    let latest = game.history().rev().filter_map(Move::cell).take(RECENT_MARKS);
    latest.flat_map(|cell| threats_through(game.position().board(), cell)).collect()
}

fn most_pressing(threats: &[Threat], mark: Mark) -> Option<ThreatKind> {
    threats.iter().filter(|threat| threat.mark == mark).map(|threat| threat.kind).min()
}

fn to_own_move(purpose: Purpose, threats: &[Threat], side: Mark) -> Reaction {
    match (most_pressing(threats, side.opponent()), purpose) {
        (Some(_), _) => Reaction { mood: Mood::Worried, saying: None },
        (None, Purpose::StopsFour | Purpose::StopsThree) => {
            Reaction::says(Mood::Pleased, Saying::IBlocked)
        }
        _ if most_pressing(threats, side).is_some() => {
            Reaction { mood: Mood::Pleased, saying: None }
        }
        _ => Reaction::NONE,
    }
}

fn to_other_move(
    purpose: Purpose,
    threats: &[Threat],
    side: Mark,
    position: &Position,
    cell: Cell,
) -> Reaction {
    let (own, others) = (most_pressing(threats, side), most_pressing(threats, side.opponent()));
    // A move that leaves the animal to win first deserves no praise, and gets no gloating either.
    if own.is_some_and(|own| others.is_none_or(|others| own <= others)) {
        return Reaction::NONE;
    }
    let made = threats_through(position, cell).first().map(|threat| threat.kind);
    let saying = match (purpose, made) {
        (Purpose::TwoWaysToWin | Purpose::TwoThreats, _) => Some(Saying::YouMadeTwoThreats),
        (_, Some(_)) if position.setup().length() != 5 => Some(Saying::YouThreaten),
        (_, Some(ThreatKind::Four)) => Some(Saying::YouMadeFour),
        (_, Some(ThreatKind::OpenThree)) => Some(Saying::YouMadeThree),
        (Purpose::StopsFour | Purpose::StopsThree, None) => Some(Saying::YouBlocked),
        _ => None,
    };
    Reaction { mood: if others.is_some() { Mood::Worried } else { Mood::Calm }, saying }
}
