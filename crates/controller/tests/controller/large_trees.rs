//! Trees that are too large to be gone through within a frame.

use std::path::{Path, PathBuf};

use controller::*;
use store::Whose;
use tempfile::tempdir;

use crate::window::Window;

/// The centre, and then three moves that each have rows of their own.
const MOVES: usize = 1 + 50 + 50 * 50 + 50 * 50 * 40;

fn write_library(folder: &Path) -> PathBuf {
    fn add_moves(bytes: &mut Vec<u8>, widths: &[u8], first_row: u8) {
        let [width, rest @ ..] = widths else { return };
        for index in 0..*width {
            let square = 16 * (first_row + index / 14) + 1 + index % 14;
            let has_sibling = if index + 1 < *width { 0x80 } else { 0 };
            bytes.extend([square, has_sibling | if rest.is_empty() { 0x40 } else { 0 }]);
            add_moves(bytes, rest, if first_row == 0 { 8 } else { 12 });
        }
    }
    let mut bytes = vec![0x78, 0];
    add_moves(&mut bytes, &[50, 50, 40], 0);
    let path = folder.join("large.lib");
    std::fs::write(&path, bytes).unwrap();
    path
}

fn tree_len(window: &Window) -> usize {
    window.controller.table().game().tree_len()
}

#[test]
fn a_large_tree_is_turned_pruned_and_restored_and_a_list_reads_only_its_line() {
    let home = tempdir().unwrap();
    let mut window = Window::start(Some(home.path()), Some(&write_library(home.path())));
    window.send(StudyCommand::Begin);
    window.send(GoCommand::ToStep(1));
    window.send(StudyCommand::DeleteLine);
    assert_eq!(tree_len(&window), 0);
    window.send(StudyCommand::RestoreLine);
    assert_eq!(tree_len(&window), MOVES);

    window.send(GoCommand::ToStep(2));
    window.controller.handle(StudyCommand::Turn(club::Turn::MIRROR), &mut window.ui);
    assert_eq!(window.controller.long_task().unwrap().kind, LongTaskKind::Changing);
    window.send(StudyCommand::Comment("After the turn".into()));
    assert_eq!(window.history(), "h8 o15");

    assert!(!window.controller.starts_with_large_tree());
    let mut window = window.restart(home.path());
    assert!(window.controller.starts_with_large_tree());
    assert_eq!((tree_len(&window), window.history()), (MOVES, "h8 o15".into()));
    assert_eq!(window.controller.table().game().comment(), Some("After the turn"));
    let listed = window.page(Whose::Everybody).games.remove(0).table.unwrap();
    assert_eq!(
        (listed.game().tree_len(), listed.game().history_words().join(" ")),
        (2, "h8 o15".into())
    );
}

#[test]
fn cancelling_the_opening_leaves_the_game_as_it_was() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 i9");
    window.controller.handle(FileCommand::Open(Some(write_library(home.path()))), &mut window.ui);
    assert!(window.controller.long_task().unwrap().part.is_some());
    assert_eq!(window.send(FileCommand::Cancel), []);
    assert_eq!((window.controller.long_task(), tree_len(&window)), (None, 2));
}
