//! Sharing work among threads, so that their number and speed cannot change the result.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

const MAX_THREADS: usize = 4;

/// The results, in the order of the tasks. `work` must keep nothing from one task to the next.
/// `progress` hears the part that is begun.
pub fn map<T: Sync, R: Send>(
    tasks: &[T],
    progress: impl Fn(f32) + Sync,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    let taken = AtomicUsize::new(0);
    let take_tasks = || {
        let indexes = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        let run = |index: usize| {
            progress(index as f32 / tasks.len() as f32);
            (index, work(&tasks[index]))
        };
        indexes.take_while(|&index| index < tasks.len()).map(run).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        // A helper that cannot be started only makes it slower.
        let helpers: Vec<_> = (1..threads.min(tasks.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_tasks).ok())
            .collect();
        let mut results = take_tasks();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
