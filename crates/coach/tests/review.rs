use bondesjakk_core::*;
use bondesjakk_engine::AnalysisRequest;
use bondesjakk_engine::{Limits, Stop};
use club::Opening;
use coach::Outlook;
use coach::review::{Defeat, Grade, Reason, Review, ReviewKey, review};

fn cells(text: &str) -> Vec<Cell> {
    parse_cells(text, BoardSize::default()).unwrap()
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    cells(moves).into_iter().for_each(|cell| game.play(Move::Place(cell)).unwrap());
    game
}

fn game(moves: &str) -> Game {
    played(Position::new(Setup::default()), moves)
}

fn club_game(game: &Game) -> club::Game {
    let mut club_game = club::Game::new(game.start().into());
    for played in game.history().map(club::Move::from) {
        club_game.play(played).unwrap();
    }
    club_game
}

fn reviewed(game: &Game) -> Review {
    finished(&club_game(game))
}

fn finished(game: &club::Game) -> Review {
    review(game, &Stop::new(), |_| {}, |_| {}).unwrap()
}

fn opened(rule: Rule, opening: Opening, moves: &str) -> club::Game {
    let board = Position::new(Setup::new(BoardSize::default(), rule, 5).unwrap());
    let mut game = club::Game::new(club::Position::new(board, opening.into()).unwrap());
    for word in moves.split_whitespace() {
        game.play(club::parse_move(word, BoardSize::default()).unwrap()).unwrap();
    }
    game
}

fn seats(review: &Review) -> Vec<usize> {
    review.remarks.iter().map(|remark| remark.seat).collect()
}

/// Both sides go wrong more than once.
const RAGGED: &str = "h8 i9 g9 i7 i8 g8 f7 j8 h10 h6 k9 g5 f4 i6 i5 j6 g6 k6 l6 a1 a2";

/// Whether the opponent has a proved win after `cell` is played in place of the remark's move.
fn loses(game: &Game, index: usize, cell: Cell) -> bool {
    let mut game = game.clone();
    game.go_to(index);
    game.play(Move::Place(cell)).unwrap();
    coach::engine(0).solve(&(&game).into(), Limits::nodes(300_000), &Stop::new()).line().is_some()
}

#[test]
fn no_square_that_a_remark_names_loses_by_force() {
    let exact = Position::new(Setup::new(BoardSize::default(), Rule::Exact, 5).unwrap());
    let games = [
        game("e8 a1 g8 a5 h8 o1 j8 o15"),
        played(exact, "h13 h11 j13 i13 k11 i12 i11 g10 l11 j11 k12 f9 e8 c3 m10 c5 i14"),
    ];
    for game in games {
        let review = reviewed(&game);
        let mut named = 0;
        for (index, remark) in review.remarks.iter().enumerate() {
            let blocks = match &remark.reason {
                Some(Reason::Ignored(threat)) => &threat.blocks[..],
                _ => &[],
            };
            for &cell in blocks.iter().chain(&remark.better) {
                assert!(!loses(&game, index, cell), "{remark:?}");
                named += 1;
            }
        }
        assert!(named > 0);
    }
}

/// The number of the move that lost the game, and the better move.
fn turning_point(rule: Rule, moves: &str) -> (usize, Cell) {
    let review = finished(&opened(rule, Opening::Free, moves));
    let remark = &review.remarks[review.losing.unwrap()];
    (remark.number, remark.better.unwrap())
}

#[test]
fn a_move_that_only_the_solver_refutes_is_no_way_out() {
    // After h5 as the 22nd move X wins in 11 moves, which the search overlooks.
    let moves = "h8 g8 i9 g7 g9 i7 h10 h7 f7 g6 f8 e7 i11 j12 f5 f6 g5 h6 i6 j9 e5 i8 k10 k7 j7 h5 \
        j10 l10 e6 m9 k11 l12 j8 h3 h4 h11 l11 i10 k8 f13 g12 k9 l9 m10 j11 m11 m8 i12 n7";
    assert_eq!(turning_point(Rule::Renju, moves), (18, cells("i6")[0]));
}

