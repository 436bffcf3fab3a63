use bondesjakk_core::{Rule, SquareRefusal};

use crate::{Excerpt, Limit};

/// Why a file cannot be read, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause:?} at {place:?}")]
pub struct ReadError {
    /// What is wrong.
    pub cause: Cause,
    /// Where it is.
    pub place: Place,
}

/// What is wrong with a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    /// It is not of this format, or holds no game.
    NoGame,
    /// Its end is missing.
    Truncated,
    /// It is past this limit.
    TooLarge(Limit),
    /// This text makes no sense there.
    Unexpected(String),
    /// The board's size cannot be played.
    Size,
    /// No rule allows the move at the named square.
    Illegal(String, SquareRefusal),
    /// One side moves twice running.
    OutOfTurn,
    /// This word would be a square far from the others, on a huge board.
    LikelyTypo(String),
    /// It is a link to a game that is kept elsewhere.
    LinkWithoutMoves,
    /// It is packed with gzip, and the packing is damaged.
    BadPacking,
    /// The zip archive is damaged, as a whole or where this file is.
    BadZip,
    /// It is in a zip archive, and needs a password.
    Encrypted,
    /// It is in a zip archive, and is packed in another way than with deflate.
    UnknownPacking,
    /// The user has called the reading off.
    Cancelled,
}

/// A place in a file. All count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Place {
    Whole,
    Line(usize),
    Byte(usize),
    Move(usize),
}

impl From<game_record::Cancelled> for ReadError {
    fn from(_: game_record::Cancelled) -> Self {
        Cause::Cancelled.at(Place::Whole)
    }
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { cause: self, place }
    }

    pub(crate) fn unexpected(text: &str) -> Self {
        Self::Unexpected(text.trim().lines().next().unwrap_or_default().chars().take(24).collect())
    }
}

/// Why a game cannot be written in a format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// The marks do not fit on the format's largest board, which has this side.
    #[error("the marks do not fit within {0} squares")]
    TooWide(u32),
    /// The format has no set-up marks, and the moves mean nothing without them.
    #[error("the format cannot hold set-up marks")]
    SetUp,
    /// A PDF would have more than [`MAX_DIAGRAMS`](crate::MAX_DIAGRAMS).
    #[error("too many diagrams")]
    TooManyDiagrams,
    /// A GIF would have more than [`MAX_REPLAYED_MOVES`](crate::MAX_REPLAYED_MOVES).
    #[error("too many moves for a replay")]
    TooLongReplay,
    /// The encoder of a picture or a font refused it.
    #[error("the picture could not be encoded")]
    Encoding,
}

/// What did not survive reading or writing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Loss {
    Variations,
    Comments,
    Names,
    /// The rule or the winning length.
    Rule,
    /// The board's size.
    Size,
    /// A resignation, a loss on time or an agreed draw.
    Ending,
    /// The clock or the opening rule.
    ClubRules,
    /// Who has a head start. Its marks are set-up marks like any others.
    Handicap,
    /// This many variations stop at a move that cannot be played.
    IllegalVariations(usize),
    /// The file's own rule does not allow its moves, so this one is used.
    RuleReplaced(Rule),
    /// The moves from the first pass or edit on.
    AfterPass,
    /// The event, date and other details of the game.
    Details,
    /// Labels on the board.
    Labels,
    /// Signs after moves, such as `?!`.
    Signs,
    /// The moves after a foul or a win.
    AfterEnd,
    /// The file's result, which its moves contradict.
    Result,
    /// Something in the file that is neither moves nor notes.
    StrayText,
    /// The lines that add or remove marks.
    Edits,
    /// The time that each move took, or that the players had left.
    Times,
    /// Arrows and lines on the board.
    Arrows,
    /// The SGF properties with these names.
    Properties(Excerpt),
    /// These letters, which the encoding or the font does not have.
    Letters(Excerpt),
    /// Bytes that are no letters in the file's encoding. This is the first word that has some.
    BadBytes(Excerpt),
}
