use bondesjakk_core::{Cell, Mark, NodeId, Setup};
use swamp_board::{Board, Players};
use swamp_game::{Race, RaceRules, Rolls};

use crate::act::Act;
use crate::kind::{Ending, GameKind};
use crate::move_error::MoveError;
use crate::referee::{self, AllowedSeats, Referee, Rehearsal};
use crate::studied::Reading;
use crate::{five, studied, swamp};

/// A game whose record holds every step that decides it.
#[derive(Debug, Clone)]
pub enum Game {
    Five(club::Game),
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
            Game::Five($game) => $body,
            Game::Swamp { game: $game, .. } => $body,
        }
    };
}
pub(crate) use with_game;

/// Making one.
impl Game {
    pub fn five(setup: Setup) -> Self {
        Self::Five(club::Game::new(bondesjakk_core::Position::new(setup).into()))
    }

    /// By the classic rules.
    pub fn swamp(board_number: u64, players: Players, dice_seed: u64) -> Self {
        Self::swamp_with_rules(board_number, players, dice_seed, RaceRules::Classic)
    }

    pub fn swamp_with_rules(
        board_number: u64,
        players: Players,
        dice_seed: u64,
        rules: RaceRules,
    ) -> Self {
        let board = Board::numbered(board_number);
        let race = Race::with_rules(board, players, Rolls::new(dice_seed), rules);
        Self::Swamp { game: swamp_game::Game::new(race), number: Some(board_number) }
    }

    /// A game of marks alone, with no opening rule.
    pub fn from_marks(game: &bondesjakk_core::Game) -> Self {
        Self::Five(club::from_board_game(game.clone()))
    }

    /// A board number that is short enough to remember.
    pub fn any_board_number() -> u64 {
        rand::random_range(1..1_000_000)
    }
}

