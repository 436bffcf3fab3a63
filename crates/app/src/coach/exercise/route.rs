//! Which position comes next.

use coach::learn::{Group, Source, Task};
use controller::today;
use store::Progress;

/// The next position of the same lesson. Those that have their star are left out, unless the lesson is being played again.
pub fn later_in_lesson(
    current: &Task,
    is_replay: bool,
    progress: &Progress,
) -> Option<&'static Task> {
    let Source::Lesson(topic, index) = current.source else { return None };
    topic.tasks().iter().skip(index + 1).find(|task| is_replay || !progress.has_done(task))
}

/// The next lesson after a lesson. After a puzzle, a failed one that is due, or else the next unsolved one.
pub fn after(current: &Task, progress: &Progress) -> Option<Task> {
    if let Source::Lesson(topic, _) = current.source {
        return progress.first_to_do(topic.next()?.tasks()).cloned();
    }
    if current.day.is_some() {
        return None;
    }
    if let Some(due) = progress.due_again(today()).into_iter().find(|task| task.id != current.id) {
        return Some(due);
    }
    let bundled = Group::bundled().flat_map(Group::tasks).cloned();
    let mut later = bundled
        .chain(progress.own_tasks())
        .skip_while(|task| task.source != current.source)
        .skip(1);
    later.find(|task| !progress.has_done(task))
}
