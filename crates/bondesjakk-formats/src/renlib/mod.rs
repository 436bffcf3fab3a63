//! RenLib's `.lib`, a tree of two-byte nodes, and `.pos`, a count and one byte a move.

mod read;
mod write;

pub use read::{read_library, read_position};
pub use write::write;

pub const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const SIDE: i32 = 15;
/// The square of a pass, and of the root.
const NO_SQUARE: u8 = 0;
/// In a comment, between the headline and the rest.
const HEADLINE_END: char = '\u{8}';

const HAS_SIBLING: u8 = 0x80;
const ENDS_LINE: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
/// Read as a triangle on the move.
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// The node is there for its label alone.
const NO_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;
/// In the second of the extension's two bytes. The label shows in the position before the node.
const LABEL: u8 = 0x01;
