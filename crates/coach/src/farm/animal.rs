/// One for each level of five-in-a-row, from the weakest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Animal {
    Chick,
    Duck,
    Lamb,
    Pig,
    Goat,
    Cow,
    Horse,
    Owl,
}

impl Animal {
    pub const ALL: [Self; 8] = [
        Self::Chick,
        Self::Duck,
        Self::Lamb,
        Self::Pig,
        Self::Goat,
        Self::Cow,
        Self::Horse,
        Self::Owl,
    ];

    /// A level that does not exist gives the nearest that does.
    pub fn at_level(level: u8) -> Self {
        Self::ALL[usize::from(level).clamp(1, Self::ALL.len()) - 1]
    }

    /// From 1.
    pub fn level(self) -> u8 {
        self as u8 + 1
    }
}
