//! Moves, whoever makes them.

use table::{Act, AllowedSeats, Branching, Change, Played};

use super::clock::Clock;
use super::door::ChangeTarget;
use super::mode::ModeKind;
use super::state::Session;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    /// People who share this computer may also make each other's moves, so that a whole game can be typed at once.
    pub fn play_for(&mut self, seat: usize, act: &Act) -> Result<(), Refusal> {
        let allowed = self.seats_allowed_for(seat, act)?;
        self.play(act, &allowed).map_err(|refusal| self.reworded(refusal))
    }

    /// The seat loses on time.
    pub fn flag(&mut self, seat: usize) {
        if let Some(side) = self.game().game().side_of(seat) {
            self.stop_clock();
            // Only a full record refuses it, and then play goes on without clocks.
            let _ = self.play(&club::Move::Timeout(side).into(), &AllowedSeats::All);
        }
    }

    /// The game can no longer be rated. Help with an exercise does not count.
    pub fn note_help(&mut self) {
        if !self.mode.kind().is_passing() {
            self.game.give_up_rating();
        }
    }

    pub(super) fn seats_allowed_for(
        &self,
        seat: usize,
        act: &Act,
    ) -> Result<AllowedSeats, Refusal> {
        for intent in Intent::of(act) {
            self.permissions().check_exists(intent)?;
        }
        if self.remote().is_some() {
            return self.seats_allowed_remotely(seat, act);
        }
        let players = self.shown().players();
        Ok(match self.mode.kind() {
            ModeKind::Edit | ModeKind::Guess | ModeKind::Drill => {
                return Err(Refusal::WrongMode(Intent::Move));
            }
            ModeKind::Study | ModeKind::Explore => AllowedSeats::All,
            ModeKind::Play | ModeKind::Practice => {
                let may_act_for = |other: usize| {
                    other == seat || (players[seat].is_person() && players[other].is_person())
                };
                AllowedSeats::Only((0..players.len()).map(may_act_for).collect())
            }
        })
    }

    pub(super) fn play(&mut self, act: &Act, allowed: &AllowedSeats) -> Result<(), Refusal> {
        let branching = match self.mode.kind() {
            ModeKind::Play => self.game.branching(),
            ModeKind::Study | ModeKind::Explore => Branching::Aside,
            ModeKind::Practice | ModeKind::Edit | ModeKind::Guess | ModeKind::Drill => {
                Branching::Replaces
            }
        };
        let played = self.shown().rehearse(act, allowed, branching)?;
        let was_finished = self.game().is_finished();
        self.apply(ChangeTarget::Shown, Change::Played(played.clone()))?;
        match self.mode.kind() {
            ModeKind::Play => self.follow_up(&played, was_finished),
            ModeKind::Study => self.keep_contest_going(was_finished),
            _ => {}
        }
        Ok(())
    }

    /// What a move leads to when it is played, and not just studied.
    fn follow_up(&mut self, played: &Played, was_finished: bool) {
        self.game.set_pause(None);
        if self.remote.is_none() && !was_finished {
            self.make_ordinary();
        }
        self.has_ended_remotely |= played.ends_game;
        // Playing on for second place makes a finished game unfinished, and is no second try.
        if was_finished && self.game().is_finished() {
            if played.ends_game {
                self.game.note_another_end();
            }
            return self.game.set_retry(!played.ends_game);
        }
        if let Some(times) = Clock::after_increments(self.game(), &played.handed_on) {
            self.apply_to_game(Change::Clocks(times));
        }
        if self.game().is_finished() && played.ends_game {
            self.game.note_end();
        }
    }
}
