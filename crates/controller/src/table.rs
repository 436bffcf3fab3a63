use crate::{AnyGame, Control, Ending, Player};

/// A game, its players and their running score: all that a save file holds.
#[derive(Debug, Clone)]
pub struct Table {
    pub(crate) game: AnyGame,
    /// One for each seat, in order of play.
    pub(crate) players: Vec<Player>,
    pub(crate) earlier_draws: u32,
}

impl Table {
    /// Seats `players` in order; unnamed players take any seats left over.
    pub fn new(game: AnyGame, players: impl IntoIterator<Item = Player>) -> Self {
        let mut given = players.into_iter();
        let seats = 1..=game.seats() as u8;
        let players = seats.map(|number| given.next().unwrap_or(Player::new(number, ""))).collect();
        Self { game, players, earlier_draws: 0 }
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player_to_move(&self) -> Option<&Player> {
        self.players.get(self.game.seat_to_move()?)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.player_to_move().is_some_and(|player| !player.is_person())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.player_to_move().is_some_and(Player::is_person)
    }

    /// Whether each player can play this game.
    pub fn can_seat(game: &AnyGame, players: &[Player]) -> bool {
        players.iter().all(|player| match player.control {
            Control::Person => true,
            Control::Computer(level) => {
                (1..=AnyGame::top_level(game.as_swamp().is_some())).contains(&level)
            }
            Control::Program(_) => game.as_five().is_some(),
        })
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
    }

    /// The next game, with everybody one seat on and the score carried over.
    pub(crate) fn rematch(&self) -> Self {
        let mut players = self.players.clone();
        for (seat, player) in players.iter_mut().enumerate() {
            player.wins = self.wins(seat);
        }
        players.rotate_left(1);
        Self { game: self.game.again(), players, earlier_draws: self.draws() }
    }
}

impl Default for Table {
    fn default() -> Self {
        Self::new(AnyGame::five(Default::default()), [])
    }
}
