//! What the user has learnt. The field names are keys in the settings file.

use std::collections::BTreeSet;

use coach::{Puzzle, Rating};
use serde::{Deserialize, Serialize};

/// The newest are kept. With the limit on their length, they fit in the settings file.
const OWN_PUZZLES: usize = 100;
const MAX_PUZZLE_BYTES: usize = 1500;
const MAX_SOLVED: usize = 4000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Points, and the number of rated games.
    rating: Option<(i32, u32)>,
    solved: BTreeSet<u32>,
    missed_wins: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Achievement {
    /// A game against a level, with 0 for a loss and 1 for a win.
    Played {
        level: u8,
        score: f64,
    },
    Solved(u32),
    MissedWins(Vec<Puzzle>),
}

impl Progress {
    pub fn rating(&self) -> Rating {
        self.rating.map(|(points, games)| Rating { points, games }).unwrap_or_default()
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// The wins that reviews have found missed in the user's games.
    pub fn own_puzzles(&self) -> Vec<Puzzle> {
        self.missed_wins.iter().filter_map(|line| Puzzle::parse(line)).collect()
    }

    pub(crate) fn apply(&mut self, achievement: Achievement) {
        match achievement {
            Achievement::Played { level, score } => {
                let Rating { points, games } = self.rating().after(level, score);
                self.rating = Some((points, games));
            }
            Achievement::Solved(id) => {
                if self.solved.len() < MAX_SOLVED {
                    self.solved.insert(id);
                }
            }
            Achievement::MissedWins(puzzles) => {
                for line in puzzles.iter().map(Puzzle::to_string) {
                    if line.len() <= MAX_PUZZLE_BYTES && !self.missed_wins.contains(&line) {
                        self.missed_wins.push(line);
                    }
                }
                self.missed_wins.drain(..self.missed_wins.len().saturating_sub(OWN_PUZZLES));
            }
        }
    }
}
