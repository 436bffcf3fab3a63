//! Work on the whole of the open game's tree. It may take long, so it is done on a copy.

use std::path::PathBuf;

use game_record::WalkProgress;
use save_file::{GameList, LoadError, MergeFailure, MergedFiles};
use table::{Change, Table};

use super::steps::DiskResult;
use crate::event::{Event, Problem};
use crate::long_task::LongTaskKind;
use crate::session::{ReworkOutcome, Reworked, SaveState};

pub enum Rework {
    Change(Change),
    MergeFile(PathBuf),
    MergeText(String),
}

impl Rework {
    pub fn kind(&self) -> LongTaskKind {
        match self {
            Self::Change(_) => LongTaskKind::Changing,
            Self::MergeFile(_) | Self::MergeText(_) => LongTaskKind::Merging,
        }
    }

    /// `state` is that of the open game, which `table` is a copy of.
    pub fn carry_out(
        self,
        mut table: Table,
        state: SaveState,
        progress: &WalkProgress,
    ) -> DiskResult {
        let done = |table, outcome| DiskResult::Reworked(Reworked { table, state, outcome }.into());
        let (games, path) = match self {
            Self::Change(change) => {
                return match table.apply(&change) {
                    Ok(()) => done(table, ReworkOutcome::Changed(change)),
                    Err(error) => Event::Refused(error.into()).into(),
                };
            }
            Self::MergeFile(path) => (GameList::load_watched(&path, progress), Some(path)),
            Self::MergeText(text) => (read_pasted(&text, &table), None),
        };
        let merged = games.map_err(MergeFailure::Load).and_then(|games| {
            let mut merged = MergedFiles::new(table)?;
            merged.add(&games, progress)?;
            Ok(merged.finish())
        });
        match merged {
            Ok((table, summary)) => done(table, ReworkOutcome::Merged(summary)),
            Err(failure) => Problem::Merge { path, failure }.into(),
        }
    }
}

fn read_pasted(text: &str, table: &Table) -> Result<GameList, LoadError> {
    save_file::read_pasted(text, table.game().setup().unwrap_or_default()).map(GameList::from)
}
