//! A grade for each move of a game, and a reason for each mistake.

mod grade;
mod verdict;

use std::collections::BTreeMap;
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
    let mut game = game.clone();
    game.go_to(usize::MAX);
    let winner = game.position().outcome().and_then(|outcome| outcome.winner());
    let numbers = move_numbers(&game);
    let skipped = numbers.len().saturating_sub(MAX_MOVES);
    let numbers = &numbers[skipped..];
    let mut plies: Vec<_> = numbers.iter().flat_map(|&number| [number - 1, number]).collect();
    plies.dedup();
    if plies.is_empty() {
        plies.push(0);
    }
    let verdicts = verdicts(&game, &plies, stop, progress)?;
    let chance_of_x = |game: &mut Game, ply| {
        game.go_to(ply);
        let chance = verdicts[&ply].chance;
        if game.position().to_move() == Mark::X { chance } else { 1.0 - chance }
    };

    let mut chances = vec![chance_of_x(&mut game, plies[0])];
    let mut remarks = Vec::new();
    let mut missed_wins = Vec::new();
    for &number in numbers {
        game.go_to(number - 1);
        let position = game.position();
        let cell = game.move_at(number - 1)?.cell()?;
        let remark = grade::remark(position, cell, &verdicts[&(number - 1)], &verdicts[&number]);
        if matches!(remark.reason, Some(Reason::MissedWin)) && remark.line.len() <= PUZZLE_PLIES {
            missed_wins
                .push(Puzzle { position: position.clone(), moves: remark.line.len().div_ceil(2) });
        }
        remarks.push(remark);
        chances.push(chance_of_x(&mut game, number));
    }
    let around: Vec<_> =
        numbers.iter().map(|&number| [&verdicts[&(number - 1)], &verdicts[&number]]).collect();
    let losing = winner.and_then(|winner| losing_move(&remarks, &around, winner.opponent()));
    Some(Review { skipped, chances, remarks, losing, missed_wins })
}

/// The loser's last mistake from a position that was not yet proved lost. `around` has the
/// verdicts before and after each remark's move.
fn losing_move(remarks: &[Remark], around: &[[&Verdict; 2]], loser: Mark) -> Option<usize> {
    let mistakes = || {
        (0..remarks.len())
            .filter(|&index| remarks[index].mark == loser && remarks[index].grade > Grade::Good)
    };
    let was_alive = |&index: &usize| around[index][0].loss.is_none();
    let fatal = mistakes().filter(was_alive).rfind(|&index| around[index][1].win.is_some());
    fatal.or_else(|| mistakes().max_by_key(|&index| (was_alive(&index), remarks[index].grade)))
}

fn verdicts(
    game: &Game,
    plies: &[usize],
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
) -> Option<BTreeMap<usize, Verdict>> {
    let taken = AtomicUsize::new(0);
    let count = plies.len();
    let work = || {
        let (mut game, mut engine, mut found) = (game.clone(), crate::engine(0), Vec::new());
        // From the end, so that what is learnt there helps with the earlier positions.
        let numbers = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        for done in numbers.take_while(|&done| done < count && !stop.is_set()) {
            progress(done as f32 / count as f32);
            let ply = plies[count - 1 - done];
            game.go_to(ply);
            found.push((ply, Verdict::of(&game, &mut engine, stop)));
        }
        found
    };
    let found = thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut found = work();
        found.extend(helpers.into_iter().filter_map(|helper| helper.join().ok()).flatten());
        found
    });
    if found.len() < count || stop.is_set() {
        return None;
    }
    Some(found.into_iter().collect())
}
