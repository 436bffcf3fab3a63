//! Joins the session, the document and the preferences, and speaks to the view for them.

mod front;
mod order;
mod parts;

pub use front::Controller;