/// What every game has.
impl Game {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Five(_) => GameKind::Five,
            Self::Swamp { .. } => GameKind::Swamp,
        }
    }

    /// How many steps led to the position.
    pub fn step(&self) -> usize {
        with_game!(self, game => game.ply())
    }

    /// How many steps the line has, those that can be redone included.
    pub fn line_len(&self) -> usize {
        with_game!(self, game => game.line_len())
    }

    /// How many of the steps so far were moves on the board.
    pub fn board_moves(&self) -> usize {
        match self {
            Self::Five(game) => game.position().board_moves(),
            Self::Swamp { game, .. } => game.ply(),
        }
    }

    /// Whether there are moves or set-up marks. A board with only a handicap's marks counts as empty.
    pub fn has_moves(&self) -> bool {
        match self {
            Self::Five(game) => {
                let position = game.position();
                let is_set_up = !position.board().board().is_empty() && !position.has_extra_marks();
                !game.record().is_empty() || is_set_up
            }
            Self::Swamp { game, .. } => !game.record().is_empty(),
        }
    }

    /// Whether a game of five-in-a-row has moves beside its main line.
    pub fn has_variations(&self) -> bool {
        let record = self.club_game().map(|game| game.record());
        record.is_some_and(|record| record.len() > record.main_line().count())
    }

    /// The comment on the position.
    pub fn comment(&self) -> Option<&str> {
        with_game!(self, game => game.record().comment(game.current()))
    }

    /// A first move as it could be typed, to show how.
    pub fn example_move(&self) -> String {
        match self {
            Self::Five(game) => five::example_square(game.position().board().setup().size()),
            Self::Swamp { .. } => "start-c5".into(),
        }
    }

    pub fn seats(&self) -> usize {
        match self {
            Self::Five(_) => 2,
            Self::Swamp { game, .. } => game.position().view().players().count(),
        }
    }

    pub fn race(&self) -> Option<&swamp_game::Game> {
        match self {
            Self::Five(_) => None,
            Self::Swamp { game, .. } => Some(game),
        }
    }

    /// What the players see, in Swamp.
    pub fn race_view(&self) -> Option<swamp_game::View<'_>> {
        Some(self.race()?.position().view())
    }

    /// The seat that has won, also while the others play on for second place.
    pub fn winner(&self) -> Option<usize> {
        match self.ending() {
            Some(Ending::Winner(seat)) => Some(seat),
            Some(Ending::Draw) => None,
            None => self.race_view()?.winner(),
        }
    }

    pub fn seat_to_act(&self) -> Option<usize> {
        with_game!(self, game => Referee::seat_to_act(game.position()))
    }

    /// The winner is given by seat.
    pub fn ending(&self) -> Option<Ending> {
        with_game!(self, game => Referee::ending(game.position()))
    }

    /// The seat that has the right to begin `act`.
    pub fn seat_entitled_to(&self, act: &Act) -> Option<usize> {
        match (self, act.first_club_move()) {
            (Self::Five(game), Some(played)) => game.position().seat_entitled_to(played),
            _ => self.seat_to_act(),
        }
    }

    pub fn go_to_step(&mut self, step: usize) {
        with_game!(self, game => game.go_to(step));
    }

    pub(crate) fn go_to_node(&mut self, id: NodeId) {
        with_game!(self, game => game.go_to_node(id));
    }

    /// The step at which this many moves on the board are made.
    pub fn step_after(&self, board_moves: usize) -> usize {
        self.club_game().map_or(board_moves, |game| club::step_after(game, board_moves))
    }

    pub fn is_in_variation(&self) -> bool {
        with_game!(self, game => game.is_in_variation())
    }

    pub(crate) fn promote(&mut self) {
        with_game!(self, game => game.promote());
    }

    pub(crate) fn delete(&mut self) {
        with_game!(self, game => game.delete());
    }

    pub(crate) fn set_sign(&mut self, id: NodeId, sign: game_record::Sign) {
        if let Self::Five(game) = self {
            game.set_sign(id, Some(sign));
        }
    }

    pub(crate) fn set_comment(&mut self, text: String) {
        with_game!(self, game => game.set_comment(text));
    }

    pub fn read_typed(&self, text: &str, reading: Reading) -> Result<Act, MoveError> {
        Ok(match (self, reading) {
            (Self::Five(game), Reading::AsPlayer) => Act::Five(five::read_typed(game, text)?),
            (Self::Five(game), _) => Act::Five(five::read_studied(game, text, reading)?),
            (Self::Swamp { game, .. }, _) => Act::Swamp(swamp::read_typed(game, text)?),
        })
    }

    pub fn read_square(&self, cell: Cell, reading: Reading) -> Result<Act, MoveError> {
        match (self, reading) {
            (Self::Five(game), Reading::AsPlayer) => Ok(game.position().move_at(cell).into()),
            (Self::Five(game), _) => Ok(Act::Five(studied::marks(game, &[cell], reading))),
            (Self::Swamp { .. }, _) => Err(MoveError::OtherGame),
        }
    }

    /// An engine's line, as far as the opening rule lets it be played.
    pub fn read_line(&self, cells: &[Cell]) -> Result<Act, MoveError> {
        Ok(Act::Five(studied::line_within_rule(
            self.club_game().ok_or(MoveError::OtherGame)?,
            cells,
        )))
    }

    pub(crate) fn rehearse(
        &self,
        act: &Act,
        allowed: &AllowedSeats,
    ) -> Result<Rehearsal, MoveError> {
        match (self, act) {
            (Self::Five(game), Act::Five(moves)) => referee::rehearse(game, moves, allowed),
            (Self::Swamp { game, .. }, Act::Swamp(moves)) => {
                referee::rehearse(game, moves, allowed)
            }
            _ => Err(MoveError::OtherGame),
        }
    }

    pub(crate) fn play(&mut self, act: &Act) -> Result<(), MoveError> {
        match (self, act) {
            (Self::Five(game), Act::Five(moves)) => referee::play(game, moves),
            (Self::Swamp { game, .. }, Act::Swamp(moves)) => referee::play(game, moves),
            _ => Err(MoveError::OtherGame),
        }
    }

    /// The only thing that the player to act can do, if it is no move at all.
    pub fn forced_act(&self) -> Option<Act> {
        match self {
            Self::Swamp { game, .. } if swamp::is_stuck(game) => {
                Some(Act::Swamp(vec![swamp_game::Move::EndTurn]))
            }
            _ => None,
        }
    }

    /// A fresh game on the same board, under the same rules.
    pub fn again(&self, dice_seed: u64) -> Self {
        match self {
            Self::Five(game) => {
                let board = bondesjakk_core::Position::new(game.position().board().setup());
                let start = club::Position::new(board.clone(), game.position().rules());
                Self::Five(club::Game::new(start.unwrap_or_else(|_| board.into())))
            }
            Self::Swamp { game, number } => {
                Self::Swamp { game: swamp::again(game, dice_seed), number: *number }
            }
        }
    }
}

/// What only a game with club rules has; none for the others.
impl Game {
    pub fn club_game(&self) -> Option<&club::Game> {
        match self {
            Self::Five(game) => Some(game),
            Self::Swamp { .. } => None,
        }
    }

    /// The whole tree with only its moves on the board. It takes time in proportion to the record.
    pub fn marks(&self) -> Option<bondesjakk_core::Game> {
        Some(club::board_tree(self.club_game()?).0)
    }

    /// The size, rule and winning length.
    pub fn setup(&self) -> Option<Setup> {
        Some(self.club_game()?.position().board().setup())
    }

    pub fn seat_offered_draw(&self) -> Option<usize> {
        self.club_game()?.position().seat_offered_draw()
    }

    pub fn side_of(&self, seat: usize) -> Option<Mark> {
        Some(self.club_game()?.position().side_of(seat))
    }

    /// Whether the club rules allow a move, which the board may still refuse.
    pub fn check(&self, played: club::Move) -> Result<(), MoveError> {
        let position = self.club_game().ok_or(MoveError::OtherGame)?.position();
        position.check(played).map_err(|why| position.explain(played, why))
    }
}
