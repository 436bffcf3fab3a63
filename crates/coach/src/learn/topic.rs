use crate::farm::Animal;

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

    /// The animal that lives at the chapter's place on the map, and cheers in its lessons.
    pub fn teacher(self) -> Animal {
        match self {
            Self::Rows => Animal::Chick,
            Self::Threes => Animal::Duck,
            Self::Forks => Animal::Cow,
            Self::Rules => Animal::Goat,
            Self::Renju => Animal::Owl,
        }
    }
}

impl Topic {
    /// In the order of the course.
    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::ALL.iter().flat_map(|chapter| chapter.topics()).copied()
    }

    /// Its place in the course, from 1.
    pub fn number(self) -> usize {
        Self::all().take_while(|&earlier| earlier != self).count() + 1
    }

    /// The lesson after it.
    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    pub fn chapter(self) -> Chapter {
        let mut chapters = Chapter::ALL.iter().copied();
        chapters.find(|chapter| chapter.topics().contains(&self)).unwrap_or(Chapter::Rows)
    }
}
