//! Every name here has been written to disk.

use game_record::MAX_LINE_MOVES;
use serde::Deserialize;

use crate::fields::{at_most, joined, pairs, present};
use crate::schema::{Clock, Game, Player, SetUp};

#[derive(Deserialize)]
#[serde(rename = "Bondesjakk", deny_unknown_fields)]
pub struct File {
    pub version: u32,
    pub game: Game,
    /// X and then O, so a swap has reversed them.
    #[serde(deserialize_with = "at_most::<_, _, 4>")]
    pub players: Vec<Player>,
    #[serde(default)]
    pub draws: u32,
    #[serde(default, with = "present")]
    pub opening: Option<Opening>,
    #[serde(default, with = "present")]
    pub clock: Option<Clock>,
    #[serde(default, with = "present")]
    pub set_up: Option<SetUp>,
    #[serde(deserialize_with = "at_most::<_, _, { MAX_LINE_MOVES + 1 }>")]
    pub lines: Vec<Line>,
    /// Left out when it is the end of the main line.
    #[serde(default, with = "present")]
    pub current: Option<Place>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Opening {
    Pro,
    LongPro,
    Swap {
        #[serde(default, with = "present")]
        swapped: Option<bool>,
    },
    Swap2 {
        extended: bool,
        #[serde(default, with = "present")]
        swapped: Option<bool>,
    },
}

/// The position on `line` after `after` moves of the game.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub line: usize,
    pub after: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    #[serde(default)]
    pub from: Place,
    /// Rows of moves with spaces between them.
    #[serde(deserialize_with = "joined")]
    pub moves: Vec<String>,
    /// By the number of moves before the position.
    #[serde(default, with = "pairs")]
    pub comments: Vec<(usize, String)>,
}
