use bondesjakk_core::*;

fn after(moves: &str) -> Position {
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
    let mut position = Position::new(setup);
    for cell in parse_cells(moves, setup.size()).unwrap() {
        position.place(cell).unwrap();
    }
    position
}

/// The verdict on h8, with O's marks out of the way unless `noughts` places them.
fn h8(crosses: &str, noughts: &str) -> Result<(), SquareRefusal> {
    let spare = "a15 c15 e15 g15 i15 k15 m15 o15 a13 a11".split(' ');
    let pairs = crosses.split(' ').zip(noughts.split_whitespace().chain(spare));
    after(&pairs.map(|(x, o)| format!("{x} {o} ")).collect::<String>()).check(Cell::new(7, 7))
}

#[test]
fn x_may_not_make_an_overline_two_fours_or_two_threes() {
    assert_eq!(h8("e8 f8 g8 i8 j8", ""), Err(SquareRefusal::Forbidden(Foul::Overline)));
    assert_eq!(h8("e8 f8 g8 h5 h6 h7", "d8 h4"), Err(SquareRefusal::Forbidden(Foul::DoubleFour)));
    assert_eq!(h8("e8 g8 i8 k8", ""), Err(SquareRefusal::Forbidden(Foul::DoubleFour)));
    assert_eq!(h8("f8 g8 h5 h7", ""), Err(SquareRefusal::Forbidden(Foul::DoubleThree)));
}

#[test]
fn a_five_a_four_with_a_three_and_a_closed_three_are_allowed() {
    assert_eq!(h8("d8 e8 f8 g8 h6 h7 g7 f6", ""), Ok(()));
    assert_eq!(h8("e8 f8 g8 h6 h7", ""), Ok(()));
    assert_eq!(h8("f8 g8 h6 h7", "e8"), Ok(()));
}

#[test]
fn a_three_whose_straight_four_is_forbidden_does_not_count() {
    // The vertical three needs h6, where X would have six in row 6.
    assert_eq!(h8("g8 i8 h5 h7 e6 f6 g6 i6 j6", "g7 i7 f7 d6 k6"), Ok(()));
}

#[test]
fn a_three_whose_straight_four_would_be_a_five_does_not_count() {
    assert_eq!(h8("g8 i8 h5 h7 f6 g6 i6 j6", "g7 i7 f7 e6 k6"), Ok(()));
}

#[test]
fn o_has_no_forbidden_moves_and_wins_with_six() {
    let position = after("a15 a1 c15 b1 e15 c1 g15 e1 i15 f1 k15 d1");
    assert_eq!(position.outcome().and_then(Outcome::winner), Some(Mark::O));
}
