use bondesjakk_core::*;
use bondesjakk_engine::{Level, Limits, Solution, Stop};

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
    assert_eq!(solve(&game(15, Rule::Freestyle, 5, "h8 h9")), Solution::None);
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
