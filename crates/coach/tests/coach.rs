use std::collections::HashSet;

use bondesjakk_core::*;
use bondesjakk_engine::{Limits, Stop};
use coach::Puzzle;
use coach::review::{Grade, Reason, Review, review};

fn game(moves: &str) -> Game {
    let mut game = Game::new(Position::new(Setup::default()));
    parse_cells(moves, BoardSize::default())
        .unwrap()
        .into_iter()
        .for_each(|cell| game.play(Move::Place(cell)).unwrap());
    game
}

fn club_game(game: &Game) -> club::Game {
    let mut club_game = club::Game::new(game.start().into());
    for played in game.history().map(club::Move::from) {
        club_game.play(played).unwrap();
    }
    club_game
}

fn reviewed(moves: &str) -> Review {
    review(&club_game(&game(moves)), &Stop::new(), |_| {}, |_| {}).unwrap()
}

fn win(position: &Position, moves: usize) -> Option<Vec<Cell>> {
    coach::engine(0)
        .solve(
            &(&Game::new(position.clone())).into(),
            Limits::depth(2 * moves as u32 - 1),
            &Stop::new(),
        )
        .line()
}

#[test]
fn an_ignored_three_is_explained_and_loses_the_game() {
    let review = reviewed("h8 h9 i9 i8 j10 g10 f11 j7 k6 a1 k11 l12 g7");
    let remark = &review.remarks[5];
    let Some(Reason::Ignored(threat)) = &remark.reason else { panic!("{:#?}", review.remarks) };
    assert_eq!(
        (remark.grade, threat.kind, threat.line),
        (Grade::Blunder, ThreatKind::OpenThree, Line::Rising)
    );
    assert_eq!(threat.blocks, parse_cells("g7 k11", BoardSize::default()).unwrap());
    assert!(threat.blocks.contains(&remark.better.unwrap()));
    assert_eq!((review.remarks.len(), review.chances.last()), (13, Some(&1.0)));
    assert_eq!(review.remarks[review.losing.unwrap()].mark, Mark::O);
    assert_eq!(review.remarks[6].reason, Some(Reason::MissedWin));
    assert!(
        review
            .missed_wins
            .iter()
            .any(|puzzle| puzzle.moves == 2 && puzzle.position.board().len() == 6)
    );
}

#[test]
fn every_line_that_a_review_calls_forced_ends_in_five() {
    let moves = "h8 i9 g9 i7 i8 g8 f7 j8 h10 h6 k9 g5 f4 i6 i5 j6 g6 k6 l6 a1 a2";
    let mut lines = 0;
    for (ply, remark) in
        reviewed(moves).remarks.iter().enumerate().filter(|(_, remark)| !remark.line.is_empty())
    {
        let (mut game, missed) = (game(moves), remark.reason == Some(Reason::MissedWin));
        game.go_to(ply + usize::from(!missed));
        remark.line.iter().for_each(|&cell| game.play(Move::Place(cell)).unwrap());
        assert_eq!(game.position().outcome().unwrap().winner() == Some(remark.mark), missed);
        lines += 1;
    }
    assert!(lines > 0);
}

#[test]
fn a_stopped_review_gives_nothing() {
    let stop = Stop::new();
    assert!(review(&club_game(&game("h8 i9 g9")), &stop, |_| stop.set(), |_| {}).is_none());
}

#[test]
fn there_are_300_different_puzzles_and_each_is_a_win_in_its_number_of_moves() {
    let puzzles = Puzzle::bundled();
    assert!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len() >= 300);
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.moves));
    for puzzle in puzzles {
        assert!(win(&puzzle.position, puzzle.moves).is_some(), "{puzzle}");
        assert_eq!(Puzzle::parse(&puzzle.to_string()).as_ref(), Some(puzzle));
    }
}

#[test]
fn a_review_goes_on_after_a_pass() {
    let mut game = game("h8 h9 i9 i8 j10");
    game.play(Move::Pass).unwrap();
    for cell in parse_cells("k11 l12 g7", BoardSize::default()).unwrap() {
        game.play(Move::Place(cell)).unwrap();
    }
    let review = review(&club_game(&game), &Stop::new(), |_| {}, |_| {}).unwrap();
    let numbers: Vec<_> = review.remarks.iter().map(|remark| remark.number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 7, 8, 9]);
    let marks: String = review.remarks.iter().map(|remark| remark.mark.to_string()).collect();
    assert_eq!((marks.as_str(), review.chances.last()), ("XOXOXXOX", Some(&1.0)));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_lost_or_has_run_out_of_play() {
    let accepts =
        |game: &Game, side| coach::accepts_draw(&mut coach::engine(0), game, side, &Stop::new());
    let open_three = game("h8 a1 i8 a3 j8 a5");
    assert!(accepts(&open_three, Mark::O) && !accepts(&open_three, Mark::X));
    assert!(!accepts(&game("h8"), Mark::O));

    let small = Setup::new(BoardSize::square(3).unwrap(), Rule::Freestyle, 3).unwrap();
    let dead = Position::composed(small, parse_cells("b2 a1 c3 a3 a2 c2", small.size()).unwrap());
    assert!(accepts(&Game::new(dead.unwrap()), Mark::X));
}
