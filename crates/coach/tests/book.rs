//! Judging composed problems, and finding every solution.

use std::time::Duration;

use bondesjakk_core::*;
use bondesjakk_engine::Stop;
use coach::Puzzle;
use coach::learn::book::{BookKey, Goal, Means, Terms, every_solution};
use coach::learn::{Aim, Group, Judgement, Mistake, Source, Task, Verdict};
use game_record::Position as _;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

/// X makes a four-three at h8. The four at i8 is blocked at h8, and leads nowhere.
const FOUR_THREE: &str = "0;15;freestyle;5;X;e8 f8 g8 h9 h10;d8 a1 a3 o1 o15";
/// X has two open twos that meet at h8, and no four.
const TWO_THREES: &str = "0;15;freestyle;5;X;f8 g8 h9 h10;a1 a3 o1 o15";
/// O's four at h6 can be blocked only at h8, where X would make two fours.
const TRAP: &str = "0;15;renju;5;O;e8 f8 g8 i9 j10 k11 h3;d8 l12 h4 h5 h7";
const LONG_ENOUGH: Duration = Duration::from_secs(600);

fn position(puzzle: &str) -> Position {
    Puzzle::parse(puzzle).unwrap().position
}

fn cells(names: &str) -> Vec<Cell> {
    parse_cells(names, BoardSize::default()).unwrap()
}

fn task_in(position: Position, goal: Goal, line: &str) -> Task {
    Task {
        book: Some(Box::new(Terms { book: BookKey(1), goal, line: cells(line) })),
        ..Task::new(Puzzle { position, moves: 0 }, Aim::Win, Source::Puzzle(Group::Own, 0))
    }
}

fn task(puzzle: &str, goal: Goal) -> Task {
    task_in(position(puzzle), goal, "")
}

fn game_after(task: &Task, moves: &[Cell]) -> Game {
    let mut game = Game::new(task.puzzle.position.clone());
    moves.iter().for_each(|&cell| game.play(Move::Place(cell)).unwrap());
    game
}

fn verdict(task: &Task, moves: &str) -> Verdict {
    match task.judge(&game_after(task, &cells(moves)), &Stop::new()) {
        Judgement::Certain(verdict) => verdict,
        Judgement::CannotTell(_) => panic!("no verdict on {moves}"),
    }
}

/// Follows the hints, and gives the number of the pupil's moves.
fn play_through(task: &Task) -> usize {
    let mut game = game_after(task, &[]);
    loop {
        game.play(Move::Place(task.right_move(&game, &Stop::new()).unwrap())).unwrap();
        match task.judge(&game, &Stop::new()) {
            Judgement::Certain(Verdict::Solved) => return game.ply().div_ceil(2),
            Judgement::Certain(Verdict::GoOn(reply)) => game.play(Move::Place(reply)).unwrap(),
            other => panic!("{other:?} in {:?}", task.book),
        }
    }
}

#[test]
fn every_goal_is_played_through_to_the_five() {
    for goal in [Goal::Fours, Goal::Threats, Goal::ThreeMoves, Goal::Marks(3), Goal::Win] {
        assert_eq!(play_through(&task(FOUR_THREE, goal)), 3, "{goal:?}");
        assert_eq!(play_through(&task(TRAP, goal)), 2, "{goal:?}");
    }
    assert_eq!(play_through(&task(TWO_THREES, Goal::Marks(3))), 3);
}

#[test]
fn a_move_must_be_of_the_kind_that_the_goal_allows() {
    let no_four = Verdict::Wrong(Mistake::NotMade(ThreatKind::Four));
    assert_eq!(verdict(&task(FOUR_THREE, Goal::Fours), "h11"), no_four);
    assert_eq!(verdict(&task(TWO_THREES, Goal::Threats), "b14"), Verdict::Wrong(Mistake::NoThreat));
    assert!(matches!(verdict(&task(TWO_THREES, Goal::Threats), "h8"), Verdict::GoOn(_)));
}

