//! Playing on another computer. The host holds the game, and each guest keeps a copy in step.

mod acquaintances;
mod guest;
mod host;
mod keeper;
#[allow(clippy::module_inception)]
mod online;
mod room;
mod status;
mod store;
mod venture;

pub use acquaintances::{Acquaintances, UnfinishedGame};
pub use online::Online;
pub(crate) use room::Room;
pub use status::{ChatLine, Knock, OpenProposal, Parting, State, Status};
pub use store::{Friend, TableId};
pub(crate) use venture::Venture;
