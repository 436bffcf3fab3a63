//! Lessons, puzzles and the rating.

use bondesjakk_core::{Cell, Game};
use coach::{Goal, Judgement, Lesson, Puzzle};

use super::Controller;
use crate::job::Job;
use crate::storage::Origin;
use crate::{Achievement, AnyGame, Control, Ending, Event, Player, Setting, Table, Ui};

/// A smaller board plays too differently to be rated.
const SMALLEST_RATED: u32 = 13;

#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub lesson: Option<Lesson>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Open,
    /// With the reply that spoils the move.
    Wrong(Option<Cell>),
    Solved,
}

pub struct Practice {
    exercise: Exercise,
    attempt: Attempt,
    pub judging: Option<Job<Judgement>>,
}

impl Practice {
    pub fn forget_position(&mut self) {
        (self.attempt, self.judging) = (Attempt::Open, None);
    }
}

impl Controller {
    pub fn exercise(&self) -> Option<(&Exercise, Attempt)> {
        self.practice.as_ref().map(|practice| (&practice.exercise, practice.attempt))
    }

    pub(super) fn begin_exercise(&mut self, exercise: Exercise, ui: &mut dyn Ui) {
        let position = exercise.puzzle.position.clone();
        let mut players = [
            Player::new(1, ""),
            Player { control: Control::Computer(AnyGame::top_level(false)), ..Player::new(2, "") },
        ];
        players.rotate_left(position.to_move().index());
        self.put_on_table(
            Table::new(AnyGame::Five(Game::new(position)), players),
            Origin::default(),
            ui,
        );
        self.practice = Some(Practice { exercise, attempt: Attempt::Open, judging: None });
    }

    pub(super) fn keep_judging(&mut self) {
        let (Some(practice), Some(game)) = (&mut self.practice, self.table.game.as_five()) else {
            return;
        };
        if game.ply() % 2 == 0 || self.studies.active {
            practice.judging = None;
        } else if practice.attempt == Attempt::Open && practice.judging.is_none() {
            let (game, goal, pace) =
                (game.clone(), practice.exercise.lesson.map_or(Goal::Win, Lesson::goal), self.pace);
            practice.judging = Some(Job::start(&self.wake, move |worker| {
                let judgement = coach::judge(&game, goal, &worker.dropped);
                if let Judgement::GoOn(_) = judgement {
                    worker.linger(pace);
                }
                worker.send(judgement);
            }));
        }
    }

    pub(super) fn take_judgement(&mut self, ui: &mut dyn Ui) {
        let Some(practice) = &mut self.practice else { return };
        let Some(answer) = practice.judging.as_ref().and_then(|job| job.next().transpose()) else {
            return;
        };
        let (judgement, id) =
            (answer.unwrap_or(Judgement::Wrong(None)), practice.exercise.puzzle.id());
        (practice.judging, practice.attempt) = (None, Attempt::Wrong(None));
        match judgement {
            Judgement::GoOn(cell) => self.place(&[cell], ui),
            Judgement::Wrong(reply) => practice.attempt = Attempt::Wrong(reply),
            Judgement::Solved => {
                practice.attempt = Attempt::Solved;
                self.set(Setting::Achieved(Achievement::Solved(id)), ui);
            }
        }
    }

    /// Counts a game that has just ended, if a person played it against a level without help.
    pub(super) fn rate(&mut self, ui: &mut dyn Ui) {
        self.helped |= self.settings.threats || self.practice.is_some();
        let (Some(game), Some(ending), false) =
            (self.table.game.as_five(), self.table.game.ending(), self.helped)
        else {
            return;
        };
        self.helped = true;
        let (person, level) = match [0, 1].map(|seat| &self.table.players[seat].control) {
            [Control::Person, Control::Computer(level)] => (0, *level),
            [Control::Computer(level), Control::Person] => (1, *level),
            _ => return,
        };
        let setup = game.position().setup();
        if setup.length() == 5
            && setup.size().side().is_none_or(|side| side >= SMALLEST_RATED)
            && game.start().board().is_empty()
        {
            let score = if ending == Ending::Draw {
                0.5
            } else {
                f64::from(ending == Ending::Winner(person))
            };
            self.set(Setting::Achieved(Achievement::Played { level, score }), ui);
            self.tell(Event::Rated(self.settings.progress.rating()), ui);
        }
    }
}
