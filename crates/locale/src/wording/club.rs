use std::time::Duration;

use bondesjakk_core::Mark;
use controller::{Decision, Look, Opening, Stage};

use crate::Texts;

/// Like `4:59`, with tenths near the end.
pub fn clock(left: Duration) -> String {
    match left.as_secs() {
        seconds @ ..10 => format!("0:0{seconds}.{}", left.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

impl Texts {
    /// The name, and the rule in a line.
    pub fn opening(&self, opening: Opening) -> (String, String) {
        match opening {
            Opening::Free => (self.opening_free(), self.opening_free_line()),
            Opening::Pro => (self.opening_pro(), self.opening_pro_line(3u8)),
            Opening::LongPro => (self.opening_long_pro(), self.opening_pro_line(4u8)),
            Opening::Swap => (self.opening_swap(), self.opening_swap_line()),
            Opening::Swap2 => (self.opening_swap2(), self.opening_swap2_line()),
        }
    }

    pub fn stage(&self, stage: Stage) -> String {
        match stage {
            Stage::Centre => self.stage_centre(),
            Stage::Distant(distance) => self.stage_distant(distance as u32),
            Stage::Placing { left, .. } => self.stage_placing(left),
            Stage::Deciding { .. } => self.stage_deciding(),
        }
    }

    pub fn decision(&self, decision: Decision, look: Look) -> String {
        match decision {
            Decision::Take(mark) => self.decision_take(self.mark(mark, look).to_lowercase()),
            Decision::PlaceTwo => self.decision_place_two(),
        }
    }

    pub(super) fn decided(&self, name: String, decision: Decision) -> String {
        match decision {
            Decision::Take(Mark::X) => self.decided_first(name),
            Decision::Take(Mark::O) => self.decided_second(name),
            Decision::PlaceTwo => self.decided_place_two(name),
        }
    }
}
