use bondesjakk_core as five;

/// How a game ended, in terms that fit every game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Winner(usize),
    Draw,
}

/// One of the games that the app plays.
#[derive(Debug, Clone)]
pub enum AnyGame {
    Five(five::Game),
}

/// Runs the same code on whichever `game_record::Game` is inside.
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            AnyGame::Five($game) => $body,
        }
    };
}

impl AnyGame {
    pub fn five(setup: five::Setup) -> Self {
        Self::Five(five::Game::new(five::Position::new(setup)))
    }

    pub fn as_five(&self) -> Option<&five::Game> {
        match self {
            Self::Five(game) => Some(game),
        }
    }

    pub fn seats(&self) -> usize {
        match self {
            Self::Five(_) => 2,
        }
    }

    /// The seat whose turn it is, counted from 0 in order of play; none once the game is over.
    pub fn seat_to_move(&self) -> Option<usize> {
        self.ending().is_none().then(|| match self {
            Self::Five(game) => game.position().to_move().index(),
        })
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Five(game) => {
                let winner = game.position().outcome()?.winner();
                Some(winner.map_or(Ending::Draw, |mark| Ending::Winner(mark.index())))
            }
        }
    }

    /// How many moves led to the position.
    pub fn ply(&self) -> usize {
        with_game!(self, game => game.ply())
    }

    /// How many moves there are, those that can be redone included.
    pub fn line_len(&self) -> usize {
        with_game!(self, game => game.line_len())
    }

    pub fn has_moves(&self) -> bool {
        with_game!(self, game => !game.record().is_empty())
    }

    /// The comment on the position.
    pub fn comment(&self) -> Option<&str> {
        with_game!(self, game => game.record().comment(game.current()))
    }

    /// A move as it could be typed, to show how.
    pub fn example_move(&self) -> String {
        match self {
            Self::Five(game) => match game.position().setup().size() {
                five::BoardSize::UNBOUNDED => "3,-2".into(),
                size => five::cell_name(size.centre(), size),
            },
        }
    }

    pub(crate) fn go_to_end_of_main_line(&mut self) {
        with_game!(self, game => game.go_to_end_of_main_line());
    }

    pub(crate) fn go_to(&mut self, ply: usize) {
        with_game!(self, game => game.go_to(ply));
    }

    /// A fresh game of the same kind.
    pub(crate) fn again(&self) -> Self {
        match self {
            Self::Five(game) => Self::five(game.position().setup()),
        }
    }
}