#[test]
fn a_move_that_leaves_a_decisive_lead_is_no_way_out() {
    // The best 10th move, f12, loses in 15 moves. Neither the search nor the solver sees that far.
    let moves =
        "h8 g9 f9 g8 g7 f6 h10 g10 g11 i9 f11 f12 e9 h9 f8 k9 j9 d10 f10 f7 h6 i5 d8 h12 c7";
    assert!(turning_point(Rule::Renju, moves).0 < 10);
}

#[test]
fn the_lead_that_x_begins_with_in_freestyle_is_not_decisive() {
    let moves = "h8 h9 g9 i7 f8 i8 g10 g7 h10 e7 g11 g8 i10 f7 h7 f10 i11 j12 j10 k10 g13 g12 h12";
    assert!(turning_point(Rule::Freestyle, moves).0 > 2);
}

#[test]
fn in_a_lost_position_nothing_is_praised_or_blamed_but_the_open_row_is_shown() {
    let review = reviewed(&game("h8 a1 i8 a5 j8 o1 k8 o15 l8"));
    let remark = &review.remarks[7];
    assert!(remark.was_lost && remark.reason.is_none() && remark.better.is_none());
    assert_eq!(remark.ignored.as_ref().unwrap().marks, cells("h8 i8 j8 k8"));
    assert_eq!(remark.outlook, Outlook::Wins(1));

    let losing = review.losing.unwrap();
    assert!(losing < 7 && review.remarks[losing].grade >= Grade::Mistake);
    assert!(review.accuracy(Mark::X) > review.accuracy(Mark::O));
}

#[test]
fn a_game_can_be_lost_before_its_first_move() {
    let marks: Vec<_> = cells("h8 i8 j8 h9 h10").into_iter().map(|cell| (cell, Mark::X)).collect();
    let start = Position::arranged(Setup::default(), &marks, Mark::O).unwrap();
    let review = reviewed(&played(start, "g8 h7 h6 h11"));
    assert_eq!((review.defeat(), review.losing), (Some(Defeat::FromTheStart(Mark::O)), None));
    assert_eq!(review.accuracy(Mark::O), None);
}

#[test]
fn giving_up_a_playable_game_is_no_moves_fault() {
    let mut game = game("h8 i9");
    game.play(Move::Resign(Mark::X)).unwrap();
    assert_eq!(reviewed(&game).defeat(), None);
}

#[test]
fn the_first_findings_name_only_squares_that_are_proved() {
    let mut first = None;
    let game = game("h8 h9 i9 i8 j10 g10 f11");
    review(&club_game(&game), &Stop::new(), |_| {}, |found| first = Some(found.clone())).unwrap();
    let first = first.unwrap();
    assert!(!first.is_final());
    let named: Vec<_> = first.remarks.iter().filter(|remark| remark.better.is_some()).collect();
    assert!(
        !named.is_empty()
            && named.iter().all(|remark| remark.line.first() == remark.better.as_ref())
    );
}

#[test]
fn a_deeper_analysis_gives_the_review_its_figure() {
    let game = game("j5 k5 l3");
    let mut review = reviewed(&game);
    let limits = Limits::nodes(1_000_000);
    let analysis = coach::engine(0).analyse(
        &(&game).into(),
        limits,
        &AnalysisRequest::best(1),
        &Stop::new(),
        |_| {},
    );
    let grades = |review: &Review| Vec::from_iter(review.remarks.iter().map(|remark| remark.grade));
    let before = grades(&review);
    review.deepen(3, &analysis.clone().into());
    assert_eq!(grades(&review), before);
    let for_o = Outlook::from(analysis.variations[0].score);
    assert_eq!(review.remarks[2].outlook, for_o.opposite());
    assert_eq!(review.chances[3], for_o.opposite().chance());
}

#[test]
fn reviews_that_compete_for_the_cores_are_the_same_and_come_back_whole_from_the_store() {
    let game = club_game(&game(RAGGED));
    let [first, second, third] = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| finished(&game))).map(|thread| thread.join().unwrap())
    });
    assert!(first == second && first == third);
    let text = first.to_stored(ReviewKey::of(&game)).unwrap();
    assert_eq!(Review::from_stored(&text, &game), Some(first));
    assert_eq!(Review::from_stored(&text, &opened(Rule::Exact, Opening::Free, RAGGED)), None);
}

