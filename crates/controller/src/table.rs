use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bondesjakk_core::{Cell, NodeId, cell_name, parse_cells};
use bondesjakk_formats::Detail;
use club::{Fouls, Rules, Swaps};
use game_record::{Position as _, Renaming};

use crate::any_game::AnyGame;
use crate::games::{Ending, FullGame, GameKind};
use crate::opening::{Opening, Stage};
use crate::player::Player;
use crate::refusal::Refused;

/// Without an increment it is sudden death.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

/// What is known about a game, by keys such as `event`, `date` and `round`.
pub type Details = BTreeMap<String, String>;

/// A game, its players and their running score: all that a save file holds.
///
/// Inside, a player keeps one seat for the whole game. The public methods count seats in order of
/// play instead, so in five-in-a-row 0 is whoever holds X in the position that is shown.
#[derive(Debug, Clone)]
pub struct Table {
    game: FullGame,
    seated: Vec<Player>,
    pub(crate) earlier_draws: u32,
    pub(crate) time_control: Option<TimeControl>,
    pub(crate) details: Arc<Details>,
    /// Both are worked out when a view asks, and forgotten at the next change.
    board_game: OnceLock<Arc<BoardGame>>,
    swapped_players: OnceLock<Vec<Player>>,
}

#[derive(Debug)]
struct BoardGame {
    game: AnyGame,
    names: Option<Renaming>,
}

/// Making one.
impl Table {
    /// Seats `players` in order; unnamed players take any seats left over. A computer that cannot
    /// play the game becomes the nearest that can, or the table could not be saved and opened.
    pub fn new(game: AnyGame, players: impl IntoIterator<Item = Player>) -> Self {
        let game = match game {
            AnyGame::Five(game) => {
                let fresh = || club::Game::new(game.position().clone().into());
                FullGame::Five(under_rules(&game, Rules::default()).unwrap_or_else(fresh))
            }
            AnyGame::Swamp { game, number } => FullGame::Swamp { game, number },
        };
        Self::with_full_game(game, players)
    }

    /// As [`new`](Self::new). The first player has the first seat, whichever side it now holds.
    pub fn with_full_game(game: FullGame, players: impl IntoIterator<Item = Player>) -> Self {
        let mut given = players.into_iter();
        let seats = 1..=game.seats() as u8;
        let mut seated: Vec<_> =
            seats.map(|number| given.next().unwrap_or(Player::new(number, ""))).collect();
        for player in &mut seated {
            player.control = player.control.fitted_to(game.kind());
        }
        Self {
            game,
            seated,
            earlier_draws: 0,
            time_control: None,
            details: Arc::default(),
            board_game: OnceLock::new(),
            swapped_players: OnceLock::new(),
        }
    }

    /// Sets the opening and the clocks of a new game, as far as they fit it.
    pub fn with_club_rules(self, opening: Opening, time_control: Option<TimeControl>) -> Self {
        self.with_rules(club::Opening::from(opening).into(), time_control)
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
                *self.game_mut() = FullGame::Five(game);
            }
        }
        self.time_control = time_control;
        for player in self.seated_mut() {
            player.time_left = time_control.map_or(Duration::ZERO, |control| control.initial);
        }
        self
    }

    /// A new game of the same kind, with the same players and no score.
    pub fn afresh(&self) -> Self {
        let players = self.seated.iter().map(|player| Player { wins: 0, ..player.clone() });
        let table = match &self.game {
            FullGame::Swamp { game, .. } => {
                let count = game.position().view().players();
                Self::new(
                    AnyGame::swamp(AnyGame::any_board_number(), count, rand::random()),
                    players,
                )
            }
            other @ FullGame::Five(_) => Self::with_full_game(other.again(rand::random()), players),
        };
        table.with_rules(self.rules(), self.time_control)
    }

    /// The next game, with everybody one seat on and the score carried over.
    pub(crate) fn rematch(&self, dice_seed: u64) -> Self {
        let mut players = self.seated.clone();
        for (seat, player) in players.iter_mut().enumerate() {
            player.wins = self.wins(self.counted(seat));
        }
        players.rotate_left(1);
        let mut table = Self::with_full_game(self.game.again(dice_seed), players);
        table.earlier_draws = self.draws();
        table.with_rules(self.rules(), self.time_control)
    }
}

/// Reading one.
impl Table {
    pub fn full_game(&self) -> &FullGame {
        &self.game
    }

    pub fn kind(&self) -> GameKind {
        self.game.kind()
    }

    /// The game without the choices and offers of club play. After a change, the first call takes
    /// time in proportion to the record; [`full_game`](Self::full_game) takes none.
    pub fn game(&self) -> &AnyGame {
        &self.board_game().game
    }

    pub fn rules(&self) -> Rules {
        self.game.club_game().map(|game| game.position().rules()).unwrap_or_default()
    }

