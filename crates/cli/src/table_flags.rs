//! The flags for which game is played, and by whom.

use controller::save::{Flaw, LoadError};
use controller::{AnyGame, Command, Control, Controller, Event, Player, Recorder, Table};
use swamp_board::Players;

use crate::Failure;
use crate::setup_flags::SetupFlags;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    #[value(alias = "five")]
    Bondesjakk,
    Swamp,
}

#[derive(clap::Args)]
#[group(id = "table")]
pub struct TableFlags {
    #[arg(long, default_value = "bondesjakk")]
    game: Kind,
    /// Swamp's board number [default: any]
    #[arg(long, value_name = "N")]
    board: Option<u64>,
    /// "human" or a computer's level for each seat, such as human,3
    #[arg(long, value_delimiter = ',', value_parser = control)]
    players: Vec<Control>,
    /// A player's name; repeat it for each player, in order of play
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
}

fn control(text: &str) -> Result<Control, &'static str> {
    match text.trim() {
        text if text.eq_ignore_ascii_case("human") => Ok(Control::Person),
        text => text.parse().map(Control::Computer).map_err(|_| "expected human or a level"),
    }
}

impl TableFlags {
    pub fn table(&self, setup: &SetupFlags) -> Result<Table, Failure> {
        let flaw = |flaw| Failure::Moves(LoadError::Flaw(flaw));
        let seats = self.players.len().max(self.names.len()).max(2);
        let game = match Players::new(seats) {
            Some(players) if self.game == Kind::Swamp || self.board.is_some() => {
                self.race(players, &setup.moves)?
            }
            Some(Players::Two) => AnyGame::Five(setup.game()?),
            _ => return Err(flaw(Flaw::PlayerCount)),
        };
        let player = |seat: usize| Player {
            control: self.players.get(seat).cloned().unwrap_or(Control::Person),
            ..Player::new(seat as u8 + 1, self.names.get(seat).map_or("", String::as_str))
        };
        let players: Vec<_> = (0..seats).map(player).collect();
        if Table::can_seat(&game, &players) {
            Ok(Table::new(game, players))
        } else {
            Err(flaw(Flaw::Control))
        }
    }

    /// The dice of a numbered board follow from its number, so that a script can repeat a game.
    fn race(&self, players: Players, moves: &str) -> Result<AnyGame, Failure> {
        let game = AnyGame::swamp(
            self.board.unwrap_or_else(AnyGame::any_board_number),
            players,
            self.board.unwrap_or_else(rand::random),
        );
        let mut heard = Recorder::default();
        let mut controller = Controller::start(None, None, std::sync::Arc::new(|| {}), &mut heard);
        controller.handle(Command::New(Table::new(game, []).into()), &mut heard);
        for (word, number) in moves.split_whitespace().zip(1..) {
            controller.handle(Command::Type(word.into()), &mut heard);
            if let Some(Event::Refused(why)) = heard.events.pop() {
                return Err(Failure::Moves(LoadError::Illegal {
                    number,
                    in_variation: false,
                    why,
                }));
            }
        }
        Ok(controller.table().game().clone())
    }
}
