//! The user's own files: opening, saving and exporting, and the questions on the way.

mod disk_tasks;
mod flow;
mod names;
mod steps;

pub(crate) use flow::{FileContext, Files};
pub(crate) use steps::{FileAction, Next, Selection, Subject};
