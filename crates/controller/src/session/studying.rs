//! Studying the game: the engine's help, and changes to the record that are not moves.

use bondesjakk_core::{Cell, Rule, cell_name};
use game_record::{Label, Sign};
use table::{Change, Details, MoveError, Player};

use super::door::ChangeTarget;
use super::hint::Hint;
use super::mode::Mode;
use super::open_game::DeletedLine;
use super::reviewer::{Reviewed, Reviewer};
use super::solver::Solver;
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

    pub fn analyse(&mut self, on: bool) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.analyser.turn(on);
        }
        if on {
            self.note_help();
        }
        Ok(())
    }

    pub fn leave_out(&mut self, cell: Cell, is_left_out: bool) -> Result<(), Refusal> {
        let jobs = self.mode.engine_jobs_mut().filter(|jobs| jobs.analyser.is_on());
        jobs.ok_or(Refusal::Pointless)?.analyser.leave_out(cell, is_left_out);
        Ok(())
    }

    pub fn solve(&mut self, on: bool) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let table = self.game.table();
        if on && table.ending().is_some() {
            return Err(MoveError::GameOver.into());
        }
        let game = table.game().club_game().filter(|_| on).cloned();
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.solver = game.map(|game| Solver::start(game, &self.workers)).unwrap_or_default();
        }
        if on {
            self.note_help();
        }
        Ok(())
    }

    pub fn review(&mut self) -> Result<(), Refusal> {
        self.permissions().check_exists(Intent::Review)?;
        self.begin_study()?;
        if self.reviewed_line() == self.game.table().game().club_game().map(|game| game.line()) {
            return Ok(());
        }
        self.game.forget_review();
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.reviewer = Reviewer::start(self.game.table(), &self.workers);
        }
        self.note_help();
        Ok(())
    }

    /// A game that cannot be reviewed, as a race or one on the network, stays as it is.
    pub fn review_main_line(&mut self) {
        if self.begin_study_at(Some(usize::MAX)).is_ok() {
            let _ = self.review();
        }
    }

    pub fn choose_reviewed_move(&mut self, board_moves: usize) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.reviewer.note_chosen_move();
        }
        self.go_to_reviewed(board_moves)
    }

    /// Goes to the losing move, unless the board `stays`.
    pub(super) fn finish_review(&mut self, reviewed: Reviewed, stays: bool) {
        let losing = reviewed.review.losing.map(|index| reviewed.numbers[index]);
        if let Some(missed_wins) = self.game.keep_review(reviewed) {
            self.output.learnt.push(missed_wins);
        }
        if let Some(number) = losing.filter(|_| !stays) {
            let _ = self.go_to_reviewed(number);
        }
        self.tell(Event::Reviewed);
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
