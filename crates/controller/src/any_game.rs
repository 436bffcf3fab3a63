use bondesjakk_core as five;
use swamp_board::{Board, Players};
use swamp_game::{Race, Rolls};

use crate::games::{Ending, GameKind, example_race_move, example_square};

/// One of the games that the app plays, with only its moves on the board. [`FullGame`](crate::FullGame)
/// has the choices and offers of club play too.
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
        GameKind::swamp_if(of_swamp).top_level()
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
            Self::Five(game) => example_square(game.position().setup().size()),
            Self::Swamp { game, .. } => example_race_move(game),
        }
    }
}
