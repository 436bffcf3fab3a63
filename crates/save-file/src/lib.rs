//! The `.bondesjakk` file, as `docs/file-format.md` describes it.

pub mod disk;
mod error;
mod fields;
mod file_link;
mod five;
mod foreign;
mod game_list;
mod handicap;
mod merge;
mod own;
mod parse;
mod players;
mod schema;
pub mod small_file;
mod source;
mod stored_path;
mod swamp;
mod v1;
mod v2;

pub use error::{Flaw, LoadError, SaveError};
pub use file_link::FileLink;
pub use foreign::{
    Contents, Recognised, export, format_named_by, library_letters, read_any, read_any_watched,
    read_bytes, read_pasted, recognise, replay, save_as, with_library_encoding,
};
pub use game_list::{GameList, ListedGame, Unopened, game_extensions, is_zip, load_any};
pub use merge::{MergeFailure, MergeSummary, MergedFiles};
pub use own::{
    EXTENSION, MAX_FILE_BYTES, VERSION, decode, decode_any_size, encode, encode_any_size, load,
    load_text, save,
};
pub use parse::MAGIC;
pub use players::{read_player, write_player};
pub use schema::Player as SavedPlayer;
pub use source::MAX_UNPACKED_BYTES;
pub use stored_path::StoredPath;
