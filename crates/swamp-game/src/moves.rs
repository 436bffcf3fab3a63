use swamp_board::{Area, Colour, Start};

/// Where a piece is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    /// Behind its start.
    Bank,
    /// On the board.
    Area(Area),
    /// Ashore behind its goal.
    Home,
}

impl Spot {
    /// The area, if the spot is on the board.
    pub fn area(self) -> Option<Area> {
        match self {
            Self::Area(area) => Some(area),
            Self::Bank | Self::Home => None,
        }
    }
}

/// One piece's way to a touching spot, or its leap over another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    /// Where the piece stands.
    pub from: Spot,
    /// Where it goes.
    pub to: Spot,
}

/// What a player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Picks a start, which fixes the others'.
    Start(Start),
    /// Moves a piece.
    Step(Step),
    /// Hands the turn on.
    EndTurn,
    /// Lets those who are not home race on for the next place.
    PlayOn,
}

impl Move {
    /// The step, if the move is one.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Start(_) | Self::EndTurn | Self::PlayOn => None,
        }
    }
}

/// Why a move is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum RaceRefusal {
    #[error("the game is over")]
    GameOver,
    #[error("a start must be chosen first")]
    NoStart,
    #[error("the starts are already chosen")]
    StartChosen,
    #[error("the player has no piece there that can move")]
    NoPiece,
    #[error("all the dice are used")]
    DiceUsed,
    #[error("no die left shows {0:?}")]
    NoDie(Colour),
    #[error("the areas do not touch")]
    NotTouching,
    #[error("from the bank a piece steps onto an edge area of its start")]
    NotOnStart,
    #[error("a piece steps ashore only from an edge area of its goal")]
    NotAtGoal,
    #[error("a piece cannot go back to the bank")]
    BackToBank,
    #[error("the player's own piece is there")]
    OwnPiece,
    #[error("a piece on the bank cannot change places")]
    SwapFromBank,
    #[error("a turn has only one leap")]
    LeapUsed,
    #[error("a leap ends on an empty area")]
    LeapOntoPiece,
    #[error("no place is left to play on for")]
    NoPlaceToPlayFor,
}
