use std::sync::Arc;
use std::time::Duration;

use bondesjakk_core::{Mark, NodeId};
use club::{Fouls, Rules};
use game_record::Sign;

use crate::change::Details;
use crate::clocks::{ClockHistory, TimeControl};
use crate::five::under_rules;
use crate::game::Game;
use crate::handicap::Handicap;
use crate::kind::{Ending, GameKind};
use crate::main_line::MainLine;
use crate::player::Player;

/// A game, its players and their running score. It changes only through [`apply`](Self::apply).
///
/// A player keeps one seat for the whole game. The first begins with X, and a swap changes the sides,
/// not the seats.
#[derive(Debug, Clone)]
pub struct Table {
    pub(crate) game: Game,
    pub(crate) players: Vec<Player>,
    pub(crate) earlier_draws: u32,
    pub(crate) time_control: Option<TimeControl>,
    pub(crate) handicap: Option<Handicap>,
    pub(crate) details: Arc<Details>,
    pub(crate) main_line: MainLine,
    pub(crate) bookmark: Option<NodeId>,
    pub(crate) clock_history: ClockHistory,
}

/// Making one.
impl Table {
    /// Seats `players` in order; unnamed players take any seats left over. A computer that cannot
    /// play the game becomes the nearest that can, or the table could not be saved and opened.
    pub fn new(game: Game, players: impl IntoIterator<Item = Player>) -> Self {
        let mut given = players.into_iter();
        let seats = 1..=game.seats() as u8;
        let mut players: Vec<_> =
            seats.map(|number| given.next().unwrap_or(Player::new(number, ""))).collect();
        for player in &mut players {
            player.control = player.control.fitted_to(game.kind());
        }
        Self {
            main_line: MainLine::of(&game),
            bookmark: None,
            clock_history: ClockHistory { step: game.step(), ..ClockHistory::default() },
            game,
            players,
            earlier_draws: 0,
            time_control: None,
            handicap: None,
            details: Arc::default(),
        }
    }

    /// Sets the rules and the clocks of a new game, as far as they fit it.
    pub fn with_rules(mut self, rules: Rules, time_control: Option<TimeControl>) -> Self {
        let Some(game) = self.game.club_game() else { return self };
        if game.position().rules() != rules {
            let (marks, _) = club::board_tree(game);
            let fallbacks = [
                Rules::new(rules.opening, Fouls::Refused),
                Rules::new(club::Opening::Free, rules.fouls),
            ];
            let mut choices = [rules].into_iter().chain(fallbacks).chain([Rules::default()]);
            if let Some(game) = choices.find_map(|rules| under_rules(&marks, rules)) {
                self = self.with_game(Game::Five(game));
            }
        }
        self.time_control = time_control;
        for player in &mut self.players {
            player.time_left = time_control.map_or(Duration::ZERO, |control| control.initial);
        }
        self
    }

    /// The same players and clocks at another game with as many seats. The handicap stays if that
    /// game begins with its marks.
    pub fn with_game(self, game: Game) -> Self {
        let table = Self {
            earlier_draws: self.earlier_draws,
            time_control: self.time_control,
            details: self.details,
            ..Self::new(game, self.players)
        };
        let Some(handicap) = self.handicap else { return table };
        table.clone().with_placed_handicap(handicap).unwrap_or(table)
    }

    /// Leaves the players' times as they are.
    pub fn with_time_control(self, time_control: Option<TimeControl>) -> Self {
        Self { time_control, ..self }
    }

    pub fn with_earlier_draws(self, earlier_draws: u32) -> Self {
        Self { earlier_draws, ..self }
    }

    pub fn with_details(self, details: Details) -> Self {
        Self { details: details.into(), ..self }
    }

    /// What the store keeps beside the text of a save file.
    pub fn with_history(self, bookmark: Option<NodeId>, clock_history: ClockHistory) -> Self {
        Self { bookmark, clock_history, ..self }
    }

    /// With signs such as `?!` after the moves that lead to these positions.
    pub fn with_signs(mut self, signs: impl IntoIterator<Item = (NodeId, Sign)>) -> Self {
        signs.into_iter().for_each(|(id, sign)| self.game.set_sign(id, sign));
        self
    }

    /// A new game of the same kind, with the same players, and with no score and no handicap.
    pub fn afresh(&self) -> Self {
        let players = self.players.iter().map(|player| Player { wins: 0, ..player.clone() });
        let table = match &self.game {
            Game::Swamp { game, .. } => {
                let (view, number) = (game.position().view(), Game::any_board_number());
                let game =
                    Game::swamp_with_rules(number, view.players(), rand::random(), view.rules());
                Self::new(game, players)
            }
            other @ Game::Five(_) => Self::new(other.again(rand::random()), players),
        };
        table.with_rules(self.rules(), self.time_control)
    }