    /// Free also for the openings that only [`rules`](Self::rules) can name.
    pub fn opening(&self) -> Opening {
        Opening::nearest(self.rules().opening)
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    /// In order of play.
    pub fn players(&self) -> &[Player] {
        if !self.game.is_swapped() {
            return &self.seated;
        }
        self.swapped_players.get_or_init(|| self.seated.iter().rev().cloned().collect())
    }

    /// Who must act. In an opening that is not always the one whose mark comes next.
    pub fn seat_to_act(&self) -> Option<usize> {
        self.game.seat_to_act().map(|seat| self.counted(seat))
    }

    /// Who has been offered a draw.
    pub fn seat_offered_draw(&self) -> Option<usize> {
        self.game.seat_offered_draw().map(|seat| self.counted(seat))
    }

    pub fn ending(&self) -> Option<Ending> {
        Some(match self.game.ending()? {
            Ending::Winner(seat) => Ending::Winner(self.counted(seat)),
            Ending::Draw => Ending::Draw,
        })
    }

    pub fn player_to_move(&self) -> Option<&Player> {
        self.seated.get(self.game.seat_to_act()?)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.player_to_move().is_some_and(|player| !player.is_person())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.player_to_move().is_some_and(Player::is_person)
    }

    /// Whether each player can play this game.
    pub fn can_seat(game: &AnyGame, players: &[Player]) -> bool {
        let kind = GameKind::swamp_if(matches!(game, AnyGame::Swamp { .. }));
        players.iter().all(|player| player.can_play(kind))
    }

    /// A seat's wins, this game included.
    pub fn wins(&self, seat: usize) -> u32 {
        let now = self.ending() == Some(Ending::Winner(seat));
        self.players()[seat].wins.saturating_add(now.into())
    }

    /// The draws, this game included.
    pub fn draws(&self) -> u32 {
        self.earlier_draws.saturating_add((self.ending() == Some(Ending::Draw)).into())
    }

    pub fn stage(&self) -> Option<Stage> {
        stage_of(self.game.club_game()?.position())
    }

    /// Whether the opening allows these as the next marks.
    pub fn check_opening(&self, cells: &[Cell]) -> Result<(), Refused> {
        let Some(game) = self.game.club_game() else { return Ok(()) };
        let mut position = game.position().clone();
        for &cell in cells {
            let played = position.move_at(cell);
            match position.play(played) {
                Ok(()) => {}
                Err(club::Refusal::Board(_)) => break,
                Err(_) => {
                    let misfit = || Refused::misfit(played, position.board().setup().size());
                    return Err(stage_of(&position).map_or_else(misfit, Refused::Opening));
                }
            }
        }
        Ok(())
    }

    /// Puts a sign after the move of the line that has this number, and adds to its comment.
    pub fn annotate(&mut self, number: usize, sign: game_record::Sign, comment: &str) {
        let game = self.game_mut();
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
        self.game_mut().go_to_end_of_main_line();
    }
}

/// By the seats that players keep.
impl Table {
    pub(crate) fn seated(&self) -> &[Player] {
        &self.seated
    }

    pub(crate) fn seated_mut(&mut self) -> &mut [Player] {
        self.swapped_players.take();
        &mut self.seated
    }

    pub(crate) fn game_mut(&mut self) -> &mut FullGame {
        self.board_game.take();
        &mut self.game
    }

    /// Turns the game, and the offers among its details. Says whether it could.
    pub(crate) fn turn(&mut self, turn: club::Turn) -> bool {
        let Some(turned) = self.game.club_game().and_then(|game| club::turned(game, turn)) else {
            return false;
        };
        let size = turned.position().board().setup().size();
        *self.game_mut() = FullGame::Five(turned);
        if let Some(offers) = Arc::make_mut(&mut self.details).get_mut(Detail::Offers.key())
            && let Ok(cells) = parse_cells(offers, size)
        {
            let names: Vec<_> =
                cells.into_iter().map(|cell| cell_name(turn.apply(cell, size), size)).collect();
            *offers = names.join(" ");
        }
        true
    }

    /// From a kept seat to its number in order of play, or back.
    pub(crate) fn counted(&self, seat: usize) -> usize {
        if self.game.is_swapped() { 1 - seat } else { seat }
    }

    /// The computer that has a move to make or a draw to answer.
    pub(crate) fn awaited_computer(&self) -> Option<usize> {
        let awaited = [self.game.seat_offered_draw(), self.game.seat_to_act()];
        awaited.into_iter().flatten().find(|&seat| !self.seated[seat].is_person())
    }

    /// The full game's name for a position of [`game`](Self::game).
    pub(crate) fn full_name_of(&self, id: NodeId) -> Option<NodeId> {
        match &self.board_game().names {
            Some(names) => names.old_name(id),
            None => Some(id),
        }
    }

    fn board_game(&self) -> &BoardGame {
        self.board_game.get_or_init(|| {
            Arc::new(match self.game.clone() {
                FullGame::Five(game) => {
                    let (game, names) = club::board_tree(&game);
                    BoardGame { game: AnyGame::Five(game), names: Some(names) }
                }
                FullGame::Swamp { game, number } => {
                    BoardGame { game: AnyGame::Swamp { game, number }, names: None }
                }
            })
        })
    }
}

impl Default for Table {
    fn default() -> Self {
        Self::new(AnyGame::five(Default::default()), [])
    }
}

fn stage_of(position: &club::Position) -> Option<Stage> {
    Stage::nearest(position.stage()?, position.side_of(position.seat_to_act()?))
}

/// None if the rules do not fit the game.
fn under_rules(game: &bondesjakk_core::Game, rules: Rules) -> Option<club::Game> {
    let start = club::Position::new(game.start(), rules).ok()?;
    let line_end = game.line().last().copied().unwrap_or(NodeId::START);
    let (record, line_end) = club::adopt(&start, game.record(), line_end, Swaps::default()).ok()?;
    let mut adopted = club::Game::replay(start, record, line_end).ok()?;
    adopted.go_to(club::step_after(&adopted, game.ply()));
    Some(adopted)
}
