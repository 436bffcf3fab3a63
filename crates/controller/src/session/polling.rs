//! Starting the jobs and the clock, and taking their answers.

use std::time::Instant;

use settings::Settings;
use table::Change;

use super::clock::Clock;
use super::computers::{Conclusion, Search};
use super::door::ChangeTarget;
use super::farmer::Farmer;
use super::hint::Hint;
use super::mode::{Mode, ModeKind};
use super::open_game::Pause;
use super::practice::PracticeStep;
use super::state::Session;
use crate::event::Event;

impl Session {
    /// Starts or stops the jobs and the clock, to suit the table. `held` keeps play waiting.
    pub fn keep_going(&mut self, held: bool, settings: &Settings) {
        // The others cannot see our dialogs, so those stop nothing.
        let held = self.remote().map_or(held, |remote| remote.halt.is_some());
        let is_waiting = held || self.game.pause().is_some() || self.mode.kind() != ModeKind::Play;
        self.clock.run_for(if is_waiting {
            None
        } else {
            Clock::seat_on_the_clock(self.game.table())
        });
        let awaited = self.stuck_turns.seat_that_acts_by_itself(self.game_with_unsent());
        let awaited =
            awaited.filter(|&seat| self.remote().is_none_or(|remote| remote.is_own(seat)));
        // A turn with no step in it must not end before its dice have been seen.
        let awaited = awaited.filter(|_| !self.awaits_roll());
        let table = self.unsent.as_ref().map_or(self.game.table(), |unsent| &unsent.table);
        // A hint or an analysis needs the cores more.
        let pondering = Farmer::seat_that_may_ponder(table)
            .filter(|_| !is_waiting && !self.mode.is_busy())
            .filter(|&seat| self.remote().is_none_or(|remote| remote.is_own(seat)));
        self.computers.ponder(table, pondering, &mut self.workers);
        match &mut self.mode {
            Mode::Play { search, .. } => match awaited {
                Some(_) if is_waiting => *search = None,
                Some(seat) if search.is_none() => {
                    *search = Some(self.computers.think(
                        table,
                        seat,
                        self.clock.budget(self.game.table()),
                        settings,
                        &mut self.workers,
                    ));
                }
                _ => {}
            },
            Mode::Practice { practice, .. } => practice.keep_judging(&self.workers),
            Mode::Study { .. }
            | Mode::Edit(_)
            | Mode::Explore(_)
            | Mode::Guess(_)
            | Mode::Drill(_) => {}
        }
        self.engine.program = settings.analysis_program().map(Into::into);
        let (table, engine, workers) = (self.game.table(), &self.engine, &self.workers);
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.analyser.keep_going(table, settings.analysis_lines(), engine, workers);
        }
        if let Mode::Study { jobs, .. } = &mut self.mode {
            jobs.recaller.keep_going(table, engine, workers);
        }
    }

    pub fn is_pondering(&self) -> bool {
        self.computers.is_pondering()
    }

    /// Takes the time since the last call from the player to act, who may lose by it.
    pub fn charge_clock(&mut self) {
        // A computer that has its move ready does not pay for a slow frame or disk.
        let until = self.mode.search().and_then(Search::ready_at).unwrap_or_else(Instant::now);
        let Some((seat, times)) = self.clock.charge(self.game.table(), until) else { return };
        let is_out_of_time = times[seat].is_zero();
        self.apply_to_game(Change::Clocks(times));
        if is_out_of_time
            && self.remote().is_none_or(|remote| remote.is_host && remote.is_own(seat))
        {
            self.flag(seat);
        }
    }

    /// Takes the jobs' answers, but for the computer's move.
    pub fn poll(&mut self) {
        if let Some(event) = self.mode.hint_mut().and_then(Hint::poll) {
            self.tell(event);
        }
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            jobs.solver.poll();
            jobs.recaller.poll();
            jobs.tree_checker.poll();
            if let Some(analysis) = jobs.analyser.poll() {
                self.game.deepen_review(analysis);
            }
            // Somebody who has gone to a move, or on to analyse, is left where they are.
            let stays = jobs.reviewer.has_chosen_move() || jobs.analyser.is_on();
            match jobs.reviewer.poll(&mut self.output.review_tasks) {
                Some(Ok(reviewed)) => self.finish_review(reviewed, stays),
                Some(Err(problem)) => self.tell(Event::Problem(problem)),
                None => {}
            }
        }
        if let Mode::Practice { practice, .. } = &mut self.mode
            && let Some(step) = practice.poll()
        {
            self.go_on_with_practice(step);
        }
    }

    pub fn poll_computer(&mut self) {
        let Some(search) = self.mode.search() else { return };
        let seat = search.seat();
        let Some(conclusion) = self.computers.conclude(search) else { return };
        // Only a move that is played lifts this.
        self.game.set_pause(Some(Pause::ComputerFailed));
        match conclusion {
            Conclusion::Act(act) => {
                if let Err(refusal) = self.submit(seat, &act) {
                    self.tell(Event::Refused(refusal));
                }
            }
            Conclusion::Problem(problem) => self.tell(Event::Problem(problem)),
            Conclusion::Nothing => {}
        }
    }

    fn go_on_with_practice(&mut self, step: PracticeStep) {
        match step {
            PracticeStep::Note(learnt) => self.output.learnt.extend(learnt),
            PracticeStep::Reply(cell) => {
                if let Some(seat) = self.shown().game().seat_to_act() {
                    let _ = self.play_for(seat, &club::Move::Place(cell).into());
                }
            }
            PracticeStep::TakeBack => {
                _ = self.apply(ChangeTarget::Shown, Change::Deleted { steps: 1 })
            }
        }
    }
}
