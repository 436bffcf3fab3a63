use crate::Place;

/// How many share the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Players {
    Two = 2,
    Three = 3,
    Four = 4,
}

impl Players {
    /// From the fewest.
    pub const ALL: [Self; 3] = [Self::Two, Self::Three, Self::Four];
    /// The most that can play.
    pub const MOST: usize = 4;

    /// None unless `count` is 2, 3 or 4.
    pub fn new(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|players| players.count() == count)
    }

    /// 2, 3 or 4.
    pub fn count(self) -> usize {
        self as usize
    }
}

/// Why three places are not a start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// A place is given twice.
    #[error("hex {0} is given twice")]
    Repeated(Place),
    /// A place is inside the board.
    #[error("hex {0} is not on the rim")]
    NotOnRim(Place),
    /// There is a gap between them.
    #[error("the hexes are not next to each other")]
    NotAdjacent,
}

/// Three hexes next to each other on the rim.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Start {
    /// The middle one's index in the rim.
    middle: u8,
}

impl Start {
    /// The places may come in any order.
    pub fn new(places: [Place; 3]) -> Result<Self, StartError> {
        if let Some(index) = (1..3).find(|&index| places[..index].contains(&places[index])) {
            return Err(StartError::Repeated(places[index]));
        } else if let Some(&inner) = places.iter().find(|place| !place.is_on_rim()) {
            return Err(StartError::NotOnRim(inner));
        }
        Self::all()
            .find(|start| places.iter().all(|place| start.places().contains(place)))
            .ok_or(StartError::NotAdjacent)
    }

    /// The start with `middle` in the middle; none if that is not on the rim.
    pub fn around(middle: Place) -> Option<Self> {
        Some(Self { middle: middle.rim_index()? as u8 })
    }

    /// All twelve, clockwise from the top.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..12).map(|middle| Self { middle })
    }

    /// Clockwise.
    pub fn places(self) -> [Place; 3] {
        [11, 0, 1].map(|steps| Place::RIM[usize::from(self.further(steps).middle)])
    }

    /// The three hexes across the board.
    pub fn opposite(self) -> Self {
        self.further(6)
    }

    /// This start and those that it fixes for the other players, clockwise.
    pub fn with_others(self, players: Players) -> impl Iterator<Item = Self> {
        (0..12).step_by(12 / players.count()).map(move |steps| self.further(steps))
    }

    /// The starts that are left when those in `taken` are gone. The first one taken fixes the rest.
    pub fn available(players: Players, taken: &[Self]) -> Vec<Self> {
        match taken.first() {
            Some(first) => {
                first.with_others(players).filter(|start| !taken.contains(start)).collect()
            }
            None => Self::all().collect(),
        }
    }

    fn further(self, steps: u8) -> Self {
        Self { middle: (self.middle + steps) % 12 }
    }
}
