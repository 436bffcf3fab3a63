use std::collections::HashSet;

use bondesjakk_core::*;
use bondesjakk_engine::Stop;
use coach::learn::*;
use coach::{Purpose, Puzzle};

fn cell(name: &str) -> Cell {
    parse_cell(name, BoardSize::default()).unwrap()
}

fn verdict_after(task: &Task, moves: &str) -> Verdict {
    let mut game = Game::new(task.puzzle.position.clone());
    for name in moves.split(' ') {
        game.play(Move::Place(cell(name))).unwrap();
    }
    task.mark(&game, &Stop::new())
}

/// Follows the hints, and gives the pupil's moves.
fn solve(task: &Task) -> Option<Vec<Cell>> {
    let mut game = Game::new(task.puzzle.position.clone());
    let mut moves = Vec::new();
    loop {
        let hint = task.right_move(&game, &Stop::new())?;
        moves.push(hint);
        game.play(Move::Place(hint)).ok()?;
        match task.mark(&game, &Stop::new()) {
            Verdict::Solved => return Some(moves),
            Verdict::GoOn(reply) => game.play(Move::Place(reply)).ok()?,
            Verdict::Wrong(_) => return None,
        }
    }
}

/// What is wrong with a task, if anything.
fn flaw(task: &Task) -> Option<&'static str> {
    let Some(moves) = solve(task) else { return Some("cannot be solved") };
    let corner =
        ["k11", "a11"].into_iter().find(|name| task.puzzle.position.board().is_free(cell(name)));
    if task.aim == Aim::WinInTime && moves.len() != task.puzzle.moves {
        Some("has a shorter win")
    } else if matches!(task.source, Source::Lesson(..))
        && !matches!(verdict_after(task, corner.unwrap()), Verdict::Wrong(_))
    {
        Some("cannot be failed")
    } else {
        None
    }
}

#[track_caller]
fn assert_sound<'a>(tasks: impl Iterator<Item = &'a Task>) {
    let flaws: Vec<_> = tasks.filter_map(|task| Some((task.source, flaw(task)?))).collect();
    assert!(flaws.is_empty(), "{flaws:?}");
}

#[test]
fn every_lesson_has_three_positions_with_a_shape_that_can_be_solved_and_failed() {
    assert!(Topic::all().count() >= 20);
    for topic in Topic::all() {
        assert_eq!(topic.tasks().len(), 3, "{topic:?}");
        for task in topic.tasks() {
            let board = task.puzzle.position.board();
            assert!(
                !task.shape.is_empty() && task.shape.iter().all(|&cell| board.get(cell).is_some())
            );
        }
    }
    assert_sound(Topic::all().flat_map(Topic::tasks));
}

#[test]
fn each_lesson_is_solved_by_the_move_that_it_teaches() {
    use {Purpose::*, Topic::*};
    let taught = [
        (&[Five, Gap, WinFirst, Exact, Caro, Overline, FiveBeatsFoul][..], Wins),
        (&[StopFour, StopSplitFour, Counter], StopsFour),
        (&[OpenFour, SplitThree, Race, Room, TwoFours, DoubleFour], TwoWaysToWin),
        (&[StopThree, StopSplitThree], StopsThree),
        (&[FourThree, TwoThrees, DoubleThree], TwoThreats),
        (&[MakeFour, Fours, Trap], MakesFour),
        (&[MakeThree], MakesThree),
    ];
    let mut others = Vec::new();
    for (topics, purpose) in taught {
        for task in topics.iter().flat_map(|topic| topic.tasks()) {
            let position = &task.puzzle.position;
            let hint = task.right_move(&Game::new(position.clone()), &Stop::new());
            let found = hint.map(|hint| Purpose::of(position, hint));
            if found != Some(purpose) {
                others.push((task.source, found));
            }
        }
    }
    assert!(others.is_empty(), "{others:?}");
}

