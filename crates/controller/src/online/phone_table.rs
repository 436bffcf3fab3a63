use network::InProcess;
use protocol::{PeerId, Secret};
use store::TableId;

/// What a server for phones needs of the table that is hosted here. Each phone then joins as a guest.
#[derive(Clone)]
pub struct PhoneTable {
    /// It is the same after a restart.
    pub id: TableId,
    pub lines: InProcess,
    pub seats: Vec<PhoneSeat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PhoneSeat {
    pub seat: usize,
    /// The secret in the seat's invitation.
    pub code: Secret,
    /// None until a phone has come with the code.
    pub holder: Option<PeerId>,
}
