//! Text to the types of its version, with the most useful reason when that fails.

use std::fmt;

use ron::error::{Error, SpannedError};
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};

use crate::error::LoadError;
use crate::fields::TOO_MANY;
use crate::{v1, v2};

/// What every save file starts with.
pub const MAGIC: &str = "Bondesjakk";

pub enum Parsed {
    V1(v1::File),
    V2(v2::File),
}

pub fn parse(text: &str) -> Result<Parsed, LoadError> {
    // A crash or a bad copy can leave zeros in place of the end, and DOS tools add a Ctrl-Z.
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1a}'));
    let parsed = match declared_version(text) {
        _ if text.is_empty() => return Err(LoadError::Empty),
        Some(..=1) => Parsed::V1(read(text)?),
        Some(v2::VERSION..=v2::PACKED_VERSION) => Parsed::V2(read(text)?),
        Some(version) => return Err(LoadError::TooNew(version)),
        None if MAGIC.starts_with(text) => return Err(LoadError::Truncated),
        None if !text.trim_start().starts_with(&format!("{MAGIC}(")) => {
            return Err(LoadError::Foreign);
        }
        // Somebody has moved the version from the top.
        None => read(text).map(Parsed::V2).or_else(|_| read(text).map(Parsed::V1))?,
    };
    let (Parsed::V1(v1::File { version, .. }) | Parsed::V2(v2::File { version, .. })) = parsed;
    if version > v2::PACKED_VERSION { Err(LoadError::TooNew(version)) } else { Ok(parsed) }
}

fn read<File: DeserializeOwned>(text: &str) -> Result<File, LoadError> {
    ron::from_str(text).map_err(|error| explain(&error, text))
}

fn explain(error: &SpannedError, text: &str) -> LoadError {
    if let Error::Message(message) = &error.code
        && let Some(most) = message.strip_prefix(TOO_MANY).and_then(|most| most.parse().ok())
    {
        return LoadError::LongList { line: error.span.end.line, most };
    }
    let (last_index, last_line) = text.lines().enumerate().last().unwrap_or_default();
    let end = error.span.end;
    let on_last_line = end.line > last_index && last_line != ")";
    let at_the_end = on_last_line && (!text.ends_with(')') || end.col > last_line.chars().count());
    match error.code {
        Error::Eof | Error::ExpectedStringEnd => LoadError::Truncated,
        Error::TrailingCharacters => LoadError::Syntax { line: end.line, column: end.col },
        _ if at_the_end => LoadError::Truncated,
        _ => LoadError::Syntax { line: end.line, column: end.col },
    }
}

/// Reads only the first field, since the rest of a newer file may make no sense to us.
fn declared_version(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    #[serde(field_identifier, rename_all = "lowercase")]
    enum Key {
        Version,
    }

    struct Header<'a>(&'a mut Option<u32>);

    impl<'de> Visitor<'de> for Header<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a saved game")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
            *self.0 = fields.next_entry::<Key, u32>()?.map(|(_, version)| version);
            Ok(())
        }
    }

    const HEADER_BYTES: usize = 1 << 16;
    let head = &text[..text.floor_char_boundary(HEADER_BYTES)];
    let options = ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::EXPLICIT_STRUCT_NAMES);
    let mut version = None;
    // The parser objects to being stopped early; by then the version is read.
    let _ = ron::Deserializer::from_str_with_options(head, &options).ok()?.deserialize_struct(
        MAGIC,
        &["version"],
        Header(&mut version),
    );
    version
}
