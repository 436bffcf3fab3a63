//! A library that cannot be used costs no game and no progress, and is never overwritten.

use std::fs;
use std::path::Path;

use ::library::{Error, Whose};
use controller::*;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::library::WIN;
use crate::window::Window;

fn plays_on_and_leaves_the_file_alone(home: &Path, fault: Error) {
    let path = home.join("library.sqlite");
    let before = fs::read(&path).unwrap();
    let mut window = Window::open(home);
    assert_eq!(window.controller.household().fault(), Some(&fault));
    window.play(WIN);
    window.send(PlayCommand::Rematch);
    window.settle();
    assert_eq!(window.ui.questions, [Question::SaveFirst]);
    window.answer(Answer::Cancel);
    window.library(LibraryCommand::AddPerson { name: "Ann".into(), colour: 0 });
    drop(window);
    assert_eq!(fs::read(&path).unwrap(), before);

    // Once the file is moved away, the game that was left is kept after all.
    fs::remove_file(&path).unwrap();
    assert_eq!(Window::open(home).shelf(Whose::Everybody).count, 1);
}

#[test]
fn a_damaged_library() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("library.sqlite"), "not a database ".repeat(100)).unwrap();
    plays_on_and_leaves_the_file_alone(home.path(), Error::Damaged);
}

#[test]
fn a_library_that_is_too_new() {
    let home = tempdir().unwrap();
    let path = home.path().join("library.sqlite");
    ::library::Library::open(&path).unwrap();
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    plays_on_and_leaves_the_file_alone(home.path(), Error::TooNew(99));
}

#[test]
fn what_a_locked_library_missed_is_written_when_it_is_free() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let ann = window.add_person("Ann");
    let other = Connection::open(home.path().join("library.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.lose_rated_game("");
    assert_eq!(window.controller.household().fault(), Some(&Error::Locked));
    assert!(window.controller.has_unsaved_changes());
    assert_eq!(window.controller.settings().progress.rating().games, 1);

    drop(other);
    let shelf = window.shelf(Whose::Person(ann));
    assert_eq!(
        (shelf.count, shelf.ratings.len(), window.controller.household().fault()),
        (1, 1, None)
    );
    assert!(!window.controller.has_unsaved_changes());
}
