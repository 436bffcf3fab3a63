/// The set of rules that a race is played by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum RaceRules {
    /// A die is a step onto its colour.
    #[default]
    Classic,
    /// Adds a free leap over another player's piece, a step onto any colour for two dice, and a
    /// wild die for the player who is last.
    Lively,
}

impl RaceRules {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Lively, Self::Classic];

    /// The name on the command line and on the network.
    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Lively => "lively",
        }
    }

    /// Reads a [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.key() == key)
    }
}
