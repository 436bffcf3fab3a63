//! Other programs' five-in-a-row files, and pictures of the board.
//!
//! ```
//! use bondesjakk_formats::{Export, Import};
//!
//! let games = Import::Sgf.read(b"(;SZ[15]PB[Kari];B[hh];W[ig])")?;
//! let (document, _) = games[0].replay()?;
//! assert_eq!(document.names[0], "Kari");
//! assert_eq!(Export::Moves.write(&document)?.0, b"h8 i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod archive;
mod details;
mod draft;
mod draft_notes;
mod encoding;
mod error;
mod excerpt;
mod format;
mod framing;
mod limits;
mod moves;
mod packing;
mod picture;
mod piskvork;
mod playok;
mod preview;
mod renlib;
mod replay;
mod rule_names;
mod sgf;
mod shape;
mod shelf;
mod wording;
mod xml;
mod yixin;

pub use archive::{ZIP_EXTENSION, ZippedFile, is_zip, unzip};
use bondesjakk_core::Game;
pub use details::{Detail, Details};
pub use draft::Draft;
pub use encoding::{TextEncoding, decode_text};
pub use error::{Cause, Loss, Place, ReadError, WriteError};
pub use excerpt::Excerpt;
pub use format::{Export, Import};
pub use framing::Relocation;
pub use limits::{Limit, MAX_BYTES, Tally};
pub use moves::read_moves;
pub use picture::{
    Animation, Diagram, DiagramStyle, MAX_CAPTION_CHARS, MAX_DIAGRAMS, MAX_REPLAYED_MOVES,
    MOVE_TIMES, Numbering, Preview, Worksheet, WorksheetProblem, can_print, players_caption,
};
pub use renlib::LibraryLetters;
pub use shape::Shape;

/// A game and who played it.
#[derive(Debug, Clone)]
pub struct Document {
    /// Pictures and move strings show its current position; the other formats hold its record.
    pub game: Game,
    /// X's, then O's; empty if unknown.
    pub names: [String; 2],
    /// The event, the date and the like.
    pub details: Details,
}
