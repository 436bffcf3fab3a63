//! Asking the engine about the game: analysis, the solver, the check of the tree, and reviews.

use bondesjakk_core::Cell;
use table::MoveError;

use super::engine_choice::EngineChoice;
use super::reviewer::{Reviewed, Reviewer};
use super::solver::Solver;
use super::state::Session;
use crate::analysis_tool::AnalysisTool;
use crate::event::Event;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    pub fn analyse(&mut self, tool: Option<AnalysisTool>) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.analyser.take_up(tool);
        }
        if tool.is_some() {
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
            jobs.solver = game
                .map(|game| Solver::start(game, self.engine.findings(), &self.workers))
                .unwrap_or_default();
        }
        if on {
            self.note_help();
        }
        Ok(())
    }

    pub fn check_tree(&mut self, on: bool) -> Result<(), Refusal> {
        self.begin_study()?;
        let game = self.game.table().game().club_game().ok_or(Refusal::Pointless)?;
        let checker = &mut self.mode.engine_jobs_mut().ok_or(Refusal::Pointless)?.tree_checker;
        if on {
            checker.start(game.clone(), self.engine.clone(), &self.workers);
        } else {
            checker.stop();
        }
        Ok(())
    }

    /// By our engine, unless the line has a review already.
    pub fn review(&mut self) -> Result<(), Refusal> {
        self.permissions().check_exists(Intent::Review)?;
        self.begin_study()?;
        if self.reviewed_line() != self.game.table().game().club_game().map(|game| game.line()) {
            self.start_review(EngineChoice { program: None, ..self.engine.clone() });
        }
        Ok(())
    }

    pub fn review_by_chosen_engine(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Review)?;
        self.begin_study()?;
        self.start_review(self.engine.clone());
        Ok(())
    }

    fn start_review(&mut self, engine: EngineChoice) {
        self.game.forget_review();
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.reviewer = Reviewer::start(self.game.table(), engine, &self.workers);
        }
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
}
