use protocol::Secret;
use store::Occupant;

/// Who is to have a seat in a shared game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sitter {
    /// A person at this computer, or a computer player.
    Here,
    /// A friend who comes with the invitation.
    Friend,
    Phone,
    /// Whichever of the two comes first.
    FriendOrPhone,
    /// The person who has this seat at the table now.
    Stays(usize),
}

impl Sitter {
    pub fn seat_now(self) -> Option<usize> {
        if let Self::Stays(seat) = self { Some(seat) } else { None }
    }

    /// None for one who sits at a table already.
    pub(crate) fn new_occupant(self) -> Option<Occupant> {
        let phone = |or_friend| Occupant::PhoneCode { code: Secret::random(), or_friend };
        match self {
            Self::Here => Some(Occupant::Host),
            Self::Friend => Some(Occupant::Free),
            Self::Phone => Some(phone(false)),
            Self::FriendOrPhone => Some(phone(true)),
            Self::Stays(_) => None,
        }
    }
}
