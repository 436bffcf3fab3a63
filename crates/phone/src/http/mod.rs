//! Plain HTTP on the home network, on a thread of its own.

mod files;
mod guards;
mod listener;
mod routes;
mod site;

pub use listener::{run, usual_socket};
pub use site::Site;
