use bondesjakk_core as five;
use swamp_board::{Board, Players};
use swamp_game::{Race, Rolls};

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
    Swamp {
        game: swamp_game::Game,
        /// The number that deals this board, if it is known.
        number: Option<u64>,
    },
}

/// Runs the same code on whichever `game_record::Game` is inside.
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            AnyGame::Five($game) => $body,
            AnyGame::Swamp { game: $game, .. } => $body,
        }
    };
}

impl AnyGame {
    pub fn five(setup: five::Setup) -> Self {
        Self::Five(five::Game::new(five::Position::new(setup)))
    }

    pub fn swamp(number: u64, players: Players, dice_seed: u64) -> Self {
        let race = Race::new(Board::numbered(number), players, Rolls::new(dice_seed));
        Self::Swamp { game: swamp_game::Game::new(race), number: Some(number) }
    }

    /// A board number that is short enough to remember.
    pub fn any_board_number() -> u64 {
        rand::random_range(1..1_000_000)
    }

    pub fn as_five(&self) -> Option<&five::Game> {
        match self {
            Self::Five(game) => Some(game),
            Self::Swamp { .. } => None,
        }
    }

    pub fn as_swamp(&self) -> Option<&swamp_game::Game> {
        match self {
            Self::Swamp { game, .. } => Some(game),
            Self::Five(_) => None,
        }
    }

    pub fn seats(&self) -> usize {
        match self {
            Self::Five(_) => 2,
            Self::Swamp { game, .. } => game.position().view().players().count(),
        }
    }

    /// The computer's highest level.
    pub fn top_level(of_swamp: bool) -> u8 {
        if of_swamp {
            swamp_game::Level::ALL.len() as u8
        } else {
            bondesjakk_engine::Level::TOP.number()
        }
    }

    /// The seat whose turn it is, counted from 0 in order of play; none once the game is over.
    pub fn seat_to_move(&self) -> Option<usize> {
        self.ending().is_none().then(|| match self {
            Self::Five(game) => game.position().to_move().index(),
            Self::Swamp { game, .. } => game.position().view().seat(),
        })
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Five(game) => {
                let winner = game.position().outcome()?.winner();
                Some(winner.map_or(Ending::Draw, |mark| Ending::Winner(mark.index())))
            }
            Self::Swamp { game, .. } => game.position().view().winner().map(Ending::Winner),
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

    /// Whether there are moves or set-up marks.
    pub fn has_moves(&self) -> bool {
        with_game!(self, game => !game.record().is_empty())
            || self.as_five().is_some_and(|game| !game.position().board().is_empty())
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
                size if size.side() > Some(26) => "h8".into(),
                size => five::cell_name(size.centre(), size),
            },
            Self::Swamp { game, .. } => {
                let view = game.position().view();
                let step =
                    view.steps().next().map_or(swamp_game::Move::EndTurn, swamp_game::Move::Step);
                if view.start(0).is_none() {
                    "start-c5".into()
                } else {
                    swamp_game::move_name(step, view.board())
                }
            }
        }
    }

    pub(crate) fn go_to_end_of_main_line(&mut self) {
        with_game!(self, game => game.go_to_end_of_main_line());
    }

    pub(crate) fn go_to(&mut self, ply: usize) {
        with_game!(self, game => game.go_to(ply));
    }

    /// A fresh game on the same board.
    pub(crate) fn again(&self) -> Self {
        match self {
            Self::Five(game) => Self::five(game.position().setup()),
            Self::Swamp { game, number } => {
                let view = game.position().view();
                let race =
                    Race::new(view.board().clone(), view.players(), Rolls::new(rand::random()));
                Self::Swamp { game: swamp_game::Game::new(race), number: *number }
            }
        }
    }
}
