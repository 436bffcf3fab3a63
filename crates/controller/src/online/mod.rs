//! Playing on another computer. The host holds the game, and each guest keeps a copy in step.

mod attendance;
mod connection;
mod farewell;
mod guest;
mod host;
mod join_request;
mod lookout;
mod outbox;
mod phone_table;
mod played_table;
mod room;
mod switchboard;

pub(crate) use attendance::Attendance;
pub use connection::Online;
pub(crate) use join_request::JoinRequest;
pub use lookout::Lookout;
pub use phone_table::{PhoneSeat, PhoneTable};
pub(crate) use room::Room;

pub use store::ChatLine;
pub(crate) use switchboard::Switchboard;

pub use crate::online_status::{CloseReason, Delivery, Knock, OpenProposal, State, Status};
pub use crate::sitter::Sitter;
