//! The course and the puzzles: what each position asks for, and why a move falls short.

mod catalogue;
mod group;
mod marking;
mod task;
mod topic;
mod winning_move;

pub use group::Group;
pub use marking::{Mistake, Verdict};
pub use task::{Aim, Source, Task};
pub use topic::{Chapter, Topic};
