use protocol::{Company, Presence};

/// Why nobody here can move, and the clocks stand still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Absence,
    Pause,
    /// Our move is on its way to the host.
    MoveUnderWay,
}

/// Why play must wait, if it must. It always waits for a seat that nobody has taken.
pub fn halt_of(company: &Company, waits_for_absent: bool) -> Option<Halt> {
    let is_waited_for =
        |presence| presence == Presence::Free || (presence == Presence::Away && waits_for_absent);
    if company.seats.iter().any(|seat| is_waited_for(seat.presence)) {
        Some(Halt::Absence)
    } else {
        company.paused.then_some(Halt::Pause)
    }
}

/// Whether every seat is taken, by somebody who would see a question.
pub fn can_be_asked(company: &Company) -> bool {
    company.seats.iter().all(|seat| seat.presence != Presence::Free) && can_seated_be_asked(company)
}

/// A phone that is locked shows the question when it wakes.
pub fn can_seated_be_asked(company: &Company) -> bool {
    company.seats.iter().all(|seat| match seat.presence {
        Presence::Host | Presence::Here => !seat.elsewhere,
        Presence::Away => seat.phone,
        Presence::Free => true,
    })
}
