use bondesjakk_core::{self as board, BoardSize, Cell, Foul, Mark, Rule, Setup, parse_cell};
use club::*;
use game_record::{PlayError, Position as _};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn renju(rules: impl Into<Rules>) -> Game {
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
    Game::new(Position::new(board::Position::new(setup), rules.into()).unwrap())
}

fn try_typing(game: &mut Game, text: &str) -> Result<(), ClubRefusal> {
    for played in read_typed(text, game.position()).unwrap() {
        match game.play(played) {
            Err(PlayError::Refused(why)) => return Err(why),
            other => other.unwrap(),
        }
    }
    Ok(())
}

fn after(rules: impl Into<Rules>, text: &str) -> Game {
    let mut game = renju(rules);
    try_typing(&mut game, text).unwrap();
    game
}

fn cell(name: &str) -> Cell {
    parse_cell(name, BoardSize::default()).unwrap()
}

/// The seat that makes each step, and then the seat to act.
fn actors(opening: Opening, text: &str) -> String {
    let mut game = after(opening, text);
    assert_eq!(game.position().stage(), None, "{text}");
    let actor = |step| {
        game.go_to(step);
        game.position().seat_to_act().unwrap().to_string()
    };
    (0..=after(opening, text).ply()).map(actor).collect()
}

#[test]
fn each_step_of_each_opening_falls_to_the_right_seat() {
    let ten = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
    let ten_offers = format!("h8 take o h9 take x j10 take o k11 offer {ten} keep a3 b2");
    let one_fifth = "h8 take x h9 take o j10 take o k11 take o l12 take o a1";
    for (opening, text, seats) in [
        (Opening::Rif, "h8 h9 j10 take o g7 offer a1 a2 keep a2 b2", "0001100110"),
        (Opening::Rif, "h8 h9 j10 take x g7 offer a1 a2 keep a2 b2", "0001011001"),
        (Opening::Yamaguchi, "h8 h9 j10 declare 1 take x g7 offer a1 keep a1 b2", "0000101001"),
        (Opening::Soosorv8, "h8 h9 j10 take x g7 declare 1 take x a1 a1 b2", "00010011001"),
        (Opening::Taraguchi10, one_fifth, "010101101001"),
        (Opening::Taraguchi10, &ten_offers, "011001100000000000110"),
    ] {
        assert_eq!(actors(opening, text), seats, "{text}");
    }
}

#[test]
fn marks_stay_in_their_zones() {
    let cases = [
        (Opening::Rif, "", "h9", 0),
        (Opening::Yamaguchi, "h8", "h10", 1),
        (Opening::Soosorv8, "h8 i9", "k8", 2),
        (Opening::Taraguchi10, "h8 take x h9 take x j10 take x", "l8", 3),
        (Opening::Taraguchi10, "h8 take x h9 take x j10 take x k8 take x", "m8", 4),
    ];
    for (opening, before, outside, reach) in cases {
        let refusal = try_typing(&mut after(opening, before), outside).unwrap_err();
        let ClubRefusal::Expected(Stage::Place { zone, .. }) = refusal else {
            panic!("{refusal:?}")
        };
        assert_eq!(zone, Zone::Within(reach));
    }
}

#[test]
fn a_declared_number_has_its_opening_s_limit() {
    for (opening, before, most) in
        [(Opening::Yamaguchi, "h8 h9 j10", 12), (Opening::Soosorv8, "h8 h9 j10 take o a1", 8)]
    {
        let allowed = |&count: &u8| after(opening, before).play(Move::Declare(count)).is_ok();
        assert!((0..20).filter(allowed).eq(1..=most));
    }
}

#[test]
fn offers_may_not_mirror_each_other_even_about_an_axis_off_the_centre() {
    let mut game = after(Opening::Rif, "h8 h9 h7 take o h6 offer g7");
    for twin in ["g8", "i7", "i8"] {
        assert_eq!(try_typing(&mut game, twin), Err(ClubRefusal::Mirrors(cell("g7"))));
    }
    assert_eq!(try_typing(&mut game, "g7"), Err(ClubRefusal::OfferedTwice));
    try_typing(&mut game, "g9").unwrap();
    assert_eq!(try_typing(&mut game, "keep i9"), Err(ClubRefusal::NotOffered));
    // The shape is the same upside down, but the colours are not.
    after(Opening::Rif, "h8 h9 h10 take o h11 offer g8 g11");
}

