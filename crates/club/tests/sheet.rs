//! Games from score sheets.

use bondesjakk_core::{BoardSize, Mark, Rule, Setup};
use club::{
    Ending, Game, Move, Opening, Position, Rules, Sheet, SheetError, move_name, opening_choices,
};
use game_record::Position as _;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const MARKS: &str = "h8 h9 j10 g7 i9 g9 i8";

fn sheet(opening: Opening, moves: &str, offers: &str, opener: Option<Mark>) -> Sheet {
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
    Sheet { setup, opening, moves: moves.into(), offers: offers.into(), opener, ending: None }
}

fn names(steps: impl Iterator<Item = Move>) -> String {
    steps.map(|step| move_name(step, BoardSize::default())).collect::<Vec<_>>().join(" ")
}

fn steps(sheet: &Sheet) -> String {
    names(sheet.read().unwrap().game.history())
}

#[test]
fn choices_become_moves_only_if_the_sheet_leaves_one_way() {
    let with_swap = sheet(Opening::Yamaguchi, MARKS, "a1 b3", Some(Mark::O));
    assert_eq!(
        steps(&with_swap),
        "h8 h9 j10 declare:3 take:x g7 offer:a1 offer:b3 offer:i9 keep:i9 g9 i8"
    );
    assert_eq!(steps(&Sheet { opener: None, ..with_swap.clone() }), MARKS);
    // The sides tell only that there was one swap, and not which of the two it was.
    let soosorv = Sheet { opening: Opening::Soosorv8, ..with_swap };
    assert_eq!(steps(&soosorv), "h8 h9 j10 free-swapped g7 i9 g9 i8");
    assert_eq!(soosorv.read().unwrap().unrecorded_offers.len(), 3);
    assert_eq!(steps(&sheet(Opening::Swap, "a1 b1 c3", "", Some(Mark::O))), "a1 b1 c3 take:x");
}

#[test]
fn a_sheet_may_spell_out_its_choices() {
    let typed = sheet(Opening::Swap2, "h8 h9 j10 take 2 g7 i9 take o g9", "", None);
    let game = typed.read().unwrap().game;
    let choices: Vec<_> =
        opening_choices(&game).iter().map(|it| (it.after_moves, it.seat, it.is_swap)).collect();
    assert_eq!(choices, [(3, 1, false), (5, 0, true)]);
    let other = Sheet { opener: Some(Mark::X), ..typed };
    assert_eq!(other.read().unwrap_err(), SheetError::OtherOpener);
}

#[test]
fn the_wrong_move_is_named_by_its_number() {
    let foul_and_more = "h8 a1 i8 a3 j9 a5 j10 a7 j8 a9";
    for (opening, moves, offers, expected) in [
        (Opening::Rif, "h8 h10 j10", "", (2, "h10")),
        (Opening::Pro, "h8 h9 j10", "", (3, "j10")),
        (Opening::Taraguchi10, "h8 h9 j10 a1 i9", "", (4, "a1")),
        (Opening::Soosorv8, "h8 h9 j10 g7 i9 g9 g7", "", (7, "g7")),
        (Opening::Rif, "h8 h9 h7 h6 g7", "i8", (5, "offer:g7")),
        (Opening::Free, foul_and_more, "", (9, "j8")),
    ] {
        let error = sheet(opening, moves, offers, None).read().unwrap_err();
        let SheetError::Refused { number, played, .. } = error else { panic!("{moves}: {error}") };
        assert_eq!((number, &names([played].into_iter())[..]), expected);
    }
    for (opening, moves, offers, expected) in [
        (Opening::Rif, MARKS, "a1 b3", SheetError::OfferCount(3)),
        (Opening::Swap2, MARKS, "a1", SheetError::OfferCount(2)),
        (Opening::Rif, "h8 h9", "a1", SheetError::NoFifthMove),
        (Opening::Rif, " ", "", SheetError::NoMoves),
    ] {
        assert_eq!(sheet(opening, moves, offers, None).read().unwrap_err(), expected);
    }
}

#[test]
fn the_result_must_agree_with_the_moves() {
    let ending = |moves, ending| {
        let sheet = Sheet { ending, ..sheet(Opening::Free, moves, "", None) };
        sheet.read().map(|read| read.game.position().ending())
    };
    let five = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
    assert_eq!(ending(five, Some(Move::Resign(Mark::O))), Ok(Some(Ending::Row(Mark::X))));
    assert_eq!(ending(five, Some(Move::Draw)), Err(SheetError::OtherResult(Some(Mark::X))));
    assert_eq!(ending("h8", Some(Move::Timeout(Mark::X))), Ok(Some(Ending::Time(Mark::X))));
    let foul = ending("h8 a1 i8 a3 j9 a5 j10 a7 j8", None);
    assert!(matches!(foul, Ok(Some(Ending::Foul(..)))), "{foul:?}");
}

fn random_game(rng: &mut ChaCha8Rng, start: Position) -> Game {
    let mut game = Game::new(start);
    let length = rng.random_range(1..9);
    while game.position().board_moves() < length {
        let position = game.position();
        let cell = bondesjakk_core::Cell::new(rng.random_range(2..13), rng.random_range(2..13));
        let steps = [
            position.move_at(cell),
            Move::Take(Mark::X),
            Move::Take(Mark::O),
            Move::PlaceTwo,
            Move::Declare(rng.random_range(1..14)),
        ];
        let step = *steps.choose(rng).unwrap();
        if position.clone().play(step).is_ok() {
            game.play(step).unwrap();
        }
    }
    game
}

#[test]
fn the_sheet_of_any_game_is_accepted_and_no_choice_is_invented() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &opening in Opening::ALL.iter().cycle().take(270) {
        let blank = sheet(opening, "", "", None);
        let board = bondesjakk_core::Position::new(blank.setup);
        let played = random_game(&mut rng, Position::new(board, Rules::from(opening)).unwrap());
        let marks = |game: &Game| names(game.history().filter_map(Move::cell).map(Move::Place));
        let offers = played.history().filter_map(|step| match step {
            Move::Offer(cell) => Some(Move::Place(cell)),
            _ => None,
        });
        let opener = rng.random_bool(0.7).then(|| played.position().side_of(0));
        let offers = if rng.random_bool(0.7) { names(offers) } else { String::new() };
        let read = Sheet { moves: marks(&played), offers, opener, ..blank }.read().unwrap();

        assert_eq!(marks(&read.game), marks(&played));
        assert!(opener.is_none_or(|side| read.game.position().side_of(0) == side));
        if read.has_choices {
            assert_eq!(names(read.game.history()), names(played.history()));
        } else {
            let mut choices = opening_choices(&read.game).into_iter();
            assert!(choices.all(|choice| matches!(choice.played, Move::Waive { .. })));
        }
    }
}