#[test]
fn each_lesson_on_a_foul_has_that_foul_on_its_board() {
    let fouls = [
        (Topic::Overline, Foul::Overline),
        (Topic::DoubleFour, Foul::DoubleFour),
        (Topic::DoubleThree, Foul::DoubleThree),
    ];
    for (topic, foul) in fouls {
        for task in topic.tasks() {
            let position = &task.puzzle.position;
            let mut squares = position.setup().size().region().cells();
            let has_it =
                squares.any(|cell| position.check(cell) == Err(SquareRefusal::Forbidden(foul)));
            assert!(has_it, "{:?}", task.source);
        }
    }
}

#[test]
fn the_six_first_lessons_still_count_as_solved_in_the_course() {
    let ids: HashSet<_> = Topic::all().map(|topic| topic.tasks()[0].puzzle.id()).collect();
    // Stored progress names a position by its id.
    for (moves, crosses, noughts) in [
        (1, "d5 e5 f5 g5", "c5 e6 f7 g8 d4"),
        (1, "c3 e6 f4 d7", "d4 e5 f6 g7"),
        (2, "e6 f6 g6", "e7 g5 h8"),
        (1, "d4 h8 c8", "f5 f6 f7"),
        (3, "d6 e6 g7 g8", "d5 e8 f4 i9"),
        (4, "c4 d4 e4 f6 f7 g5 h5", "b4 f3 d7 i7 i8 i9 c9"),
    ] {
        let puzzle = Puzzle::parse(&format!("{moves};11;freestyle;5;X;{crosses};{noughts}"));
        assert!(ids.contains(&puzzle.unwrap().id()), "{crosses}");
    }
}

#[test]
fn every_short_puzzle_is_sound() {
    let short = [Group::WinIn(1), Group::WinIn(2), Group::Defend];
    assert_eq!(short.map(|group| group.tasks().len()), [50; 3]);
    assert_sound(short.into_iter().flat_map(Group::tasks));
    let ids: HashSet<_> =
        Group::bundled().flat_map(Group::tasks).map(|task| task.puzzle.id()).collect();
    assert_eq!(ids.len(), 480);
}

#[test]
fn a_wrong_move_gets_its_reason() {
    let wrong = |topic: Topic, moves| match verdict_after(&topic.tasks()[0], moves) {
        Verdict::Wrong(mistake) => mistake,
        other => panic!("{topic:?}: {other:?}"),
    };
    assert_eq!(wrong(Topic::Five, "a1"), Mistake::MissedFive);
    assert_eq!(wrong(Topic::StopFour, "a1"), Mistake::AllowsFive(cell("h8")));
    assert!(matches!(wrong(Topic::StopThree, "f10"), Mistake::AllowsWin(_)));
    assert_eq!(wrong(Topic::OpenFour, "a1"), Mistake::NoThreat);
    assert_eq!(wrong(Topic::OpenFour, "i6"), Mistake::Stopped(cell("h6")));
    assert_eq!(wrong(Topic::OpenFour, "h6 i6 a1"), Mistake::MissedFive);
    assert_eq!(wrong(Topic::MakeFour, "a1"), Mistake::NotMade(ThreatKind::Four));
}

#[test]
fn a_four_does_not_stop_a_three() {
    let puzzle = coach::Puzzle::parse("2;11;freestyle;5;X;b2 c2 d2;a2 f6 f7 f8").unwrap();
    let task = Task::new(puzzle, Aim::Defend, Source::Puzzle(Group::Defend, 0));
    assert_eq!(verdict_after(&task, "e2"), Verdict::GoOn(cell("f2")));
    assert_eq!(verdict_after(&task, "e2 f2 f5"), Verdict::Solved);
}

#[test]
fn no_daily_puzzle_comes_twice_in_four_months() {
    let ids: HashSet<_> =
        (739_000..739_120).map(|day| Task::of_day(day).unwrap().puzzle.id()).collect();
    assert_eq!(ids.len(), 120);
}
