use network::{Allowance, Link};
use protocol::{Features, Presence};
use store::Occupant;

/// One seat at the host's table.
pub struct Chair {
    pub occupant: Occupant,
    pub link: Option<Link>,
    /// Whether nothing has come on the line for a while.
    pub is_quiet: bool,
    pub is_due_welcome: bool,
    /// What the guest's program said that it can do.
    pub can: Features,
    pub has_chat: bool,
    pub is_elsewhere: bool,
    /// Whether there are moves that the guest is not known to have.
    pub is_behind: bool,
    pub has_seen_end: bool,
    pub talk: Allowance,
}

impl Chair {
    pub fn new(occupant: Occupant) -> Self {
        Self {
            occupant,
            link: None,
            is_quiet: false,
            is_due_welcome: false,
            can: Features::ours(),
            has_chat: true,
            is_elsewhere: false,
            is_behind: false,
            has_seen_end: false,
            talk: Allowance::new(30.0, 1.0),
        }
    }

    pub fn presence(&self) -> Presence {
        match self.occupant {
            Occupant::Host => Presence::Host,
            Occupant::Free | Occupant::PhoneCode { .. } => Presence::Free,
            Occupant::Guest(_) | Occupant::Phone { .. }
                if self.link.is_some() && !self.is_quiet =>
            {
                Presence::Here
            }
            Occupant::Guest(_) | Occupant::Phone { .. } => Presence::Away,
        }
    }

    pub fn is_phone(&self) -> bool {
        self.occupant.phone_code().is_some()
    }
}
