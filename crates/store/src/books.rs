//! The books of problems. Each is kept as the file that it came in.

use std::collections::BTreeSet;

use coach::learn::book::BookKey;
use problem_book::BookFile;
use rusqlite::{OptionalExtension, params};

use crate::error::StoreError;
use crate::store::{Store, now};

pub const MAX_BOOKS: usize = 200;
/// For all the books' files together, since every backup copies them.
pub const MAX_BYTES_OF_BOOKS: usize = 64 << 20;

/// What a list of books shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BookSummary {
    pub key: BookKey,
    pub title: String,
    /// With those that are flawed or cannot be judged.
    pub problems: u32,
    /// How many different problems can be solved. Progress is counted against this.
    pub judged: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BookAdded {
    New,
    /// A book with the same problems was there. It now has the new file's texts.
    Known,
    /// It would pass [`MAX_BOOKS`] or [`MAX_BYTES_OF_BOOKS`], and is not stored.
    NoRoom,
}

impl Store {
    /// In the order in which they were added.
    pub fn books(&self) -> Result<Vec<BookSummary>, StoreError> {
        self.read(|connection| {
            let mut query =
                connection.prepare("SELECT key, title, problems, judged FROM books ORDER BY id")?;
            let books = query.query_map([], |row| {
                let (key, title, problems, judged) = row.try_into()?;
                Ok(BookSummary { key: BookKey(key), title, problems, judged })
            })?;
            Ok(books.collect::<Result<_, _>>()?)
        })
    }

    pub fn add_book(&mut self, file: &BookFile) -> Result<BookAdded, StoreError> {
        let book = file.book();
        let judged: BTreeSet<_> = book.judged().map(|(_, problem)| problem.id).collect();
        self.write(|connection| {
            let (others, their_bytes): (u32, u32) = connection.query_row(
                "SELECT count(*), coalesce(sum(length(file)), 0) FROM books WHERE key != ?1",
                [book.key.0],
                |row| row.try_into(),
            )?;
            if others as usize >= MAX_BOOKS
                || their_bytes as usize + file.bytes().len() > MAX_BYTES_OF_BOOKS
            {
                return Ok(BookAdded::NoRoom);
            }
            let is_known =
                connection.prepare("SELECT 1 FROM books WHERE key = ?1")?.exists([book.key.0])?;
            connection.execute(
                "INSERT INTO books (key, title, problems, judged, added, file_name, file)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                 ON CONFLICT (key) DO UPDATE
                 SET title = ?2, problems = ?3, judged = ?4, file_name = ?6, file = ?7",
                params![
                    book.key.0,
                    book.title,
                    book.problems.len() as u32,
                    judged.len() as u32,
                    now(),
                    file.name(),
                    file.bytes()
                ],
            )?;
            Ok(if is_known { BookAdded::Known } else { BookAdded::New })
        })
    }

    /// The file's name and its bytes, for [`problem_book::Book::read`]. None if it has been removed.
    pub fn book_file(&self, key: BookKey) -> Result<Option<(String, Vec<u8>)>, StoreError> {
        let query = "SELECT file_name, file FROM books WHERE key = ?1";
        self.read(|connection| {
            Ok(connection.query_row(query, [key.0], |row| row.try_into()).optional()?)
        })
    }

    /// Everybody's progress in it stays, in case it is added again.
    pub fn remove_book(&mut self, key: BookKey) -> Result<(), StoreError> {
        self.write(|connection| {
            connection.execute("DELETE FROM books WHERE key = ?1", [key.0])?;
            Ok(())
        })
    }
}
