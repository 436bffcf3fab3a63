//! Joins the session, the document, the preferences and the household, and speaks to the view for them.

mod friends;
mod front;
mod papers;
mod parts;
mod people;

pub use front::Controller;