#[test]
fn every_legal_opening_has_a_name_and_the_books_agree() {
    let name = |text: &str| after(Opening::Free, text).position().opening_name();
    let third_moves =
        "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6 j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6";
    for (index, third) in third_moves.split(' ').enumerate() {
        let second = if index < 13 { "h9" } else { "i9" };
        assert_eq!(name(&format!("h8 {second} {third} a1")), Some(NamedOpening::ALL[index]));
    }
    assert_eq!(name("h8 g8 g7").map(NamedOpening::ascii_name), Some("Kagetsu"));
    assert_eq!(name("h8 g7 j10").map(NamedOpening::name), Some("Suisei"));
    assert_eq!([name("h8 h9"), name("h9 h10 i10"), name("h8 h9 pass i9")], [None; 3]);

    let centre = board::Region { min: cell("h8"), max: cell("h8") };
    for second in centre.grown(1).cells().filter(|&second| second != centre.min) {
        for third in centre.grown(2).cells().filter(|third| ![centre.min, second].contains(third)) {
            assert!(NamedOpening::of([centre.min, second, third], centre.min).is_some());
        }
    }
}

#[test]
fn passes_come_after_the_opening_and_two_running_are_a_draw() {
    let mut game = after(Opening::Rif, "h8 h9 j10 take o g7 a1 a2 a2");
    assert!(matches!(try_typing(&mut game, "pass"), Err(ClubRefusal::Expected(_))));
    try_typing(&mut game, "b2 pass c3 pass").unwrap();
    assert_eq!(game.position().ending(), None);
    try_typing(&mut game, "draw pass").unwrap();
    assert_eq!(game.position().ending(), Some(Ending::Passes));
}

#[test]
fn an_offered_draw_stands_until_the_other_side_answers_or_moves() {
    let offered = |text| after(Opening::Free, text).position().seat_offered_draw();
    assert_eq!(["h8 draw", "h8 draw i9", "h8 draw i9 j10"].map(offered), [Some(0), Some(0), None]);
    let mut game = after(Opening::Free, "h8 draw");
    game.play(Move::DeclineDraw).unwrap();
    assert_eq!(try_typing(&mut game, "draw"), Err(ClubRefusal::DrawJustOffered));
    try_typing(&mut game, "i9 draw draw").unwrap();
    assert_eq!(game.position().ending(), Some(Ending::Agreement));
}

#[test]
fn a_foul_is_refused_or_loses() {
    let moves = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
    let forbidden = board::SquareRefusal::Forbidden(Foul::DoubleThree);
    assert_eq!(try_typing(&mut renju(Opening::Free), moves), Err(forbidden.into()));
    let game = after(Rules::new(Opening::Free, Fouls::Lose), moves);
    assert_eq!(game.position().ending(), Some(Ending::Foul(cell("j8"), Foul::DoubleThree)));
}

#[test]
fn a_typing_error_names_its_word() {
    let error = |text| read_typed(text, renju(Opening::Rif).position()).unwrap_err().text;
    let texts = ["take z", "h8 declare many", "offer", "keep ??", "pass hm"];
    assert_eq!(texts.map(error), ["take z", "declare many", "offer", "??", "hm"]);
}

fn any_move(position: &Position, rng: &mut ChaCha8Rng) -> Move {
    let reach = rng.random_range(0..5);
    let cell =
        Cell::new(7 + rng.random_range(-reach..=reach), 7 + rng.random_range(-reach..=reach));
    let side = *Mark::ALL.choose(rng).unwrap();
    match rng.random_range(0..100) {
        0..50 => position.move_at(cell),
        50..60 => Move::Take(side),
        60..70 => Move::Declare(*[1, 2, 10, 13].choose(rng).unwrap()),
        70..75 => position.offers().first().map_or(Move::PlaceTwo, |&cell| Move::Keep(cell)),
        75..82 => Move::Pass,
        82..92 => *[Move::OfferDraw(side), Move::DeclineDraw].choose(rng).unwrap(),
        92..97 => *[Move::Add(cell, side), Move::Remove(cell, side), Move::SwitchTurn]
            .choose(rng)
            .unwrap(),
        _ => *[Move::Resign(side), Move::Draw, Move::Waive { swap: true }].choose(rng).unwrap(),
    }
}

#[test]
fn random_moves_are_refused_without_a_trace_or_taken_back_whole() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let size = BoardSize::default();
    for &opening in Opening::ALL.repeat(20).iter() {
        let mut game = renju(Rules::new(opening, Fouls::Lose));
        for _ in 0..150 {
            let before = game.position().clone();
            let played = any_move(&before, &mut rng);
            assert_eq!(parse_move(&move_name(played, size), size), Some(played));
            let mut position = before.clone();
            if position.play(played).is_ok() {
                position.take_back(played);
                game.play(played).unwrap();
            }
            assert_eq!(position, before, "{played:?}");
            if game.position().ending().is_some() {
                assert_eq!(board_line(&game).position(), game.position().board());
                game.go_to(rng.random_range(0..game.ply()));
            }
        }
        let (tree, _) = board_tree(&game);
        assert_eq!(tree.position(), game.position().board());
        assert_eq!(tree.ply(), game.position().board_moves());
    }
}
