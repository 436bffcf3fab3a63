use bondesjakk_core::{self as board, Cell, Mark};

/// One step of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// The next mark goes in a square.
    Place(Cell),
    /// X takes a square that renju forbids, and loses.
    Foul(Cell),
    /// The side to move places nothing. Two passes running are a draw.
    Pass,
    /// The player who may swap takes this side.
    Take(Mark),
    /// In swap2: two more marks, and the choice goes back.
    PlaceTwo,
    /// How many fifth moves will be offered.
    Declare(u8),
    /// One of the fifth moves to choose from.
    Offer(Cell),
    /// The offer that becomes the fifth move.
    Keep(Cell),
    /// This side offers a draw. It stands until the other answers or moves.
    OfferDraw(Mark),
    /// The offer of a draw is turned down.
    DeclineDraw,
    /// The players agree on a draw.
    Draw,
    /// A side gives up, on its own turn or not.
    Resign(Mark),
    /// A side's clock runs out.
    Timeout(Mark),
    /// In a study: the opening rule is set aside from here on.
    Waive {
        /// Whether the players also exchange sides.
        swap: bool,
    },
    /// An edit: a mark appears.
    Add(Cell, Mark),
    /// An edit: this mark goes.
    Remove(Cell, Mark),
    /// An edit: the other side is to move.
    SwitchTurn,
}

impl Move {
    /// The square, if the side to move gets its mark there.
    pub fn cell(self) -> Option<Cell> {
        self.on_board()?.cell()
    }

    /// What happens on the board; nothing for a choice or an offer.
    pub fn on_board(self) -> Option<board::Move> {
        Some(match self {
            Self::Place(cell) | Self::Keep(cell) => board::Move::Place(cell),
            Self::Foul(cell) => board::Move::Foul(cell),
            Self::Pass | Self::SwitchTurn => board::Move::Pass,
            Self::Draw => board::Move::Draw,
            Self::Resign(mark) => board::Move::Resign(mark),
            Self::Timeout(mark) => board::Move::Timeout(mark),
            Self::Add(cell, mark) => board::Move::Add(cell, mark),
            Self::Remove(cell, mark) => board::Move::Remove(cell, mark),
            Self::Take(_)
            | Self::PlaceTwo
            | Self::Declare(_)
            | Self::Offer(_)
            | Self::OfferDraw(_)
            | Self::DeclineDraw
            | Self::Waive { .. } => return None,
        })
    }

    /// Whether it ends the game at any stage of the opening, and on anybody's turn.
    pub fn breaks_off(self) -> bool {
        matches!(self, Self::Draw | Self::Resign(_) | Self::Timeout(_))
    }

    /// Whether it leaves the game where it was, but for the offer of a draw.
    pub fn is_draw_talk(self) -> bool {
        matches!(self, Self::OfferDraw(_) | Self::DeclineDraw)
    }
}

/// The same move of a game without club rules.
impl From<board::Move> for Move {
    fn from(played: board::Move) -> Self {
        match played {
            board::Move::Place(cell) => Self::Place(cell),
            board::Move::Foul(cell) => Self::Foul(cell),
            board::Move::Pass => Self::Pass,
            board::Move::Draw => Self::Draw,
            board::Move::Resign(mark) => Self::Resign(mark),
            board::Move::Timeout(mark) => Self::Timeout(mark),
            board::Move::Add(cell, mark) => Self::Add(cell, mark),
            board::Move::Remove(cell, mark) => Self::Remove(cell, mark),
        }
    }
}
