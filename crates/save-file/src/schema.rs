//! The types that every version of the file has. They are apart from the models so that a refactor cannot change the
//! format; every name here is written to disk.

use serde::{Deserialize, Serialize};

use crate::fields::{is_default, joined, present};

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
        #[serde(default, skip_serializing_if = "is_default")]
        rules: SwampRules,
        #[serde(deserialize_with = "joined")]
        hexes: Vec<String>,
        seed: u64,
        #[serde(deserialize_with = "joined")]
        rolls: Vec<String>,
    },
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub enum SwampRules {
    #[default]
    Classic,
    Lively,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

/// The numbers are wider than they need be, so that a wrong one gets a message of its own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    /// The place in `players`, from 1.
    pub player: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub marks: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: bool,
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
    CaroExact,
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
