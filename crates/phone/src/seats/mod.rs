//! The phones' controllers, on one thread.

mod guest;
mod link;
mod visit;
mod worker;

pub use link::SeatsLink;
pub use visit::{Purpose, Visitor};
