use bondesjakk_core::{self as board, BoardSize, Cell, Mark, Rule, Setup, cell_name, parse_cells};
use club::*;
use game_record::Label;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};

fn game(rule: Rule, lines: &[&str]) -> Game {
    let size = BoardSize::default();
    let mut game = Game::new(board::Position::new(Setup::new(size, rule, 5).unwrap()).into());
    for line in lines {
        game.go_to(0);
        for word in line.split(' ') {
            game.play_aside(parse_move(word, size).unwrap()).unwrap();
        }
    }
    game
}

fn words(game: &Game) -> String {
    game.history()
        .map(|played| move_name(played, BoardSize::default()))
        .collect::<Vec<_>>()
        .join(" ")
}

fn fingerprint(line: &str) -> Fingerprint {
    Fingerprint::of(game(Rule::Freestyle, &[line]).position().board())
}

#[test]
fn a_key_is_the_same_in_any_order_and_turn_on_any_board() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in [BoardSize::default(), BoardSize::square(20).unwrap(), BoardSize::UNBOUNDED] {
        let empty = board::Position::new(Setup::new(size, Rule::Freestyle, 5).unwrap());
        let mut cells: Vec<_> = (0..225).map(|index| Cell::new(index % 15, index / 15)).collect();
        cells.shuffle(&mut rng);
        let after = |order: [usize; 4], turn: Turn| {
            let moves = order.map(|index| board::Move::Place(turn.apply(cells[index], size)));
            moves.into_iter().fold(Fingerprint::of(&empty), Fingerprint::after)
        };
        let plain = after([0, 1, 2, 3], Turn::NONE);
        for turn in Turn::all() {
            assert_eq!(turn.inverse().apply(turn.apply(cells[0], size), size), cells[0]);
            assert_eq!(after([2, 3, 0, 1], turn).key(), plain.key());
            assert_eq!(plain.turn_into(&after([2, 1, 0, 3], turn)), Some(turn));
        }
        assert_ne!(after([1, 0, 2, 3], Turn::NONE).key(), plain.key());
        assert_ne!(plain.after(board::Move::Pass).key(), plain.key());
    }
}

#[test]
fn a_transposition_is_found_also_in_a_mirror() {
    let game = game(Rule::Renju, &["h8 h9 j9 g7", "h8 h9 j9 a1", "f9 g9 h8 h9", "h8 i7 f9 h9"]);
    let places: Vec<_> = Transpositions::of(&game, &Default::default())
        .unwrap()
        .places_of(&fingerprint("h8 h9 j9 g7"))
        .collect();
    assert_eq!((places.len(), places[1]), (2, game.current()));
}

/// Guards against: a resigned game with no variations offered to go to the other one.
#[test]
fn a_position_that_comes_again_on_its_own_line_is_no_transposition() {
    use club::Move::{Add, Draw, Remove, Resign, Timeout};
    let (corner, mark) = (Cell::new(0, 0), board::Mark::O);
    let edit = [Add(corner, mark), Remove(corner, mark)];
    for last_moves in [&[Resign(mark)][..], &[Timeout(mark)], &[Draw], &edit] {
        for (lines, others) in [(&["h8 h9 j9"][..], 0), (&["j9 h9 h8", "h8 h9 j9"], 1)] {
            let mut game = game(Rule::Freestyle, lines);
            for &played in last_moves {
                game.play(played).unwrap();
            }
            let found = Transpositions::of(&game, &Default::default())
                .unwrap()
                .on_other_lines(&game)
                .count();
            assert_eq!(found, others, "{last_moves:?}");
        }
    }
}

#[test]
fn turning_moves_the_labels_too_and_keeps_the_place() {
    let mut game = game(Rule::Renju, &["h8 h9 a1", "h8 i9"]);
    game.set_labels(vec![Label::new("a15".into(), "A".into())]);
    let turned = turned(&game, Turn::CLOCKWISE).unwrap();
    assert_eq!(words(&turned), "h8 i7");
    assert_eq!(turned.record().labels(turned.current())[0].place, "o15");
    let size = BoardSize::default();
    assert_eq!(
        cell_name(Turn::MIRROR.apply(parse_cells("a2", size).unwrap()[0], size), size),
        "o2"
    );
}

#[test]
fn another_rule_makes_and_unmakes_fouls_but_drops_no_mark() {
    let three_three = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
    let resigned = game(Rule::Freestyle, &[&format!("{three_three} x-resigns")]);
    let renju = under_rule(&resigned, Rule::Renju).unwrap();
    assert_eq!(words(&renju), "h8 a1 i8 a3 j9 a5 j10 a7 foul:j8");
    assert_eq!(renju.position().board().outcome().unwrap().winner(), Some(Mark::O));
    assert_eq!(words(&under_rule(&renju, Rule::Exact).unwrap()), three_three);

    let goes_on = game(Rule::Freestyle, &["h8 i9", &format!("{three_three} a9")]);
    let refusal = under_rule(&goes_on, Rule::Renju).unwrap_err();
    assert!(matches!(refusal, Misfit::Move { number: 10, .. }), "{refusal:?}");
}
