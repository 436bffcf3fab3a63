//! A lesson or a puzzle, on a table of its own.

use bondesjakk_core::{Cell, Game};
use coach::{Goal, Judgement, Lesson};

use super::workers::Workers;
use crate::any_game::AnyGame;
use crate::command::Exercise;
use crate::games::GameKind;
use crate::job::Job;
use crate::player::{Control, Player};
use crate::table::Table;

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
    attempt: Attempt,
    judging: Option<Job<Judgement>>,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        let position = exercise.puzzle.position.clone();
        let defender = Control::Computer(GameKind::Five.top_level());
        let mut players = [Player::new(1, ""), Player { control: defender, ..Player::new(2, "") }];
        players.rotate_left(position.to_move().index());
        let table = Table::new(AnyGame::Five(Game::new(position)), players);
        Self { table, exercise, attempt: Attempt::Open, judging: None }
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

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    pub fn forget_position(&mut self) {
        self.attempt = Attempt::Open;
        self.judging = None;
    }

    pub fn keep_judging(&mut self, workers: &Workers) {
        let Some(game) = self.table.full_game().club_game() else { return };
        let pupil_has_moved = game.ply() % 2 == 1;
        if !pupil_has_moved || self.attempt != Attempt::Open || self.is_judging() {
            return;
        }
        let game = club::board_line(game);
        let goal = self.exercise.lesson.map_or(Goal::Win, Lesson::goal);
        let pace = workers.pace();
        self.judging = Some(workers.start(move |worker| {
            let judgement = coach::judge(&game, goal, &worker.dropped);
            if let Judgement::GoOn(_) = judgement {
                worker.linger(pace);
            }
            worker.send(judgement);
        }));
    }

    /// The attempt counts as wrong until the defence in a [`Judgement::GoOn`] has been played.
    pub fn poll(&mut self) -> Option<Judgement> {
        let judgement = self.judging.as_ref()?.next()?.unwrap_or(Judgement::Wrong(None));
        self.judging = None;
        self.attempt = match judgement {
            Judgement::Solved => Attempt::Solved,
            Judgement::Wrong(reply) => Attempt::Wrong(reply),
            Judgement::GoOn(_) => Attempt::Wrong(None),
        };
        Some(judgement)
    }
}
