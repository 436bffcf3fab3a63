//! Which position comes next.

use coach::learn::{Group, Source, Task, Topic};
use controller::today;
use store::Progress;

fn course() -> impl Iterator<Item = &'static Task> {
    Topic::all().flat_map(Topic::tasks)
}

/// The next position of the course, or else a failed puzzle that is due, or else the next unsolved one.
pub fn after(current: &Task, progress: &Progress) -> Option<Task> {
    if let Source::Lesson(..) = current.source {
        return course().skip_while(|task| task.source != current.source).nth(1).cloned();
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
