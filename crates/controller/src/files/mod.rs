//! The user's own files: opening, saving and exporting, and the questions on the way.

mod disk_tasks;
mod flow;
mod names;
mod rework;
mod steps;
mod task;

pub(crate) use flow::{FileContext, Files};
pub(crate) use rework::Rework;
pub(crate) use steps::{FileAction, Next, Selection, Subject};
