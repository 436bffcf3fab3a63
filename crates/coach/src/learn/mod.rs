//! The course and the puzzles: what each position asks for, and why a move falls short.

mod badge;
pub mod book;
mod catalogue;
mod daily;
mod group;
mod idea;
mod marking;
mod task;
mod topic;
mod verdict;
mod winning_move;

pub use badge::Badge;
pub use group::Group;
pub use idea::{Idea, IdeaStep};
pub use task::{Aim, Source, Task};
pub use topic::{Chapter, Topic};
pub use verdict::{Judgement, Mistake, Verdict};
