//! Today's puzzle, which asks only for what the player has learnt.

use super::group::Group;
use super::task::Task;
use super::topic::Topic;

/// The groups that may follow the wins in one, from the easiest, with the lessons that teach each.
const TAUGHT_BY: [(Group, &[Topic]); 3] = [
    (Group::WinIn(2), &[Topic::OpenFour, Topic::SplitThree]),
    (Group::Defend, &[Topic::StopThree, Topic::StopSplitThree]),
    (Group::WinIn(3), &[Topic::FourThree, Topic::TwoThrees]),
];
/// Whoever has solved this many of a group needs no lesson in it.
const SOLVED_FOR_NO_LESSON: usize = 5;

impl Task {
    /// The puzzle for somebody who had solved what `is_solved` says when the day began. The groups
    /// take turns, and each is taken from the end, where few have been.
    pub fn of_day(day: i32, is_solved: impl Fn(&Self) -> bool) -> Option<&'static Self> {
        let groups = groups_within_reach(&is_solved);
        let count = day.unsigned_abs() as usize;
        let tasks = groups[count % groups.len()].tasks();
        let first = (count / groups.len()).checked_rem(tasks.len())?;
        let in_turn = || tasks.iter().rev().cycle().skip(first).take(tasks.len());
        in_turn().find(|task| !is_solved(task)).or_else(|| in_turn().next())
    }
}

/// The wins in one are left behind once there are two other groups.
fn groups_within_reach(is_solved: &impl Fn(&Task) -> bool) -> Vec<Group> {
    let is_known = |(group, lessons): &(Group, &[Topic])| {
        lessons.iter().flat_map(|topic| topic.tasks()).all(is_solved)
            || group.tasks().iter().filter(|task| is_solved(task)).count() >= SOLVED_FOR_NO_LESSON
    };
    let mut groups: Vec<_> =
        TAUGHT_BY.into_iter().filter(is_known).map(|taught| taught.0).collect();
    if groups.len() < 2 {
        groups.insert(0, Group::WinIn(1));
    }
    groups
}
