//! What can be done now. The menus and the commands both ask here.

use bondesjakk_core::Mark;
use club::Move;
use protocol::Feature;
use swamp_game::RaceRefusal;
use table::{MoveError, Table, Takeback};

use super::mode::{Mode, ModeKind};
use super::open_game::Pause;
use super::remote::Remote;
use crate::halt::Halt;
use crate::intent::Intent;
use crate::refusal::Refusal;

/// All that a permission depends on.
pub struct Permissions<'a> {
    /// The table that is shown.
    pub table: &'a Table,
    pub mode: &'a Mode,
    pub pause: Option<Pause>,
    pub remote: Option<&'a Remote>,
    /// The table on the network, once its game has ended.
    pub ended_remote: Option<&'a Remote>,
    pub awaits_roll: bool,
    pub has_deleted_line: bool,
}

impl Permissions<'_> {
    /// Whether the game and the mode have such a thing at all.
    pub fn check_exists(&self, intent: Intent) -> Result<(), Refusal> {
        if !intent.exists_in(self.table.kind()) {
            return Err(Refusal::WrongGame(intent));
        }
        if !self.mode.kind().has(intent) {
            return Err(Refusal::WrongMode(intent));
        }
        let is_agreed_help = intent == Intent::Hint && self.helped_seat().is_some();
        if self.remote.is_some() && !Remote::has(intent) && !is_agreed_help {
            return Err(Refusal::NotOnNetwork);
        }
        Ok(())
    }

    pub fn check(&self, intent: Intent) -> Result<(), Refusal> {
        self.check_exists(intent)?;
        let game = self.table.game();
        if self.mode.practice().is_some_and(|practice| practice.task().is_none()) {
            return only_if(!matches!(
                intent,
                Intent::Move | Intent::Hint | Intent::Undo | Intent::Redo
            ));
        }
        if let Some(editor) = self.mode.editor() {
            return match intent {
                Intent::Undo => only_if(editor.can_undo()),
                Intent::Redo => only_if(editor.can_redo()),
                _ => Ok(()),
            };
        }
        if intent == Intent::Undo && self.remote.is_some_and(|remote| remote.can_take_back_unsent) {
            return Ok(());
        }
        match (self.remote.and_then(|remote| remote.halt), intent) {
            (None, _) | (_, Intent::Save | Intent::Export) => {}
            (Some(Halt::Pause), Intent::MoveNow) => return Ok(()),
            (Some(halt), _) => return Err(Refusal::Halted(halt)),
        }
        if let Mode::Guess(guessing) = self.mode {
            return only_if(intent != Intent::Move || !guessing.is_over());
        }
        if let Some(drill) = self.mode.drill() {
            return only_if(intent != Intent::Move || drill.takes_moves());
        }
        match intent {
            Intent::Move => self.check_turn(game.seat_to_act()),
            Intent::Hint => {
                self.check_turn(game.seat_to_act())?;
                match self.helped_seat() {
                    Some(seat) if game.seat_to_act() != Some(seat) => Err(Refusal::HelpIsFor(seat)),
                    _ => Ok(()),
                }
            }
            Intent::Roll => only_if(self.awaits_roll),
            Intent::EndTurn => {
                self.check_turn(game.seat_to_act())?;
                self.check_under_way(intent)?;
                only_if(!self.awaits_roll)
            }
            Intent::PlayOn => self.check_play_on(),
            Intent::Pass => {
                self.check_turn(game.seat_to_act())?;
                Ok(game.check(Move::Pass)?)
            }
            Intent::Resign if self.remote.is_some() => {
                self.check_under_way(intent)?;
                self.check_turn(self.speaking_seat())
            }
            Intent::Resign => self.check_under_way(intent),
            Intent::Undo if self.remote.is_some() => self.check_takeback(),
            Intent::MoveNow if self.remote.is_some() => {
                only_if(self.table.awaited_computer().is_some_and(|seat| self.is_own(seat)))
            }
            Intent::OfferDraw => {
                self.check_under_way(intent)?;
                let side = self.speaking_side().ok_or(MoveError::GameOver)?;
                self.check_turn(self.speaking_seat())?;
                Ok(game.check(Move::OfferDraw(side))?)
            }
            Intent::AnswerDraw => {
                game.check(Move::DeclineDraw)?;
                self.check_turn(game.seat_offered_draw())
            }
            Intent::Undo => only_if(game.step() > 0),
            Intent::Redo => only_if(game.step() < game.line_len()),
            Intent::Guess => {
                only_if(game.club_game().is_some_and(super::guessing::has_moves_to_guess))
            }
            Intent::RestoreLine => only_if(self.has_deleted_line),
            Intent::Review => only_if(game.line_len() > 0),
            Intent::MoveNow => only_if(self.is_paused() || self.table.awaited_computer().is_some()),
            Intent::Pause => {
                only_if(self.can_pause() && !self.is_paused())?;
                self.check_can_ask()
            }
            Intent::Browse
            | Intent::ChangePlayers
            | Intent::Rematch
            | Intent::Study
            | Intent::Edit
            | Intent::Save
            | Intent::Export => Ok(()),
        }
    }

    /// The seat that a handicap keeps hints and threats for. A study is open to all.
    pub fn helped_seat(&self) -> Option<usize> {
        self.table.helped_seat().filter(|_| self.mode.kind() == ModeKind::Play)
    }

    /// Whether there is a computer or a clock to pause.
    pub fn can_pause(&self) -> bool {
        let game = self.table.game();
        let is_timed = self.table.time_control().is_some()
            && game.step() > 0
            && game.seat_to_act().is_some()
            && !self.table.is_finished();
        self.mode.kind() == ModeKind::Play && (is_timed || self.table.awaited_computer().is_some())
    }

    pub fn is_paused(&self) -> bool {
        let is_agreed = self.remote.is_some_and(|remote| remote.halt == Some(Halt::Pause));
        is_agreed || (self.pause.is_some() && self.can_pause())
    }

    fn is_own(&self, seat: usize) -> bool {
        self.remote.is_none_or(|remote| remote.is_own(seat))
    }

    fn is_own_person(&self, seat: usize) -> bool {
        self.is_own(seat) && self.table.players()[seat].is_person()
    }

    /// Who resigns or offers a draw: the one to act, or else the person who waits for the computer.
    pub fn speaking_seat(&self) -> Option<usize> {
        let acting = self.table.game().seat_to_act()?;
        if self.is_own_person(acting) || self.mode.kind() == ModeKind::Study {
            return Some(acting);
        }
        Some(
            (0..self.table.players().len())
                .find(|&seat| self.is_own_person(seat))
                .unwrap_or(acting),
        )
    }

    pub fn speaking_side(&self) -> Option<Mark> {
        self.table.game().side_of(self.speaking_seat()?)
    }

    /// Whether the user may act for this seat.
    pub fn check_turn(&self, seat: Option<usize>) -> Result<(), Refusal> {
        let seat = seat.ok_or(MoveError::GameOver)?;
        if self.is_own_person(seat) || self.mode.kind().moves_for_all() {
            Ok(())
        } else if self.remote.is_some() {
            Err(Refusal::NotYourTurn)
        } else if self.mode.practice().is_some() {
            // The move is being marked, and a refusal would hide what is said of it.
            Err(Refusal::Pointless)
        } else {
            Err(Refusal::ComputersTurn)
        }
    }

    /// A step in one's own unfinished turn concerns only the host's record. The rest needs a yes from all.
    fn check_takeback(&self) -> Result<(), Refusal> {
        let game = self.table.game();
        let own = (0..game.seats()).filter(|&seat| self.is_own_person(seat));
        let takebacks: Vec<_> = own.filter_map(|seat| game.takeback_for(seat)).collect();
        only_if(!takebacks.is_empty())?;
        let is_within_turn =
            takebacks.iter().any(|takeback| matches!(takeback, Takeback::WithinTurn(_)));
        if is_within_turn && self.remote.is_some_and(|remote| remote.reaches_host) {
            Ok(())
        } else {
            self.check_can_ask()
        }
    }

    fn check_can_ask(&self) -> Result<(), Refusal> {
        if self.remote.is_none_or(|remote| remote.can_ask) {
            Ok(())
        } else {
            Err(Refusal::NobodyToAsk)
        }
    }

    fn check_play_on(&self) -> Result<(), Refusal> {
        if !self.table.game().race_view().is_some_and(|view| view.can_play_on()) {
            return Err(MoveError::Race(RaceRefusal::NoPlaceToPlayFor).into());
        }
        match self.ended_remote {
            Some(remote) if !remote.can_ask => Err(Refusal::NobodyToAsk),
            Some(remote) if !remote.all_can.has(Feature::PlayOn) => Err(Refusal::FriendTooOld),
            _ => Ok(()),
        }
    }

    fn check_under_way(&self, intent: Intent) -> Result<(), Refusal> {
        if self.table.ending().is_some() {
            return Err(MoveError::GameOver.into());
        }
        if self.table.game().step() == 0 {
            return Err(Refusal::NotBegun(intent));
        }
        Ok(())
    }
}

fn only_if(has_effect: bool) -> Result<(), Refusal> {
    if has_effect { Ok(()) } else { Err(Refusal::Pointless) }
}
