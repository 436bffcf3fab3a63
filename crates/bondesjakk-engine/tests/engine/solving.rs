use bondesjakk_core::*;
use bondesjakk_engine::{
    AnalysisRequest, Engine, Level, Limits, Options, Rules, Situation, Solution, Stop,
};

use crate::{engine, game, winner};

fn solve(game: &Game) -> Solution {
    engine(0).solve(&game.into(), Limits::nodes(300_000), &Stop::new())
}

#[test]
fn two_threes_win_except_for_x_under_renju() {
    let moves = "h8 a1 i8 a15 j9 o15 j10 o1";
    let within_five =
        |rule| engine(0).solve(&(&game(15, rule, 5, moves)).into(), Limits::depth(5), &Stop::new());
    assert_eq!(
        within_five(Rule::Freestyle).line().map(|line| (line[0], line.len())),
        Some((Cell::new(9, 7), 5))
    );
    assert_eq!(within_five(Rule::Renju), Solution::None);
}

#[test]
fn o_wins_by_forcing_x_onto_a_forbidden_square() {
    let line = solve(&game(15, Rule::Renju, 5, "h8 f4 i8 g5 j9 h6 j10 a1 e3")).line().unwrap();
    assert_eq!((line.len(), line[0], line[2]), (3, Cell::new(8, 6), Cell::new(9, 7)));
}

#[test]
fn a_quiet_position_has_no_win_and_a_limit_gives_no_verdict() {
    let quiet = Situation::from(&game(15, Rule::Freestyle, 5, "h8 h9"));
    assert_eq!(engine(0).solve(&quiet, Limits::depth(99), &Stop::new()), Solution::None);
    // Threats are refuted long before the limit, but quiet moves are not.
    assert_eq!(engine(0).solve(&quiet, Limits::nodes(50_000), &Stop::new()), Solution::Unknown);
    assert_eq!(solve(&game(5, Rule::Freestyle, 5, "c3 b2 c2 c4 b3 d3")), Solution::None);
    let deep = game(15, Rule::Freestyle, 5, "h8 a1 i9 a3 j8 o1");
    assert_eq!(engine(0).solve(&(&deep).into(), Limits::nodes(2), &Stop::new()), Solution::Unknown);
    assert!(solve(&deep).line().is_some());
}

/// Every reply on the board is tried against the first move of each win, with the model as referee.
#[test]
fn a_proved_win_holds_against_every_reply() {
    let mut wins = 0;
    for (seed, rule) in (0..).zip(Rule::ALL.repeat(4)) {
        let (mut game, mut player) = (game(10, rule, 5, ""), engine(seed));
        let mut within = |game: &Game, plies| {
            player.solve(&game.into(), Limits::depth(plies), &Stop::new()).line()
        };
        while game.position().outcome().is_none() {
            if let Some(line) = within(&game, 9) {
                let (attacker, ply) = (game.position().to_move(), game.ply());
                line.iter().for_each(|&cell| game.play(Move::Place(cell)).unwrap());
                assert_eq!(winner(&game), Some(attacker), "{rule:?}");
                for reply in game.position().setup().size().region().cells() {
                    game.go_to(ply + 1);
                    if game.play(Move::Place(reply)).is_ok() {
                        assert!(
                            game.position().outcome().is_none() && within(&game, 7).is_some(),
                            "{rule:?} {seed} {reply:?}"
                        );
                    }
                }
                game.go_to(ply);
                wins += 1;
            }
            let cell =
                engine(seed).play(&(&game).into(), Level::new(2).unwrap(), &Stop::new()).unwrap();
            game.play(Move::Place(cell)).unwrap();
        }
    }
    assert!(wins > 30, "{wins}");
}

