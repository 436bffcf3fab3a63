//! Merging the games of files into one tree.

use std::mem::discriminant;

use bondesjakk_core::NodeId;
use bondesjakk_formats::Loss;
use game_record::WalkProgress;
use table::{MergeError, MergeReport, Table, TreeMerge};

use crate::error::LoadError;
use crate::game_list::GameList;

#[derive(Debug, Clone, PartialEq)]
pub enum MergeFailure {
    Load(LoadError),
    Misfit(MergeError),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct MergeSummary {
    pub report: MergeReport,
    /// The games and files that are damaged, or are on another board.
    pub skipped: usize,
    /// Why the first of those was skipped.
    pub first_skipped: Option<MergeFailure>,
    /// What the games lost on their way in.
    pub losses: Vec<Loss>,
    /// Where the main line of the last game ends.
    pub end: Option<NodeId>,
}

pub struct MergedFiles {
    tree: TreeMerge,
    summary: MergeSummary,
}

impl MergedFiles {
    pub fn new(table: Table) -> Result<Self, MergeFailure> {
        let tree = TreeMerge::new(table).map_err(MergeFailure::Misfit)?;
        Ok(Self { tree, summary: MergeSummary::default() })
    }

    /// A game that does not fit spoils only itself. It fails if none fits, or the tree is full.
    pub fn add(&mut self, list: &GameList, progress: &WalkProgress) -> Result<(), MergeFailure> {
        let mut failures = Vec::new();
        for game in &list.games {
            let added = game.open_watched(progress).map_err(MergeFailure::Load).and_then(
                |(table, losses)| {
                    Ok((self.tree.add(&table, progress).map_err(MergeFailure::Misfit)?, losses))
                },
            );
            match added {
                Ok((end, losses)) => self.note_added(end, losses),
                Err(MergeFailure::Misfit(error @ (MergeError::Full | MergeError::Cancelled))) => {
                    return Err(MergeFailure::Misfit(error));
                }
                Err(failure) => failures.push(failure),
            }
        }
        if let Some(first) = failures.first().filter(|_| failures.len() == list.games.len()) {
            return Err(first.clone());
        }
        failures.extend(list.unread.iter().cloned().map(MergeFailure::Load));
        self.summary.skipped += failures.len() + list.more_unread;
        self.summary.first_skipped =
            self.summary.first_skipped.take().or(failures.into_iter().next());
        Ok(())
    }

    pub fn finish(self) -> (Table, MergeSummary) {
        let (table, report) = self.tree.finish();
        (table, MergeSummary { report, ..self.summary })
    }

    fn note_added(&mut self, end: NodeId, losses: Vec<Loss>) {
        self.summary.end = Some(end);
        for loss in losses {
            let is_same_kind = |known: &&mut Loss| discriminant(*known) == discriminant(&loss);
            match (self.summary.losses.iter_mut().find(is_same_kind), loss) {
                (Some(Loss::IllegalVariations(all)), Loss::IllegalVariations(more)) => *all += more,
                (Some(_), _) => {}
                (None, _) => self.summary.losses.push(loss),
            }
        }
    }
}
