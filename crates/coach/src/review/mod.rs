//! A grade for each move of a game, and a reason for each mistake.

mod deep_pass;
mod examined_move;
mod examiner;
mod grade;
mod graded_game;
mod quick_pass;
mod verdict;

use std::thread;

use bondesjakk_core::{Game, Move};
use bondesjakk_engine::Stop;
use deep_pass::DeepPass;
use examiner::Examiner;
pub use grade::{Grade, Reason, Remark};
pub use graded_game::{Defeat, Review};

use crate::Puzzle;

/// Of a longer game, only the last moves are reviewed.
pub const MAX_MOVES: usize = 1000;
const MAX_THREADS: usize = 4;
/// A longer missed win makes too hard a puzzle.
const PUZZLE_PLIES: usize = 11;

/// For each mark of the line: the number of its move. Passes and edits are moves too.
pub fn move_numbers(game: &Game) -> Vec<usize> {
    let places_mark = |number: &usize| game.move_at(number - 1).and_then(Move::cell).is_some();
    (1..=game.line_len()).filter(places_mark).collect()
}

/// Reviews the game's line to its end; none if stopped. `progress` hears the part that is done, and
/// `first_findings` what a quick look shows.
pub fn review(
    game: &Game,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
    first_findings: impl FnOnce(&Review),
) -> Option<Review> {
    let mut game = game.clone();
    game.go_to(usize::MAX);
    let outcome = game.position().outcome();
    let numbers = move_numbers(&game);
    let skipped = numbers.len().saturating_sub(MAX_MOVES);
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    let turns =
        quick_pass::turns(&game, &numbers[skipped..], threads, stop, |part| progress(0.2 * part))?;
    let mut review = Review {
        skipped,
        chances: Vec::new(),
        remarks: Vec::new(),
        losing: None,
        missed_wins: Vec::new(),
        turns,
        defeat: None,
        is_final: false,
    };
    review.apply_hindsight();
    review.regrade();
    first_findings(&review);

    let winner = match outcome {
        Some(outcome) => outcome.winner(),
        None => review.turns.last().and_then(examined_move::ExaminedMove::winner_after),
    };
    let mut deep_pass = DeepPass { game, examiner: Examiner::new(threads, stop), review };
    let defeat = winner.and_then(|winner| {
        deep_pass.find_defeat(winner.opponent(), |part| progress(0.2 + 0.6 * part))
    });
    deep_pass.review.apply_hindsight();
    deep_pass.check_faults(|part| progress(0.8 + 0.2 * part));
    let DeepPass { mut game, mut review, .. } = deep_pass;
    (review.defeat, review.is_final) = (defeat, true);
    review.regrade();
    review.missed_wins = missed_wins(&mut game, &review);
    (!stop.is_set()).then_some(review)
}

fn missed_wins(game: &mut Game, review: &Review) -> Vec<Puzzle> {
    let remarks = review.remarks.iter().zip(&review.turns);
    let missed = remarks.filter(|(remark, _)| {
        remark.reason == Some(Reason::MissedWin) && remark.line.len() <= PUZZLE_PLIES
    });
    let puzzle = |(remark, turn): (&Remark, &examined_move::ExaminedMove)| {
        game.go_to(turn.number - 1);
        Puzzle { position: game.position().clone(), moves: remark.line.len().div_ceil(2) }
    };
    missed.map(puzzle).collect()
}
