//! Whom there is to play: friends from before, unfinished games, and open tables nearby.

use network::{Nearby, Signal, Transport};
use protocol::PeerId;
use table::Player;

use super::store::{Friend, Store, TableId};
use crate::job::{Job, Wake};

#[derive(Default)]
pub struct Acquaintances {
    friends: Vec<Friend>,
    unfinished: Vec<UnfinishedGame>,
    reading: Option<Job<(Vec<Friend>, Vec<UnfinishedGame>)>>,
    nearby: Vec<Nearby>,
    lookout: Option<Box<dyn Transport>>,
    lookout_fault: Option<String>,
}

#[derive(Debug, Clone)]
pub struct UnfinishedGame {
    pub id: TableId,
    pub players: Vec<Player>,
    pub moves: usize,
}

impl Acquaintances {
    /// The latest first.
    pub fn friends(&self) -> &[Friend] {
        &self.friends
    }

    /// The latest first.
    pub fn unfinished(&self) -> &[UnfinishedGame] {
        &self.unfinished
    }

    pub fn nearby(&self) -> &[Nearby] {
        &self.nearby
    }

    /// The system's reason why the home network cannot be searched.
    pub fn lookout_fault(&self) -> Option<&str> {
        self.lookout_fault.as_deref()
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub(super) fn read(&mut self, store: Store, forgotten: Option<PeerId>, wake: &Wake) {
        self.reading = Some(Job::start(wake, move |worker| {
            forgotten.into_iter().for_each(|peer| store.forget_friend(peer));
            let unfinished = store.tables().into_iter().map(|(sitting, table)| UnfinishedGame {
                id: sitting.id,
                players: table.players().into(),
                moves: table.game().board_moves(),
            });
            worker.send((store.friends(), unfinished.collect()));
        }));
    }

    /// Gives the one that it had.
    pub(super) fn set_lookout(
        &mut self,
        lookout: Option<Box<dyn Transport>>,
    ) -> Option<Box<dyn Transport>> {
        (self.nearby, self.lookout_fault) = (Vec::new(), None);
        std::mem::replace(&mut self.lookout, lookout)
    }

    pub(super) fn poll(&mut self) {
        if let Some(answer) = self.reading.as_ref().and_then(Job::next) {
            (self.friends, self.unfinished) = answer.unwrap_or_default();
            self.reading = None;
        }
        while let Some(signal) = self.lookout.as_mut().and_then(|lookout| lookout.poll()) {
            match signal {
                Signal::Nearby(tables) => self.nearby = tables,
                Signal::Failed(cause) => self.lookout_fault = Some(cause),
                _ => {}
            }
        }
    }
}
