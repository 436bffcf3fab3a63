use std::time::Duration;

use crate::{AnyGame, Choices, Ending, Opening, Player};

/// Without an increment it is sudden death.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

/// A game, its players and their running score: all that a save file holds.
#[derive(Debug, Clone)]
pub struct Table {
    pub(crate) game: AnyGame,
    /// One for each seat, in order of play.
    pub(crate) players: Vec<Player>,
    pub(crate) earlier_draws: u32,
    pub(crate) opening: Opening,
    pub(crate) choices: Choices,
    pub(crate) time_control: Option<TimeControl>,
}

impl Table {
    /// Seats `players` in order; unnamed players take any seats left over. A computer that cannot
    /// play the game becomes the nearest that can, or the table could not be saved and opened.
    pub fn new(game: AnyGame, players: impl IntoIterator<Item = Player>) -> Self {
        let mut given = players.into_iter();
        let seats = 1..=game.seats() as u8;
        let mut players: Vec<_> =
            seats.map(|number| given.next().unwrap_or(Player::new(number, ""))).collect();
        for player in &mut players {
            player.control = player.control.fitted(game.as_swamp().is_some());
        }
        Self {
            game,
            players,
            earlier_draws: 0,
            opening: Opening::Free,
            choices: Choices::default(),
            time_control: None,
        }
    }

    /// Sets the opening and the clocks of a new game, as far as they fit it.
    pub fn with_club_rules(mut self, opening: Opening, time_control: Option<TimeControl>) -> Self {
        if let Some(game) = self.game.as_five() {
            self.opening =
                if opening.fits(game.position().setup()) { opening } else { Opening::Free };
            self.time_control = time_control;
            self.players.iter_mut().for_each(|player| {
                player.time_left = time_control.map_or(Duration::ZERO, |control| control.initial)
            });
        }
        self
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player_to_move(&self) -> Option<&Player> {
        self.players.get(self.seat_to_act()?)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.player_to_move().is_some_and(|player| !player.is_person())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.player_to_move().is_some_and(Player::is_person)
    }

    /// Whether each player can play this game.
    pub fn can_seat(game: &AnyGame, players: &[Player]) -> bool {
        let is_swamp = game.as_swamp().is_some();
        players.iter().all(|player| player.control.fitted(is_swamp) == player.control)
    }

    /// A seat's wins, this game included.
    pub fn wins(&self, seat: usize) -> u32 {
        let now = self.game.ending() == Some(Ending::Winner(seat));
        self.players[seat].wins.saturating_add(now.into())
    }

    /// The draws, this game included.
    pub fn draws(&self) -> u32 {
        self.earlier_draws.saturating_add((self.game.ending() == Some(Ending::Draw)).into())
    }

    pub fn show_end_of_main_line(&mut self) {
        self.game.go_to_end_of_main_line();
    }

    /// A new game of the same kind, with the same players and no score.
    pub fn afresh(&self) -> Self {
        let game = match self.game.as_swamp() {
            Some(game) => AnyGame::swamp(
                AnyGame::any_board_number(),
                game.position().view().players(),
                rand::random(),
            ),
            None => self.game.again(),
        };
        Self::new(game, self.players.iter().map(|player| Player { wins: 0, ..player.clone() }))
            .with_club_rules(self.opening, self.time_control)
    }

    /// The next game, with everybody one seat on and the score carried over.
    pub(crate) fn rematch(&self) -> Self {
        let mut players = self.players.clone();
        for (seat, player) in players.iter_mut().enumerate() {
            player.wins = self.wins(seat);
        }
        // After a swap the other player already sits first, and opens next.
        if self.choices.swapped != Some(true) {
            players.rotate_left(1);
        }
        Self { earlier_draws: self.draws(), ..Self::new(self.game.again(), players) }
            .with_club_rules(self.opening, self.time_control)
    }
}

impl Default for Table {
    fn default() -> Self {
        Self::new(AnyGame::five(Default::default()), [])
    }
}
