//! The settings that each profile has for itself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use store::PersonId;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Look {
    /// Crosses and noughts on squared paper.
    #[default]
    Paper,
    /// Black and white stones on wood.
    Wood,
}

/// What a review opens on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReviewStyle {
    /// Simple for a beginner, and else deep.
    #[default]
    ByRating,
    /// The last mistake that can be seen on the board.
    Simple,
    /// The move that lost the game.
    Deep,
}

/// One person's. The field names are the file's keys, and mean the same as in `Settings`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Personal {
    pub language: Option<String>,
    pub theme: Theme,
    pub look: Look,
    pub coordinates: bool,
    pub swamp_coordinates: bool,
    pub swamp_practised: bool,
    pub move_numbers: bool,
    pub animations: bool,
    pub threats: bool,
    pub simple_view: bool,
    pub remarks: bool,
    pub review_style: ReviewStyle,
    pub volume: u8,
    pub muted: bool,
    pub text_size: u16,
}

impl Default for Personal {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            look: Look::default(),
            coordinates: true,
            swamp_coordinates: false,
            swamp_practised: false,
            move_numbers: false,
            animations: true,
            threats: false,
            simple_view: false,
            remarks: true,
            review_style: ReviewStyle::default(),
            volume: 70,
            muted: false,
            text_size: 100,
        }
    }
}

/// The settings of everybody who is not chosen.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Others {
    #[serde(skip_serializing_if = "Option::is_none")]
    guest: Option<Personal>,
    people: BTreeMap<i64, Personal>,
    /// What all had in common before each had their own. It serves those who are not listed.
    unlisted: Personal,
}

impl Others {
    pub fn all_with(personal: Personal) -> Self {
        Self { unlisted: personal, ..Self::default() }
    }

    /// None is the guest.
    pub fn put(&mut self, person: Option<PersonId>, personal: Personal) {
        match person {
            Some(id) => _ = self.people.insert(id.0, personal),
            None => self.guest = Some(personal),
        }
    }

    /// None is the guest.
    pub fn take(&mut self, person: Option<PersonId>) -> Personal {
        let listed = match person {
            Some(id) => self.people.remove(&id.0),
            None => self.guest.take(),
        };
        listed.unwrap_or_else(|| self.unlisted.clone())
    }
}
