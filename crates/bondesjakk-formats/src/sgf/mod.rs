//! The Smart Game Format, version 4.

mod read;
mod tokens;
mod write;

use game_record::Sign;
pub use read::read;
pub use write::write;

/// The letters that name columns and rows.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Our own property for a winning length other than five.
const LENGTH: &str = "XL";

/// Each sign's property and value.
const SIGNS: [(Sign, &str, &str); 6] = [
    (Sign::Good, "TE", "1"),
    (Sign::Brilliant, "TE", "2"),
    (Sign::Interesting, "IT", ""),
    (Sign::Doubtful, "DO", ""),
    (Sign::Bad, "BM", "1"),
    (Sign::VeryBad, "BM", "2"),
];
