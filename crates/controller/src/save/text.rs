use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads text in any encoding that Notepad writes: UTF-8 or UTF-16, with or without a byte order
/// mark, or the Western "ANSI".
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark_len) = Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        _ => (WINDOWS_1252, 0),
    });
    encoding.decode_without_bom_handling(&bytes[mark_len..]).0
}
