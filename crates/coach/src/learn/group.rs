/// Puzzles of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    WinIn(usize),
    Defend,
    /// The wins that reviews have found missed.
    Own,
}

impl Group {
    /// Those that come with the app, from the easiest.
    pub fn bundled() -> impl Iterator<Item = Self> {
        [Self::WinIn(1), Self::WinIn(2), Self::Defend].into_iter().chain((3..=8).map(Self::WinIn))
    }
}
