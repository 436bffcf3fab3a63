//! The people who play here and their finished games. A clerk on a thread does all that touches
//! the library, so that no frame waits for it.

mod clerk;
#[allow(clippy::module_inception)]
mod household;
mod ledger;
mod seats;
mod stock;

pub(crate) use clerk::Errand;
pub use household::Household;
pub(crate) use household::Tidings;
pub(crate) use ledger::{Entry, Finished};
pub(crate) use seats::{rated_person, seat_for};
pub use stock::{GAMES_A_PAGE, Score, Shelf, ShelvedGame};
