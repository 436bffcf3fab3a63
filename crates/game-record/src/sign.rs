/// What a commentator thinks of a move, as books write it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sign {
    Brilliant,
    Good,
    Interesting,
    Doubtful,
    Bad,
    VeryBad,
}

impl Sign {
    /// From the best to the worst.
    pub const ALL: [Self; 6] =
        [Self::Brilliant, Self::Good, Self::Interesting, Self::Doubtful, Self::Bad, Self::VeryBad];

    /// From `!!` to `??`.
    pub fn text(self) -> &'static str {
        ["!!", "!", "!?", "?!", "?", "??"][self as usize]
    }

    /// Reads a [`text`](Self::text).
    pub fn from_text(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|sign| sign.text() == text)
    }
}
