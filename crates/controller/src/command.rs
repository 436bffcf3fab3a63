//! What a user asks for.

use std::path::PathBuf;
use std::sync::Arc;

use bondesjakk_core::{Cell, Mark, NodeId, Rule};
use bondesjakk_formats::Export;
use coach::learn::Task;
use game_record::Sign;
use library::{CollectionId, EntryId};
use problem_book::Book;
use protocol::{Address, PeerId, Phrase};
use settings::Setting;
use store::{Avatar, GameKey, PersonId};
use store_worker::Listing;
use table::{Details, Player, Table};

use crate::analysis_tool::AnalysisTool;
use crate::archive::{LibrarySearch, SheetEdit};
use crate::books::BookCommand;
use crate::paper::PaperCommand;
use crate::question::Answer;
use crate::sitter::Sitter;

pub const MAX_COMMENT_CHARS: usize = 20_000;
/// A longer text is cut.
pub const MAX_LABEL_CHARS: usize = 12;
/// What a view should let the user type.
pub const MAX_DETAIL_CHARS: usize = 500;

#[derive(Debug, Clone)]
pub enum Command {
    Play(PlayCommand),
    Go(GoCommand),
    Study(StudyCommand),
    Mode(ModeCommand),
    File(FileCommand),
    Library(LibraryCommand),
    Online(OnlineCommand),
    Book(BookCommand),
    Paper(PaperCommand),
    Set(Setting),
    /// Answers the open [`Question`](crate::Question).
    Answer(Answer),
    Quit,
}

