//! What somebody has learnt. The field names are written to disk.

use std::collections::BTreeSet;

use coach::farm::Animal;
use coach::learn::{Aim, Group, Source, Task, Topic};
use coach::{Puzzle, Rating};
use serde::{Deserialize, Serialize};

use crate::ladder::{Ladder, Victory};

/// The newest are kept.
const OWN_PUZZLES: usize = 100;
const MAX_PUZZLE_BYTES: usize = 1500;
const MAX_SOLVED: usize = 4000;
const MAX_FAILED: usize = 200;
/// A failed puzzle comes back the next day, or when this many others have been solved.
const SOLVED_BEFORE_RETRY: u8 = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Points, and the number of rated games.
    rating: Option<(i32, u32)>,
    solved: BTreeSet<u32>,
    missed_wins: Vec<String>,
    failed: Vec<Failure>,
    /// The latest day whose puzzle was solved.
    daily: Option<i32>,
    ladder: Ladder,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Failure {
    puzzle: u32,
    day: i32,
    solved_since: u8,
}

/// Every change to the progress but the rating, which comes with a game's result.
#[derive(Debug, Clone, PartialEq)]
pub enum Learning {
    Solved(u32),
    MissedWins(Vec<Puzzle>),
    /// A wrong move or a hint.
    Failed {
        puzzle: u32,
        day: i32,
    },
    /// Solved with neither, so it need not come back.
    Mastered(u32),
    SolvedDaily(i32),
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn rating(&self) -> Rating {
        self.rating.map(|(points, games)| Rating { points, games }).unwrap_or_default()
    }

    pub fn victory_over(&self, animal: Animal) -> Option<Victory> {
        self.ladder.victory_over(animal)
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    pub(crate) fn ladder_mut(&mut self) -> &mut Ladder {
        &mut self.ladder
    }

    /// The first position of the course that is not done.
    pub fn next_lesson(&self) -> Option<&'static Task> {
        Topic::all().flat_map(Topic::tasks).find(|task| !self.has_done(task))
    }

    pub fn daily_puzzle(&self, day: i32) -> Option<Task> {
        Task::of_day(day)
    }

    /// How many lessons and puzzles are solved.
    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// The wins that reviews have found missed in the user's games.
    pub fn own_puzzles(&self) -> Vec<Puzzle> {
        self.missed_wins.iter().filter_map(|line| Puzzle::parse(line)).collect()
    }

    pub fn has_done(&self, task: &Task) -> bool {
        self.solved.contains(&task.id)
    }

    pub fn has_solved_daily(&self, day: i32) -> bool {
        self.daily == Some(day)
    }

    /// [`own_puzzles`](Self::own_puzzles), ready to be practised.
    pub fn own_tasks(&self) -> Vec<Task> {
        let task = |(index, puzzle)| Task::new(puzzle, Aim::Win, Source::Puzzle(Group::Own, index));
        self.own_puzzles().into_iter().enumerate().map(task).collect()
    }

    /// The failed puzzles that it is time to try again, the oldest first.
    pub fn due_again(&self, today: i32) -> Vec<Task> {
        let is_due = |failure: &&Failure| {
            failure.day != today || failure.solved_since >= SOLVED_BEFORE_RETRY
        };
        let own = self.own_tasks();
        let find = |failure: &Failure| {
            let is_it = |task: &&Task| task.id == failure.puzzle;
            let bundled = Group::bundled().flat_map(Group::tasks).find(is_it);
            bundled.or_else(|| own.iter().find(is_it)).cloned()
        };
        self.failed.iter().filter(is_due).filter_map(find).collect()
    }

    /// `score` is 0 for a loss and 1 for a win.
    pub(crate) fn count_game(&mut self, level: u8, score: f64) -> Rating {
        let rating = self.rating().after(level, score);
        self.rating = Some((rating.points, rating.games));
        rating
    }

    /// Adds what the same person has learnt elsewhere. The rating that rests on more games stands.
    pub(crate) fn absorb(&mut self, other: Self) {
        if other.rating().games > self.rating().games {
            self.rating = other.rating;
        }
        self.ladder.absorb(other.ladder);
        self.solved.extend(other.solved);
        for line in other.missed_wins {
            if !self.missed_wins.contains(&line) {
                self.missed_wins.push(line);
            }
        }
        for failure in other.failed {
            if self.failed.iter().all(|known| known.puzzle != failure.puzzle) {
                self.failed.push(failure);
            }
        }
        self.daily = self.daily.max(other.daily);
    }

    pub fn learn(&mut self, learning: Learning) {
        match learning {
            Learning::Solved(id) => {
                if self.solved.len() < MAX_SOLVED {
                    self.solved.insert(id);
                }
                for failure in self.failed.iter_mut().filter(|failure| failure.puzzle != id) {
                    failure.solved_since = failure.solved_since.saturating_add(1);
                }
            }
            Learning::MissedWins(puzzles) => {
                for line in puzzles.iter().map(Puzzle::to_string) {
                    if line.len() <= MAX_PUZZLE_BYTES && !self.missed_wins.contains(&line) {
                        self.missed_wins.push(line);
                    }
                }
                self.missed_wins.drain(..self.missed_wins.len().saturating_sub(OWN_PUZZLES));
            }
            Learning::Failed { puzzle, day } => {
                self.failed.retain(|failure| failure.puzzle != puzzle);
                self.failed.push(Failure { puzzle, day, solved_since: 0 });
                self.failed.drain(..self.failed.len().saturating_sub(MAX_FAILED));
            }
            Learning::Mastered(puzzle) => self.failed.retain(|failure| failure.puzzle != puzzle),
            Learning::SolvedDaily(day) => self.daily = Some(day),
        }
    }
}
