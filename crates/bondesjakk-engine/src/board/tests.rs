use bondesjakk_core::{BoardSize, Game, Mark, Move, Outcome, Position, Rule, Setup, SquareRefusal};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::incremental::Board;
use crate::arena::Arena;
use crate::lines::threat;
use crate::{Situation, Stop};

fn board_of(game: &Game) -> Board {
    let situation = Situation::from(game);
    Board::new(&situation, Arena::new(&situation, &Stop::new()))
}

#[test]
fn fives_and_fouls_are_the_models_under_every_rule() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut fives, mut fouls) = (0, 0);
    for (rule, length) in
        Rule::ALL.into_iter().flat_map(|rule| rule.lengths().map(move |length| (rule, length)))
    {
        for _ in 0..if length == 5 { 25 } else { 4 } {
            let mut game = Game::new(Position::new(
                Setup::new(BoardSize::square(9).unwrap(), rule, length).unwrap(),
            ));
            let mut board = board_of(&game);
            while game.position().outcome().is_none() {
                let mut quiet = Vec::new();
                for square in board.free_squares().collect::<Vec<_>>() {
                    let played = game.play(Move::Place(board.arena.cell(square)));
                    let forbidden = matches!(
                        played,
                        Err(bondesjakk_core::PlayError::Refused(SquareRefusal::Forbidden(_)))
                    );
                    let wins = matches!(game.position().outcome(), Some(Outcome::Won(..)));
                    game.go_to(board.marks().len());
                    assert_eq!(board.is_legal(square), !forbidden);
                    assert_eq!(
                        board.flags(square, board.to_move()) & threat::FIVE != 0,
                        wins,
                        "{rule:?} {length}"
                    );
                    (fives, fouls) = (fives + u32::from(wins), fouls + u32::from(forbidden));
                    quiet.extend((!wins && !forbidden).then_some(square));
                }
                let Some(square) = quiet.into_iter().choose(&mut rng) else { break };
                game.play(Move::Place(board.arena.cell(square))).unwrap();
                board.play(square);
            }
        }
    }
    assert!(fives > 1000 && fouls > 100, "{fives} {fouls}");
}

#[test]
fn undo_restores_everything() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut board = board_of(&Game::new(Position::new(Setup::default())));
    let state =
        |board: &Board| (board.lines.clone(), board.flags.clone(), board.present, board.key);
    let mut states = Vec::new();
    for _ in 0..150 {
        states.push(state(&board));
        board.play(board.free_squares().choose(&mut rng).unwrap());
        for (mark, flag) in
            Mark::ALL.into_iter().flat_map(|mark| (0..8).map(move |bit| (mark, 1 << bit)))
        {
            assert_eq!(board.has(mark, flag), board.with_flag(mark, flag).next().is_some());
        }
    }
    while let Some(before) = states.pop() {
        board.undo();
        assert!(state(&board) == before);
    }
}
