//! A phone as a seat: the third view, which the window and the terminal serve to browsers at home.
//!
//! Each phone has a [`Controller`](controller::Controller) of its own here, which sits at the host's
//! table as any guest does. So a phone knows what a guest knows, and can do what a guest can.
//! The page has no rule of play: it shows the frames that are drawn here, and sends back what is tapped.

mod art;
mod code;
mod host_info;
mod http;
mod input;
mod page;
mod seats;
mod server;
mod status;
mod view;

pub use code::{QrPicture, link};
pub use server::Phones;
pub use status::{Listening, ServerStatus};
