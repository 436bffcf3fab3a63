//! What just happened: a short note beside the board, and the same for screen readers.

use std::time::Duration;

use club::Move;
use controller::Event;
use egui::accesskit::Live;
use egui::*;
use locale::Texts;
use table::{Game, MoveSummary, Stride, Table, only_person};

use crate::action::Screen;
use crate::art::shapes::GOLD;
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::{self, announce};

const SECONDS_SHOWN: f64 = 6.0;

#[derive(Default)]
pub struct Notices {
    toast: Option<Toast>,
    /// The latest move, in words.
    announcement: String,
}

struct Toast {
    text: String,
    is_warning: bool,
    shown_at: Option<f64>,
}

impl Toast {
    fn new(text: String, is_warning: bool) -> Self {
        Self { text, is_warning, shown_at: None }
    }
}

impl Notices {
    pub fn hear(&mut self, event: &Event, table: &Table, texts: &Texts) {
        let text = texts.event(event, table);
        match event {
            Event::Problem(_) | Event::Rated(_) | Event::SettingsChanged => {}
            // The view picks which of these to show.
            Event::Library(_) | Event::Online(_) => {}
            // A hint is shown for as long as it stands.
            Event::Hinted(_) => self.toast = None,
            Event::Reviewed => self.announcement = text.unwrap_or_default(),
            _ if event.changes_position() => {
                let text =
                    text.unwrap_or_else(|| texts.move_count(table.game().board_moves()) + ".");
                self.moved(text, leaves_no_trace(event) && !is_only_persons_step(event, table));
                if let Some(why) = texts.near_miss_in(event, table) {
                    self.warn(why);
                }
            }
            Event::Changed(_) | Event::DiceRolled => {}
            // With nothing lost there is nothing to say, and an earlier note may stay.
            Event::Imported(_) if text.is_none() => {}
            _ => {
                let is_warning = matches!(event, Event::Refused(_));
                self.toast = text.map(|text| Toast::new(text, is_warning));
            }
        }
    }

    /// A move that the board does not show is also written out.
    fn moved(&mut self, text: String, is_unseen: bool) {
        self.toast = if is_unseen { Some(Toast::new(text.clone(), false)) } else { None };
        self.announcement = text;
    }

    /// For screen readers alone.
    pub fn announce(&mut self, text: String) {
        self.announcement = text;
    }

    pub fn dismiss(&mut self) {
        self.toast = None;
    }

    pub fn say(&mut self, text: String) {
        self.toast = Some(Toast::new(text, false));
    }

    pub fn warn(&mut self, text: String) {
        self.toast = Some(Toast::new(text, true));
    }

    /// Takes room at the foot of `ui`, so that it covers nothing.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let near = ui.max_rect();
        let status = scene.texts.status_for(scene.table(), scene.controller.own_seat());
        let mut spoken = format!("{} {status}", self.announcement);
        if let Game::Swamp { game, .. } = scene.game()
            && let Some(prompt) = match scene.controller.awaits_roll() {
                true => Some(scene.texts.action_roll()),
                false if scene.controller.lacks_dice() => None,
                false => scene.texts.race_prompt(game.position().view()),
            }
        {
            spoken = format!("{spoken}. {prompt}");
        }
        if scene.screen == Screen::Table || scene.controller.is_playing_online() {
            announce(ui, "move", near, spoken.trim(), Live::Polite);
        }
        if let Some(toast) = &mut self.toast {
            let now = ui.input(|input| input.time);
            match SECONDS_SHOWN - (now - *toast.shown_at.get_or_insert(now)) {
                ..=0.0 => self.toast = None,
                left => ui.ctx().request_repaint_after(Duration::from_secs_f64(left)),
            }
        }
        let colours = palette(ui.visuals());
        let shown = match &self.toast {
            Some(toast) if toast.is_warning => Some((toast.text.clone(), colours.warning)),
            Some(toast) => Some((toast.text.clone(), colours.accent)),
            None if scene.screen != Screen::Table => None,
            None => scene.texts.reasoned_hint(scene.controller).map(|hint| (hint, GOLD)),
        };
        announce(ui, "notice", near, shown.as_ref().map_or("", |(text, _)| text), Live::Assertive);
        if let Some((text, edge)) = shown {
            card(ui, text, edge);
        }
    }
}

fn card(ui: &mut Ui, text: String, edge: Color32) {
    let ink = palette(ui.visuals()).text;
    let room = Frame::new().inner_margin(Margin { top: 6, left: 2, right: 2, bottom: 0 });
    let card = widgets::card_frame(ui, false).stroke(Stroke::new(2.0, edge)).inner_margin(8);
    let margins = card.total_margin().sum() + room.total_margin().sum();
    let width = ui.available_width() - margins.x;
    let text = ui.painter().layout(text, FontId::proportional(13.5), ink, width);
    let panel = Panel::bottom("notices").frame(room).show_separator_line(false).resizable(false);
    panel.exact_size((text.size().y + margins.y).ceil()).show(ui, |ui| {
        card.show(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(width, text.size().y));
            ui.painter().galley(rect.min, text, ink);
        })
    });
}

/// With only computers at the table, there is nobody to tell.
fn is_only_persons_step(event: &Event, table: &Table) -> bool {
    match event.move_summary() {
        Some(MoveSummary::Stepped { seat, .. }) => only_person(table.players()) == Some(*seat),
        _ => false,
    }
}

fn leaves_no_trace(event: &Event) -> bool {
    let is_passed_turn =
        |stride: &Stride| stride.first_of_turn && stride.played == swamp_game::Move::EndTurn;
    match event.move_summary() {
        _ if event.ends_game() => false,
        Some(MoveSummary::Stepped { played, .. }) => matches!(
            played,
            Move::Take(_) | Move::PlaceTwo | Move::Declare(_) | Move::Pass | Move::DeclineDraw
        ),
        Some(MoveSummary::Raced(strides)) => strides.iter().any(is_passed_turn),
        _ => false,
    }
}
