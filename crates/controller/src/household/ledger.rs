//! What play leaves to be written in the library. Unlike a user's errand, an entry that fails is
//! tried again.

use library::{Error, FinishedGame, GameKey, Library, PersonId};
use table::{Ending, Table};

use super::seats;
use crate::progress::{Achievement, Learning, Progress};

pub enum Entry {
    Game(Box<Finished>),
    /// A result counts once for each `game`.
    Learnt {
        person: PersonId,
        learning: Learning,
        game: GameKey,
    },
    GuestsRating {
        game: GameKey,
        points: i32,
    },
}

pub struct Finished {
    pub key: GameKey,
    pub table: Table,
    pub keeper: Option<PersonId>,
    /// In seconds since 1970.
    pub time: i64,
    /// The document's count of changes, which goes back with the receipt.
    pub edits: u64,
}

/// Says that a game is in the library as it stood after so many changes.
pub struct Receipt {
    pub key: GameKey,
    pub edits: u64,
}

impl Entry {
    pub fn write(&self, library: &mut Library) -> Result<Option<Receipt>, Error> {
        match self {
            Self::Game(game) => return game.write(library),
            Self::Learnt { person, learning, game } => {
                let change = |old: &str| {
                    let mut progress = read_progress(old)?;
                    progress.learn(learning.clone());
                    Ok((progress_text(&progress)?, progress.rating().points))
                };
                if let Learning::Achieved(Achievement::Played { .. }) = learning {
                    library.count_game(*person, *game, change)?;
                } else {
                    library.change_progress(*person, |old| Ok(change(old)?.0))?;
                }
            }
            Self::GuestsRating { game, points } => library.note_guests_rating(*game, *points)?,
        }
        Ok(None)
    }
}

impl Finished {
    /// A game that has lost its ending, or outgrown a file, gets no receipt, and so counts as unsaved.
    fn write(&self, library: &mut Library) -> Result<Option<Receipt>, Error> {
        let mut table = self.table.clone();
        table.show_end_of_main_line();
        let (Some(ending), Ok(file)) = (table.game().ending(), save_file::encode(&table)) else {
            return Ok(None);
        };
        library.keep_game(&FinishedGame {
            key: self.key,
            keeper: self.keeper,
            finished: self.time,
            kind: table.kind().key().into(),
            seats: seats::contestants(&table, self.keeper),
            winner: if let Ending::Winner(seat) = ending { Some(seat as u8) } else { None },
            file,
        })?;
        Ok(Some(Receipt { key: self.key, edits: self.edits }))
    }
}

pub fn read_progress(text: &str) -> Result<Progress, Error> {
    if text.is_empty() {
        return Ok(Progress::default());
    }
    ron::from_str(text).map_err(|_| Error::Damaged)
}

pub fn progress_text(progress: &Progress) -> Result<String, Error> {
    ron::to_string(progress).map_err(|error| Error::Other(error.to_string()))
}
