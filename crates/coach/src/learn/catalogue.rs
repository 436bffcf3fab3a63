//! The positions that come with the app.

use std::sync::LazyLock;

use bondesjakk_core::{ThreatKind, parse_cells};

use super::group::Group;
use super::task::{Aim, Source, Task};
use super::topic::Topic;
use crate::Puzzle;

/// `topic;aim;shape;puzzle`.
const LESSONS: &str = include_str!("../../../../assets/lessons.txt");
/// `aim;puzzle`.
const SHORT_PUZZLES: &str = include_str!("../../../../assets/short-puzzles.txt");

fn aim_named(name: &str) -> Option<Aim> {
    match name {
        "win" => Some(Aim::WinInTime),
        "defend" => Some(Aim::Defend),
        "four" => Some(Aim::Make(ThreatKind::Four)),
        "three" => Some(Aim::Make(ThreatKind::OpenThree)),
        _ => None,
    }
}

fn lesson_task(line: &str, topic: Topic, index: usize) -> Option<Task> {
    let [aim, shape, puzzle] = line.splitn(3, ';').collect::<Vec<_>>()[..] else { return None };
    let mut task = Task::new(Puzzle::parse(puzzle)?, aim_named(aim)?, Source::Lesson(topic, index));
    task.shape = parse_cells(shape, task.puzzle.position.setup().size()).ok()?;
    Some(task)
}

fn read_lesson(topic: Topic) -> Vec<Task> {
    let name = format!("{topic:?};");
    let lines = LESSONS.lines().filter_map(|line| line.strip_prefix(&name));
    lines.enumerate().filter_map(|(index, line)| lesson_task(line, topic, index)).collect()
}

fn read_groups() -> Vec<(Group, Vec<Task>)> {
    let short = SHORT_PUZZLES.lines().filter_map(|line| {
        let (aim, puzzle) = line.split_once(';')?;
        Some((aim_named(aim)?, Puzzle::parse(puzzle)?))
    });
    let long = Puzzle::bundled().iter().map(|puzzle| (Aim::Win, puzzle.clone()));
    let mut groups: Vec<_> = Group::bundled().map(|group| (group, Vec::new())).collect();
    for (aim, puzzle) in short.chain(long) {
        let group = if aim == Aim::Defend { Group::Defend } else { Group::WinIn(puzzle.moves) };
        if let Some((_, tasks)) = groups.iter_mut().find(|(other, _)| *other == group) {
            tasks.push(Task::new(puzzle, aim, Source::Puzzle(group, tasks.len())));
        }
    }
    groups
}

impl Topic {
    pub fn tasks(self) -> &'static [Task] {
        static ALL: LazyLock<Vec<(Topic, Vec<Task>)>> =
            LazyLock::new(|| Topic::all().map(|topic| (topic, read_lesson(topic))).collect());
        ALL.iter().find(|(topic, _)| *topic == self).map_or(&[], |(_, tasks)| tasks)
    }
}

impl Group {
    /// None for a group that does not come with the app.
    pub fn tasks(self) -> &'static [Task] {
        static ALL: LazyLock<Vec<(Group, Vec<Task>)>> = LazyLock::new(read_groups);
        ALL.iter().find(|(group, _)| *group == self).map_or(&[], |(_, tasks)| tasks)
    }
}
