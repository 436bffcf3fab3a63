//! Stars, days played, badges and today's puzzle.

use coach::learn::{Badge, Chapter, Group, Source, Task, Topic};
use store::{Learning, Progress};

const DAY: i32 = 739_000;

fn solve<'a>(progress: &mut Progress, tasks: impl IntoIterator<Item = &'a Task>) {
    tasks.into_iter().for_each(|task| progress.learn(Learning::Solved(task.id)));
}

fn badges(progress: &Progress) -> Vec<Badge> {
    Badge::ALL.into_iter().filter(|&badge| progress.has_earned(badge)).collect()
}

#[test]
fn positions_that_an_earlier_release_stored_as_solved_are_stars() {
    let [first, _, third] = Topic::Gap.tasks() else { panic!() };
    let stored = format!(
        "(rating:Some((767,3)),solved:[{},{}],missed_wins:[],failed:[],daily:Some(5))",
        first.id, third.id
    );
    let progress: Progress = ron::from_str(&stored).unwrap();
    assert_eq!((progress.stars(Topic::Gap), progress.days_played()), (2, 0));
    assert_eq!(progress.first_to_do(Topic::Gap.tasks()), Some(&Topic::Gap.tasks()[1]));
}

#[test]
fn todays_puzzle_stays_through_the_day_whatever_is_learnt() {
    let mut progress = Progress::default();
    let morning = progress.daily_puzzle(DAY).unwrap();
    assert!(matches!(morning.source, Source::Puzzle(Group::WinIn(1), _)));
    progress.learn(Learning::PlayedOn(DAY));
    solve(&mut progress, Topic::all().flat_map(Topic::tasks));
    solve(&mut progress, [&morning]);
    // Another window has not heard of the day yet.
    progress.learn(Learning::PlayedOn(DAY));
    assert_eq!(progress.daily_puzzle(DAY), Some(morning));
    let tomorrow = progress.daily_puzzle(DAY + 1).unwrap();
    assert!(!matches!(tomorrow.source, Source::Puzzle(Group::WinIn(1), _)));
}

#[test]
fn days_add_up_across_gaps_and_each_counts_once() {
    let mut progress = Progress::default();
    for count in 1..=30 {
        let day = DAY + 3 * count as i32;
        progress.learn(Learning::PlayedOn(day));
        progress.learn(Learning::PlayedOn(day));
        assert_eq!(progress.days_played(), count);
        assert_eq!(progress.has_earned(Badge::Week), count >= 7);
        assert_eq!(progress.has_earned(Badge::Month), count == 30);
    }
}

#[test]
fn lessons_and_puzzles_earn_their_own_badges() {
    use Badge::{Course, FirstLesson, Puzzles};
    let mut progress = Progress::default();
    solve(&mut progress, &Topic::Five.tasks()[..2]);
    assert_eq!(badges(&progress), []);
    solve(&mut progress, Topic::Five.tasks());
    assert_eq!(badges(&progress), [FirstLesson]);
    solve(&mut progress, Chapter::Rows.topics().iter().flat_map(|topic| topic.tasks()));
    assert_eq!(badges(&progress), [FirstLesson, Badge::Chapter]);
    solve(&mut progress, Topic::all().flat_map(Topic::tasks));
    solve(&mut progress, &Group::Defend.tasks()[..9]);
    assert_eq!(badges(&progress), [FirstLesson, Badge::Chapter, Course]);
    solve(&mut progress, &Group::Defend.tasks()[..10]);
    assert_eq!(badges(&progress), [FirstLesson, Badge::Chapter, Puzzles, Course]);
}

#[test]
fn one_victory_earns_a_badge_and_all_eight_another() {
    let after = |beaten: u8| {
        let levels: Vec<_> = (1..=beaten).map(|level| format!("{level}:WithHelp")).collect();
        badges(&ron::from_str(&format!("(ladder:(victories:{{{}}}))", levels.join(","))).unwrap())
    };
    assert_eq!([after(1), after(7)], [[Badge::FirstWin]; 2]);
    assert_eq!(after(8), [Badge::FirstWin, Badge::Farm]);
}
