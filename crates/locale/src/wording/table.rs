use bondesjakk_core::{Outcome, cell_name};
use controller::{AnyGame, Ending, Event, Player, Refused, Table};

use super::{file_name, one_line};
use crate::Texts;

impl Texts {
    pub fn player(&self, player: &Player) -> String {
        if player.name.trim().is_empty() {
            self.player_numbered(player.number)
        } else {
            one_line(&player.name)
        }
    }

    pub fn seat(&self, table: &Table, seat: usize) -> String {
        self.player(&table.players()[seat])
    }

    /// Who plays whom.
    pub fn pairing(&self, table: &Table) -> String {
        let names = table.players().iter().map(|player| self.player(player));
        names.reduce(|first, second| self.players_versus(first, second)).unwrap_or_default()
    }

    /// Whose turn it is, or the result.
    pub fn status(&self, table: &Table) -> String {
        let game = table.game();
        if let Some(Outcome::Resigned(mark)) =
            game.as_five().and_then(|game| game.position().outcome())
        {
            return self.status_resigned(
                self.seat(table, mark.index()),
                self.seat(table, mark.opponent().index()),
            );
        }
        match game.ending() {
            Some(Ending::Winner(seat)) => self.status_won(self.seat(table, seat)),
            Some(Ending::Draw) => self.status_draw(),
            None => self.status_turn(self.seat(table, game.seat_to_move().unwrap_or(0))),
        }
    }

    /// What kind of game it is.
    pub fn summary(&self, game: &AnyGame) -> String {
        match game {
            AnyGame::Five(game) => self.setup(game.position().setup()),
        }
    }

    /// What there is to say about an event, beyond the [`status`](Self::status) that follows it.
    pub fn event(&self, event: &Event, table: &Table) -> Option<String> {
        let setup = || Some(table.game().as_five()?.position().setup());
        Some(match event {
            Event::Placed { mark, cell } => self
                .announce_move(self.seat(table, mark.index()), cell_name(*cell, setup()?.size())),
            Event::NearMiss(miss) => self.near_miss(*miss, setup()?),
            Event::Refused(refused) => self.refused(refused),
            Event::Saved(path) => self.saved(file_name(path)),
            Event::Problem(problem) => self.problem_line(problem),
            Event::Started
            | Event::Ended
            | Event::Browsed
            | Event::SettingsChanged
            | Event::Quit => return None,
        })
    }

    pub fn refused(&self, refused: &Refused) -> String {
        match refused {
            Refused::Square { name, why } => self.refusal(name, *why),
            Refused::Notation { error, example } => {
                self.refused_notation(example, one_line(&error.text))
            }
            Refused::GameOver => self.refused_game_over(),
            Refused::RecordFull => self.refused_record_full(),
        }
    }
}
