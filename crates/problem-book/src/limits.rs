/// The largest file that is read.
pub const MAX_BOOK_BYTES: usize = 8 << 20;
/// The most problems in a book.
pub const MAX_PROBLEMS: usize = 10_000;
/// A longer comment is cut, and ends in `…`.
pub const MAX_TEXT_CHARS: usize = 2_000;
/// The same for a title or a label.
pub const MAX_TITLE_CHARS: usize = 100;

/// Keeps line breaks, and no other control characters.
pub fn comment(text: &str) -> String {
    cut(text, MAX_TEXT_CHARS).replace('\t', " ").replace(|c: char| c.is_control() && c != '\n', "")
}

/// One line.
pub fn title(text: &str) -> String {
    cut(text, MAX_TITLE_CHARS).replace(char::is_control, " ")
}

fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_start()),
        None => text.trim().into(),
    }
}