#[test]
fn no_best_move_loses_by_force_and_every_certain_win_has_its_line() {
    let (mut best, mut lines) = (0, 0);
    for moves in [RAGGED, "h8 j6 g9 k11 g7 c3 f8 m4 e9 d10 g8 e8 g6 g10 g5"] {
        let game = game(moves);
        let review = reviewed(&game);
        let losing = review.losing.map(|index| &review.remarks[index]);
        assert!(losing.is_none_or(|remark| !remark.was_lost && remark.grade > Grade::Good));
        for (index, remark) in review.remarks.iter().enumerate() {
            if remark.grade == Grade::Best {
                assert!(!loses(&game, index, remark.cell), "{remark:?}");
                best += 1;
            }
            let (winner, moves) = match remark.outlook {
                Outlook::Wins(moves) => (Mark::X, moves),
                Outlook::Loses(moves) => (Mark::O, moves),
                Outlook::Chance(_) => continue,
            };
            let mut game = game.clone();
            game.go_to(remark.number);
            remark.proof.iter().for_each(|&cell| game.play(Move::Place(cell)).unwrap());
            assert_eq!(game.position().outcome().and_then(Outcome::winner), Some(winner));
            assert_eq!(remark.proof.len().div_ceil(2), moves);
            lines += 1;
        }
    }
    assert!(best > 5 && lines > 5);
}

#[test]
fn the_marks_before_a_swap_belong_to_who_placed_them_and_the_last_is_judged_by_evenness() {
    let review = finished(&opened(Rule::Exact, Opening::Swap2, "h8 h9 i9 take:x g7 i8"));
    assert_eq!(seats(&review), [0, 0, 0, 0, 1]);
    let reasons: Vec<_> = review.remarks[..3].iter().map(|remark| remark.reason.clone()).collect();
    assert_eq!(reasons, [None, None, Some(Reason::Uneven)]);
    // The first player placed the strong crosses, and was left with the noughts.
    assert!(review.mistakes(Mark::O) >= 1 && review.seat_of(Mark::O) == 0);

    let even = review.remarks[2].better.unwrap();
    let moves = format!("h8 h9 {} take:x", cell_name(even, BoardSize::default()));
    assert!(finished(&opened(Rule::Exact, Opening::Swap2, &moves)).remarks[2].grade == Grade::Best);
}

#[test]
fn in_taraguchi_each_mark_goes_to_whoever_held_the_side_then() {
    let moves = "h8 take:x i9 take:o j8 take:o g7 take:x l12 take:x";
    let game = opened(Rule::Renju, Opening::Taraguchi10, moves);
    let review = finished(&game);
    assert_eq!(seats(&review), [0, 0, 0, 1, 0]);
    for remark in &review.remarks {
        assert!(matches!(remark.reason, None | Some(Reason::Uneven)), "{remark:?}");
    }
}

#[test]
fn a_kept_square_is_the_keepers_choice_and_the_offer_is_as_good_as_its_weakest() {
    let offered = "h8 i9 j8 take:o g7 offer:i8 offer:a15";
    let [strong, weak] = [cells("i8")[0], cells("a15")[0]];
    for (kept, reason, better) in
        [("a15", None, None), ("i8", Some(Reason::KeptStrongOffer), Some(weak))]
    {
        let game = opened(Rule::Renju, Opening::Rif, &format!("{offered} keep:{kept}"));
        let review = finished(&game);
        let (fifth, offer) = (&review.remarks[4], review.remarks[4].offer.unwrap());
        assert_eq!((fifth.seat, &fifth.reason, fifth.better), (1, &reason, better));
        assert_eq!((offer.seat, offer.weakest), (0, weak));
        assert!(offer.grade >= Grade::Mistake && offer.better.is_some_and(|cell| cell != strong));
        let text = review.to_stored(ReviewKey::of(&game)).unwrap();
        assert_eq!(Review::from_stored(&text, &game), Some(review));
    }
}

#[test]
fn a_better_move_is_one_that_the_opening_allows() {
    let review = finished(&opened(Rule::Freestyle, Opening::LongPro, "h8 h9 a1"));
    assert_eq!(review.remarks[0].grade, Grade::Best);
    let better = review.remarks[2].better.unwrap();
    assert!(club::Zone::AtLeast(4).contains(better, BoardSize::default().centre()));
}
