//! What a window asks about the books of problems, and what it hears.

use std::sync::Arc;

use coach::learn::book::BookKey;
use problem_book::{Book, BookError, BookFile};
use store::{BookAdded, BookSummary, Store, StoreError};

/// If the store fails, the answer is [`StoreEvent::Refused`](crate::StoreEvent::Refused).
pub enum BookTask {
    /// Answered by [`BookEvent::Added`].
    Add(Box<BookFile>),
    /// Answered by [`BookEvent::Opened`], [`BookEvent::Missing`] or [`BookEvent::Unreadable`].
    Open(BookKey),
    /// The progress in it stays.
    Remove(BookKey),
}

#[derive(Debug, Clone, PartialEq)]
pub enum BookEvent {
    /// All the books, whenever they differ from the last that was sent, in this window or by
    /// another's doing. None is sent while there has never been a book.
    Listed(Vec<BookSummary>),
    Added(Arc<Book>, BookAdded),
    Opened(Arc<Book>),
    /// Another window has removed it.
    Missing(BookKey),
    Unreadable(BookKey, BookError),
}

impl BookTask {
    pub(crate) fn run(&self, store: &mut Store) -> Result<Option<BookEvent>, StoreError> {
        let event = match *self {
            Self::Add(ref file) => {
                BookEvent::Added(Arc::new(file.book().clone()), store.add_book(file)?)
            }
            Self::Open(key) => match store.book_file(key)? {
                None => BookEvent::Missing(key),
                Some((name, bytes)) => match Book::read(&name, &bytes) {
                    // A later reader may understand more of the file, and the progress is under the old key.
                    Ok(book) => BookEvent::Opened(Arc::new(Book { key, ..book })),
                    Err(error) => BookEvent::Unreadable(key, error),
                },
            },
            Self::Remove(key) => return store.remove_book(key).map(|()| None),
        };
        Ok(Some(event))
    }
}
