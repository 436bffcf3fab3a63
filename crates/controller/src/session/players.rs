//! Hints, the computer and who sits where.

use table::{Change, Player, Table};

use super::door::ChangeTarget;
use super::hint::Hint;
use super::mode::Mode;
use super::open_game::Pause;
use super::practice::Practice;
use super::state::Session;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Hint)?;
        if self.mode.hint().is_some_and(Hint::is_sought) {
            return Err(Refusal::Pointless);
        }
        self.note_help();
        if self.awaits_roll() {
            self.roll()?;
        }
        let game = self.shown().game().clone();
        let task = self.mode.practice().and_then(Practice::task);
        let sought = match game.club_game().zip(task) {
            Some((game, task)) => Hint::seek_in_task(game, task, &self.workers),
            None => Hint::seek(&game, &mut self.workers),
        };
        if let Some(hint) = self.mode.hint_mut() {
            *hint = sought;
        }
        if let Mode::Practice { practice, .. } = &mut self.mode
            && let Some(failure) = practice.note_hint()
        {
            self.output.learnt.push(failure);
        }
        Ok(())
    }

    pub fn move_now(&mut self) -> Result<(), Refusal> {
        self.permissions().check_exists(Intent::MoveNow)?;
        self.game.set_pause(None);
        if let Some(search) = self.mode.search() {
            search.hurry();
        }
        Ok(())
    }

    pub fn pause(&mut self) -> Result<(), Refusal> {
        self.permissions().check_exists(Intent::Pause)?;
        self.game.set_pause(Some(Pause::Asked));
        Ok(())
    }

    pub fn seat(&mut self, players: Vec<Player>) -> Result<(), Refusal> {
        self.permits(Intent::ChangePlayers)?;
        if players == self.game().players() {
            return Err(Refusal::Pointless);
        }
        self.apply(ChangeTarget::Game, Change::Seated(players))?;
        self.game.set_pause(None);
        self.computers.dismiss();
        if self.game().game().has_moves() {
            self.note_help();
        }
        Ok(())
    }

    /// The same person sits there, so the game may still be rated. On the network the names stay.
    pub fn rename(&mut self, seat: usize, name: &str) {
        if self.remote.is_none() {
            self.name_seat(seat, name);
        }
    }

    pub fn name_seat(&mut self, seat: usize, name: &str) {
        if self.game().players().get(seat).is_some_and(|player| player.name != name) {
            self.apply_to_game(Change::Named { seat, name: name.into() });
        }
    }

    pub fn rematch(&mut self) -> Result<Table, Refusal> {
        self.permits(Intent::Rematch)?;
        // It would be a game at this computer, under the name of somebody who knows nothing of it.
        if self.facts().was_shared {
            return Err(Refusal::TableClosed);
        }
        Ok(self.game.table().rematch(self.workers.next_seed()))
    }
}
