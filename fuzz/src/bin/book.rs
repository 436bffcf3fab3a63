#![no_main]

use problem_book::Book;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["book.json", "book.sgf"] {
        let Ok(book) = Book::read(name, bytes) else { continue };
        for (index, _) in book.judged() {
            book.task(index);
        }
    }
});