#[derive(Debug, Clone)]
pub enum PlayCommand {
    New(Box<Table>),
    Rematch,
    /// Chooses a square: for a mark, or for an offer, as the opening has it.
    Place(Cell),
    /// Any step that the rules give a player, such as a declaration, a pass or an answer to a draw.
    Step(club::Move),
    /// Moves in Swamp. Either all are played or none.
    Race(Vec<swamp_game::Move>),
    /// Shows the dice of a turn in Swamp. They are the same whenever it is done.
    Roll,
    /// Lets those who are not home race on for the next place.
    PlayOn,
    /// One or more moves as text. Either all are played or none.
    Type(String),
    /// As `Type`, for Swamp moves in the words of the players' languages.
    TypeRace(String, swamp_game::Vocabulary),
    Resign,
    /// Offers a draw for the person at the table, or accepts the one that is offered.
    Draw,
    Hint,
    /// Makes the computer play the best that it has found, or go on after a pause.
    MoveNow,
    Pause,
    /// Changes who sits where, in mid-game.
    Seat(Vec<Player>),
    /// Moves everybody one seat on, in mid-game.
    SwapSides,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GoCommand {
    Undo,
    Redo,
    /// To the position after this many steps of the line, choices and offers included.
    ToStep(usize),
    /// To the position after this many moves on the board.
    ToMove(usize),
    /// To the position after this many moves of the reviewed line. A review that is under way then
    /// leaves the board there when it is ready.
    ToReviewed(usize),
    ToNode(NodeId),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StudyCommand {
    /// Stops the computer and the clocks. The user moves for both sides, and new moves are variations.
    Begin,
    /// Plays on from the position that is shown, and stops all analysis.
    End,
    Review,
    /// Reviews anew, with the engine that is chosen for analysis.
    ReviewByChosenEngine,
    /// Keeps the engine at work on each position that is shown, or gives it a rest.
    Analyse(Option<AnalysisTool>),
    /// Starts or stops the check of every position. It goes on from what is stored.
    CheckTree(bool),
    /// Adds an engine's line as a variation, and goes to the position after `shown` of its marks.
    AddLine {
        moves: Vec<Cell>,
        shown: usize,
    },
    /// Takes back the latest move, and any more that it takes to reach a person's turn, and plays on.
    TryAgain,
    Promote,
    /// Deletes the latest move and all that follows it.
    DeleteLine,
    /// Brings back the line that was deleted last.
    RestoreLine,
    /// Takes out what was merged into the tree, if no other work has been done since.
    UndoMerge,
    Comment(String),
    /// Gives the latest move a sign, or takes it off.
    Sign(Option<Sign>),
    /// Starts or stops looking for a forced win for the side to move.
    Solve(bool),
    /// Keeps a first move out of the analysis of this position.
    LeaveOut(Cell),
    LetIn(Cell),
    /// Puts a text on a square in this position. An empty one takes the square's label off.
    Label(Cell, String),
    /// Replaces the details, and X's and O's names.
    Describe {
        names: [String; 2],
        details: Details,
    },
    /// Puts the game under another rule, if its moves allow that.
    SetRule(Rule),
    /// Turns or mirrors every move and label.
    Turn(club::Turn),
}

/// Entering and leaving modes. In the editor a square toggles a mark, and undo undoes an edit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ModeCommand {
    /// Leaves a study, an exercise or the editor, for the game as it was.
    BackToGame,
    /// Lays a lesson's position or a puzzle on top of the game. A wrong move takes itself back.
    Practise(Box<Task>),
    /// The same for the problem at this place in a book, counted from 0.
    SolveInBook(Arc<Book>, usize),
    /// Opens the editor on the position that is shown.
    Edit,
    /// Chooses the mark that a square gets.
    Pen(Mark),
    FirstToMove(Mark),
    ClearBoard,
    /// Starts a new game from the edited position.
    PlayFromHere,
    /// Lays a copy of the game on top of it, to try moves in and look them up in the library.
    Explore,
    /// Explores the engine's main line of an opening.
    ExploreOpening(club::NamedOpening),
    /// Studies the explored moves: as a line in the game if they fit it, and else as a new game.
    StudyExplored,
    /// Hides the rest of the line, and has the user guess this side's moves.
    Guess(Mark),
    /// Asks for this side's moves in all the lines after the position, the missed ones first.
    Drill(Mark),
    NextDrillLine,
}

/// Where there is no path, the controller asks for one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileCommand {
    Open(Option<PathBuf>),
    /// Opens a game from text in any format. In a study, its lines are merged into the tree.
    Paste(String),
    /// Adds the lines and notes of all a file's games to the tree, and studies it.
    Merge(Option<PathBuf>),
    /// Calls off the [`LongTask`](crate::LongTask). It waits for no earlier command.
    Cancel,
    /// In a lesson, the explorer or the editor, it writes a copy of the board that is shown.
    Save,
    SaveAs(Option<PathBuf>),
    Export(Export),
    Copy(Export),
    /// Asks for another engine's file, and offers it as a player from then on.
    AddProgram,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LibraryCommand {
    /// Makes a profile and chooses it. The first takes over the guest's progress and games.
    AddPerson {
        name: String,
        avatar: Avatar,
    },
    ChangePerson {
        id: PersonId,
        name: String,
        avatar: Avatar,
    },
    DeletePerson(PersonId),
    /// Says who is at this window. None is the guest.
    Choose(Option<PersonId>),
    /// Fills the [`GamePage`](crate::GamePage), and keeps it fresh until it is given none.
    List(Option<Listing>),
    /// Carries on with a game: on the network if it is shared, and in the editor if it is being set up.
    Open(GameKey),
    Review(GameKey),
    /// Asks for a file, and writes a copy of a game to it. The open game stays.
    SaveAs(GameKey),
    /// If it is the open game, an empty board takes its place.
    DeleteGame(GameKey),
    RestoreGame(GameKey),
    /// Puts a game that is being tried again back among the finished.
    EndRetry(GameKey),
    /// Says what the [`Archive`](crate::archive::Archive) looks for while the explorer is open.
    Search(Box<LibrarySearch>),
    /// Opens a game that was found, for study at the position that is explored.
    OpenFound(EntryId),
    /// Asks for a file, and writes all the games that were found to it.
    ExportFound,
    /// Begins to review the games that were found. Those that have a review take no time.
    ReviewFound,
    /// Stops that, or takes it up again.
    KeepReviewing(bool),
    /// Opens a game of the library as it was played, with its review.
    OpenReviewed(EntryId),
    /// Makes one collection of these files and folders.
    Import(Vec<PathBuf>),
    CancelImport,
    DeleteCollection(CollectionId),
    EditSheets(SheetEdit),
}

/// While such a game goes on, undo, pause, going on, playing on and a rematch are proposed to the others.
#[derive(Debug, Clone)]
pub enum OnlineCommand {
    /// Starts a game at a new table, with one sitter for each seat.
    Host {
        table: Box<Table>,
        sitters: Vec<Sitter>,
    },
    /// Proposes another game at the table that the window sits at. Only a host can add sitters.
    OfferGame {
        table: Box<Table>,
        sitters: Vec<Sitter>,
    },
    /// Takes a seat from its phone, and gives it a code that another can come with.
    RenewPhoneCode(usize),
    /// Says whether the app may go online for the open game by itself.
    AllowDelivery(bool),
    /// Takes a seat. The text may hold more than the invitation.
    Join {
        invitation: String,
        name: String,
    },
    /// Asks a host nearby, or a friend from before, for a seat.
    Knock {
        address: Address,
        name: String,
    },
    /// Goes back to the table that the open game was played at.
    Resume,
    /// Answers one who has knocked.
    Admit {
        peer: PeerId,
        yes: bool,
    },
    /// Answers the open proposal. A no to one's own withdraws it.
    Answer(bool),
    Say(String),
    /// With its words, for those whose program does not know it.
    SayPhrase(Phrase, String),
    /// Gives up the seat. The game stays on the table as an ordinary one.
    Leave,
    /// Starts or stops reading the friends and the shared games from the store. It opens no socket.
    ListFriends(bool),
    /// Starts or stops looking for open tables on the home network.
    LookAround(bool),
    ForgetFriend(PeerId),
}

macro_rules! command_from {
    ($($variant:ident($topic:ty)),*) => {$(
        impl From<$topic> for Command {
            fn from(command: $topic) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}

command_from!(
    Play(PlayCommand),
    Go(GoCommand),
    Study(StudyCommand),
    Mode(ModeCommand),
    File(FileCommand),
    Library(LibraryCommand),
    Online(OnlineCommand),
    Book(BookCommand),
    Paper(PaperCommand),
    Set(Setting),
    Answer(Answer)
);

impl Command {
    /// Whether it may add a move to the game.
    pub(crate) fn is_move(&self) -> bool {
        use PlayCommand::*;
        matches!(
            self,
            Self::Play(
                Place(_) | Step(_) | Race(_) | Type(_) | TypeRace(..) | PlayOn | Resign | Draw
            )
        )
    }

    /// Whether it may read or write a file, or put another game on the table.
    pub(crate) fn needs_the_disk(&self) -> bool {
        use LibraryCommand::*;
        use OnlineCommand::*;
        match self {
            Self::Play(command) => matches!(command, PlayCommand::New(_) | PlayCommand::Rematch),
            Self::Mode(command) => {
                matches!(command, ModeCommand::PlayFromHere | ModeCommand::StudyExplored)
            }
            Self::Library(command) => {
                matches!(
                    command,
                    Open(_)
                        | Review(_)
                        | SaveAs(_)
                        | DeleteGame(_)
                        | OpenFound(_)
                        | OpenReviewed(_)
                        | ExportFound
                )
            }
            Self::Online(command) => {
                matches!(command, Host { .. } | Join { .. } | Knock { .. } | Resume)
            }
            Self::Book(command) => matches!(command, BookCommand::Add(_)),
            Self::Paper(command) => matches!(command, PaperCommand::Save(_)),
            Self::File(_) | Self::Answer(_) | Self::Quit => true,
            // These may be worked out on the disk's thread.
            Self::Study(command) => {
                use StudyCommand::*;
                matches!(command, Turn(_) | SetRule(_) | RestoreLine)
            }
            Self::Go(_) | Self::Set(_) => false,
        }
    }
}
