//! The books that the store has, and the one that is open.

use std::sync::Arc;

use coach::learn::book::BookKey;
use problem_book::Book;
use store::{BookAdded, BookSummary};
use store_worker::BookEvent;

use super::file::BookFailure;

#[derive(Default)]
pub struct Books {
    listed: Vec<BookSummary>,
    open: Option<Arc<Book>>,
    added: Option<(BookKey, BookAdded)>,
    files_read: u64,
}

impl Books {
    pub fn listed(&self) -> &[BookSummary] {
        &self.listed
    }

    pub fn open(&self) -> Option<&Arc<Book>> {
        self.open.as_ref()
    }

    /// What the store made of the open book, if that has just come from a file.
    pub fn added(&self) -> Option<BookAdded> {
        let (key, added) = self.added?;
        (self.open.as_ref()?.key == key).then_some(added)
    }

    /// It grows whenever a book comes from a file, which a view should then show.
    pub fn files_read(&self) -> u64 {
        self.files_read
    }

    /// It is open whether or not the store can take it.
    pub(crate) fn open_from_file(&mut self, book: Book) {
        self.set_open(Some(book.into()));
        self.files_read += 1;
    }

    pub(crate) fn set_open(&mut self, book: Option<Arc<Book>>) {
        (self.open, self.added) = (book, None);
    }

    /// Gives the title of a book that did not open, and why.
    pub(crate) fn hear(&mut self, event: BookEvent) -> Option<(String, BookFailure)> {
        match event {
            BookEvent::Listed(books) => self.listed = books,
            BookEvent::Added(book, added) => self.added = Some((book.key, added)),
            BookEvent::Opened(book) => self.set_open(Some(book)),
            BookEvent::Missing(key) => return Some((self.title_of(key), BookFailure::Removed)),
            BookEvent::Unreadable(key, error) => {
                return Some((self.title_of(key), BookFailure::Contents(error)));
            }
        }
        None
    }

    fn title_of(&self, key: BookKey) -> String {
        let book = self.listed.iter().find(|book| book.key == key);
        book.map(|book| book.title.clone()).unwrap_or_default()
    }
}
