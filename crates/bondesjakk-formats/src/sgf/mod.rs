//! The Smart Game Format, version 4.

mod read;
mod tokens;
mod write;

pub use read::read;
pub use write::write;

/// The letters that name columns and rows.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Our own property for a winning length other than five.
const LENGTH: &str = "XL";
