use controller::Command;

use crate::coach::Page;
use crate::dialogs::HelpPage;

/// What a panel, menu or key asks for.
#[derive(Debug, Clone)]
pub enum Action {
    Command(Command),
    NewGame,
    Players,
    Explore,
    /// Says why a click did nothing.
    Warn(String),
    Help(HelpPage),
    Camera(CameraMove),
    TypeMove,
    /// Opens one of the coach's pages, or closes it.
    Coach(Option<Page>),
    /// Asks the system for the clipboard, which then arrives as input.
    Paste,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CameraMove {
    ZoomIn,
    ZoomOut,
    WholeBoard,
    FitMarks,
    LastMove,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
