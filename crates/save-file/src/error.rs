use std::io;

use bondesjakk_core::SetupError;
use table::race_text::RaceFlaw;
use table::{HandicapError, MoveError};

/// Why a file did not open. Views word it; the English here is for logs and tests.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LoadError {
    #[error("no such file")]
    Missing,
    #[error("no permission to read")]
    Denied,
    #[error("not an ordinary file")]
    NotAFile,
    #[error("the file is empty")]
    Empty,
    #[error("the file is too large")]
    TooLarge,
    #[error("the packed tree is too large")]
    UnpacksTooLarge,
    #[error("too many moves")]
    TooManyMoves,
    /// Of players, labels or variations.
    #[error("the list at line {line} has more than {most} items")]
    LongList { line: usize, most: usize },
    #[error("not a saved game")]
    Foreign,
    #[error("the file is cut short")]
    Truncated,
    #[error("format version {0} is too new")]
    TooNew(u32),
    #[error("damaged at {line}:{column}")]
    Syntax { line: usize, column: usize },
    #[error("inconsistent: {0:?}")]
    Flaw(Flaw),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("move {number} cannot be read")]
    Unreadable { number: usize, text: String },
    #[error("move {number} is illegal")]
    Illegal { number: usize, in_variation: bool, why: MoveError },
    #[error(transparent)]
    Import(#[from] bondesjakk_formats::ReadError),
    #[error("{file} in the archive: {error}")]
    InZip { file: String, error: Box<LoadError> },
    #[error("the file has only {0} games")]
    FewerGames(usize),
    #[error("{0}")]
    Other(String),
}

impl LoadError {
    pub(crate) fn in_zip(self, file: &str) -> Self {
        Self::InZip { file: file.into(), error: self.into() }
    }
}

/// A well-formed file whose parts do not fit together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    PlayerCount,
    LongName,
    /// A level that the game does not have, or a program at Swamp.
    Control,
    /// The hex with this number is not one.
    Hex(usize),
    /// How many hexes have three, four and five areas.
    Mix([usize; 3]),
    /// The roll with this number is not three dice.
    Roll(usize),
    Start,
    /// A set-up mark that cannot be read, is off the board or is on another.
    SetUp,
    /// An opening or a clock that the game cannot have.
    ClubRules,
    Handicap(HandicapError),
    /// The file has a handicap, and calls itself older than this.
    HandicapNeedsVersion(u32),
    /// A variation, a comment or the current position points at a move that is not there.
    Reference,
    PackedTree,
}

/// Why a file was not written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the disk is full")]
    DiskFull,
    #[error("the folder is read-only")]
    ReadOnlyFolder,
    #[error("the file is read-only")]
    ReadOnlyFile,
    #[error("the folder does not exist")]
    NoFolder,
    #[error("not an ordinary file")]
    NotAFile,
    #[error(transparent)]
    Export(#[from] bondesjakk_formats::WriteError),
    #[error("only five-in-a-row can be exported")]
    OnlyFive,
    #[error("the extension names no format that can be written")]
    UnknownFormat,
    #[error("the name cannot be used")]
    BadName,
    #[error("the game is too large")]
    TooLarge,
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound | NotADirectory => Self::Missing,
            PermissionDenied => Self::Denied,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnlyFolder,
            NotFound | NotADirectory => Self::NoFolder,
            IsADirectory => Self::NotAFile,
            InvalidFilename | InvalidInput => Self::BadName,
            FileTooLarge => Self::TooLarge,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<RaceFlaw> for LoadError {
    fn from(flaw: RaceFlaw) -> Self {
        Self::Flaw(match flaw {
            RaceFlaw::Hex(number) => Flaw::Hex(number),
            RaceFlaw::Mix(found) => Flaw::Mix(found),
            RaceFlaw::Roll(number) => Flaw::Roll(number),
            RaceFlaw::PlayerCount => Flaw::PlayerCount,
        })
    }
}
