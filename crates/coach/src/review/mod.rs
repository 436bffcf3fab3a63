//! A grade for each move of a game, and a reason for each mistake.

mod grade;
mod verdict;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use bondesjakk_core::{Game, Mark, Move};
use bondesjakk_engine::Stop;
pub use grade::{Grade, Reason, Remark};
use verdict::Verdict;

use crate::Puzzle;

/// Of a longer game, only the last moves are reviewed.
pub const MAX_MOVES: usize = 1000;
const MAX_THREADS: usize = 4;
/// A longer missed win makes too hard a puzzle.
const PUZZLE_PLIES: usize = 11;

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// How many moves come before the first remark.
    pub skipped: usize,
    /// X's expected result before the first remark's move, and after each.
    pub chances: Vec<f32>,
    pub remarks: Vec<Remark>,
    /// The index of the remark on the move that lost the game.
    pub losing: Option<usize>,
    pub missed_wins: Vec<Puzzle>,
}

/// Reviews the game's line to its end; none if stopped. `progress` hears the part that is done.
pub fn review(game: &Game, stop: &Stop, progress: impl Fn(f32) + Sync) -> Option<Review> {
    let mut game = game.clone();
    game.go_to(usize::MAX);
    let winner = game.position().outcome().and_then(|outcome| outcome.winner());
    let moves = game.history().filter_map(Move::cell).count();
    let skipped = moves.saturating_sub(MAX_MOVES);
    let verdicts = verdicts(&game, skipped, moves, stop, progress)?;

    let (mut remarks, mut chances, mut missed_wins) = (Vec::new(), Vec::new(), Vec::new());
    for (index, before) in verdicts.iter().enumerate() {
        game.go_to(skipped + index);
        let position = game.position();
        chances.push(if position.to_move() == Mark::X {
            before.chance
        } else {
            1.0 - before.chance
        });
        let Some((cell, after)) =
            game.move_at(skipped + index).and_then(Move::cell).zip(verdicts.get(index + 1))
        else {
            break;
        };
        let remark = grade::remark(position, cell, before, after);
        if matches!(remark.reason, Some(Reason::MissedWin)) && remark.line.len() <= PUZZLE_PLIES {
            missed_wins
                .push(Puzzle { position: position.clone(), moves: remark.line.len().div_ceil(2) });
        }
        remarks.push(remark);
    }
    let losing = winner.and_then(|winner| losing_move(&remarks, &verdicts, winner.opponent()));
    Some(Review { skipped, chances, remarks, losing, missed_wins })
}

/// The loser's last mistake from a position that was not yet proved lost.
fn losing_move(remarks: &[Remark], verdicts: &[Verdict], loser: Mark) -> Option<usize> {
    let mistakes = || {
        (0..remarks.len())
            .filter(|&index| remarks[index].mark == loser && remarks[index].grade > Grade::Good)
    };
    let was_alive = |&index: &usize| verdicts[index].loss.is_none();
    let fatal = mistakes().filter(was_alive).rfind(|&index| verdicts[index + 1].win.is_some());
    fatal.or_else(|| mistakes().max_by_key(|&index| (was_alive(&index), remarks[index].grade)))
}

fn verdicts(
    game: &Game,
    first: usize,
    last: usize,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
) -> Option<Vec<Verdict>> {
    let (taken, count) = (AtomicUsize::new(0), last - first + 1);
    let work = || {
        let (mut game, mut engine, mut found) = (game.clone(), crate::engine(0), Vec::new());
        // From the end, so that what is learnt there helps with the earlier positions.
        let numbers = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        for done in numbers.take_while(|&done| done < count && !stop.is_set()) {
            progress(done as f32 / count as f32);
            game.go_to(last - done);
            found.push((last - done, Verdict::of(&game, &mut engine, stop)));
        }
        found
    };
    let mut found = thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut found = work();
        found.extend(helpers.into_iter().filter_map(|helper| helper.join().ok()).flatten());
        found
    });
    found.sort_by_key(|&(ply, _)| ply);
    (found.len() == count && !stop.is_set())
        .then(|| found.into_iter().map(|(_, verdict)| verdict).collect())
}
