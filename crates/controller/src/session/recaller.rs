//! Looking up what is stored about the position that is shown.

use std::path::PathBuf;

use stored_analysis::{Recalled, carry_up, recall};
use table::Table;

use super::engine_choice::EngineChoice;
use super::workers::Workers;
use crate::job::{Finished, Job};

#[derive(Default)]
pub struct Recaller {
    recalled: Recalled,
    /// The store's revision and the engine that it was last looked up for.
    asked: Option<(u64, Option<PathBuf>)>,
    job: Option<Job<Recalled>>,
}

impl Recaller {
    pub fn recalled(&self) -> &Recalled {
        &self.recalled
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The proved moves stay meanwhile, so that the tree does not flicker.
    pub fn forget_position(&mut self) {
        (self.recalled.position, self.recalled.lines) = (None, Vec::new());
        (self.asked, self.job) = (None, None);
    }

    pub fn keep_going(&mut self, table: &Table, engine: &EngineChoice, workers: &Workers) {
        let Some(game) = table.game().club_game().filter(|_| self.job.is_none()) else { return };
        let wanted = Some((engine.store.revision(), engine.program.clone()));
        if self.asked == wanted {
            return;
        }
        let (game, findings) = (game.clone(), engine.findings());
        self.asked = wanted;
        self.job = Some(workers.start(move |worker| {
            worker.send(recall(&findings, &game));
            // What this proves changes the revision, and so is looked up next.
            carry_up(&findings, &game, &worker.dropped);
        }));
    }

    pub fn poll(&mut self) {
        while let Some(news) = self.job.as_ref().and_then(Job::next) {
            match news {
                Ok(recalled) => self.recalled = recalled,
                Err(Finished) => self.job = None,
            }
        }
    }
}
