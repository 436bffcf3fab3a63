/// A lesson of the course. `assets/lessons.txt` has its positions, under the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Five,
    Gap,
    StopFour,
    StopSplitFour,
    WinFirst,
    MakeFour,
    OpenFour,
    MakeThree,
    StopThree,
    SplitThree,
    StopSplitThree,
    Race,
    Room,
    TwoFours,
    FourThree,
    TwoThrees,
    StopFork,
    Counter,
    Fours,
    Exact,
    Caro,
    Overline,
    DoubleFour,
    DoubleThree,
    FiveBeatsFoul,
    Trap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chapter {
    Rows,
    Threes,
    Forks,
    Rules,
    Renju,
}

impl Chapter {
    pub const ALL: &[Self] = &[Self::Rows, Self::Threes, Self::Forks, Self::Rules, Self::Renju];

    pub fn topics(self) -> &'static [Topic] {
        use Topic::*;
        match self {
            Self::Rows => &[Five, Gap, StopFour, StopSplitFour, WinFirst, MakeFour],
            Self::Threes => {
                &[OpenFour, MakeThree, StopThree, SplitThree, StopSplitThree, Race, Room]
            }
            Self::Forks => &[TwoFours, FourThree, TwoThrees, StopFork, Counter, Fours],
            Self::Rules => &[Exact, Caro],
            Self::Renju => &[Overline, DoubleFour, DoubleThree, FiveBeatsFoul, Trap],
        }
    }
}

impl Topic {
    /// In the order of the course.
    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::ALL.iter().flat_map(|chapter| chapter.topics()).copied()
    }
}
