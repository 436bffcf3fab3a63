//! What a program can do beyond the first release's messages and games.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// The names are on the wire, and stay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    CaroExact,
    Handicap,
    Lively,
    FourSeats,
    PlayOn,
    /// The topic `new_game`.
    NewGame,
    /// Play without a clock goes on while somebody is away, and a guest says which update it has.
    AwayMoves,
    /// A chat line has an id, and is sent again until it is known to have arrived.
    KeptChat,
    /// Any that a later release has added.
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Features(BTreeSet<Feature>);

impl Features {
    /// What this release can do.
    pub fn ours() -> Self {
        use Feature::*;
        Self::from_iter([
            CaroExact, Handicap, Lively, FourSeats, PlayOn, NewGame, AwayMoves, KeptChat,
        ])
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.0.contains(&feature)
    }

    pub fn has_all(&self, needed: &Self) -> bool {
        self.0.is_superset(&needed.0)
    }

    pub fn shared_with(&self, other: &Self) -> Self {
        Self(&self.0 & &other.0)
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Self {
        Self(features.into_iter().collect())
    }
}
