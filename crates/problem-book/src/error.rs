use bondesjakk_formats::ReadError;

/// Why a whole file is refused. Views word it; the English here is for logs and tests.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// It is neither SGF nor JSON with a list named `puzzles`.
    #[error("not a book of problems")]
    NotABook,
    /// It is past [`MAX_BOOK_BYTES`](crate::MAX_BOOK_BYTES).
    #[error("the file is too large")]
    TooLarge,
    /// It is past [`MAX_PROBLEMS`](crate::MAX_PROBLEMS).
    #[error("there are too many problems")]
    TooManyProblems,
    /// It has no problem at all.
    #[error("there is no problem in it")]
    Empty,
    /// The JSON ends too soon.
    #[error("the end is missing")]
    Truncated,
    /// The JSON is damaged here. Both count from 1.
    #[error("bad JSON at line {line}, column {column}")]
    #[allow(missing_docs)]
    Syntax { line: usize, column: usize },
    /// The SGF cannot be read.
    #[error(transparent)]
    Sgf(ReadError),
    /// No problem can be read, and this is the first one's flaw.
    #[error("every problem is damaged: {0}")]
    AllFlawed(Flaw),
}

/// Why one problem cannot be read. The others are not harmed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// The JSON field with this name has a value that makes no sense.
    #[error("bad value of {0}")]
    BadField(&'static str),
    /// This is not a square of the board.
    #[error("{0} is not a square of the board")]
    BadSquare(String),
    /// The square with this name has two marks.
    #[error("{0} has two marks")]
    TwoMarks(String),
    /// The board is empty.
    #[error("there are no marks")]
    NoMarks,
    /// The game is over before the first move.
    #[error("the game is over")]
    GameOver,
    /// Nothing shows who is to move.
    #[error("the side to move is unknown")]
    UnknownSide,
    /// The game of SGF cannot be read.
    #[error(transparent)]
    Sgf(ReadError),
}