#[test]
fn a_four_that_leads_nowhere_is_stopped() {
    let stopped = Verdict::Wrong(Mistake::Stopped(cells("h8")[0]));
    assert_eq!(verdict(&task(FOUR_THREE, Goal::Fours), "i8"), stopped);
}

#[test]
fn a_win_that_takes_too_many_marks_is_slow() {
    let task = task(TWO_THREES, Goal::Marks(3));
    assert!(matches!(verdict(&task, "b14"), Verdict::Wrong(_)));
    assert_eq!(verdict(&task, "h8 e8 h11 h12 a15"), Verdict::Wrong(Mistake::MissedFive));
    let two_ways = "0;15;freestyle;5;X;f8 g8 h8 c13 d13 e13;b13 a1 a3 o1 o15";
    assert_eq!(
        verdict(&self::task(two_ways, Goal::Marks(2)), "f13"),
        Verdict::Wrong(Mistake::Slow)
    );
}

#[test]
fn the_third_of_three_moves_must_be_a_four() {
    let many_twos = "0;15;freestyle;5;X;c3 d3 c13 d13 k3 l3 f8 g8 h9 h10;a1 a8 o1 o15";
    let task = task(many_twos, Goal::ThreeMoves);
    assert!(matches!(verdict(&task, "e3 f3 h8"), Verdict::GoOn(_)));
    assert_eq!(
        verdict(&task, "e3 f3 e13 f13 h8"),
        Verdict::Wrong(Mistake::NotMade(ThreatKind::Four))
    );
}

#[test]
fn a_move_that_is_not_decided_in_time_is_not_called_wrong() {
    let stop = Stop::new();
    stop.set();
    for goal in [Goal::Win, Goal::Marks(5)] {
        let task = task(TWO_THREES, goal);
        let game = game_after(&task, &cells("b14"));
        let Judgement::CannotTell(reply) = task.judge(&game, &stop) else { panic!("{goal:?}") };
        assert_eq!(game.position().check(reply), Ok(()));
        assert!(matches!(task.mark(&game, &stop), Verdict::GoOn(_)));
    }
}

#[test]
fn a_threat_is_not_called_wrong_where_the_solver_rules_out_every_move() {
    let task = task("0;7;freestyle;5;X;c1 d1;d3 c5 f4", Goal::Threats);
    let judgement = task.judge(&game_after(&task, &cells("e1")), &Stop::new());
    assert!(matches!(judgement, Judgement::CannotTell(_)), "{judgement:?}");
}

#[test]
fn a_move_that_loses_is_wrong_in_a_free_win_too() {
    let task = task("0;15;freestyle;5;X;a1 a3 o1;g8 h8 i8", Goal::Win);
    assert!(matches!(verdict(&task, "o15"), Verdict::Wrong(Mistake::AllowsWin(_))));
}

#[test]
fn the_composers_line_is_trusted_and_followed() {
    let task = task_in(position(TWO_THREES), Goal::Threats, "b14 c14 h8");
    assert_eq!(task.right_move(&game_after(&task, &[]), &Stop::new()), Some(cells("b14")[0]));
    assert_eq!(verdict(&task, "b14"), Verdict::GoOn(cells("c14")[0]));
    assert!(matches!(verdict(&task, "b14 c14 h8"), Verdict::GoOn(_)));
    assert_eq!(verdict(&task, "b13"), Verdict::Wrong(Mistake::NoThreat));
}

/// Tries everything, with nothing but the rules. The defender may pass.
fn wins_within(position: &mut Position, marks: u8) -> bool {
    let moves: Vec<_> = position.setup().size().region().cells().collect();
    moves.into_iter().any(|cell| move_wins_within(position, cell, marks))
}

