//! Between a table and the protocol's words for it. Neither the dice's seed nor a program's path
//! ever leaves here.

use std::time::Duration;

use bondesjakk_core::{BoardSize, Rule, Setup, cell_name, parse_cell};
use club::{Fouls, Opening, Rules};
use swamp_board::Players;
use swamp_game::RaceRules;
use table::{Control, Game, GameKind, Handicap, Player, Table, TimeControl};

use crate::features::{Feature, Features};
pub use crate::id::new_id;
use crate::messages::{self, Board, Presence};

/// What the others see in place of another engine's name, which is that of a file.
const PROGRAM: &str = "Gomocup";

/// What a program must be able to do to play the table's game by its own rules.
pub fn features_for(table: &Table) -> Features {
    let race = table.game().race_view();
    let is_played_on =
        |view: swamp_game::View| view.finishers().count() > usize::from(view.is_over());
    let needs = [
        (Feature::CaroExact, table.game().setup().map(Setup::rule) == Some(Rule::CaroExact)),
        (Feature::Handicap, table.handicap().is_some()),
        (Feature::Lively, race.is_some_and(|view| view.rules() == RaceRules::Lively)),
        (Feature::FourSeats, race.is_some_and(|view| view.players() == Players::Four)),
        (Feature::PlayOn, race.is_some_and(is_played_on)),
    ];
    needs.into_iter().filter(|&(_, is_needed)| is_needed).map(|(feature, _)| feature).collect()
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
        Control::Program(_) => (PROGRAM.into(), Some(kind.top_animal_level())),
    };
    messages::Seat {
        name,
        number: player.number,
        wins: player.wins,
        level,
        presence,
        chat,
        elsewhere: false,
        phone: false,
    }
}

pub fn player_of(seat: &messages::Seat, kind: GameKind) -> Player {
    let control = seat.level.map_or(Control::Person, Control::Computer).fitted_to(kind);
    Player { wins: seat.wins, control, ..Player::new(seat.number, &seat.name) }
}

/// A game for the next at a table. `stays` gives, for each of its seats, the seat that the person has now.
pub fn offer_of(table: &Table, stays: &[Option<usize>]) -> messages::Offer {
    let seat = |(player, &was)| {
        let messages::Seat { name, level, .. } =
            seat_of(player, table.kind(), Presence::Free, true);
        messages::OfferedSeat { name, level, was }
    };
    let seats = table.players().iter().zip(stays).map(seat).collect();
    messages::Offer { game: game_of(table, 0), seats }
}

/// With dice of our own. None if there can be no such game.
pub fn offered_table(offer: &messages::Offer) -> Option<Table> {
    let seat = |(offered, number): (&messages::OfferedSeat, u8)| {
        let player = Player::new(number, &offered.name);
        messages::Seat {
            level: offered.level,
            ..seat_of(&player, GameKind::Five, Presence::Free, true)
        }
    };
    let seats: Vec<_> = offer.seats.iter().zip(1..=u8::MAX).map(seat).collect();
    table_of(&messages::Game { draws: 0, ..offer.game.clone() }, &seats)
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
