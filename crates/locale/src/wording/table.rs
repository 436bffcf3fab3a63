use bondesjakk_core::{Mark, Outcome, cell_name};
use controller::{AnyGame, Control, Ending, Event, Opening, Player, Refused, Table};

use super::{file_name, one_line};
use crate::Texts;

impl Texts {
    pub fn player(&self, player: &Player) -> String {
        match &player.control {
            _ if !player.name.trim().is_empty() => one_line(&player.name),
            Control::Person => self.player_numbered(player.number),
            Control::Computer(_) => self.control_computer(),
            Control::Program(path) => file_name(path),
        }
    }

    pub fn seat(&self, table: &Table, seat: usize) -> String {
        let (player, name) = (&table.players()[seat], self.player(&table.players()[seat]));
        let namesakes = table.players().iter().filter(|other| self.player(other) == name).count();
        if namesakes > 1 && !player.is_person() {
            self.control_named(name, player.number)
        } else {
            name
        }
    }

    /// Who plays whom.
    pub fn pairing(&self, table: &Table) -> String {
        let names = (0..table.players().len()).map(|seat| self.seat(table, seat));
        names.reduce(|first, second| self.players_versus(first, second)).unwrap_or_default()
    }

    /// Whose turn it is, or the result.
    pub fn status(&self, table: &Table) -> String {
        let game = table.game();
        let names =
            |loser: Mark| [loser, loser.opponent()].map(|mark| self.seat(table, mark.index()));
        match game.as_five().and_then(|game| game.position().outcome()) {
            Some(Outcome::Resigned(mark)) => {
                return self.status_resigned(&names(mark)[0], &names(mark)[1]);
            }
            Some(Outcome::OutOfTime(mark)) => {
                return self.status_timeout(&names(mark)[0], &names(mark)[1]);
            }
            _ => {}
        }
        match game.ending() {
            Some(Ending::Winner(seat)) => self.status_won(self.seat(table, seat)),
            Some(Ending::Draw) => self.status_draw(),
            None => self.status_turn(self.seat(table, table.seat_to_act().unwrap_or(0))),
        }
    }

    /// What kind of game it is.
    pub fn summary(&self, game: &AnyGame) -> String {
        match game {
            AnyGame::Five(game) => self.setup(game.position().setup()),
            AnyGame::Swamp { number: Some(number), .. } => self.swamp_summary(number.to_string()),
            AnyGame::Swamp { .. } => self.game_swamp(),
        }
    }

    /// What there is to say about an event, beyond the [`status`](Self::status) that follows it.
    pub fn event(&self, event: &Event, table: &Table) -> Option<String> {
        let setup = || Some(table.game().as_five()?.position().setup());
        Some(match event {
            // In a swap opening the marks belong to nobody yet.
            Event::Placed { cell, .. }
                if matches!(table.opening(), Opening::Swap | Opening::Swap2)
                    && table.stage().is_some() =>
            {
                self.announce_placed(cell_name(*cell, setup()?.size()))
            }
            Event::Decided(seat, decision) => self.decided(self.seat(table, *seat), *decision),
            Event::Reviewed => self.review_done(),
            Event::Rated(rating) => self.rated(rating.suggested_level(), rating.points.to_string()),
            Event::Imported(losses) => self.losses(losses)?,
            Event::Exported { path, losses } => {
                self.with_losses(self.exported(file_name(path)), losses)
            }
            Event::Copied { losses, .. } => self.with_losses(self.copied(), losses),
            Event::Placed { mark, cell } => self
                .announce_move(self.seat(table, mark.index()), cell_name(*cell, setup()?.size())),
            Event::NearMiss(miss) => self.near_miss(*miss, setup()?),
            Event::Raced(strides) => {
                let board = table.game().as_swamp()?.position().view().board();
                strides
                    .iter()
                    .map(|&stride| self.stride(stride, table, board))
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Event::Hinted(choice) => self.hint(choice, table.game())?,
            Event::ProgramAdded(path) => self.program_added(file_name(path)),
            Event::Refused(refused) => self.refused(refused),
            Event::Saved(path) => self.saved(file_name(path)),
            Event::Problem(problem) => self.problem_line(problem),
            Event::Seated
            | Event::Started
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
            Refused::Race(why) => self.race_refusal(*why),
            Refused::RaceNotation(text) => self.refused_race_notation(one_line(text)),
            Refused::Opening(stage) => self.stage(*stage),
            Refused::ComputersTurn => self.refused_computers_turn(),
            Refused::NoResigning => self.refused_no_resigning(),
            Refused::GameOver => self.refused_game_over(),
            Refused::RecordFull => self.refused_record_full(),
        }
    }
}
