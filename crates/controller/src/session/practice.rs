//! A lesson, a puzzle or a book's problem, on a table of its own.

use std::collections::BTreeSet;

use bondesjakk_core::Cell;
use coach::learn::{Judgement, Mistake, Source, Task, Verdict};
use store::{Learning, ProblemResult};
use table::{Change, ChangeError, Control, Game, GameKind, Player, Table};

use super::workers::Workers;
use crate::books::{BookAttempt, problem_game};
use crate::job::{Finished, Job};
use crate::today::today;

/// How many paces a wrong move stays on the board.
const WRONG_MOVE_PACES: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Open,
    /// The move is wrong. The square is the reply that refutes it.
    Wrong(Option<Cell>),
    Solved,
}

pub struct Practice {
    table: Table,
    /// None for a problem that is not solved by playing.
    task: Option<Task>,
    in_book: Option<BookAttempt>,
    attempt: Attempt,
    mistake: Option<Mistake>,
    has_slipped: bool,
    judging: Option<Job<PracticeEvent>>,
}

enum PracticeEvent {
    Marked(Judgement),
    TimeToTakeBack,
}

/// What the session must do next.
pub enum PracticeStep {
    Note(Vec<Learning>),
    Reply(Cell),
    TakeBack,
}

impl Practice {
    pub fn new(task: Task) -> Self {
        Self::of_game(&bondesjakk_core::Game::new(task.puzzle.position.clone()), Some(task))
    }

    pub fn of_book(attempt: BookAttempt) -> Self {
        let task = attempt.book.task(attempt.index);
        let practice = Self::of_game(&problem_game(&attempt.problem), task);
        Self { in_book: Some(attempt), ..practice }
    }

    fn of_game(game: &bondesjakk_core::Game, task: Option<Task>) -> Self {
        let defender = Control::Computer(GameKind::Five.top_animal_level());
        let mut players = [Player::new(1, ""), Player { control: defender, ..Player::new(2, "") }];
        players.rotate_left(game.position().to_move().index());
        Self {
            table: Table::new(Game::from_marks(game), players),
            task,
            in_book: None,
            attempt: Attempt::Open,
            mistake: None,
            has_slipped: false,
            judging: None,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        self.table.apply(change)
    }

    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    pub fn in_book(&self) -> Option<&BookAttempt> {
        self.in_book.as_ref()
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
        if let Some(attempt) = &mut self.in_book {
            attempt.has_asked_hint = false;
        }
    }

    pub fn note_hint(&mut self) -> Option<Learning> {
        if let Some(attempt) = &mut self.in_book {
            attempt.has_asked_hint = true;
        }
        self.slip()
    }

    pub fn answer_squares(&mut self, squares: BTreeSet<Cell>) -> Vec<Learning> {
        let Some(attempt) = &mut self.in_book else { return Vec::new() };
        let Some(verdict) = attempt.problem.judge_squares(&squares) else { return Vec::new() };
        let is_solved = verdict.is_solved();
        attempt.squares = Some((squares, verdict));
        self.attempt = if is_solved { Attempt::Solved } else { Attempt::Wrong(None) };
        if is_solved { self.credit() } else { self.slip().into_iter().collect() }
    }

    /// A wrong move or a hint brings a puzzle back later.
    pub fn slip(&mut self) -> Option<Learning> {
        let is_first = !std::mem::replace(&mut self.has_slipped, true);
        if let Some(attempt) = &self.in_book {
            return is_first.then(|| attempt.learning(ProblemResult::Tried));
        }
        let puzzle = self.task.as_ref().filter(|task| matches!(task.source, Source::Puzzle(..)))?;
        is_first.then(|| Learning::Failed { puzzle: puzzle.id, day: today() })
    }

    pub fn keep_judging(&mut self, workers: &Workers) {
        let Some(game) = self.table.game().club_game() else { return };
        let pupil_has_moved = game.ply() % 2 == 1;
        if !pupil_has_moved || self.attempt != Attempt::Open || self.is_judging() {
            return;
        }
        let Some(task) = self.task.clone() else { return };
        let game = club::board_line(game);
        let pace = workers.pace();
        self.mistake = None;
        self.judging = Some(workers.start(move |worker| {
            let judgement = task.judge(&game, &worker.dropped);
            let verdict = judgement.verdict();
            if let Verdict::GoOn(_) = verdict {
                worker.linger(pace);
            }
            worker.send(PracticeEvent::Marked(judgement));
            if let Verdict::Wrong(_) = verdict {
                worker.rest(pace * WRONG_MOVE_PACES);
                worker.send(PracticeEvent::TimeToTakeBack);
            }
        }));
    }

    pub fn poll(&mut self) -> Option<PracticeStep> {
        match self.judging.as_ref()?.next()? {
            Ok(PracticeEvent::Marked(judgement)) => Some(self.take_judgement(judgement)),
            Ok(PracticeEvent::TimeToTakeBack) | Err(Finished) => Some(PracticeStep::TakeBack),
        }
    }

    fn take_judgement(&mut self, judgement: Judgement) -> PracticeStep {
        let after_reply = self.table.game().step() + 1;
        match (&mut self.in_book, judgement) {
            (Some(attempt), Judgement::CannotTell(_)) => attempt.unjudged_ply = Some(after_reply),
            (Some(attempt), _) => _ = attempt.unjudged_ply.take_if(|ply| *ply >= after_reply),
            (None, _) => {}
        }
        match judgement.verdict() {
            Verdict::Wrong(mistake) => {
                self.attempt = Attempt::Wrong(mistake.reply());
                self.mistake = Some(mistake);
                PracticeStep::Note(self.slip().into_iter().collect())
            }
            Verdict::Solved => {
                self.judging = None;
                self.attempt = Attempt::Solved;
                PracticeStep::Note(self.credit())
            }
            Verdict::GoOn(reply) => {
                self.judging = None;
                // It counts as wrong until the reply has been played.
                self.attempt = Attempt::Wrong(None);
                PracticeStep::Reply(reply)
            }
        }
    }

    fn credit(&self) -> Vec<Learning> {
        if let Some(attempt) = &self.in_book {
            let result = if self.has_slipped {
                ProblemResult::SolvedWithHelp
            } else {
                ProblemResult::Solved
            };
            return vec![attempt.learning(result)];
        }
        let Some(task) = &self.task else { return Vec::new() };
        let mut credit = vec![Learning::Solved(task.id)];
        if !self.has_slipped {
            credit.push(Learning::Mastered(task.id));
        }
        credit.extend(task.day.map(Learning::SolvedDaily));
        credit
    }
}