fn move_wins_within(position: &mut Position, cell: Cell, marks: u8) -> bool {
    if position.place(cell).is_err() {
        return false;
    }
    let wins = match position.outcome() {
        Some(outcome) => outcome.winner().is_some(),
        None => {
            let replies = position.setup().size().region().cells().map(Move::Place);
            marks > 1
                && [Move::Pass].into_iter().chain(replies).all(|reply| {
                    position.play(reply).is_err() || {
                        let still_wins = wins_within(position, marks - 1);
                        position.take_back(reply);
                        still_wins
                    }
                })
        }
    };
    position.take_back(Move::Place(cell));
    wins
}

#[test]
fn a_limit_of_marks_is_judged_as_by_trying_everything() {
    let (mut rng, mut winning, mut failing) = (ChaCha8Rng::seed_from_u64(7), 0, 0);
    let size = BoardSize::square(7).unwrap();
    for (rule, mover) in Rule::ALL.into_iter().flat_map(|rule| Mark::ALL.map(|mark| (rule, mark))) {
        let setup = Setup::new(size, rule, 5).unwrap();
        let mut squares: Vec<_> = size.region().cells().collect();
        let mut position = std::iter::repeat_with(|| {
            squares.shuffle(&mut rng);
            let owners = [mover, mover.opponent(), mover].into_iter().cycle();
            let marks: Vec<_> = squares[..21].iter().copied().zip(owners).collect();
            Position::arranged(setup, &marks, mover).unwrap()
        })
        .find(|position| position.outcome().is_none() && !wins_within(&mut position.clone(), 1))
        .unwrap();
        let task = task_in(position.clone(), Goal::Marks(3), "");
        let moves = squares[21..].iter().filter(|&&cell| position.check(cell).is_ok());
        for cell in moves.copied().take(5).collect::<Vec<_>>() {
            let wins = move_wins_within(&mut position, cell, 3);
            let Judgement::Certain(verdict) = task.judge(&game_after(&task, &[cell]), &Stop::new())
            else {
                panic!("no verdict on {cell:?} in {}", task.puzzle)
            };
            assert_eq!(!matches!(verdict, Verdict::Wrong(_)), wins, "{cell:?} in {}", task.puzzle);
            *if wins { &mut winning } else { &mut failing } += 1;
        }
    }
    assert!(winning > 5 && failing > 5, "{winning} and {failing}");
}

#[test]
fn every_solution_by_fours_is_found_with_its_line() {
    let (position, mut reports) = (position(FOUR_THREE), 0);
    let found =
        every_solution(&position, Means::Fours, LONG_ENOUGH, &Stop::new(), |_| reports += 1);
    let [line] = &found.wins[..] else { panic!("{found:?}") };
    assert_eq!((&line[..2], line.len(), found.undecided.len()), (&cells("h8 i8")[..], 5, 0));
    assert_eq!(reports, 3);
    let mut end = position;
    line.iter().for_each(|&cell| end.place(cell).unwrap());
    assert_eq!(end.outcome().and_then(Outcome::winner), Some(Mark::X));
}

#[test]
fn threats_give_more_solutions_than_fours() {
    let position = position("0;7;freestyle;5;X;b4 c4 d5 d6;a1 g7");
    let solutions = |means| every_solution(&position, means, LONG_ENOUGH, &Stop::new(), |_| {});
    assert_eq!(solutions(Means::Fours), Default::default());
    let found = solutions(Means::Threats);
    assert_eq!((found.wins[0][0], found.undecided.len()), (cells("d4")[0], 0));
}

#[test]
fn a_search_that_is_stopped_leaves_the_moves_undecided() {
    let stop = Stop::new();
    let found =
        every_solution(&position(FOUR_THREE), Means::Fours, LONG_ENOUGH, &stop, |_| stop.set());
    assert_eq!((found.wins.len(), found.undecided), (0, cells("h8 i8")));
}

#[test]
fn solutions_are_found_on_the_unbounded_board() {
    let position = position("0;0;freestyle;5;X;0,0 1,0 2,0;0,5");
    let found = every_solution(&position, Means::Fours, LONG_ENOUGH, &Stop::new(), |_| {});
    assert_eq!(found.wins.iter().map(Vec::len).collect::<Vec<_>>(), [3, 3]);
}
