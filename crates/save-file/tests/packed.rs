//! Version 5, which holds the trees that are too large for words.

use std::path::Path;

use bondesjakk_core::{Cell, NodeId, Position, Record, Setup};
use club::Move;
use game_record::{Label, Sign};
use save_file::{Flaw, LoadError, decode, encode};
use table::{Game, Table};

fn saved_text() -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saved/v5/tree.bondesjakk");
    std::fs::read_to_string(path).unwrap()
}

/// `h8 i9 [g7?! a1] j10`, standing at g7.
fn tree_with(comment: String) -> Table {
    let mut record = Record::default();
    let mut add = |parent, x, y| record.append(parent, Move::Place(Cell::new(x, y))).unwrap();
    let first = add(NodeId::START, 7, 7);
    let [main, side] = [add(first, 8, 8), add(first, 6, 6)];
    let [end, _] = [add(main, 9, 9), add(side, 0, 0)];
    record.set_comment(NodeId::START, "Blåbær \"黑\"\n".into());
    record.set_comment(end, comment);
    record.set_labels(first, vec![Label::new("i9".into(), "A 1".into())]);
    record.set_sign(side, Some(Sign::Doubtful));
    let start = Position::new(Setup::default()).into();
    Table::new(Game::Five(club::Game::replay(start, record, side).unwrap()), [])
}

#[test]
fn a_tree_with_more_text_than_words_have_room_for_is_packed_and_comes_back_whole() {
    let table = tree_with("x".repeat(25 << 20));
    let text = encode(&table).unwrap();
    assert!(text.contains("version: 5") && text.len() < 1 << 20);
    let [before, after] = [table, decode(text.as_bytes()).unwrap()].map(|table| {
        let mut game = table.game().club_game().unwrap().clone();
        let (shown, comment) = (
            game.history().collect::<Vec<_>>(),
            game.record().comment(NodeId::START).map(String::from),
        );
        game.go_to(1);
        (shown, comment, game.branch())
    });
    assert!(before == after);
}

#[test]
fn the_saved_file_opens_as_the_same_tree_in_words() {
    let table = decode(saved_text().as_bytes()).unwrap();
    assert_eq!(encode(&table), encode(&tree_with("The end".into())));
}

#[test]
fn damage_to_a_packed_tree_is_named_and_its_moves_go_through_the_rules() {
    let error =
        |from: &str, to: &str| decode(saved_text().replace(from, to).as_bytes()).unwrap_err();
    for (from, to) in [
        ("\"eJ", "\"eJAAAA"),
        (" a1", ""),
        ("current: 4", "current: 6"),
        ("Square(15)", "Square(8)"),
    ] {
        assert_eq!(error(from, to), LoadError::Flaw(Flaw::PackedTree), "{to}");
    }
    assert!(matches!(
        error(" a1", " h8"),
        LoadError::Illegal { number: 3, in_variation: true, .. }
    ));
    assert_eq!(error("moves: []", "moves: [\"h8\"]"), LoadError::Flaw(Flaw::Reference));
}
