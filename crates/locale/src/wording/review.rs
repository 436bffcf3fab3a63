//! The beginner's review.

use bondesjakk_core::{BoardSize, Cell, Setup, ThreatKind, cell_name};
use coach::review::FeatKind;

use crate::Texts;

/// Threes and fours are called so only in a game of five.
fn is_five(setup: Setup) -> bool {
    setup.length() == 5
}

impl Texts {
    pub fn watch_out(&self, kind: ThreatKind, setup: Setup) -> String {
        match kind {
            _ if !is_five(setup) => self.simple_watch_row(),
            ThreatKind::Four => self.simple_watch_four(),
            ThreatKind::OpenThree => self.simple_watch_three(),
        }
    }

    pub fn feat(&self, kind: FeatKind, setup: Setup) -> String {
        match (kind, is_five(setup)) {
            (FeatKind::Centre, _) => self.feat_centre(),
            (FeatKind::Close, _) => self.feat_close(),
            (FeatKind::Pair, _) => self.feat_pair(),
            (FeatKind::Fork, _) => self.feat_fork(),
            (FeatKind::Three, true) => self.feat_three(),
            (FeatKind::Four, true) => self.feat_four(),
            (FeatKind::Three | FeatKind::Four, false) => self.feat_threat(),
            (FeatKind::StoppedThree, true) => self.feat_stopped_three(),
            (FeatKind::StoppedFour, true) => self.feat_stopped_four(),
            (FeatKind::StoppedThree | FeatKind::StoppedFour, false) => self.feat_stopped_row(),
            (FeatKind::Five, true) => self.feat_five(),
            (FeatKind::Five, false) => self.feat_row(),
        }
    }

    /// For those who cannot see what is framed on the board.
    pub fn framed_squares(&self, cells: &[Cell], size: BoardSize) -> String {
        let names: Vec<_> = cells.iter().map(|&cell| cell_name(cell, size)).collect();
        self.simple_squares(names.join(" "))
    }
}
