//! The moves that somebody has missed in a drill, and when each comes back. The field names are
//! written to disk.

use serde::{Deserialize, Serialize};

/// The days until a move comes back: after a miss, and after each right answer since.
const WAITS: [i32; 4] = [1, 3, 7, 21];
/// The newest are kept.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 1500;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MissedLines(Vec<MissedLine>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct MissedLine {
    line: DrilledLine,
    due: i32,
    right_answers: usize,
}

/// A position that was asked about.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DrilledLine {
    /// The same in any order of moves, and in any turn or mirror.
    pub position: u64,
    /// The squares that led to it.
    pub moves: String,
}

impl MissedLines {
    /// Those that have waited longest first.
    pub fn due_on(&self, day: i32) -> Vec<DrilledLine> {
        let mut due: Vec<_> = self.0.iter().filter(|missed| missed.due <= day).collect();
        due.sort_by_key(|missed| missed.due);
        due.into_iter().map(|missed| missed.line.clone()).collect()
    }

    pub(crate) fn note_miss(&mut self, line: DrilledLine, day: i32) {
        if line.moves.len() <= MOST_BYTES {
            self.0.retain(|missed| missed.line.position != line.position);
            self.0.push(MissedLine { line, due: day + WAITS[0], right_answers: 0 });
            self.0.drain(..self.0.len().saturating_sub(MOST_LINES));
        }
    }

    /// It counts only if the move was due.
    pub(crate) fn note_right_answer(&mut self, position: u64, day: i32) {
        self.0.retain_mut(|missed| {
            if missed.line.position != position || missed.due > day {
                return true;
            }
            missed.right_answers += 1;
            WAITS.get(missed.right_answers).inspect(|&wait| missed.due = day + wait).is_some()
        });
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        for missed in other.0 {
            if self.0.iter().all(|own| own.line.position != missed.line.position) {
                self.0.push(missed);
            }
        }
    }
}

#[test]
fn a_missed_move_comes_back_after_longer_and_longer_waits() {
    let line = DrilledLine { position: 7, moves: "h8".into() };
    let mut missed = MissedLines::default();
    missed.note_miss(line.clone(), 0);
    let mut days_asked = Vec::new();
    for day in 0..100 {
        if missed.due_on(day).contains(&line) {
            days_asked.push(day);
        }
        missed.note_right_answer(7, day);
    }
    assert_eq!(days_asked, [1, 4, 11, 32]);
}
