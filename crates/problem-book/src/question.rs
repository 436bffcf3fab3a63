/// Which squares a problem asks the pupil to mark. They are the side to move's, but for fouls, which are X's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// The problem's comment says, and its labels may give the choices.
    InComment,
    /// Those that make an open three.
    OpenThrees,
    /// Those that turn a forbidden square into one that makes an open four.
    RevivedThrees,
    /// Those that make a three that is not open.
    ClosedThrees,
    /// Those that make an open four.
    OpenFours,
    /// Those that make a four that is not open.
    ClosedFours,
    /// Those that are forbidden.
    Fouls,
    /// Those that are forbidden as a double three.
    DoubleThrees,
    /// Those that are forbidden as a double four.
    DoubleFours,
    /// Those that are forbidden as an overline.
    Overlines,
    /// Those that stop a four whose block would be forbidden.
    TrapDefences,
    /// Those that threaten to win by fours.
    ThreatsOfFours,
    /// Those that threaten a four-three.
    ThreatsOfFourThree,
    /// Those that threaten a double four.
    ThreatsOfDoubleFour,
    /// Those that stop a win by fours.
    DefencesToFours,
    /// Those that stop a win by fours with a four of one's own on the way.
    CountersToFours,
    /// Those that make two threats at once.
    DoubleThreats,
    /// Those that stop two threats at once.
    DoubleDefences,
    /// Those that win with a four-three on the next move.
    FourThreesInTwo,
}
