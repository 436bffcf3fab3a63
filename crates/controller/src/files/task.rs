//! The one task that the files have on a thread.

use game_record::WalkProgress;

use super::steps::DiskResult;
use crate::job::{Job, Wake};
use crate::long_task::{LongTask, LongTaskKind};

pub struct DiskTask {
    pub job: Job<DiskResult>,
    /// Whether the open game is about to go, or a question to come.
    pub holds_play: bool,
    long: Option<(LongTaskKind, WalkProgress)>,
}

impl DiskTask {
    pub fn start(
        wake: &Wake,
        holds_play: bool,
        work: impl FnOnce() -> DiskResult + Send + 'static,
    ) -> Self {
        Self { job: Job::start(wake, |worker| worker.send(work())), holds_play, long: None }
    }

    pub fn start_long(
        wake: &Wake,
        kind: LongTaskKind,
        work: impl FnOnce(&WalkProgress) -> DiskResult + Send + 'static,
    ) -> Self {
        let progress = WalkProgress::default();
        let long = Some((kind, progress.clone()));
        let job = Job::start(wake, move |worker| worker.send(work(&progress)));
        Self { job, holds_play: true, long }
    }

    pub fn as_long_task(&self) -> Option<LongTask> {
        let (kind, progress) = self.long.as_ref()?;
        let part = (*kind != LongTaskKind::Changing).then(|| progress.part());
        Some(LongTask { kind: *kind, part })
    }
}

impl Drop for DiskTask {
    fn drop(&mut self) {
        if let Some((_, progress)) = &self.long {
            progress.cancel();
        }
    }
}
