//! Between a table and the protocol's words for it. Neither the dice's seed nor a program's path
//! ever leaves here.

use std::time::Duration;

use bondesjakk_core::{BoardSize, Rule, Setup, cell_name, parse_cell};
use club::{Fouls, Opening, Rules};
use swamp_board::Players;
use swamp_game::RaceRules;
use table::{Control, Game, GameKind, Handicap, Player, Table, TimeControl};

use crate::messages::{self, Board, Presence};

/// What the others see in place of another engine's name, which is that of a file.
const PROGRAM: &str = "Gomocup";

/// The version that adds Swamp's lively rules, a fourth seat, and playing on for second place.
pub const LIVELY_VERSION: u32 = 4;

/// An id that every JSON reader keeps exactly.
pub fn new_id() -> u64 {
    rand::random::<u64>() >> 11
}

/// The oldest version of the protocol that can describe the table's game.
pub fn version_for(table: &Table) -> u32 {
    let is_new_race = |view: swamp_game::View| {
        let is_played_on = view.finishers().count() > usize::from(view.is_over());
        view.rules() == RaceRules::Lively || view.players() == Players::Four || is_played_on
    };
    match table.game().setup().map(Setup::rule) {
        _ if table.game().race_view().is_some_and(is_new_race) => LIVELY_VERSION,
        _ if table.handicap().is_some() => 3,
        None | Some(Rule::Freestyle | Rule::Exact | Rule::Caro | Rule::Renju) => 1,
        Some(Rule::CaroExact) => 2,
    }
}

pub fn game_of(table: &Table, id: u64) -> messages::Game {
    let board = match table.game() {
        Game::Five(game) => {
            let (setup, rules) = (game.position().board().setup(), game.position().rules());
            Board::Five {
                size: setup.size().side(),
                rule: setup.rule().key().into(),
                length: setup.length(),
                opening: rules.opening.key().into(),
                fouls_lose: rules.fouls == Fouls::Lose,
            }
        }
        Game::Swamp { game, number } => {
            let rules = game.position().view().rules();
            Board::Swamp {
                hexes: table::race_text::hex_words(game.position()),
                number: *number,
                rules: (rules != RaceRules::Classic).then(|| rules.key().into()),
            }
        }
    };
    let seconds = |time: Duration| time.as_secs() as u32;
    let clock =
        table.time_control().map(|control| [control.initial, control.increment].map(seconds));
    messages::Game { id, board, clock, draws: table.earlier_draws(), handicap: handicap_of(table) }
}

fn handicap_of(table: &Table) -> Option<messages::Handicap> {
    let (Handicap { seat, help, .. }, size) = (table.handicap()?, table.game().setup()?.size());
    let marks = table.extra_marks().into_iter().map(|cell| cell_name(cell, size)).collect();
    Some(messages::Handicap { seat, marks, help })
}

fn with_handicap(table: Table, sent: &messages::Handicap) -> Option<Table> {
    let size = table.game().setup()?.size();
    let marks = sent.marks.len().try_into().ok()?;
    let cells: Option<Vec<_>> = sent.marks.iter().map(|name| parse_cell(name, size)).collect();
    table.with_handicap_on(Handicap { seat: sent.seat, marks, help: sent.help }, &cells?).ok()
}

/// The table that a host has described, with no moves. None if there can be no such game.
pub fn table_of(sent: &messages::Game, seats: &[messages::Seat]) -> Option<Table> {
    let game = match &sent.board {
        Board::Five { size, rule, length, opening, fouls_lose } => {
            let size = size.map_or(Ok(BoardSize::UNBOUNDED), BoardSize::square).ok()?;
            let board = bondesjakk_core::Position::new(
                Setup::new(size, Rule::from_key(rule)?, *length).ok()?,
            );
            let rules = Rules::new(
                Opening::from_key(opening)?,
                if *fouls_lose { Fouls::Lose } else { Fouls::Refused },
            );
            Game::Five(club::Game::new(club::Position::new(board, rules).ok()?))
        }
        Board::Swamp { hexes, number, rules } => {
            let rules = rules.as_deref().map_or(Some(RaceRules::Classic), RaceRules::from_key)?;
            // Our own seed rolls only if the game is played on after the table has closed.
            let race =
                table::race_text::race(hexes, rand::random(), &[], seats.len(), rules).ok()?;
            let number = number
                .filter(|&number| swamp_board::Board::numbered(number) == *race.view().board());
            Game::Swamp { game: swamp_game::Game::new(race), number }
        }
    };
    let (kind, fits) = (game.kind(), game.seats() == seats.len());
    let table = Table::new(game, seats.iter().map(|seat| player_of(seat, kind)));
    let seconds = |seconds: u32| Duration::from_secs(seconds.into());
    let clock = sent.clock.map(|[initial, increment]| TimeControl {
        initial: seconds(initial),
        increment: seconds(increment),
    });
    let rules = table.rules();
    let table = fits.then(|| table.with_earlier_draws(sent.draws).with_rules(rules, clock))?;
    match &sent.handicap {
        Some(handicap) => with_handicap(table, handicap),
        None => Some(table),
    }
}

pub fn seat_of(player: &Player, kind: GameKind, presence: Presence, chat: bool) -> messages::Seat {
    let (name, level) = match player.control {
        Control::Person => (player.name.clone(), None),
        Control::Computer(level) => (player.name.clone(), Some(level)),
        Control::Program(_) => (PROGRAM.into(), Some(kind.top_level())),
    };
    messages::Seat { name, number: player.number, wins: player.wins, level, presence, chat }
}

pub fn player_of(seat: &messages::Seat, kind: GameKind) -> Player {
    let control = seat.level.map_or(Control::Person, Control::Computer).fitted_to(kind);
    Player { wins: seat.wins, control, ..Player::new(seat.number, &seat.name) }
}

/// Those of the turns that have begun. After a takeback the record knows more.
pub fn rolls_of(table: &Table) -> Vec<String> {
    let Game::Swamp { game, .. } = table.game() else { return Vec::new() };
    let view = game.position().view();
    let turns_begun = view.start(0).map_or(0, |_| view.turn() + 1);
    table::race_text::roll_words(game.position()).take(turns_begun).collect()
}

pub fn milliseconds_of(table: &Table) -> Vec<u64> {
    let players = table.players().iter().filter(|_| table.time_control().is_some());
    players.map(|player| player.time_left.as_millis() as u64).collect()
}

pub fn shared_length(a: &[String], b: &[String]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// The table with only the moves that led to its position, and no notes. None if the players could
/// not have made them all, as with edits, or set-up marks that are no handicap's.
pub fn fit_to_host(table: &Table) -> Option<Table> {
    let game = match table.game() {
        Game::Five(game) => {
            let mut line = club::Game::new(game.start());
            let board = line.position().board();
            let is_empty = *board == bondesjakk_core::Position::new(board.setup());
            if !is_empty && table.extra_marks().is_empty() {
                return None;
            }
            for played in game.history() {
                line.position().seat_entitled_to(played)?;
                line.play(played).ok()?;
            }
            Game::Five(line)
        }
        Game::Swamp { game, number } => {
            let mut line = swamp_game::Game::new(game.start());
            game.history().try_for_each(|played| line.play(played)).ok()?;
            Game::Swamp { game: line, number: *number }
        }
    };
    let fitted = table.clone().with_game(game);
    (fitted.ending().is_none() && fitted.game().step() < messages::MAX_STEPS).then_some(fitted)
}
