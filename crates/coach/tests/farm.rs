use bondesjakk_core::{Mark, Setup, parse_cells};
use club::{Game, Move, Position, Rules};
use coach::farm::{Mood, Reaction, Saying};

/// Of an animal that plays O.
fn reaction_to(moves: &str) -> (Mood, Option<Saying>) {
    let setup = Setup::default();
    let mut game =
        Game::new(Position::new(bondesjakk_core::Position::new(setup), Rules::default()).unwrap());
    for cell in parse_cells(moves, setup.size()).unwrap() {
        game.play(Move::Place(cell)).unwrap();
    }
    let Reaction { mood, saying } = Reaction::to_position(&game, Mark::O);
    (mood, saying)
}

#[test]
fn an_animal_reacts_to_what_has_happened_on_the_board() {
    use Mood::*;
    use Saying::*;
    for (moves, reaction) in [
        ("", (Calm, Some(Greeting))),
        ("h8 a1 i8", (Calm, None)),
        ("h8 a1 i8 a3 j8", (Worried, Some(YouMadeThree))),
        ("h8 a1 i8 a3 j8 k8", (Pleased, Some(IBlocked))),
        ("h8 a1 i8 a3 j8 a15", (Worried, None)),
        ("h8 a1 i8 a3 j8 k8 g8", (Worried, Some(YouMadeFour))),
        ("h8 a1 i8 a3 j8 a15 g8", (Worried, Some(YouMadeTwoThreats))),
        ("h8 a1 i8 a3 j8 a15 g8 f8 k8", (Beaten, Some(YouWon))),
        ("a1 h8 a3 i8 a15 j8", (Pleased, None)),
        ("a1 h8 a3 i8 a15 j8 k8", (Calm, Some(YouBlocked))),
        ("a1 h8 a3 i8 a15 j8 o1 k8 o3 l8", (Pleased, Some(IWon))),
    ] {
        assert_eq!(reaction_to(moves), reaction, "{moves}");
    }
}

#[test]
fn a_move_that_lets_the_animal_win_first_is_not_praised() {
    // A three in answer to a three, and a block of one end of an open four.
    for moves in ["c3 h8 d3 i8 a15 j8 e3", "a1 h8 a3 i8 a15 j8 o1 k8 g8"] {
        assert_eq!(reaction_to(moves), (Mood::Calm, None), "{moves}");
    }
}
