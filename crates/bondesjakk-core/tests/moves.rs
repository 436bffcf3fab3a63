use bondesjakk_core::*;

fn renju_after(words: &str) -> Game {
    let size = BoardSize::default();
    let mut game = Game::new(Position::new(Setup::new(size, Rule::Renju, 5).unwrap()));
    for word in words.split_whitespace() {
        let played = parse_move(word, size).unwrap();
        assert_eq!(move_name(played, size), word);
        game.play(played).unwrap();
    }
    game
}

const J8: Cell = Cell::new(9, 7);

#[test]
fn a_foul_loses_and_only_a_forbidden_square_is_one() {
    let mut game = renju_after("h8 a1 i8 a3 j9 a5 j10 a7");
    assert_eq!(
        game.play(Move::Foul(Cell::new(2, 2))),
        Err(PlayError::Refused(SquareRefusal::Misfit))
    );
    game.play(Move::Foul(J8)).unwrap();
    let outcome = game.position().outcome().unwrap();
    assert_eq!(
        (outcome, outcome.winner()),
        (Outcome::Fouled(J8, Foul::DoubleThree), Some(Mark::O))
    );
}

#[test]
fn the_fouls_of_x_are_known_on_the_turn_of_o() {
    let game = renju_after("h8 a1 i8 a3 j9 a5 j10");
    let board = BoardSize::default().region();
    assert_eq!(game.position().forbidden_in(board), []);
    assert_eq!(game.position().fouls_in(board), [J8]);
}

#[test]
fn passes_edits_and_a_draw_are_taken_back() {
    let mut game = renju_after("h8 pass i9 -x:h8 +o:h8 +x:a1 drawn");
    let position = game.position();
    assert_eq!((position.cells_of(Mark::X).len(), position.cells_of(Mark::O).len()), (2, 1));
    assert_eq!((position.to_move(), position.outcome()), (Mark::O, Some(Outcome::Draw)));
    game.go_to(3);
    assert_eq!(game.position(), renju_after("h8 pass i9").position());
    assert_eq!(game.start(), *renju_after("").position());
}
