/// Why another engine gave no move or no analysis.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ProgramError {
    /// The system could not run it, for this reason.
    #[error("it could not be started: {0}")]
    Start(String),
    /// The protocol has only five in a row on a board of 5 to 100 squares a side.
    #[error("the protocol cannot describe this game")]
    Unsupported,
    /// It answered with an error, in these words.
    #[error("it refused: {0}")]
    Refused(String),
    /// It ended or closed its output.
    #[error("it crashed")]
    Crashed,
    /// It did not answer in time.
    #[error("it did not answer in time")]
    Timeout,
    /// It answered with this move, which the rules refuse.
    #[error("it played the illegal move {0}")]
    Illegal(String),
    /// It does not know Yixin-Board's extension of the protocol, or names no values in it.
    #[error("it can play, but not analyse")]
    NoAnalysis,
    /// The [`Stop`] was set.
    #[error("it was stopped")]
    Stopped,
}
