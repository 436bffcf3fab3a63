//! A lesson or a puzzle, on a table of its own.

use bondesjakk_core::Cell;
use coach::learn::{Mistake, Source, Task, Verdict};
use store::Learning;
use table::{Change, ChangeError, Control, Game, GameKind, Player, Table};

use super::workers::Workers;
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
    task: Task,
    attempt: Attempt,
    mistake: Option<Mistake>,
    has_slipped: bool,
    judging: Option<Job<PracticeEvent>>,
}

enum PracticeEvent {
    Marked(Verdict),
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
        let position = task.puzzle.position.clone();
        let defender = Control::Computer(GameKind::Five.top_level());
        let mut players = [Player::new(1, ""), Player { control: defender, ..Player::new(2, "") }];
        players.rotate_left(position.to_move().index());
        Self {
            table: Table::new(Game::from_marks(&bondesjakk_core::Game::new(position)), players),
            task,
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

    pub fn task(&self) -> &Task {
        &self.task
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
        let is_first = !std::mem::replace(&mut self.has_slipped, true);
        let is_puzzle = matches!(self.task.source, Source::Puzzle(..));
        (is_first && is_puzzle).then(|| Learning::Failed { puzzle: self.task.id, day: today() })
    }

    pub fn keep_judging(&mut self, workers: &Workers) {
        let Some(game) = self.table.game().club_game() else { return };
        let pupil_has_moved = game.ply() % 2 == 1;
        if !pupil_has_moved || self.attempt != Attempt::Open || self.is_judging() {
            return;
        }
        let game = club::board_line(game);
        let task = self.task.clone();
        let pace = workers.pace();
        self.mistake = None;
        self.judging = Some(workers.start(move |worker| {
            let verdict = task.mark(&game, &worker.dropped);
            if let Verdict::GoOn(_) = verdict {
                worker.linger(pace);
            }
            worker.send(PracticeEvent::Marked(verdict));
            if let Verdict::Wrong(_) = verdict {
                worker.rest(pace * WRONG_MOVE_PACES);
                worker.send(PracticeEvent::TimeToTakeBack);
            }
        }));
    }

    pub fn poll(&mut self) -> Option<PracticeStep> {
        match self.judging.as_ref()?.next()? {
            Ok(PracticeEvent::Marked(Verdict::Wrong(mistake))) => {
                self.attempt = Attempt::Wrong(mistake.reply());
                self.mistake = Some(mistake);
                Some(PracticeStep::Note(self.slip().into_iter().collect()))
            }
            Ok(PracticeEvent::Marked(Verdict::Solved)) => {
                self.judging = None;
                self.attempt = Attempt::Solved;
                Some(PracticeStep::Note(self.credit()))
            }
            Ok(PracticeEvent::Marked(Verdict::GoOn(reply))) => {
                self.judging = None;
                // It counts as wrong until the reply has been played.
                self.attempt = Attempt::Wrong(None);
                Some(PracticeStep::Reply(reply))
            }
            Ok(PracticeEvent::TimeToTakeBack) | Err(Finished) => Some(PracticeStep::TakeBack),
        }
    }

    fn credit(&self) -> Vec<Learning> {
        let mut credit = vec![Learning::Solved(self.task.id)];
        if !self.has_slipped {
            credit.push(Learning::Mastered(self.task.id));
        }
        credit.extend(self.task.day.map(Learning::SolvedDaily));
        credit
    }
}
