use bondesjakk_core::Cell;
use controller::online::Sitter;
use controller::{Command, LibraryCommand, ModeCommand, OnlineCommand, PlayCommand, StudyCommand};
use locale::Texts;
use sound::Sound;
use table::Table;

/// What a panel, menu or key asks for.
#[derive(Debug, Clone)]
pub enum Action {
    Command(Command),
    /// Opens the way to a game on another computer.
    Friends,
    /// Sets up a game to invite to, under this name, with such sitters in the other seats.
    HostGame(String, Sitter),
    /// Asks first.
    LeaveTable,
    CopyInvitation,
    /// Shows the code of a seat whose phone is away.
    ShowPhoneCode(usize),
    CopyPhoneLink(String),
    NewGame,
    /// Starts a game that the user has set up, and remembers the choices.
    Begin(Box<Table>),
    Players,
    People,
    AddPerson,
    MyGames,
    /// Asks first.
    Resign,
    /// Shows another page in place of the race, or the race again if that page is shown.
    Swamp(SwampPage),
    Sound(Sound),
    /// Says why a click did nothing.
    Warn(String),
    Help(HelpPage),
    Camera(CameraMove),
    TypeMove,
    /// A panel or a dialog now shows other buttons.
    PageTurned,
    Show(Screen),
    /// A square was chosen in answer to a question of the coach's.
    Pointed(Cell),
    /// Opens one of the coach's pages, or closes it.
    Coach(Option<Page>),
    /// Opens the analysis, and looks for a forced win.
    Solve,
    /// Asks the system for the clipboard, which then arrives as input.
    Paste,
    /// Opens the editor of the game's details.
    Details,
    Teaching(Teaching),
    /// Asks for something to import.
    PickImport {
        folder: bool,
    },
}

/// The ways to paper, to the replay and to the books of problems.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Teaching {
    Diagram,
    /// The dialog for diagrams, set to make a replay.
    Gif,
    Worksheet,
    AddToWorksheet,
    Replay,
    EndReplay,
    Books,
    EverySolution,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CameraMove {
    ZoomIn,
    ZoomOut,
    WholeBoard,
    FitMarks,
    LastMove,
}

impl Action {
    /// Whether the same spot may mean something else afterwards, such as another player's move or
    /// another game to delete.
    pub fn changes_the_spot(&self) -> bool {
        let Self::Command(command) = self else {
            return matches!(
                self,
                Self::Coach(_)
                    | Self::Show(_)
                    | Self::Pointed(_)
                    | Self::PageTurned
                    | Self::Swamp(_)
                    | Self::Teaching(_)
            );
        };
        match command {
            Command::Play(command) => {
                use PlayCommand::*;
                matches!(
                    command,
                    Place(_) | Step(_) | Race(_) | Roll | PlayOn | Resign | Draw | Rematch | New(_)
                )
            }
            Command::Mode(ModeCommand::SolveInBook(..)) => true,
            Command::Mode(command) => {
                use ModeCommand::*;
                matches!(command, Practise(_) | NextDrillLine | BackToGame | StudyExplored)
            }
            Command::Online(command) => {
                use OnlineCommand::*;
                matches!(
                    command,
                    Admit { .. } | Answer(_) | AllowDelivery(_) | Resume | Leave | ForgetFriend(_)
                )
            }
            Command::Library(command) => !matches!(command, LibraryCommand::Search(_)),
            Command::Book(_)
            | Command::Answer(_)
            | Command::Study(
                StudyCommand::AddLine { .. }
                | StudyCommand::DeleteLine
                | StudyCommand::RestoreLine
                | StudyCommand::UndoMerge,
            ) => true,
            Command::Go(_)
            | Command::Study(_)
            | Command::File(_)
            | Command::Paper(_)
            | Command::Set(_)
            | Command::Quit => false,
        }
    }
}

impl<C: Into<Command>> From<C> for Action {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

/// What fills the window.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Screen {
    /// A board, with a panel beside it.
    #[default]
    Table,
    Home,
    /// The map of lessons and puzzles.
    Learn,
}

/// What the Swamp board can show besides the race.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SwampPage {
    Explore,
    Practice,
    Replay,
}

/// One of the coach's pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Review,
    /// With the engine that is chosen for analysis.
    ReviewByChosenEngine,
    Analysis,
    /// The analysis page, with the engine left as it is.
    Variations,
    Library,
    Guess,
    Drill,
    Editor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum HelpPage {
    Rules,
    Shortcuts,
    About,
    Licences,
}

impl HelpPage {
    pub const ALL: [Self; 3] = [Self::Rules, Self::Shortcuts, Self::About];

    pub fn title(self, texts: &Texts) -> String {
        match self {
            Self::Rules => texts.help_rules(),
            Self::Shortcuts => texts.help_shortcuts(),
            Self::About => texts.help_about(),
            Self::Licences => texts.about_licences(),
        }
    }
}
