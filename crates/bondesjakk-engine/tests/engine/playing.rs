use std::collections::HashSet;

use bondesjakk_core::*;
use bondesjakk_engine::{
    AnalysisRequest, Engine, Level, Limits, Options, Situation, Solution, Stop,
};

use crate::{engine, game, winner};

fn best(game: &Game) -> String {
    let cell = engine(0).search(&game.into(), Limits::nodes(5000), &Stop::new()).best().unwrap();
    cell_name(cell, game.position().setup().size())
}

fn play_out(mut game: Game, levels: [u8; 2], seed: u64) -> Game {
    let mut engine = engine(seed);
    while game.position().outcome().is_none() && game.ply() < 150 {
        let level = Level::new(levels[game.position().to_move().index()]).unwrap();
        game.play(Move::Place(engine.play(&(&game).into(), level, &Stop::new()).unwrap())).unwrap();
    }
    game
}

#[test]
fn a_strong_level_beats_the_weakest_under_every_rule_length_and_size() {
    for rule in Rule::ALL {
        for (length, side) in
            rule.lengths().flat_map(|length| [15, 1_000_000, 0].map(|side| (length, side)))
        {
            assert_eq!(
                winner(&play_out(game(side, rule, length, ""), [6, 1], 1)),
                Some(Mark::X),
                "{rule:?} {length} {side}"
            );
        }
        assert_eq!(winner(&play_out(game(15, rule, 5, ""), [1, 6], 2)), Some(Mark::O), "{rule:?}");
    }
}

#[test]
fn small_boards_are_filled_with_legal_moves_and_games_vary() {
    let games = Rule::ALL
        .into_iter()
        .cycle()
        .zip(0..24)
        .map(|(rule, seed)| play_out(game(7, rule, 5, ""), [5, 5], seed));
    let lines: HashSet<Vec<_>> = games
        .inspect(|game| assert!(game.position().outcome().is_some()))
        .map(|game| game.history().collect())
        .collect();
    assert!(lines.len() > 12);
}

#[test]
fn the_top_level_never_loses_three_by_three() {
    fn explore(game: &mut Game, computer: Mark, engine: &mut Engine) {
        assert_ne!(winner(game), Some(computer.opponent()));
        let moves: Vec<_> = match game.position().to_move() {
            _ if game.position().outcome().is_some() => Vec::new(),
            mover if mover == computer => {
                engine.play(&(&*game).into(), Level::TOP, &Stop::new()).into_iter().collect()
            }
            _ => game.position().setup().size().region().cells().collect(),
        };
        for cell in moves {
            if game.play(Move::Place(cell)).is_ok() {
                explore(game, computer, engine);
                game.go_to(game.ply() - 1);
            }
        }
    }
    for computer in Mark::ALL {
        explore(&mut game(3, Rule::Freestyle, 3, ""), computer, &mut engine(3));
    }
}

#[test]
fn a_four_left_far_behind_among_hundreds_of_clusters_is_blocked() {
    let scattered: String = (1..=600).map(|n| format!("{},{} ", 1000 * n, -77 * n * n)).collect();
    let moves = format!("0,0 -1,0 1,0 500,500 2,0 900,500 3,0 {scattered}");
    assert_eq!(best(&game(0, Rule::Freestyle, 5, &moves)), "4,0");
}

#[test]
fn it_moves_legally_when_the_only_defence_is_forbidden() {
    let mut game = game(15, Rule::Renju, 5, "h8 f4 i8 g5 j9 h6 j10 a1 e3 i7");
    assert!(matches!(game.position().check(Cell::new(9, 7)), Err(SquareRefusal::Forbidden(_))));
    for level in (1..=8).filter_map(Level::new) {
        game.play(Move::Place(engine(0).play(&(&game).into(), level, &Stop::new()).unwrap()))
            .unwrap();
        game.go_to(10);
    }
}

#[test]
fn under_caro_a_four_is_met_and_under_exact_six_is_no_win() {
    assert!(
        ["l8", "m8"].contains(&best(&game(15, Rule::Caro, 5, "h8 g8 i8 a1 j8 a3 k8")).as_str())
    );
    assert_eq!(best(&game(15, Rule::Exact, 5, "a1 a9 b1 b9 c1 c9 e1 o1 f1 d9")), "e9");
}

#[test]
fn an_open_four_is_made_before_a_slower_win() {
    let game = game(15, Rule::Freestyle, 5, "h8 g7 a1 h9 a15 i8 o1 j7 o15");
    assert!(["k6", "g10"].contains(&best(&game).as_str()));
}

#[test]
fn the_shortest_search_sees_every_win_in_two_that_beginners_leave() {
    let mut wins = 0;
    for (rule, seed) in Rule::ALL.into_iter().cycle().zip(0..40) {
        let mut game = play_out(game(15, rule, 5, ""), [1, 1], seed);
        let mut engine = engine(seed);
        for ply in 0..game.ply() {
            game.go_to(ply);
            let situation = Situation::from(&game);
            let solution = engine.solve(&situation, Limits::nodes(100), &Stop::new());
            if matches!(solution, Solution::Win(moves) if moves.len() == 3) {
                let analysis = engine.search(&situation, Limits::nodes(100), &Stop::new());
                let plies = analysis.variations[0].score.plies_to_end();
                assert_eq!(plies, Some(3), "{rule:?}, seed {seed}, ply {ply}");
                wins += 1;
            }
        }
    }
    assert!(wins > 30, "{wins}");
}

#[test]
fn a_search_repeats_and_obeys_its_limits() {
    let situation = Situation::from(&game(15, Rule::Freestyle, 5, "h8 i9 a1"));
    let search = |limits| engine(1).search(&situation, limits, &Stop::new());
    assert_eq!(search(Limits::nodes(20_000)), search(Limits::nodes(20_000)));
    assert!((20_000..21_000).contains(&search(Limits::nodes(20_000)).nodes));
    assert_eq!(search(Limits::depth(4)).depth, 4);
}

#[test]
fn stop_ends_an_unlimited_search_on_several_threads() {
    let options = Options { threads: 3, ..Options::default() };
    let (situation, stop) =
        (Situation::from(&game(15, Rule::Freestyle, 5, "h8 i9 a1")), Stop::new());
    let analysis = Engine::new(options).analyse(
        &situation,
        Limits::default(),
        &AnalysisRequest::best(3),
        &stop,
        |so_far| {
            if so_far.depth == 5 {
                stop.set();
            }
        },
    );
    let firsts: HashSet<_> =
        analysis.variations.iter().map(|variation| variation.moves[0]).collect();
    assert_eq!((analysis.depth, firsts.len()), (5, 3));
    assert!(analysis.variations.is_sorted_by(|a, b| a.score >= b.score));
}
