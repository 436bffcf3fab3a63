//! Every name here is written to disk.

use std::collections::BTreeMap;

use game_record::MAX_LINE_MOVES;
use serde::{Deserialize, Serialize};

use crate::fields::{at_most, is_default, joined, pairs, present};
use crate::schema::{Clock, Game, Handicap, Player, SetUp};

pub const VERSION: u32 = 2;
/// Version 2 with a `handicap`. An older program then says that the file is too new, and not damaged.
pub const HANDICAP_VERSION: u32 = 3;
/// Likewise for a player at level 9.
pub const FARMER_VERSION: u32 = 3;
/// Likewise for Swamp's lively rules, a fourth player, and playing on for second place.
pub const LIVELY_VERSION: u32 = 4;
/// Likewise for a tree that is `packed`.
pub const PACKED_VERSION: u32 = 5;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bondesjakk", deny_unknown_fields)]
pub struct File {
    pub version: u32,
    pub game: Game,
    /// By the seats that they keep. The first begins with X.
    #[serde(deserialize_with = "at_most::<_, _, 4>")]
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub draws: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening: Opening,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fouls_lose: bool,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "present")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "present")]
    pub handicap: Option<Handicap>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub details: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "present")]
    pub set_up: Option<SetUp>,
    /// Rows of words. A variation stands in brackets after the move that it replaces.
    #[serde(deserialize_with = "joined")]
    pub moves: Vec<String>,
    /// This and the rest name a position by the number of the word before it; 0 is the start.
    #[serde(default, skip_serializing_if = "is_default", with = "pairs")]
    pub comments: Vec<(usize, String)>,
    /// The position, the square and the text.
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "at_most::<_, _, MAX_LINE_MOVES>"
    )]
    pub labels: Vec<(usize, String, String)>,
    /// Such as `?!`, after the move that leads to the position.
    #[serde(default, skip_serializing_if = "is_default", with = "pairs")]
    pub signs: Vec<(usize, String)>,
    /// Left out when it is the end of the main line.
    #[serde(default, skip_serializing_if = "is_default", with = "present")]
    pub current: Option<usize>,
    /// It takes the place of the five fields above.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "present")]
    pub packed: Option<Packed>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Packed {
    /// Rows of words, with each move of the tree once.
    #[serde(deserialize_with = "joined")]
    pub words: Vec<String>,
    /// The place of the position on screen among the positions, from 0.
    pub current: usize,
    /// Rows of Base64.
    #[serde(deserialize_with = "joined")]
    pub positions: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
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
