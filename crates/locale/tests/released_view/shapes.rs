//! A view matches on these types without a wildcard, and takes their fields apart. This file stops
//! compiling if one of them gains or loses a variant or a field.

use controller::save::{Contents, Flaw, LoadError, SaveError};
use controller::*;

macro_rules! covered {
    ($($kind:ty: $patterns:pat,)*) => {$(
        const _: fn($kind) = |value| match value {
            $patterns => {}
        };
    )*};
}

#[rustfmt::skip]
covered! {
    Command: Command::Place(_) | Command::Race(_) | Command::Type(_) | Command::Resign
        | Command::Undo | Command::Redo | Command::GoTo(_) | Command::Decide(_) | Command::Study(_)
        | Command::Practise(_) | Command::Export(_) | Command::Copy(_) | Command::Paste(_)
        | Command::Hint | Command::MoveNow | Command::Pause | Command::Seat(_) | Command::SwapSides
        | Command::AddProgram | Command::New(_) | Command::Rematch | Command::Open(_)
        | Command::Resume(_) | Command::Save | Command::SaveAs(_) | Command::Set(_)
        | Command::Answer(_) | Command::Quit,
    Answer: Answer::Yes | Answer::No | Answer::Cancel | Answer::Game(_)
        | Answer::File { path: _, may_replace: _ },
    Event: Event::Started | Event::Placed { mark: _, cell: _ } | Event::NearMiss(_) | Event::Raced(_)
        | Event::Hinted(_) | Event::Decided(_, _) | Event::Reviewed | Event::Rated(_)
        | Event::Imported(_) | Event::Exported { path: _, losses: _ }
        | Event::Copied { text: _, losses: _ } | Event::Seated | Event::ProgramAdded(_)
        | Event::Ended | Event::Browsed | Event::Refused(_) | Event::Saved(_)
        | Event::SettingsChanged | Event::Problem(_) | Event::Quit,
    Question: Question::SaveFirst | Question::FileToOpen { folder: _ }
        | Question::FileToSave { folder: _, name: _ } | Question::ProgramToAdd
        | Question::FileToExport { folder: _, name: _, format: _ } | Question::WhichGame(_)
        | Question::Replace(_) | Question::ReplaceChanged(_),
    Refused: Refused::Square { name: _, why: _ } | Refused::Notation { error: _, example: _ }
        | Refused::Race(_) | Refused::RaceNotation(_) | Refused::ComputersTurn | Refused::Opening(_)
        | Refused::NoResigning | Refused::GameOver | Refused::RecordFull,
    Problem: Problem::Load { path: _, error: _ } | Problem::Save { path: _, error: _ }
        | Problem::Paste(_) | Problem::Copy(_) | Problem::Autosave(_) | Problem::Settings(_)
        | Problem::Program { path: _, error: _ } | Problem::UnknownProgram(_) | Problem::Crashed(_),
    Study: Study::Begin | Study::End | Study::Review | Study::Analyse(_) | Study::GoTo(_)
        | Study::GoToReviewed(_) | Study::TryAgain | Study::Promote | Study::Delete
        | Study::Comment(_),
    Setting: Setting::Language(_) | Setting::Theme(_) | Setting::Look(_) | Setting::Coordinates(_)
        | Setting::MoveNumbers(_) | Setting::Animations(_) | Setting::Threats(_)
        | Setting::Achieved(_) | Setting::Remember(_) | Setting::Forget(_) | Setting::ForgetAll
        | Setting::SwampTaught(_) | Setting::AddProgram(_) | Setting::RemoveProgram(_),
    LoadError: LoadError::Missing | LoadError::Denied | LoadError::NotAFile | LoadError::Empty
        | LoadError::TooLarge | LoadError::TooManyMoves | LoadError::Foreign | LoadError::Truncated
        | LoadError::TooNew(_) | LoadError::Syntax { line: _, column: _ } | LoadError::Flaw(_)
        | LoadError::Setup(_) | LoadError::Unreadable { number: _, text: _ }
        | LoadError::Illegal { number: _, in_variation: _, why: _ } | LoadError::Import(_)
        | LoadError::FewerGames(_) | LoadError::InUse | LoadError::Other(_),
    Flaw: Flaw::PlayerCount | Flaw::LongName | Flaw::Control | Flaw::Hex(_) | Flaw::Mix(_)
        | Flaw::Roll(_) | Flaw::Start | Flaw::SetUp | Flaw::ClubRules | Flaw::Reference,
    SaveError: SaveError::DiskFull | SaveError::ReadOnlyFolder | SaveError::ReadOnlyFile
        | SaveError::NoFolder | SaveError::NotAFile | SaveError::Export(_) | SaveError::OnlyFive
        | SaveError::UnknownFormat | SaveError::BadName | SaveError::TooLarge | SaveError::Other(_),
    Opening: Opening::Free | Opening::Pro | Opening::LongPro | Opening::Swap | Opening::Swap2,
    Stage: Stage::Centre | Stage::Distant(_) | Stage::Placing { seat: _, left: _ }
        | Stage::Deciding { seat: _, may_extend: _ },
    Decision: Decision::Take(_) | Decision::PlaceTwo,
    Choice: Choice::Square(_) | Choice::Decision(_) | Choice::Turn(_),
    AnyGame: AnyGame::Five(_) | AnyGame::Swamp { game: _, number: _ },
    Contents: Contents::Own(_) | Contents::Foreign(_),
    Ending: Ending::Winner(_) | Ending::Draw,
    Control: Control::Person | Control::Computer(_) | Control::Program(_),
    Attempt: Attempt::Open | Attempt::Wrong(_) | Attempt::Solved,
    Achievement: Achievement::Played { level: _, score: _ } | Achievement::Solved(_)
        | Achievement::MissedWins(_),
    Look: Look::Paper | Look::Wood,
    Theme: Theme::System | Theme::Light | Theme::Dark,
    Player: Player { name: _, number: _, wins: _, control: _, time_left: _ },
    Stride: Stride { seat: _, played: _, displaced: _, first_of_turn: _ },
    Exercise: Exercise { puzzle: _, lesson: _ },
    TimeControl: TimeControl { initial: _, increment: _ },
    Choices: Choices { extended: _, swapped: _ },
    LeftGame: LeftGame { folder: _, table: _ },
    Recorder: Recorder { events: _, questions: _ },
}
