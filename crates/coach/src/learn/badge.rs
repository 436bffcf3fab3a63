/// Something to collect. What earns one is never lost, so neither is the badge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Badge {
    FirstLesson,
    FirstWin,
    Chapter,
    Puzzles,
    Week,
    Month,
    Course,
    Farm,
}

impl Badge {
    /// Roughly in the order that they are earned.
    pub const ALL: [Self; 8] = [
        Self::FirstLesson,
        Self::FirstWin,
        Self::Chapter,
        Self::Puzzles,
        Self::Week,
        Self::Month,
        Self::Course,
        Self::Farm,
    ];

    pub const PUZZLES_TO_SOLVE: usize = 10;
    pub const DAYS_OF_WEEK: usize = 7;
    pub const DAYS_OF_MONTH: usize = 30;
}
