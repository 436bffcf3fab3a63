use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use network::Reach;
use serde::{Deserialize, Serialize};
use store::PersonId;
use table::Table;

use crate::personal::{Look, ReviewStyle, Theme};

/// In percent.
pub const TEXT_SIZES: RangeInclusive<u16> = 100..=200;
/// In points.
pub const PANEL_WIDTHS: RangeInclusive<u16> = 250..=900;
/// How many of the best moves the analysis can show.
pub const ANALYSIS_LINES: RangeInclusive<u8> = 1..=10;

/// Where the window stood, in the desktop's points.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WindowPlace {
    /// None where the desktop does not say.
    pub corner: Option<(f32, f32)>,
    pub size: (f32, f32),
    pub is_maximised: bool,
}

/// One change. Changes, not whole settings, go to the disk, so that two windows do not undo each
/// other's choices.
#[derive(Debug, Clone)]
pub enum Setting {
    Language(String),
    Theme(Theme),
    Look(Look),
    Coordinates(bool),
    SwampCoordinates(bool),
    MoveNumbers(bool),
    Animations(bool),
    Threats(bool),
    SimpleView(bool),
    Remarks(bool),
    ReviewStyle(ReviewStyle),
    Remember(PathBuf),
    Forget(PathBuf),
    ForgetAll,
    SwampTaught(bool),
    SwampPractised,
    AddProgram(PathBuf),
    RemoveProgram(PathBuf),
    /// In percent.
    Volume(u8),
    Muted(bool),
    /// One of [`TEXT_SIZES`].
    TextSize(u16),
    Window(WindowPlace),
    /// What was chosen for a new game, as its empty table.
    NewGame(Box<Table>),
    /// What another engine gets for a move.
    ProgramTime(Duration),
    /// One of [`ANALYSIS_LINES`].
    AnalysisLines(u8),
    /// One of the added programs, or none for our engine.
    AnalysisProgram(Option<PathBuf>),
    /// One of [`PANEL_WIDTHS`], or none to let the window choose.
    PanelWidth(Option<u16>),
    /// What friends see, for somebody with no profile.
    NetworkName(String),
    /// For the next game on the network. A single address is not stored, and counts as no relay.
    Reach(Reach),
    Chat(bool),
    DeliverMoves(bool),
    /// Changes for a profile, whether or not it is the chosen one.
    ForProfile(PersonId, Vec<Setting>),
    /// How the next profile that this window makes differs from what is on screen.
    ForNewProfile(Vec<Setting>),
}
