//! Diagrams with numbered stones as in books, alone, on pages or as a replay. Every format draws the
//! same figures.

mod animation;
mod board;
mod crop;
mod diagram;
mod figure;
mod font;
mod label;
mod page;
mod palette;
mod pdf;
mod pdf_font;
mod raster;
mod style;
mod vector;
mod worksheet;

pub use animation::{Animation, MAX_REPLAYED_MOVES, MOVE_TIMES};
pub use diagram::{Diagram, MAX_CAPTION_CHARS, MAX_DIAGRAMS, Preview, players_caption};
pub use font::can_print;
pub use style::{DiagramStyle, Numbering};
pub use worksheet::{Worksheet, WorksheetProblem};