    /// The next game, with everybody one seat on and the score and the handicap carried over.
    pub fn rematch(&self, dice_seed: u64) -> Self {
        let mut players = self.players.clone();
        for (seat, player) in players.iter_mut().enumerate() {
            player.wins = self.wins(seat);
        }
        players.rotate_left(1);
        let mut table = Self::new(self.game.again(dice_seed), players);
        table.earlier_draws = self.draws();
        let table = table.with_rules(self.rules(), self.time_control);
        let Some(handicap) = self.handicap else { return table };
        let handicap = Handicap { seat: 1 - handicap.seat, ..handicap };
        // It fitted the same board and rules a game ago.
        table.clone().with_handicap(handicap).unwrap_or(table)
    }
}

/// Reading one.
impl Table {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn kind(&self) -> GameKind {
        self.game.kind()
    }

    pub fn rules(&self) -> Rules {
        self.game.club_game().map(|game| game.position().rules()).unwrap_or_default()
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    pub fn earlier_draws(&self) -> u32 {
        self.earlier_draws
    }

    pub fn main_line(&self) -> MainLine {
        self.main_line
    }

    /// Whether the main line has ended, wherever the players are looking.
    pub fn is_finished(&self) -> bool {
        self.main_line.ending.is_some()
    }

    /// Whether it has a clock, a handicap or a computer, and so is a game to be played out.
    pub fn is_contest(&self) -> bool {
        self.time_control.is_some()
            || self.handicap.is_some()
            || !self.players.iter().all(Player::is_person)
    }

    /// Where play stood when a study began.
    pub fn bookmark(&self) -> Option<NodeId> {
        self.bookmark
    }

    pub fn clock_history(&self) -> &ClockHistory {
        &self.clock_history
    }

    /// What each seat has left.
    pub fn times(&self) -> Vec<Duration> {
        self.players.iter().map(|player| player.time_left).collect()
    }

    /// What the clocks should show if play goes on from the position.
    pub fn times_at_position(&self) -> Vec<Duration> {
        let increment = self.time_control.map_or(Duration::ZERO, |control| control.increment);
        self.clock_history.times_at(&self.game, self.times(), increment)
    }

    /// The computer that has a move to make or a draw to answer.
    pub fn awaited_computer(&self) -> Option<usize> {
        let awaited = [self.game.seat_offered_draw(), self.game.seat_to_act()];
        awaited.into_iter().flatten().find(|&seat| !self.players[seat].is_person())
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    /// By seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seat that holds a side in the position.
    pub fn seat_of(&self, side: Mark) -> usize {
        self.game.club_game().map_or(side.index(), |game| game.position().seat_of(side))
    }

    pub fn player_of(&self, side: Mark) -> &Player {
        &self.players[self.seat_of(side)]
    }

    /// X and then O, or the racers by seat.
    pub fn players_by_side(&self) -> Vec<Player> {
        let mut players = self.players.clone();
        players.rotate_left(self.seat_of(Mark::X));
        players
    }

    /// Who must act. In an opening that is not always the one whose mark comes next.
    pub fn seat_to_act(&self) -> Option<usize> {
        self.game.seat_to_act()
    }

    /// The same for any position of the record.
    pub fn seat_to_act_at(&self, id: NodeId) -> Option<usize> {
        if id == self.main_line.end {
            return self.main_line.seat_to_act;
        }
        if id == self.game.current() {
            return self.game.seat_to_act();
        }
        let mut game = self.game.clone();
        game.go_to_node(id);
        game.seat_to_act()
    }

    /// Who has been offered a draw.
    pub fn seat_offered_draw(&self) -> Option<usize> {
        self.game.seat_offered_draw()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    pub fn player_to_move(&self) -> Option<&Player> {
        self.players.get(self.game.seat_to_act()?)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.player_to_move().is_some_and(|player| !player.is_person())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.player_to_move().is_some_and(Player::is_person)
    }

    /// A seat's wins, this game included.
    pub fn wins(&self, seat: usize) -> u32 {
        let now = self.game.winner() == Some(seat);
        self.players()[seat].wins.saturating_add(now.into())
    }

    /// The draws, this game included.
    pub fn draws(&self) -> u32 {
        self.earlier_draws.saturating_add((self.ending() == Some(Ending::Draw)).into())
    }

    /// Puts a sign after the move of the line that has this number, and adds to its comment.
    pub fn annotate(&mut self, number: usize, sign: Sign, comment: &str) {
        let game = &mut self.game;
        let (step, Some(earlier)) = (game.step(), number.checked_sub(1)) else { return };
        game.go_to_step(game.step_after(earlier) + 1);
        let both: Vec<_> = game.comment().into_iter().chain([comment]).collect();
        game.set_comment(both.join("\n"));
        if let Some(id) = game.club_game().map(club::Game::current) {
            game.set_sign(id, sign);
        }
        game.go_to_step(step);
    }

    pub fn show_end_of_main_line(&mut self) {
        self.game.go_to_node(self.main_line.end);
    }
}

impl Default for Table {
    fn default() -> Self {
        Self::new(Game::five(Default::default()), [])
    }
}
