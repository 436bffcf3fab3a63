//! A lesson or a puzzle, on a table of its own.

use bondesjakk_core::{Cell, Game};
use coach::learn::{Mistake, Source, Task, Verdict};
use coach::{Goal, Judgement, Lesson};

use super::workers::Workers;
use crate::any_game::AnyGame;
use crate::command::Exercise;
use crate::games::GameKind;
use crate::job::{Finished, Job};
use crate::player::{Control, Player};
use crate::progress::{Achievement, Learning, today};
use crate::table::Table;

/// How many paces a wrong move stays on the board.
const WRONG_MOVE_PACES: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Open,
    /// With the reply that spoils the move.
    Wrong(Option<Cell>),
    Solved,
}

pub struct Practice {
    table: Table,
    exercise: Exercise,
    /// Only a task explains a wrong move and takes it back.
    task: Option<Task>,
    attempt: Attempt,
    mistake: Option<Mistake>,
    has_slipped: bool,
    judging: Option<Job<Finding>>,
}

enum Finding {
    Judged(Judgement),
    Mistaken(Mistake),
    TimeToTakeBack,
}

/// What the session must do next.
pub enum Sequel {
    Note(Vec<Learning>),
    Reply(Cell),
    TakeBack,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        let position = exercise.puzzle.position.clone();
        let defender = Control::Computer(GameKind::Five.top_level());
        let mut players = [Player::new(1, ""), Player { control: defender, ..Player::new(2, "") }];
        players.rotate_left(position.to_move().index());
        Self {
            table: Table::new(AnyGame::Five(Game::new(position)), players),
            exercise,
            task: None,
            attempt: Attempt::Open,
            mistake: None,
            has_slipped: false,
            judging: None,
        }
    }

    pub fn of_task(task: Task) -> Self {
        let exercise = Exercise { puzzle: task.puzzle.clone(), lesson: None };
        Self { task: Some(task), ..Self::new(exercise) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    pub fn forget_position(&mut self) {
        self.attempt = Attempt::Open;
        self.judging = None;
    }

    /// A wrong move or a hint brings a puzzle back later.
    pub fn slip(&mut self) -> Option<Learning> {
        let task = self.task.as_ref().filter(|task| matches!(task.source, Source::Puzzle(..)))?;
        let is_first = !std::mem::replace(&mut self.has_slipped, true);
        if is_first { Some(Learning::Failed { puzzle: task.id, day: today() }) } else { None }
    }

    pub fn keep_judging(&mut self, workers: &Workers) {
        let Some(game) = self.table.full_game().club_game() else { return };
        let pupil_has_moved = game.ply() % 2 == 1;
        if !pupil_has_moved || self.attempt != Attempt::Open || self.is_judging() {
            return;
        }
        let game = club::board_line(game);
        let goal = self.exercise.lesson.map_or(Goal::Win, Lesson::goal);
        let task = self.task.clone();
        let pace = workers.pace();
        self.mistake = None;
        self.judging = Some(workers.start(move |worker| {
            let judgement = match task.map(|task| task.mark(&game, &worker.dropped)) {
                None => coach::judge(&game, goal, &worker.dropped),
                Some(Verdict::GoOn(reply)) => Judgement::GoOn(reply),
                Some(Verdict::Wrong(mistake)) => {
                    worker.send(Finding::Mistaken(mistake));
                    worker.rest(pace * WRONG_MOVE_PACES);
                    return worker.send(Finding::TimeToTakeBack);
                }
                Some(_) => Judgement::Solved,
            };
            if let Judgement::GoOn(_) = judgement {
                worker.linger(pace);
            }
            worker.send(Finding::Judged(judgement));
        }));
    }

    pub fn poll(&mut self) -> Option<Sequel> {
        let judgement = match self.judging.as_ref()?.next()? {
            Ok(Finding::Mistaken(mistake)) => {
                self.attempt = Attempt::Wrong(mistake.reply());
                self.mistake = Some(mistake);
                return Some(Sequel::Note(self.slip().into_iter().collect()));
            }
            Ok(Finding::TimeToTakeBack) => return Some(Sequel::TakeBack),
            Ok(Finding::Judged(judgement)) => judgement,
            Err(Finished) => Judgement::Wrong(None),
        };
        self.judging = None;
        match judgement {
            Judgement::Solved => {
                self.attempt = Attempt::Solved;
                Some(Sequel::Note(self.credit()))
            }
            Judgement::Wrong(reply) => {
                self.attempt = Attempt::Wrong(reply);
                None
            }
            Judgement::GoOn(reply) => {
                // It counts as wrong until the reply has been played.
                self.attempt = Attempt::Wrong(None);
                Some(Sequel::Reply(reply))
            }
        }
    }

    fn credit(&self) -> Vec<Learning> {
        let id = self.exercise.puzzle.id();
        let mut credit = vec![Learning::Achieved(Achievement::Solved(id))];
        if let Some(task) = &self.task {
            if !self.has_slipped {
                credit.push(Learning::Mastered(id));
            }
            credit.extend(task.day.map(Learning::SolvedDaily));
        }
        credit
    }
}
