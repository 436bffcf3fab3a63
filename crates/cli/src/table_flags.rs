//! The flags for which game is played, and by whom.

use std::time::Duration;

use clap::{ArgGroup, value_parser};
use club::{Fouls, Opening, Rules};
use save_file::{Flaw, LoadError};
use swamp_board::Players;
use swamp_game::RaceRules;
use table::{Control, Game, Handicap, HandicapError, Player, Table, TimeControl};

use crate::Failure;
use crate::setup_flags::{SetupFlags, opening, race_rules};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    #[value(alias = "five")]
    Bondesjakk,
    Swamp,
}

#[derive(clap::Args)]
#[group(id = "table")]
#[command(group = ArgGroup::new("handicap").args(["extra_marks", "hints"]).multiple(true))]
pub struct TableFlags {
    #[arg(long, default_value = "bondesjakk")]
    game: Kind,
    /// Swamp's board number [default: any]
    #[arg(long, value_name = "N")]
    board: Option<u64>,
    /// Swamp's rules: classic or lively [default: classic]
    #[arg(long, value_name = "RULES", value_parser = race_rules)]
    swamp_rules: Option<RaceRules>,
    /// "human", "farmer" or a computer's level for each seat, such as human,3
    #[arg(long, value_delimiter = ',', value_parser = control)]
    players: Vec<Control>,
    /// free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10
    #[arg(long, default_value = "free", value_parser = opening)]
    opening: Opening,
    /// In renju, a forbidden move loses instead of being refused
    #[arg(long)]
    fouls_lose: bool,
    /// Minutes each, and seconds added a move, such as 5 or 3+2
    #[arg(long, value_parser = clock)]
    clock: Option<TimeControl>,
    /// A player's name; repeat it for each player, in order of play
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// A head start: this many marks, 1 to 4, stand near the centre before the first move
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(Handicap::MAX_MARKS)))]
    extra_marks: Option<u8>,
    /// A head start: one player gets hints and is told of threats, and the other is not
    #[arg(long)]
    hints: bool,
    /// The player who gets the head start, 1 or 2 [default: the first person]
    #[arg(long, value_name = "PLAYER", requires = "handicap")]
    #[arg(value_parser = value_parser!(u8).range(1..=2))]
    handicap_for: Option<u8>,
}

fn control(text: &str) -> Result<Control, &'static str> {
    match text.trim() {
        text if text.eq_ignore_ascii_case("human") => Ok(Control::Person),
        text if text.eq_ignore_ascii_case("farmer") => Ok(Control::FARMER),
        text => {
            text.parse().map(Control::Computer).map_err(|_| "expected human, farmer or a level")
        }
    }
}

fn clock(text: &str) -> Result<TimeControl, &'static str> {
    let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
    match [minutes, seconds].map(|number| number.trim().parse::<u16>().map(u64::from)) {
        [Ok(minutes @ 1..), Ok(seconds)] => Ok(TimeControl {
            initial: Duration::from_secs(60 * minutes),
            increment: Duration::from_secs(seconds),
        }),
        _ => Err("expected minutes, or minutes+seconds"),
    }
}

fn handicap_failure(error: HandicapError) -> Failure {
    Failure::Moves(LoadError::Flaw(Flaw::Handicap(error)))
}

/// The start with the handicap's marks on it.
fn start_with(handicap: Handicap, start: club::Position) -> Result<club::Position, HandicapError> {
    let table = Table::new(Game::Five(club::Game::new(start)), []).with_handicap(handicap)?;
    table.game().club_game().map(club::Game::start).ok_or(HandicapError::OtherGame)
}

impl TableFlags {
    pub fn first_name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    pub fn table(&self, setup: &SetupFlags) -> Result<Table, Failure> {
        let flaw = |flaw| Failure::Moves(LoadError::Flaw(flaw));
        let seats = self.players.len().max(self.names.len()).max(2);
        let is_race =
            self.game == Kind::Swamp || self.board.is_some() || self.swamp_rules.is_some();
        let game = match Players::new(seats) {
            Some(players) if is_race => self.race(players, &setup.moves)?,
            Some(Players::Two) => self.five(setup)?,
            _ => return Err(flaw(Flaw::PlayerCount)),
        };
        let player = |seat: usize| Player {
            control: self.players.get(seat).cloned().unwrap_or(Control::Person),
            ..Player::new(seat as u8 + 1, self.names.get(seat).map_or("", String::as_str))
        };
        let players: Vec<_> = (0..seats).map(player).collect();
        if !players.iter().all(|player| player.control.fitted_to(game.kind()) == player.control) {
            return Err(flaw(Flaw::Control));
        }
        let table = Table::new(game, players).with_rules(self.rules(), self.clock);
        if table.rules() != self.rules() || table.time_control() != self.clock {
            return Err(flaw(Flaw::ClubRules));
        }
        match self.handicap() {
            Some(handicap) => table.with_placed_handicap(handicap).map_err(handicap_failure),
            None => Ok(table),
        }
    }

    fn handicap(&self) -> Option<Handicap> {
        let is_person =
            |&seat: &usize| self.players.get(seat).is_none_or(|who| *who == Control::Person);
        let first_person = (0..2).find(is_person).unwrap_or(0);
        let seat = self.handicap_for.map_or(first_person, |player| usize::from(player) - 1);
        let marks = self.extra_marks.unwrap_or(0);
        (marks > 0 || self.hints).then_some(Handicap { seat, marks, help: self.hints })
    }

    fn rules(&self) -> Rules {
        Rules::new(self.opening, if self.fouls_lose { Fouls::Lose } else { Fouls::Refused })
    }

    fn five(&self, flags: &SetupFlags) -> Result<Game, Failure> {
        let start = flags.start_under(self.rules())?;
        let start = match self.handicap() {
            Some(handicap) => start_with(handicap, start).map_err(handicap_failure)?,
            None => start,
        };
        flags.game_from(start).map(Game::Five)
    }

    /// The dice of a numbered board follow from its number, so that a script can repeat a game.
    fn race(&self, players: Players, moves: &str) -> Result<Game, Failure> {
        let game = Game::swamp_with_rules(
            self.board.unwrap_or_else(Game::any_board_number),
            players,
            self.board.unwrap_or_else(rand::random),
            self.swamp_rules.unwrap_or_default(),
        );
        let mut table = Table::new(game, []);
        for (word, number) in moves.split_whitespace().zip(1..) {
            let played = table.game().read_typed(word, table::Reading::AsPlayer).and_then(|act| {
                table.rehearse(&act, &table::AllowedSeats::All, table::Branching::Replaces)?;
                table.play(&act, false)
            });
            played.map_err(|why| {
                Failure::Moves(LoadError::Illegal { number, in_variation: false, why })
            })?;
        }
        Ok(table.game().clone())
    }
}
