//! A grade for each move of a game, and a reason for each mistake.

mod examiner;
mod grade;
mod report;
mod scrutiny;
mod survey;
mod turn;
mod verdict;

use std::thread;

use bondesjakk_core::{Game, Move};
use bondesjakk_engine::Stop;
use examiner::Examiner;
pub use grade::{Grade, Reason, Remark};
pub use report::{Defeat, Finding, Report};
use scrutiny::Scrutiny;

use crate::Puzzle;

/// Of a longer game, only the last moves are reviewed.
pub const MAX_MOVES: usize = 1000;
const MAX_THREADS: usize = 4;
/// A longer missed win makes too hard a puzzle.
const PUZZLE_PLIES: usize = 11;

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// How many marks are placed before the first remark. [`move_numbers`] has their moves' numbers.
    pub skipped: usize,
    /// X's expected result before the first remark's move, and after each.
    pub chances: Vec<f32>,
    pub remarks: Vec<Remark>,
    /// The index of the remark on the move that lost the game.
    pub losing: Option<usize>,
    pub missed_wins: Vec<Puzzle>,
}

/// For each mark of the line: the number of its move. Passes and edits are moves too.
pub fn move_numbers(game: &Game) -> Vec<usize> {
    let places_mark = |number: &usize| game.move_at(number - 1).and_then(Move::cell).is_some();
    (1..=game.line_len()).filter(places_mark).collect()
}

/// Reviews the game's line to its end; none if stopped. `progress` hears the part that is done.
pub fn review(game: &Game, stop: &Stop, progress: impl Fn(f32) + Sync) -> Option<Review> {
    report(game, stop, progress, |_| {}).map(|report| report.review)
}

/// As [`review`], with more to say. `first_findings` hears what a quick look shows.
pub fn report(
    game: &Game,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
    first_findings: impl FnOnce(&Report),
) -> Option<Report> {
    let mut game = game.clone();
    game.go_to(usize::MAX);
    let outcome = game.position().outcome();
    let numbers = move_numbers(&game);
    let skipped = numbers.len().saturating_sub(MAX_MOVES);
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    let turns =
        survey::turns(&game, &numbers[skipped..], threads, stop, |part| progress(0.2 * part))?;
    let review = Review {
        skipped,
        chances: Vec::new(),
        remarks: Vec::new(),
        losing: None,
        missed_wins: Vec::new(),
    };
    let mut report = Report { review, turns, defeat: None, is_final: false };
    report.apply_hindsight();
    report.regrade();
    first_findings(&report);

    let winner = match outcome {
        Some(outcome) => outcome.winner(),
        None => report.turns.last().and_then(turn::Turn::winner_after),
    };
    let mut scrutiny = Scrutiny { game, examiner: Examiner::new(threads, stop), report };
    let defeat = winner.and_then(|winner| {
        scrutiny.find_defeat(winner.opponent(), |part| progress(0.2 + 0.6 * part))
    });
    scrutiny.report.apply_hindsight();
    scrutiny.check_faults(|part| progress(0.8 + 0.2 * part));
    let Scrutiny { mut game, mut report, .. } = scrutiny;
    (report.defeat, report.is_final) = (defeat, true);
    report.regrade();
    report.review.missed_wins = missed_wins(&mut game, &report);
    (!stop.is_set()).then_some(report)
}

fn missed_wins(game: &mut Game, report: &Report) -> Vec<Puzzle> {
    let remarks = report.review.remarks.iter().zip(&report.turns);
    let missed = remarks.filter(|(remark, _)| {
        remark.reason == Some(Reason::MissedWin) && remark.line.len() <= PUZZLE_PLIES
    });
    let puzzle = |(remark, turn): (&Remark, &turn::Turn)| {
        game.go_to(turn.number - 1);
        Puzzle { position: game.position().clone(), moves: remark.line.len().div_ceil(2) }
    };
    missed.map(puzzle).collect()
}
