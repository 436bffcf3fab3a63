//! Users' text, made safe to show on one line.

use std::path::Path;

/// A user's text without the control characters that would break a line or command a terminal.
pub fn one_line(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| !reorders(c)).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The last part of a path, fit to be shown.
pub fn file_name(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
