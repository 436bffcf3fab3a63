//! The opening and the clock in New game.

use std::time::Duration;

use bondesjakk_core::Setup;
use controller::{Opening, Table, TimeControl};
use egui::{DragValue, Ui};
use locale::Texts;

use crate::widgets::{self, note, section};

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    None,
    SuddenDeath,
    Increment,
}

pub struct ClubSetup {
    opening: Opening,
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
        Self { opening: table.opening(), clock, minutes, seconds }
    }

    pub fn apply(&self, table: Table) -> Table {
        let increment =
            Duration::from_secs(if self.clock == Clock::Increment { self.seconds } else { 0 });
        let control = TimeControl { initial: Duration::from_secs(60 * self.minutes), increment };
        table.with_club_rules(self.opening, (self.clock != Clock::None).then_some(control))
    }

    pub fn show(&mut self, ui: &mut Ui, texts: &Texts, setup: Setup) {
        ui.add_space(6.0);
        section(ui, texts.new_opening());
        let openings = Opening::ALL
            .into_iter()
            .filter(|opening| opening.fits(setup))
            .map(|opening| (opening, texts.opening(opening).0));
        let shown = if self.opening.fits(setup) { self.opening } else { Opening::Free };
        self.opening = widgets::chips(ui, shown, openings).unwrap_or(self.opening);
        note(ui, texts.opening(shown).1);
        ui.add_space(6.0);
        section(ui, texts.new_clock());
        let clocks = [
            (Clock::None, texts.new_clock_none()),
            (Clock::SuddenDeath, texts.new_clock_sudden()),
            (Clock::Increment, texts.new_clock_increment()),
        ];
        self.clock = widgets::chips(ui, self.clock, clocks).unwrap_or(self.clock);
        let fields = [
            (texts.new_clock_minutes(), &mut self.minutes),
            (texts.new_clock_seconds(), &mut self.seconds),
        ];
        if self.clock != Clock::None {
            ui.horizontal(|ui| {
                for (label, value) in fields.into_iter().take(self.clock as usize) {
                    let label = ui.label(label);
                    ui.add(DragValue::new(value).range(1..=600).speed(0.1)).labelled_by(label.id);
                }
            });
        }
    }
}
