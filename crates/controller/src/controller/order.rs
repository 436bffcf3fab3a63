use crate::club_topic::ClubCommand;
use crate::command::{Command, ModeCommand};
use crate::library_topic::LibraryCommand;
use crate::network_topic::NetworkCommand;
use crate::settings::Preference;
use crate::study_topic::StudyCommand;

/// A command of any topic.
pub enum Order {
    Plain(Command),
    Club(ClubCommand),
    Mode(ModeCommand),
    Study(StudyCommand),
    Library(LibraryCommand),
    Network(NetworkCommand),
    Prefer(Preference),
}

impl Order {
    /// Whether it may add a move to the game.
    pub fn is_move(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Self::Plain(Place(_) | Race(_) | Type(_) | Resign)
                | Self::Club(ClubCommand::Play(_) | ClubCommand::Draw)
        )
    }

    /// Whether it may start an errand or replace the game.
    pub fn is_for_document(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Self::Plain(
                New(_)
                    | Rematch
                    | Open(_)
                    | Paste(_)
                    | Resume(_)
                    | Save
                    | SaveAs(_)
                    | Export(_)
                    | Copy(_)
                    | AddProgram
                    | Answer(_)
                    | Quit
            ) | Self::Mode(ModeCommand::PlayFromHere | ModeCommand::StudyExplored)
                | Self::Network(
                    NetworkCommand::Host { .. }
                        | NetworkCommand::Join { .. }
                        | NetworkCommand::Knock { .. }
                        | NetworkCommand::Resume(_)
                )
                | Self::Library(
                    LibraryCommand::Open(_)
                        | LibraryCommand::Review(_)
                        | LibraryCommand::SaveAs(_)
                        | LibraryCommand::OpenFound(_)
                        | LibraryCommand::ExportFound
                )
        )
    }
}
