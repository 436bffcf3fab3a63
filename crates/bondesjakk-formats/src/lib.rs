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

mod draft;
mod encoding;
mod error;
mod format;
mod framing;
mod moves;
mod picture;
mod piskvork;
mod renlib;
mod rif;
mod sgf;

use bondesjakk_core::Game;
pub use draft::{Draft, MAX_GAMES, MAX_TOTAL_MOVES};
pub use error::{Cause, Loss, Place, ReadError, WriteError};
pub use format::{Export, Import, MAX_BYTES};
pub use moves::read_moves;

/// A game and who played it.
#[derive(Debug, Clone)]
pub struct Document {
    /// Pictures and move strings show its current position; the other formats hold its record.
    pub game: Game,
    /// X's, then O's; empty if unknown.
    pub names: [String; 2],
}
