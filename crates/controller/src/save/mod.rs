//! The `.bondesjakk` file, as `docs/file-format.md` describes it.

pub(crate) mod disk;
mod error;
mod fields;
mod five;
mod foreign;
mod own;
mod parse;
mod players;
mod schema;
pub(crate) mod swamp;
mod v1;
mod v2;

pub use disk::replace as write_file;
pub use error::{Flaw, LoadError, SaveError};
pub use foreign::{
    Contents, export, format_named_by, load_any, read_any, read_pasted, replay, save_as,
};
pub(crate) use foreign::{Recognised, read_bytes, recognise};
pub use own::{EXTENSION, MAX_FILE_BYTES, VERSION, decode, encode, load, load_text, save};
pub(crate) use parse::MAGIC;
