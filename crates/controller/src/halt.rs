use protocol::{Company, Presence};

/// Why nobody here can move, and the clocks stand still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Absence,
    Pause,
    /// Our move is on its way to the host.
    MoveUnderWay,
}

/// Why play must wait, if it must.
pub fn halt_of(company: &Company) -> Option<Halt> {
    if company.seats.iter().any(|seat| matches!(seat.presence, Presence::Away | Presence::Free)) {
        Some(Halt::Absence)
    } else {
        company.paused.then_some(Halt::Pause)
    }
}
