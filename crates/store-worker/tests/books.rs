//! Books go through the worker, and another window hears of them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use problem_book::BookFile;
use settings::Folders;
use store::BookAdded;
use store_worker::{BookEvent, BookTask, StoreLink, StoreTask};

fn next_events(link: &mut StoreLink) -> Vec<BookEvent> {
    let deadline = Instant::now() + Duration::from_secs(60);
    while Instant::now() < deadline {
        match link.poll() {
            Some(report) if !report.books.is_empty() => return report.books,
            _ => std::thread::sleep(Duration::from_millis(2)),
        }
    }
    panic!("the worker said nothing of books");
}

#[test]
fn a_book_is_added_in_one_window_and_opened_and_removed_in_another() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::new(home.path(), home.path());
    let window = || StoreLink::start(Some(&folders), None, Arc::new(|| {}));
    let file = BookFile::read("Club.sgf".into(), b"(;AB[hh])".into()).unwrap();
    let (book, mut first) = (Arc::new(file.book().clone()), window());

    first.send(StoreTask::Book(BookTask::Add(file.into())));
    let [added, listed] = &next_events(&mut first)[..] else { panic!() };
    assert_eq!(*added, BookEvent::Added(book.clone(), BookAdded::New));
    assert!(matches!(listed, BookEvent::Listed(books) if books[0].title == "Club"));

    let mut second = window();
    assert_eq!(next_events(&mut second), std::slice::from_ref(listed));
    second.send(StoreTask::Book(BookTask::Open(book.key)));
    assert_eq!(next_events(&mut second), [BookEvent::Opened(book.clone())]);
    second.send(StoreTask::Book(BookTask::Remove(book.key)));

    assert_eq!(next_events(&mut first), [BookEvent::Listed(Vec::new())]);
    first.send(StoreTask::Book(BookTask::Open(book.key)));
    assert_eq!(next_events(&mut first), [BookEvent::Missing(book.key)]);
}
