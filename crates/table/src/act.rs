/// Moves that are made together: all of them or none.
#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    Five(Vec<club::Move>),
    Swamp(Vec<swamp_game::Move>),
}

impl Act {
    /// The square that it begins with, for a mark or an offer.
    pub fn square(&self) -> Option<bondesjakk_core::Cell> {
        match self.first_club_move()? {
            club::Move::Offer(cell) => Some(cell),
            played => played.cell(),
        }
    }

    pub fn first_club_move(&self) -> Option<club::Move> {
        match self {
            Self::Five(moves) => moves.first().copied(),
            Self::Swamp(_) => None,
        }
    }

    /// What is left of a hinted turn, if `done` is its beginning.
    pub fn rest_after(&self, done: &Self) -> Option<Self> {
        let (Self::Swamp(turn), Self::Swamp(done)) = (self, done) else { return None };
        let rest = turn.strip_prefix(&done[..])?;
        if rest.is_empty() { None } else { Some(Self::Swamp(rest.to_vec())) }
    }
}

impl From<club::Move> for Act {
    fn from(played: club::Move) -> Self {
        Self::Five(vec![played])
    }
}
