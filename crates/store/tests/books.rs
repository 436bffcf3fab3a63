//! Books of problems, and each person's progress in them.

use coach::learn::book::BookKey;
use problem_book::{Book, BookFile};
use store::ProblemResult::{Solved, SolvedWithHelp, Tried};
use store::*;
use tempfile::{TempDir, tempdir};

fn file(name: &str, text: &str) -> BookFile {
    BookFile::read(name.into(), text.into()).unwrap()
}

fn folders(home: &TempDir) -> StoreFolders {
    StoreFolders { data: home.path().into(), settings: home.path().join("settings.ron") }
}

fn open(home: &TempDir) -> Store {
    Store::open(&folders(home), &mut Vec::new()).unwrap()
}

fn open_saved(name: &str) -> (TempDir, Store) {
    let home = tempdir().unwrap();
    std::fs::copy(format!("../../tests/saved/store/{name}"), folders(&home).store()).unwrap();
    let store = open(&home);
    (home, store)
}

#[test]
fn the_same_book_added_twice_is_one_with_the_newer_texts() {
    let mut store = Store::in_memory().unwrap();
    let (old, new) =
        (file("old.sgf", "(;AB[hh])(;AB[zz])"), file("new.sgf", "(;C[Hi]AB[hh])(;AB[zz])"));
    let key = old.book().key;
    assert_eq!(store.add_book(&old), Ok(BookAdded::New));
    assert_eq!(store.add_book(&new), Ok(BookAdded::Known));
    let summary = BookSummary { key, title: "new".into(), problems: 2, judged: 1 };
    assert_eq!(store.books(), Ok(vec![summary]));
    assert_eq!(store.book_file(key), Ok(Some(("new.sgf".into(), new.bytes().into()))));
    store.remove_book(key).unwrap();
    assert_eq!((store.books(), store.book_file(key)), (Ok(Vec::new()), Ok(None)));
}

#[test]
fn there_is_room_for_only_so_many_books() {
    let mut store = Store::in_memory().unwrap();
    let numbered = |number: usize| {
        let [x, y] = [number % 15, number / 15].map(|at| char::from(b'a' + at as u8));
        file("book.sgf", &format!("(;SZ[15]AB[{x}{y}])"))
    };
    for number in 0..MAX_BOOKS {
        assert_eq!(store.add_book(&numbered(number)), Ok(BookAdded::New));
    }
    assert_eq!(store.add_book(&numbered(MAX_BOOKS)), Ok(BookAdded::NoRoom));
    assert_eq!(store.add_book(&numbered(0)), Ok(BookAdded::Known));
}

#[test]
fn two_windows_keep_each_persons_best_result() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (open(&home), open(&home));
    let book = BookKey(-5);
    let did = |problem, result| Learning::InBook { book, problem, result };
    first.learn(None, did(1, Solved)).unwrap();
    second.learn(None, did(1, Tried)).unwrap();
    second.learn(None, did(2, Tried)).unwrap();
    first.learn(None, did(2, SolvedWithHelp)).unwrap();
    // The first person takes over from the guest.
    let [kari, ola] = ["Kari", "Ola"].map(|name| first.add_person(name, &Avatar::initial(0)).ok());
    second.learn(ola, did(1, Tried)).unwrap();
    first.remove_book(book).unwrap();

    let all = first.all_progress().unwrap();
    let results = |person| [1, 2].map(|problem| all[&person].books().result(book, problem));
    assert_eq!(results(kari), [Some(Solved), Some(SolvedWithHelp)]);
    assert_eq!((results(ola), results(None)), ([Some(Tried), None], [None; 2]));
    assert_eq!([book, BookKey(5)].map(|book| all[&kari].books().count(book, Solved)), [1, 0]);
    assert_eq!(all[&kari].solved_count(), 0);
}

#[test]
fn a_books_task_is_done_once_it_is_solved() {
    let task = file("book.sgf", "(;AB[hh])").book().task(0).unwrap();
    let mut progress = Progress::default();
    for (result, is_done) in [(Tried, false), (SolvedWithHelp, true)] {
        progress.learn(Learning::in_book(&task, result).unwrap());
        assert_eq!(progress.has_done(&task), is_done);
    }
}

#[test]
fn every_earlier_version_takes_books() {
    for name in ["v1.sqlite", "v2.sqlite", "v3.sqlite"] {
        let (_home, mut store) = open_saved(name);
        assert_eq!(store.add_book(&file("book.sgf", "(;AB[hh])")), Ok(BookAdded::New));
        assert!(store.has_games().unwrap());
    }
}

#[test]
fn version_4_opens_with_its_book_and_the_progress_in_it() {
    let (_home, store) = open_saved("v4.sqlite");
    let [summary] = &store.books().unwrap()[..] else { panic!() };
    let (name, bytes) = store.book_file(summary.key).unwrap().unwrap();
    let book = Book::read(&name, &bytes).unwrap();
    assert_eq!((book.key, &*book.title), (summary.key, "Klubbkveld"));
    let progress = &store.all_progress().unwrap()[&Some(store.people().unwrap()[0].id)];
    let results = book.judged().map(|(_, problem)| progress.books().result(book.key, problem.id));
    assert_eq!(results.collect::<Vec<_>>(), [Some(Solved), Some(SolvedWithHelp), Some(Tried)]);
}
