//! Everything between the models and a view: commands, modes, files, the store and the network.
//!
//! A view sends [`Command`]s to the [`Controller`], reads the [`Table`](table::Table) to draw it, and
//! hears what happened through the [`Ui`] trait.

mod analysis_tool;
pub mod archive;
mod batch_review;
pub mod books;
mod command;
mod controller;
mod event;
mod files;
mod halt;
mod intent;
mod job;
mod loaded_game;
mod long_task;
pub mod online;
mod online_status;
mod options;
pub mod paper;
mod preferences;
mod profiles;
mod question;
mod recorder;
mod refusal;
mod session;
mod sitter;
mod today;
mod ui;

pub use analysis_tool::AnalysisTool;
pub use batch_review::{BatchReview, MOST_GAMES_TO_REVIEW, ReviewedGame};
pub use bondesjakk_engine::ProgramError;
pub use command::{
    Command, FileCommand, GoCommand, LibraryCommand, MAX_COMMENT_CHARS, MAX_DETAIL_CHARS,
    MAX_LABEL_CHARS, ModeCommand, OnlineCommand, PlayCommand, StudyCommand,
};
pub use controller::Controller;
pub use event::{Event, LibraryEvent, OnlineEvent, OtherGameNews, Problem};
pub use halt::Halt;
pub use intent::Intent;
pub use job::Wake;
pub use long_task::{LongTask, LongTaskKind};
pub use options::Options;
pub use profiles::Profiles;
pub use question::{Answer, Encodings, GamesInFile, Question};
pub use recorder::Recorder;
pub use refusal::Refusal;
pub use session::{
    Analysis, Attempt, Drill, DrillStage, Guess, Guessing, MirroredAnswer, ModeKind, Solving,
    TreeChecker,
};
pub use settings::{
    ANALYSIS_LINES, Folders, Look, PANEL_WIDTHS, ReviewStyle, Setting, Settings, TEXT_SIZES, Theme,
    WindowPlace,
};
pub use store_worker::{GAMES_A_PAGE, GamePage, Listing, OwnGame};
pub use today::today;
pub use ui::Ui;
