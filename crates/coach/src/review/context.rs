//! What every pass of a review needs: where its estimates come from, and when to give up.

use std::sync::atomic::{AtomicBool, Ordering};

use bondesjakk_core::Game;
use bondesjakk_engine::{AnalysisRequest, Stop};

use crate::analysis::Lines;

/// Another engine's search, of about so many nodes. None if it has failed.
type OtherEngine<'a> = &'a (dyn Fn(&Game, &AnalysisRequest, u64) -> Option<Lines> + Sync);

pub struct Context<'a> {
    pub stop: &'a Stop,
    other_engine: Option<OtherEngine<'a>>,
    has_failed: AtomicBool,
}

impl<'a> Context<'a> {
    pub fn new(stop: &'a Stop, other_engine: Option<OtherEngine<'a>>) -> Self {
        Self { stop, other_engine, has_failed: AtomicBool::new(false) }
    }

    pub fn has_other_engine(&self) -> bool {
        self.other_engine.is_some()
    }

    /// None if there is none, or it has failed, which ends the review.
    pub fn ask_other_engine(
        &self,
        game: &Game,
        request: &AnalysisRequest,
        nodes: u64,
    ) -> Option<Lines> {
        let lines = self.other_engine?(game, request, nodes);
        self.has_failed.fetch_or(lines.is_none(), Ordering::Relaxed);
        lines
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_set() || self.has_failed.load(Ordering::Relaxed)
    }
}
