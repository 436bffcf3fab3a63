//! What a view can read about help, which a handicap may keep for one player.

use super::driver::Controller;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Controller {
    /// Whether the board is to mark the threats now.
    pub fn shows_threats(&self) -> bool {
        let permissions = self.parts.session.permissions();
        match permissions.helped_seat() {
            Some(seat) => self.table().seat_to_act() == Some(seat) && self.is_person_here(seat),
            None => self.settings().threats && !self.is_playing_online(),
        }
    }

    /// Whether a hint would be refused only because the help is the other player's.
    pub fn is_help_for_other_player(&self) -> bool {
        matches!(self.parts.session.permits(Intent::Hint), Err(Refusal::HelpIsFor(_)))
    }
}
