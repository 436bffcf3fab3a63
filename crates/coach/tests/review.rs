use bondesjakk_core::*;
use bondesjakk_engine::AnalysisRequest;
use bondesjakk_engine::{Limits, Stop};
use coach::Outlook;
use coach::review::{Defeat, Grade, Reason, Review, review};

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

fn reviewed(game: &Game) -> Review {
    review(game, &Stop::new(), |_| {}, |_| {}).unwrap()
}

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
    review(&game, &Stop::new(), |_| {}, |found| first = Some(found.clone())).unwrap();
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
    review.deepen(3, &analysis);
    let for_o = Outlook::from(analysis.variations[0].score);
    assert_eq!(review.remarks[2].outlook, for_o.opposite());
    assert_eq!(review.chances[3], for_o.opposite().chance());
}
