use controller::{
    ClubCommand, Command, LibraryCommand, ModeCommand, NetworkCommand, Preference, Setting,
    StudyCommand, Table,
};
use locale::Texts;

/// What a panel, menu or key asks for.
#[derive(Debug, Clone)]
pub enum Action {
    Command(Command),
    Club(ClubCommand),
    Mode(ModeCommand),
    Study(StudyCommand),
    Library(LibraryCommand),
    Network(NetworkCommand),
    Prefer(Preference),
    /// Opens the way to a game on another computer.
    Friends,
    /// Sets up a game to invite to, under this name.
    HostGame(String),
    /// Asks first.
    LeaveTable,
    CopyInvitation,
    LookForLeftGames,
    NewGame,
    /// Starts a game that the user has set up, and remembers the choices.
    Begin(Box<Table>),
    Players,
    People,
    AddPerson,
    MyGames,
    /// Asks first.
    Resign,
    Explore,
    /// Says why a click did nothing.
    Warn(String),
    Help(HelpPage),
    Camera(CameraMove),
    TypeMove,
    /// A panel or a dialog now shows other buttons.
    PageTurned,
    /// Opens one of the coach's pages, or closes it.
    Coach(Option<Page>),
    /// Opens the analysis, and looks for a forced win.
    Solve,
    /// Asks the system for the clipboard, which then arrives as input.
    Paste,
    /// Opens the editor of the game's details.
    Details,
    /// Asks for something to import.
    PickImport {
        folder: bool,
    },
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
        if let Self::Library(command) = self {
            return !matches!(command, LibraryCommand::Search(_));
        }
        matches!(
            self,
            Self::Command(Command::Place(_) | Command::Race(_) | Command::Resign)
                | Self::Club(ClubCommand::Play(_) | ClubCommand::Draw)
                | Self::Command(Command::Rematch | Command::New(_) | Command::Answer(_))
                | Self::Mode(ModeCommand::Practise(_) | ModeCommand::BackToGame)
                | Self::Mode(ModeCommand::StudyExplored)
                | Self::Network(
                    NetworkCommand::Admit { .. }
                        | NetworkCommand::Answer(_)
                        | NetworkCommand::Resume(_)
                        | NetworkCommand::Leave
                        | NetworkCommand::ForgetFriend(_)
                )
                | Self::Coach(_)
                | Self::PageTurned
        )
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Self {
        Self::Command(Command::Set(setting))
    }
}

impl From<ClubCommand> for Action {
    fn from(command: ClubCommand) -> Self {
        Self::Club(command)
    }
}

impl From<ModeCommand> for Action {
    fn from(command: ModeCommand) -> Self {
        Self::Mode(command)
    }
}

impl From<StudyCommand> for Action {
    fn from(command: StudyCommand) -> Self {
        Self::Study(command)
    }
}

impl From<LibraryCommand> for Action {
    fn from(command: LibraryCommand) -> Self {
        Self::Library(command)
    }
}

impl From<NetworkCommand> for Action {
    fn from(command: NetworkCommand) -> Self {
        Self::Network(command)
    }
}

impl From<Preference> for Action {
    fn from(preference: Preference) -> Self {
        Self::Prefer(preference)
    }
}

/// One of the coach's pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Review,
    Analysis,
    /// The analysis page, with the engine left as it is.
    Variations,
    Library,
    Guess,
    Editor,
    Learn,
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
