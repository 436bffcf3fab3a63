//! The opening and the clock in New game.

use std::time::Duration;

use bondesjakk_core::{Rule, Setup};
use club::{Fouls, Opening, Rules};
use egui::{DragValue, Ui};
use locale::Texts;
use table::{Game, Table, TimeControl};

use crate::widgets::{self, note, section};

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    None,
    SuddenDeath,
    Increment,
}

pub struct ClubSetup {
    opening: Opening,
    fouls_lose: bool,
    clock: Clock,
    minutes: u64,
    seconds: u64,
}

impl ClubSetup {
    pub fn like(table: &Table) -> Self {
        let times = table
            .time_control()
            .map(|control| (control.initial.as_secs().div_ceil(60), control.increment.as_secs()));
        let (clock, minutes, seconds) = match times {
            None => (Clock::None, 5, 3),
            Some((minutes, 0)) => (Clock::SuddenDeath, minutes, 3),
            Some((minutes, seconds)) => (Clock::Increment, minutes, seconds),
        };
        let rules = table.rules();
        Self {
            opening: rules.opening,
            fouls_lose: rules.fouls == Fouls::Lose,
            clock,
            minutes,
            seconds,
        }
    }

    pub fn apply(&self, table: Table) -> Table {
        let increment =
            Duration::from_secs(if self.clock == Clock::Increment { self.seconds } else { 0 });
        let control = TimeControl { initial: Duration::from_secs(60 * self.minutes), increment };
        let fouls = if self.fouls_lose { Fouls::Lose } else { Fouls::Refused };
        let control = if self.clock == Clock::None { None } else { Some(control) };
        table.with_rules(Rules::new(self.opening, fouls), control)
    }

    /// All the rules in a line.
    pub fn summary(&self, texts: &Texts, setup: Setup) -> String {
        let table = self.apply(Table::new(Game::five(setup), []));
        let mut parts = vec![texts.setup(setup)];
        parts.extend(texts.opening_summary(&table));
        parts.extend(table.time_control().map(locale::time_control));
        parts.join(" · ")
    }

    /// Says whether an opening was picked that needs the rule to be renju.
    pub fn show(&mut self, ui: &mut Ui, texts: &Texts, setup: Setup) -> bool {
        ui.add_space(6.0);
        let picked = self.openings(ui, texts, setup);
        if setup.rule() == Rule::Renju {
            ui.add_space(2.0);
            ui.checkbox(&mut self.fouls_lose, texts.new_fouls_lose());
            note(ui, texts.new_fouls_line());
        }
        ui.add_space(6.0);
        self.clocks(ui, texts);
        picked.is_some_and(Opening::needs_renju)
    }

    fn openings(&mut self, ui: &mut Ui, texts: &Texts, setup: Setup) -> Option<Opening> {
        section(ui, texts.new_opening());
        let as_renju = Setup::new(setup.size(), Rule::Renju, setup.length()).unwrap_or(setup);
        let offered = Opening::ALL.iter().filter(|opening| opening.fits(as_renju));
        let choices = offered.map(|&opening| (opening, texts.opening(opening).0));
        let shown = if self.opening.fits(setup) { self.opening } else { Opening::Free };
        let picked = widgets::chips(ui, shown, choices);
        self.opening = picked.unwrap_or(self.opening);
        note(ui, texts.opening(shown).1);
        picked
    }

    fn clocks(&mut self, ui: &mut Ui, texts: &Texts) {
        section(ui, texts.new_clock());
        let clocks = [
            (Clock::None, texts.new_clock_none()),
            (Clock::SuddenDeath, texts.new_clock_sudden()),
            (Clock::Increment, texts.new_clock_increment()),
        ];
        let picked = widgets::chips(ui, self.clock, clocks);
        self.clock = picked.unwrap_or(self.clock);
        let fields = [
            (texts.new_clock_minutes(), &mut self.minutes),
            (texts.new_clock_seconds(), &mut self.seconds),
        ];
        if self.clock != Clock::None {
            for (label, value) in fields.into_iter().take(self.clock as usize) {
                ui.horizontal(|ui| {
                    let label = ui.label(label);
                    ui.add(DragValue::new(value).range(1..=600).speed(0.1)).labelled_by(label.id);
                });
            }
        }
        // The fields come at the foot of a form that may scroll.
        if picked.is_some() {
            ui.scroll_to_cursor(None);
        }
    }
}
