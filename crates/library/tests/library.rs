use std::fs;
use std::path::{Path, PathBuf};

use library::*;
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

fn fresh() -> (TempDir, PathBuf, Library) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("blå mappe/library.sqlite");
    let library = Library::open(&path).unwrap();
    (folder, path, library)
}

fn game(key: i64, seats: [Contestant; 2], winner: Option<u8>) -> FinishedGame {
    FinishedGame {
        key: GameKey(key),
        keeper: None,
        finished: key,
        kind: "five".into(),
        seats: seats.into(),
        winner,
        file: format!("game {key}"),
    }
}

fn named(name: &str) -> Contestant {
    Contestant::Named(name.into())
}

#[test]
fn only_the_first_person_takes_over_what_the_guest_had() {
    let (_folder, _, mut library) = fresh();
    library.keep_game(&game(1, [Contestant::Guest, Contestant::Computer(2)], Some(0))).unwrap();
    library.note_guests_rating(GameKey(1), 700).unwrap();
    let (ann, took_over) = library.add_person("Ann", 1, "learnt").unwrap();
    assert!(took_over);
    assert_eq!(library.progress(ann), Ok(Some("learnt".into())));
    assert_eq!(library.ratings(Some(ann)), Ok(vec![700]));
    assert_eq!(
        library.games(Whose::Person(ann), 0, 9).unwrap()[0].seats[0],
        Contestant::Person(ann)
    );
    assert_eq!(library.count_games(Whose::Guest), Ok(0));

    let (bob, took_over) = library.add_person("Bob", 2, "learnt").unwrap();
    assert!(!took_over);
    assert_eq!(library.progress(bob), Ok(Some(String::new())));
    assert_eq!(library.count_games(Whose::Person(bob)), Ok(0));
}

#[test]
fn a_name_stays_text_and_is_had_by_one() {
    let (_folder, _, mut library) = fresh();
    let odd = "Å'); DROP TABLE people;--";
    let (id, _) = library.add_person(odd, 0, "").unwrap();
    assert_eq!(
        library.add_person(&format!(" {} ", odd.to_lowercase()), 0, ""),
        Err(Error::NameTaken)
    );
    assert_eq!(library.add_person(" ", 0, ""), Err(Error::BadName));
    assert_eq!(library.change_person(id, &"å".repeat(MAX_NAME_CHARS + 1), 0), Err(Error::BadName));
    assert_eq!(library.people().unwrap()[0].name, odd);
}

#[test]
fn the_score_follows_a_person_through_seats_and_names() {
    let (_folder, _, mut library) = fresh();
    library.keep_game(&game(1, [named("åse"), named("Bob")], Some(0))).unwrap();
    let (aase, _) = library.add_person("Åse", 0, "").unwrap();
    library.keep_game(&game(2, [named("Bob"), named("ÅSE")], Some(1))).unwrap();
    library.change_person(aase, "Mor", 3).unwrap();
    library.keep_game(&game(3, [named("Bob"), named("Mor")], Some(0))).unwrap();
    library.keep_game(&game(4, [named("Mor"), named("Bob")], None)).unwrap();
    let [rivalry] = &library.rivalries(Whose::Person(aase)).unwrap()[..] else { panic!() };
    assert_eq!(rivalry.wins, [(Contestant::Person(aase), 2), (named("Bob"), 1)]);
    assert_eq!(rivalry.draws, 1);

    library.delete_person(aase).unwrap();
    assert_eq!(library.progress(aase), Ok(None));
    let rivalries = library.rivalries(Whose::Everybody).unwrap();
    assert_eq!(rivalries[0].wins, [(named("Bob"), 1), (named("Mor"), 2)]);
}

#[test]
fn a_game_is_kept_and_counted_once() {
    let (_folder, _, mut library) = fresh();
    let (ann, _) = library.add_person("Ann", 0, "").unwrap();
    let first = game(1, [named("Ann"), Contestant::Computer(1)], Some(1));
    for game in [first.clone(), FinishedGame { winner: Some(0), file: "later".into(), ..first }] {
        library.keep_game(&game).unwrap();
        library.count_game(ann, game.key, |old| Ok((format!("{old}+"), 500))).unwrap();
    }
    let [kept] = &library.games(Whose::Everybody, 0, 9).unwrap()[..] else { panic!() };
    assert_eq!((kept.winner, kept.file.as_str()), (Some(1), "later"));
    assert_eq!(library.progress(ann), Ok(Some("+".into())));

    library.delete_game(GameKey(1)).unwrap();
    assert_eq!(library.rivalries(Whose::Everybody), Ok(Vec::new()));
    assert_eq!(library.ratings(Some(ann)), Ok(vec![500]));
}

#[test]
fn two_windows_lose_none_of_each_others_changes() {
    let (_folder, path, mut library) = fresh();
    let (ann, _) = library.add_person("Ann", 0, "").unwrap();
    let before = library.revision().unwrap();
    std::thread::scope(|scope| {
        for letter in ["a", "b"] {
            let mut window = Library::open(&path).unwrap();
            scope.spawn(move || {
                for _ in 0..10 {
                    // On a slow disk the other may hold the lock for long.
                    while window.change_progress(ann, |old| Ok(format!("{old}{letter}")))
                        == Err(Error::Locked)
                    {}
                }
            });
        }
    });
    assert_eq!(library.progress(ann).unwrap().unwrap().len(), 20);
    assert_ne!(library.revision().unwrap(), before);
}

#[track_caller]
fn assert_refused_and_untouched(path: &Path, expected: Error) {
    let before = fs::read(path).unwrap();
    assert_eq!(Library::open(path).err(), Some(expected));
    assert_eq!(fs::read(path).unwrap(), before);
}

#[test]
fn a_damaged_or_foreign_file_is_left_as_it_is() {
    let (_folder, path, mut library) = fresh();
    library.add_person("Ann", 0, "").unwrap();
    drop(library);
    let whole = fs::read(&path).unwrap();
    let mut scribbled = whole.clone();
    scribbled[4096..8192].fill(0xff);
    for bytes in [&b"my notes"[..], b"x", &whole[..whole.len() / 2], &scribbled] {
        fs::write(&path, bytes).unwrap();
        assert_refused_and_untouched(&path, Error::Damaged);
    }
    fs::remove_file(&path).unwrap();
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert_refused_and_untouched(&path, Error::Damaged);
}

#[test]
fn a_newer_file_is_left_alone_even_by_a_window_that_has_it_open() {
    let (_folder, path, mut library) = fresh();
    Connection::open(&path).unwrap().pragma_update(None, "user_version", VERSION + 1).unwrap();
    assert_eq!(library.add_person("Ann", 0, ""), Err(Error::TooNew(VERSION + 1)));
    assert_refused_and_untouched(&path, Error::TooNew(VERSION + 1));
}

#[test]
fn a_lock_is_named_and_passes() {
    let (_folder, path, mut library) = fresh();
    let other = Connection::open(&path).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_eq!(library.add_person("Ann", 0, ""), Err(Error::Locked));
    drop(other);
    assert!(library.add_person("Ann", 0, "").is_ok());
}
