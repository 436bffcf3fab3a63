//! The first, quick look at every position.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use bondesjakk_core::{Game, Move};
use bondesjakk_engine::Stop;

use super::examined_move::{ExaminedMove, ignored};
use super::examiner::Examiner;
use super::verdict::Verdict;

const NODES: u64 = 25_000;

/// The moves with these numbers; none if stopped. `progress` hears the part that is done.
pub fn turns(
    game: &Game,
    numbers: &[usize],
    threads: usize,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
) -> Option<Vec<ExaminedMove>> {
    let mut plies: Vec<_> = numbers.iter().flat_map(|&number| [number - 1, number]).collect();
    plies.dedup();
    let verdicts = verdicts(game, &plies, threads, stop, progress)?;
    let mut game = game.clone();
    let turn = |&number: &usize| {
        game.go_to(number - 1);
        let cell = game.move_at(number - 1).and_then(Move::cell)?;
        let [before, after] = [number - 1, number].map(|ply| verdicts[&ply].clone());
        let ignored = after.win().and_then(|win| ignored(game.position(), cell, win));
        let mark = game.position().to_move();
        Some(ExaminedMove { number, cell, mark, before, after, ignored, is_checked: false })
    };
    numbers.iter().map(turn).collect()
}

fn verdicts(
    game: &Game,
    plies: &[usize],
    threads: usize,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
) -> Option<BTreeMap<usize, Verdict>> {
    let taken = AtomicUsize::new(0);
    let count = plies.len();
    let work = || {
        let (mut game, mut examiner, mut found) =
            (game.clone(), Examiner::new(1, stop), Vec::new());
        // From the end, so that what is learnt there helps with the earlier positions.
        let numbers = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        for done in numbers.take_while(|&done| done < count && !stop.is_set()) {
            progress(done as f32 / count as f32);
            let ply = plies[count - 1 - done];
            game.go_to(ply);
            found.push((ply, examiner.verdict(&game, NODES)));
        }
        found
    };
    let found = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut found = work();
        found.extend(helpers.into_iter().filter_map(|helper| helper.join().ok()).flatten());
        found
    });
    (found.len() == count && !stop.is_set()).then(|| found.into_iter().collect())
}
