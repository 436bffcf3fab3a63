use chrono::{DateTime, Datelike, Local, Timelike};
use library::Error;
use store::{GameSummary, Rivalry};
use table::{Control, GameKind, Player, Table};

use super::plain_text::one_line;
use crate::{Texts, args};

impl Texts {
    pub fn library_error(&self, error: &Error) -> String {
        match error {
            Error::Locked => self.library_locked(),
            Error::Damaged => self.library_damaged(),
            Error::TooNew(version) => self.library_too_new(*version),
            Error::DiskFull => self.save_disk_full(),
            Error::ReadOnly => self.library_read_only(),
            Error::ArchiveBusy => self.archive_busy(),
            Error::Other(detail) => self.system_error(one_line(detail)),
        }
    }

    pub fn profile_colour(&self, colour: u8) -> String {
        match colour {
            0 => self.colour_red(),
            1 => self.colour_orange(),
            2 => self.colour_yellow(),
            3 => self.colour_green(),
            4 => self.colour_teal(),
            5 => self.colour_blue(),
            6 => self.colour_purple(),
            _ => self.colour_pink(),
        }
    }

    /// The local date and time, from seconds since 1970.
    pub fn date(&self, seconds: i64) -> String {
        let time = DateTime::from_timestamp(seconds, 0).unwrap_or_default().with_timezone(&Local);
        self.my_games_date(args::MyGamesDate {
            day: format!("{:02}", time.day()),
            month: format!("{:02}", time.month()),
            time: format!("{:02}:{:02}", time.hour(), time.minute()),
            year: time.year().to_string(),
        })
    }

    pub fn game_kind(&self, kind: GameKind) -> String {
        if kind == GameKind::Swamp { self.game_swamp() } else { self.game_five() }
    }

    /// Whose turn it is in one of the user's games, or how it ended. `table` is in the position that it opens in.
    pub fn own_game_status(&self, game: &GameSummary, table: &Table) -> String {
        // The only person at a table, if they have no name, is whoever looks at the list.
        let mut people =
            table.players().iter().enumerate().filter(|(_, player)| player.is_person());
        let only =
            people.next().filter(|(_, only)| only.name.is_empty() && people.next().is_none());
        let status = self.status_for(table, only.map(|(seat, _)| seat));
        match game {
            GameSummary { is_set_up: true, .. } => self.my_games_set_up(),
            GameSummary { is_retry: true, .. } => {
                format!("{status} · {}", self.my_games_retry())
            }
            GameSummary { shared: Some(_), .. } => {
                format!("{status} · {}", self.my_games_shared())
            }
            _ => status,
        }
    }

    /// Who a head-to-head score is between.
    pub fn rivals(&self, score: &Rivalry) -> String {
        let name = |player: &Option<Player>| match player {
            Some(Player { control: Control::Computer(level), .. }) => {
                self.animal_with_level(score.kind, *level)
            }
            Some(player) => self.player(player),
            None => self.people_guest(),
        };
        self.opponents(score.players.iter().map(|(player, _)| name(player)).collect())
    }
}