/// The solver tries only the answers in a zone, and takes the rest to lose as a pass does.
#[test]
fn a_quiet_move_that_is_proved_to_win_holds_against_every_reply() {
    let mut quiet_wins = 0;
    for (seed, rule) in (0..).zip([Rule::Freestyle, Rule::Exact, Rule::Renju].repeat(40)) {
        let (mut game, mut solver) = (game(10, rule, 5, ""), engine(seed));
        while game.position().outcome().is_none() {
            let cell = engine(seed).play(&(&game).into(), Level::new(3).unwrap(), &Stop::new());
            game.play(Move::Place(cell.unwrap())).unwrap();
            let limits = Limits { depth: Some(12), ..Limits::nodes(20_000) };
            if game.position().outcome().is_some()
                || solver.solve_defence(&(&game).into(), limits, &Stop::new()).line().is_none()
            {
                continue;
            }
            let (position, ply) = (game.position().clone(), game.ply());
            let board = position.setup().size().region();
            quiet_wins += u32::from(position.threats_in(board).is_empty());
            for reply in board.cells() {
                if game.play(Move::Place(reply)).is_ok() {
                    let after = solver.solve(&(&game).into(), Limits::depth(11), &Stop::new());
                    assert!(after.line().is_some(), "{rule:?} {seed} {reply:?}");
                    game.go_to(ply);
                }
            }
            break;
        }
    }
    assert!(quiet_wins >= 3, "{quiet_wins}");
}

#[test]
fn an_open_three_is_found_among_any_number_of_other_fights() {
    let mut marks: Vec<_> = (0..3).map(|x| (Cell::new(x, 0), Mark::X)).collect();
    for fight in (1..500).map(|number| 100 * number) {
        for (y, mark) in [(0, Mark::X), (3, Mark::O)] {
            marks.push((Cell::new(fight - 1, y), mark.opponent()));
            marks.extend((0..3).map(|x| (Cell::new(fight + x, y), mark)));
        }
    }
    let board = BoardSize::UNBOUNDED.region();
    let facing = |to_move| Situation::new(Rules::FREESTYLE, board, marks.clone(), to_move);
    let ends = [Cell::new(-1, 0), Cell::new(3, 0)];

    let line =
        engine(0).solve(&facing(Mark::X), Limits::nodes(100_000), &Stop::new()).line().unwrap();
    assert!(line.len() == 3 && ends.contains(&line[0]), "{line:?}");
    let attack = engine(0).play(&facing(Mark::X), Level::TOP, &Stop::new()).unwrap();
    assert!(ends.contains(&attack), "{attack:?}");
    let threat = engine(0).analyse(
        &facing(Mark::O),
        Limits::depth(1),
        &AnalysisRequest::best(500),
        &Stop::new(),
        |_| {},
    );
    assert!(threat.variations.iter().any(|variation| ends.contains(&variation.moves[0])));
}

#[test]
fn a_win_that_needs_a_quiet_move_is_found() {
    let mut game = game(15, Rule::Freestyle, 5, "h8 g7 i9 a1 f11 o1");
    let by_threats = engine(0).solve(&(&game).into(), Limits::depth(99), &Stop::new());
    assert_eq!(by_threats, Solution::None);
    let line = engine(0).solve(&(&game).into(), Limits::nodes(20_000_000), &Stop::new()).line();
    line.unwrap().into_iter().for_each(|cell| game.play(Move::Place(cell)).unwrap());
    assert_eq!(winner(&game), Some(Mark::X));
}

/// The search for this win fills the least memory that an engine can have.
#[test]
fn a_full_memory_does_not_end_the_proof() {
    let mut game = game(15, Rule::Freestyle, 5, "h8 g7 i9 a1 f11 o1");
    let mut small = Engine::new(Options { memory: 0, ..Options::default() });
    let line = small.solve(&(&game).into(), Limits::nodes(20_000_000), &Stop::new()).line();
    line.unwrap().into_iter().for_each(|cell| game.play(Move::Place(cell)).unwrap());
    assert_eq!(winner(&game), Some(Mark::X));
}

#[test]
fn moves_that_are_left_out_are_not_among_the_best() {
    let situation = Situation::from(&game(15, Rule::Freestyle, 5, "h8 a1 i8 a3 j8 a5"));
    let best = |without: &[Cell]| {
        let mut request = AnalysisRequest::best(1);
        request.without = without.into();
        engine(0).analyse(&situation, Limits::nodes(5000), &request, &Stop::new(), |_| {}).best()
    };
    let ends = [Cell::new(6, 7), Cell::new(10, 7)];
    assert_eq!((best(&ends[..1]), best(&ends[1..])), (Some(ends[1]), Some(ends[0])));
    assert!(!ends.contains(&best(&ends).unwrap()));
}
