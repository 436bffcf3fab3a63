//! The file's own types. They are apart from the models so that a refactor cannot change the
//! format; every name here is written to disk.

use game_record::MAX_MOVES;
use serde::{Deserialize, Serialize};

use super::fields::{at_most, is_default, joined, pairs, present};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bondesjakk", deny_unknown_fields)]
pub struct File {
    pub version: u32,
    pub game: Game,
    #[serde(deserialize_with = "at_most::<_, _, 4>")]
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub draws: u32,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "present")]
    pub opening: Option<Opening>,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "present")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "present")]
    pub set_up: Option<SetUp>,
    #[serde(deserialize_with = "at_most::<_, _, { MAX_MOVES + 1 }>")]
    pub lines: Vec<Line>,
    /// Left out when it is the end of the main line.
    #[serde(default, skip_serializing_if = "is_default", with = "present")]
    pub current: Option<Place>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Game {
    FiveInARow {
        size: Size,
        rule: Rule,
        length: u32,
    },
    Swamp {
        #[serde(default, skip_serializing_if = "is_default", with = "present")]
        board: Option<u64>,
        #[serde(deserialize_with = "joined")]
        hexes: Vec<String>,
        seed: u64,
        #[serde(deserialize_with = "joined")]
        rolls: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Opening {
    Pro,
    LongPro,
    Swap {
        #[serde(default, skip_serializing_if = "is_default", with = "present")]
        swapped: Option<bool>,
    },
    Swap2 {
        extended: bool,
        #[serde(default, skip_serializing_if = "is_default", with = "present")]
        swapped: Option<bool>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

/// The marks before the first move.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetUp {
    #[serde(deserialize_with = "joined")]
    pub x: Vec<String>,
    #[serde(deserialize_with = "joined")]
    pub o: Vec<String>,
    pub first: Mark,
}

#[derive(Serialize, Deserialize)]
pub enum Mark {
    X,
    O,
}

#[derive(Serialize, Deserialize)]
pub enum Size {
    Square(u64),
    Unbounded,
}

#[derive(Serialize, Deserialize)]
pub enum Rule {
    Freestyle,
    Exact,
    Caro,
    Renju,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: String,
    pub number: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
    #[serde(default, skip_serializing_if = "is_default", with = "present")]
    pub level: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default", with = "present")]
    pub program: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub milliseconds: u64,
}

/// The position on `line` after `after` moves of the game.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub line: usize,
    pub after: usize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Place,
    /// Rows of moves with spaces between them.
    #[serde(deserialize_with = "joined")]
    pub moves: Vec<String>,
    /// By the number of moves before the position.
    #[serde(default, skip_serializing_if = "is_default", with = "pairs")]
    pub comments: Vec<(usize, String)>,
}
