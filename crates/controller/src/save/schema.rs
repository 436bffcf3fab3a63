//! The file's own types. They are apart from the models so that a refactor cannot change the
//! format; every name here is written to disk.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use game_record::MAX_MOVES;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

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
    #[serde(default, skip_serializing_if = "is_default")]
    pub comments: BTreeMap<usize, String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An optional field that is written without `Some(…)`.
mod present {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};

    pub fn serialize<T: Serialize, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().ok_or_else(|| S::Error::custom("an absent field is skipped"))?.serialize(to)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        T::deserialize(from).map(Some)
    }
}

/// Hands over a list's items one by one, so that a huge list is never held whole.
fn for_each<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    accept: impl FnMut(T) -> bool,
) -> Result<(), D::Error> {
    struct Items<T, F>(F, PhantomData<T>);

    impl<'de, T: Deserialize<'de>, F: FnMut(T) -> bool> Visitor<'de> for Items<T, F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element()? {
                if !self.0(item) {
                    return Err(de::Error::custom("too many items"));
                }
            }
            Ok(())
        }
    }

    from.deserialize_seq(Items(accept, PhantomData))
}

fn at_most<'de, D: Deserializer<'de>, T: Deserialize<'de>, const N: usize>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    let mut items = Vec::new();
    for_each(from, |item| {
        items.push(item);
        items.len() <= N
    })?;
    Ok(items)
}

fn joined<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let mut all = String::new();
    for_each(from, |row: String| {
        all.push_str(&row);
        all.push(' ');
        true
    })?;
    Ok(vec![all])
}
