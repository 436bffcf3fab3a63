//! Studying the game, and the changes to the record that are not moves.

use bondesjakk_core::{Cell, Rule, cell_name};
use game_record::{Label, Sign};
use table::{AllowedSeats, Change, Details, Player};

use super::door::ChangeTarget;
use super::hint::Hint;
use super::mode::Mode;
use super::open_game::DeletedLine;
use super::reviewer::Reviewer;
use super::state::Session;
use crate::command::MAX_LABEL_CHARS;
use crate::event::Event;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    pub fn begin_study(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if let Mode::Play { jobs, .. } = &mut self.mode {
            self.mode = Mode::Study { hint: Hint::None, jobs: std::mem::take(jobs) };
            self.stop_clock();
            self.apply_to_game(Change::Bookmarked(true));
        }
        self.note_help();
        Ok(())
    }

    /// At a step of the main line, if one is given.
    pub fn begin_study_at(&mut self, step: Option<usize>) -> Result<(), Refusal> {
        self.begin_study()?;
        let Some(step) = step else { return Ok(()) };
        self.go_to_node(self.game().main_line().end)?;
        self.go_to_step(step)
    }

    /// Play goes on from the position that is shown.
    pub fn end_study(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        self.mode = Mode::default();
        self.clear_bookmark();
        self.game.set_retry(self.game().is_finished());
        self.play_on_from_here();
        Ok(())
    }

    /// A line that is tried from the latest move makes the main line longer. In a contest that was not
    /// over, its last move is left out if it would end the game.
    pub(super) fn keep_contest_going(&mut self, was_finished: bool) {
        if was_finished || !self.game().is_finished() || !self.game().is_contest() {
            return;
        }
        let shown = self.game().game().moves_to(self.game().game().current());
        // A merged line may have an open four closed at either end.
        while self.game().is_finished() && self.game().game().has_moves() {
            self.apply_to_game(Change::WentToNode(self.game().main_line().end));
            self.apply_to_game(Change::Deleted { steps: 1 });
        }
        self.apply_to_game(Change::WentToNode(self.game().game().find(&shown)));
        self.tell(Event::EndingLeftOut);
    }

    /// Adds an engine's line to the tree, and goes to the position after `shown` of its marks.
    pub fn add_line(&mut self, cells: &[Cell], shown: usize) -> Result<(), Refusal> {
        self.begin_study()?;
        let game = self.game().game();
        let (act, marks) = (game.read_line(cells)?, game.board_moves() + shown);
        self.play(&act, &AllowedSeats::All)?;
        let game = self.game().game();
        self.go_to_step(game.step_after(marks).min(game.step()))
    }

    pub fn promote(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if !self.game.table().game().is_in_variation() {
            return Err(Refusal::Pointless);
        }
        // The line that play stood in is a variation now.
        self.clear_bookmark();
        self.rearrange(Change::Promoted)
    }

    pub fn delete_line(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        self.permits(Intent::Undo)?;
        let table = self.game();
        let branch = table.game().club_game().ok_or(Refusal::Pointless)?.branch();
        let is_in_line = |id| table.game().route(table.game().current(), id).back == 0;
        if table.bookmark().is_some_and(is_in_line) {
            self.clear_bookmark();
        }
        // The reviewed line may be the one that goes.
        self.drop_review();
        self.rearrange(Change::Deleted { steps: 1 })?;
        let stem = self.game().game().moves_to(self.game().game().current());
        self.game.keep_deleted_line(DeletedLine { stem, branch });
        Ok(())
    }

    pub fn restore_line(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::RestoreLine)?;
        let DeletedLine { stem, branch } =
            self.game.take_deleted_line().ok_or(Refusal::Pointless)?;
        let game = self.game().game();
        let start = game.find(&stem);
        // Another window may have deleted the moves before it.
        if game.moves_to(start) != stem {
            return Err(Refusal::Pointless);
        }
        if start != game.current() {
            self.apply_to_game(Change::WentToNode(start));
        }
        self.rearrange_all(Change::Restored(branch))
    }

    pub fn set_rule(&mut self, rule: Rule) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let game = self.game.table().game().club_game().ok_or(Refusal::Pointless)?;
        if game.position().board().setup().rule() == rule {
            return Err(Refusal::Pointless);
        }
        self.rearrange_all(Change::RuleSet(rule))?;
        self.drop_review();
        self.computers.dismiss();
        Ok(())
    }

    pub fn turn(&mut self, turn: club::Turn) -> Result<(), Refusal> {
        if matches!(self.mode, Mode::Explore(_)) {
            return self.apply(ChangeTarget::Shown, Change::Turned(turn));
        }
        self.permits(Intent::Study)?;
        self.rearrange_all(Change::Turned(turn))?;
        self.drop_review();
        Ok(())
    }

    pub fn label(&mut self, cell: Cell, text: &str) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let game = self.game().game().club_game().ok_or(Refusal::Pointless)?;
        let size = game.position().board().setup().size();
        let (place, before) = (cell_name(cell, size), game.record().labels(game.current()));
        let text: String = text.trim().chars().take(MAX_LABEL_CHARS).collect();
        let mut labels = before.clone();
        labels.retain(|label| label.place != place);
        labels.extend((!text.is_empty()).then(|| Label::new(place, text)));
        if labels == before || !size.contains(cell) {
            return Err(Refusal::Pointless);
        }
        self.apply(ChangeTarget::Game, Change::Labelled(labels))
    }

    pub fn sign(&mut self, sign: Option<Sign>) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let game = self.game().game().club_game().ok_or(Refusal::Pointless)?;
        if game.ply() == 0 || game.record().sign(game.current()) == sign {
            return Err(Refusal::Pointless);
        }
        self.apply(ChangeTarget::Game, Change::Signed(sign))
    }

    /// `names` are X's and O's.
    pub fn describe(&mut self, names: &[String; 2], mut details: Details) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        details.values_mut().for_each(|value| *value = value.trim().into());
        details.retain(|_, value| !value.is_empty());
        let names = names.each_ref().map(|name| Player::new(0, name).name);
        if *self.game().details() != details {
            self.apply_to_game(Change::Described(details));
        }
        for (side, name) in bondesjakk_core::Mark::ALL.into_iter().zip(names) {
            self.name_seat(self.game().seat_of(side), &name);
        }
        Ok(())
    }

    pub(super) fn drop_review(&mut self) {
        self.game.forget_review();
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.reviewer = Reviewer::default();
        }
    }

    pub(super) fn clear_bookmark(&mut self) {
        if self.game().bookmark().is_some() {
            self.apply_to_game(Change::Bookmarked(false));
        }
    }

    pub(super) fn rearrange(&mut self, change: Change) -> Result<(), Refusal> {
        self.apply(ChangeTarget::Game, change)?;
        self.note_help();
        if matches!(self.mode, Mode::Play { .. }) {
            self.play_on_from_here();
        }
        Ok(())
    }

    pub fn comment(&mut self, text: String) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if self.game.table().game().comment().unwrap_or_default() == text {
            return Err(Refusal::Pointless);
        }
        self.apply(ChangeTarget::Game, Change::Commented(text))
    }
}
