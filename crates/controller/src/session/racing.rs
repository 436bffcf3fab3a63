//! What only Swamp has: rolling the dice, and playing on for second place.

use swamp_game::Move;
use table::{Act, AllowedSeats, Change};

use super::rolling::Rolling;
use super::state::Session;
use crate::event::Event;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    /// A turn that is looked back on has been rolled.
    pub fn awaits_roll(&self) -> bool {
        let (table, game) = (self.shown(), self.shown().game());
        let (Rolling::ByHand { rolled_turn }, Some(view)) = (self.rolling, game.race_view()) else {
            return false;
        };
        let is_own = self.remote().is_none_or(|remote| remote.is_own(view.seat()));
        let is_fresh = view.is_under_way() && !view.has_stepped() && game.step() == game.line_len();
        is_own
            && !self.lacks_dice()
            && table.is_persons_turn()
            && is_fresh
            && rolled_turn != Some(view.turn())
    }

    pub fn roll(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Roll)?;
        self.rolling.note(self.shown().game().race_view().map(|view| view.turn()));
        self.tell(Event::DiceRolled);
        Ok(())
    }

    pub fn play_on(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::PlayOn)?;
        self.play(&Act::Swamp(vec![Move::PlayOn]), &AllowedSeats::All)
    }

    /// At a table on the network, when all have agreed. The race is then the table's again.
    pub fn play_on_together(&mut self) -> Result<(), Refusal> {
        let end = self.game().main_line().end;
        if self.game().game().current() != end {
            self.apply_to_game(Change::WentToNode(end));
        }
        self.has_ended_remotely = false;
        let played = self.play(&Act::Swamp(vec![Move::PlayOn]), &AllowedSeats::All);
        self.has_ended_remotely = played.is_err();
        played
    }
}
