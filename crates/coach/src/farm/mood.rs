/// What an animal's face shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Thinking,
    Worried,
    Pleased,
    /// A good loser.
    Beaten,
}

impl Mood {
    pub const ALL: [Self; 5] =
        [Self::Calm, Self::Thinking, Self::Worried, Self::Pleased, Self::Beaten];
}
