//! The page, drawn with `maud`, which escapes every text that is put in it.

mod buttons;
mod chat;
mod colours;
mod context;
mod dice;
mod five;
mod frame;
mod marks;
mod name_form;
mod players;
mod questions;
mod shapes;
mod status_line;
mod swamp;
mod swamp_ground;

pub use colours::colours;
pub use context::{Content, Page, Seat};
pub use frame::{frame, no_such_code, whole};
