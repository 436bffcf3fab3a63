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

/// The groups of a month's daily puzzles, for somebody who has done the lessons up to and with `last`.
fn daily_groups(last: Option<Topic>) -> Vec<Group> {
    let lessons = last.map_or(0, Topic::number);
    let is_solved =
        |task: &Task| matches!(task.source, Source::Lesson(topic, _) if topic.number() <= lessons);
    let month: Vec<_> =
        (739_000..739_030).map(|day| Task::of_day(day, is_solved).unwrap()).collect();
    Group::bundled().filter(|group| month.iter().any(|task| group.tasks().contains(task))).collect()
}

#[test]
fn the_daily_puzzle_asks_only_for_what_has_been_taught() {
    use Group::*;
    assert_eq!(daily_groups(None), [WinIn(1)]);
    assert_eq!(daily_groups(Some(Topic::MakeFour)), [WinIn(1)]);
    assert_eq!(daily_groups(Some(Topic::SplitThree)), [WinIn(1), WinIn(2)]);
    assert_eq!(daily_groups(Some(Topic::Room)), [WinIn(2), Defend]);
    assert_eq!(daily_groups(Some(Topic::Trap)), [WinIn(2), Defend, WinIn(3)]);
}

#[test]
fn a_player_who_solves_hard_puzzles_gets_them_without_the_lessons() {
    let is_solved = |task: &Task| matches!(task.source, Source::Puzzle(Group::WinIn(3), 0..5));
    let mut sources = (0..2).map(|day| Task::of_day(day, is_solved).unwrap().source);
    assert!(sources.any(|source| matches!(source, Source::Puzzle(Group::WinIn(3), 5..))));
}

#[test]
fn no_daily_puzzle_comes_twice_in_four_months_after_the_course() {
    let is_solved = |task: &Task| matches!(task.source, Source::Lesson(..));
    let ids: HashSet<_> =
        (739_000..739_120).map(|day| Task::of_day(day, is_solved).unwrap().id).collect();
    assert_eq!(ids.len(), 120);
}

#[test]
fn somebody_who_has_solved_everything_still_gets_a_daily_puzzle() {
    assert_ne!(Task::of_day(1, |_| true).unwrap().id, Task::of_day(2, |_| true).unwrap().id);
}

/// The idea as an exercise, with the aim of its lesson.
fn idea_as_task(topic: Topic) -> Task {
    let (idea, lesson) = (topic.idea().unwrap(), &topic.tasks()[0]);
    let played = idea.steps.iter().filter(|step| matches!(step, IdeaStep::Play(_))).count();
    let moves = if lesson.aim == Aim::WinInTime { played.div_ceil(2) } else { lesson.puzzle.moves };
    Task::new(Puzzle { position: idea.start.clone(), moves }, lesson.aim, lesson.source)
}

#[test]
fn every_lesson_shows_an_idea_that_is_right_by_the_rules() {
    for topic in Topic::all() {
        let (idea, task) = (topic.idea().unwrap(), idea_as_task(topic));
        let mut game = Game::new(idea.start.clone());
        let mut verdict = None;
        for step in &idea.steps {
            let position = game.position().clone();
            match step {
                IdeaStep::Frame(cells) => {
                    assert!(cells.iter().all(|&cell| !position.board().is_free(cell)), "{topic:?}");
                }
                IdeaStep::Play(cell) => {
                    game.play(Move::Place(*cell)).unwrap();
                    if position.to_move() == idea.start.to_move() {
                        verdict = Some(task.mark(&game, &Stop::new()));
                        assert!(
                            !matches!(verdict, Some(Verdict::Wrong(_))),
                            "{topic:?} {verdict:?}"
                        );
                    }
                }
                IdeaStep::Threat(line) => {
                    let end = Idea::after_threat(&position, line).unwrap().outcome();
                    let threatener = position.to_move().opponent();
                    assert_eq!(end.and_then(|end| end.winner()), Some(threatener), "{topic:?}");
                    let position = Idea::after_threat(&position, &[]).unwrap();
                    let puzzle = Puzzle { position, moves: line.len().div_ceil(2) };
                    let is_forced =
                        solve(&Task::new(puzzle, Aim::WinInTime, task.source)).is_some();
                    assert!(is_forced, "{topic:?}");
                }
                IdeaStep::Vain(cell) => {
                    let mut tried = game.clone();
                    tried.play(Move::Place(*cell)).unwrap();
                    assert!(
                        matches!(task.mark(&tried, &Stop::new()), Verdict::Wrong(_)),
                        "{topic:?}"
                    );
                }
                IdeaStep::Forbidden(cell) => {
                    let refusal = position.check(*cell);
                    assert!(matches!(refusal, Err(SquareRefusal::Forbidden(_))), "{topic:?}");
                }
            }
        }
        assert_eq!(verdict, Some(Verdict::Solved), "{topic:?}");
    }
}

#[test]
fn no_idea_gives_the_square_of_an_exercise_away() {
    for topic in Topic::all() {
        let mut steps = topic.idea().unwrap().steps.iter();
        let shown =
            steps.find_map(|step| if let IdeaStep::Play(cell) = step { Some(*cell) } else { None });
        let same_answers =
            topic.tasks().iter().filter(|task| solve(task).unwrap().first() == shown.as_ref());
        let sources: Vec<_> = same_answers.map(|task| task.source).collect();
        assert_eq!(sources, []);
    }
}
