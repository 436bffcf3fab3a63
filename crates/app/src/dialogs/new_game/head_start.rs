//! The handicap in New game: who gets a head start, and what it is.

use bondesjakk_core::Mark;
use egui::accesskit::Role;
use egui::*;
use table::{Handicap, HandicapError, Player, Table};

use crate::art::sprites;
use crate::art::svg::{Paint, drawing};
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const TILE: f32 = 52.0;
const TICK_BOX: f32 = 18.0;
/// Where a tile shows its marks, as on a die, in parts of its side. By the number of marks.
const PIPS: [&[[f32; 2]]; Handicap::MAX_MARKS as usize + 1] = [
    &[],
    &[[0.0, 0.0]],
    &[[-0.2, 0.2], [0.2, -0.2]],
    &[[-0.2, 0.2], [0.2, 0.2], [0.0, -0.2]],
    &[[-0.2, 0.2], [0.2, 0.2], [-0.2, -0.2], [0.2, -0.2]],
];
/// A longer name is cut short on its button.
const NAME_CHARS: usize = 18;

pub struct HeadStart {
    seat: Option<usize>,
    marks: u8,
    help: bool,
}

impl Default for HeadStart {
    /// For nobody, but with a gift ready for whoever is picked.
    fn default() -> Self {
        Self { seat: None, marks: 2, help: true }
    }
}

impl HeadStart {
    /// As at `table`, unless somebody else has that seat among `players`.
    pub fn like(table: &Table, players: &[Player]) -> Self {
        let is_same_player = |handicap: &Handicap| {
            let name = &table.players()[handicap.seat].name;
            name.is_empty() || *name == players[handicap.seat].name
        };
        match table.handicap().filter(is_same_player) {
            Some(Handicap { seat, marks, help }) => Self { seat: Some(seat), marks, help },
            None => Self::default(),
        }
    }

    /// Gives a new game as much of the head start as the form has shown that it can have.
    pub fn apply(&self, table: Table) -> Table {
        let Some(seat) = self.seat else { return table };
        let marks = if marks_fit(&table).is_ok() { self.marks } else { 0 };
        table.clone().with_handicap(Handicap { seat, marks, help: self.help }).unwrap_or(table)
    }

    /// `table` is the game that the rest of the form describes.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, table: &Table, guests: &[usize]) {
        let texts = scene.texts;
        let people = (0..2).filter(|&seat| table.players()[seat].is_person());
        self.seat = self.seat.filter(|&seat| table.players()[seat].is_person());
        let label = |seat| {
            if guests == [seat] {
                texts.handicap_for_friend()
            } else {
                texts.handicap_for(shortened(&texts.seat(table, seat)))
            }
        };
        let choices = people.map(|seat| (Some(seat), label(seat)));
        ui.add_space(6.0);
        widgets::section(ui, texts.handicap_title());
        let choices = [(None, texts.handicap_for_nobody())].into_iter().chain(choices);
        self.seat = widgets::chips(ui, self.seat, choices).unwrap_or(self.seat);
        let Some(seat) = self.seat else { return };

        let fit = marks_fit(table);
        ui.horizontal_wrapped(|ui| {
            if fit.is_ok() {
                (0..=Handicap::MAX_MARKS).for_each(|n| self.marks_tile(ui, scene, n, seat));
            }
            self.help_tile(ui, scene);
        });
        if let Err(error) = fit {
            widgets::note(ui, texts.handicap_error(error));
        }
        match (self.marks > 0 && fit.is_ok(), self.help) {
            (false, false) => {
                widgets::warning(ui, texts.handicap_error(HandicapError::GivesNothing))
            }
            (true, false) => widgets::note(ui, texts.handicap_line_marks()),
            (false, true) => widgets::note(ui, texts.handicap_line_help()),
            (true, true) => widgets::note(ui, texts.handicap_line_both()),
        };
    }

    fn marks_tile(&mut self, ui: &mut Ui, scene: &Scene, marks: u8, seat: usize) {
        let texts = scene.texts;
        let label =
            if marks == 0 { texts.handicap_no_marks() } else { texts.handicap_marks(marks) };
        let is_chosen = self.marks == marks;
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label));
        paint_tile(ui, rect, is_chosen);
        for &[x, y] in PIPS[usize::from(marks)] {
            let pip = Rect::from_center_size(rect.center() + vec2(x, y) * TILE, Vec2::splat(22.0));
            sprites::paint_mark(ui, pip, Mark::ALL[seat], scene.settings().look);
        }
        if marks == 0 {
            // A dash, since a zero looks like a nought.
            let stroke = Stroke::new(2.0, palette(ui.visuals()).weak_text);
            ui.painter().hline(rect.x_range().shrink(19.0), rect.center().y, stroke);
        }
        if response.on_hover_text(label).clicked() {
            self.marks = marks;
        }
    }

    fn help_tile(&mut self, ui: &mut Ui, scene: &Scene) {
        const PICTURE: f32 = 34.0;
        const MARGIN: f32 = 8.0;
        let (label, colours) = (scene.texts.handicap_help(), palette(ui.visuals()));
        let words = ui.painter().layout_no_wrap(label.clone(), theme::bold(14.0), colours.text);
        let width = words.size().x + PICTURE + TICK_BOX + 4.5 * MARGIN;
        let (rect, response) = ui.allocate_exact_size(vec2(width, TILE), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, self.help, &label));
        paint_tile(ui, rect, self.help);
        let left = rect.left_center() + vec2(MARGIN, 0.0);
        let picture = Rect::from_center_size(left + vec2(PICTURE / 2.0, 0.0), Vec2::splat(PICTURE));
        drawing!("icons/lightbulb").paint(ui, picture);
        let at = left + vec2(PICTURE + MARGIN, -words.size().y / 2.0);
        ui.painter().galley(at, words, colours.text);
        paint_tick_box(
            ui,
            rect.right_center() - vec2(1.5 * MARGIN + TICK_BOX / 2.0, 0.0),
            self.help,
        );
        if response.clicked() {
            self.help = !self.help;
        }
    }
}

fn marks_fit(table: &Table) -> Result<(), HandicapError> {
    let setup = table.game().setup().ok_or(HandicapError::OtherGame)?;
    Handicap::check_marks_fit(setup, table.rules().opening)
}

fn paint_tile(ui: &Ui, rect: Rect, is_chosen: bool) {
    widgets::paint_card(ui, rect, is_chosen);
    if is_chosen {
        ui.painter().rect_filled(rect.shrink(1.5), 8, palette(ui.visuals()).accent_wash);
    }
}

fn paint_tick_box(ui: &Ui, centre: Pos2, is_ticked: bool) {
    const TICK: widgets::Glyph = &[&[[-0.9, 0.0], [-0.3, 0.7], [0.9, -0.7]]];
    let colours = palette(ui.visuals());
    let rect = Rect::from_center_size(centre, Vec2::splat(TICK_BOX));
    if is_ticked {
        ui.painter().rect_filled(rect, 4, colours.accent);
        widgets::paint_glyph(ui.painter(), TICK, centre, 5.0, Stroke::new(2.0, colours.on_accent));
    } else {
        ui.painter().rect_stroke(rect, 4, Stroke::new(1.0, colours.weak_text), StrokeKind::Inside);
    }
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(NAME_CHARS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}
