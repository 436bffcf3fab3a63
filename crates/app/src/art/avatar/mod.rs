//! The small round picture of a profile.

mod picture;

pub use artwork::palette::profile_colour as fill;
use coach::farm::Mood;
use egui::*;
use store::{Avatar, Face};

use crate::art::animals;
use crate::art::svg::Paint;
use crate::theme::{self, palette};

/// A picture that cannot be read gives the letter.
pub fn paint(ui: &Ui, rect: Rect, name: &str, avatar: &Avatar) {
    match &avatar.face {
        Face::Animal(animal) => {
            // The ring tells a person from the same animal as an opponent.
            ui.painter().circle_filled(rect.center(), rect.width() / 2.0, fill(avatar.colour));
            let ring = (0.05 * rect.width()).round().max(1.0);
            animals::portrait(*animal, Mood::Calm).paint(ui, rect.shrink(ring));
        }
        Face::Picture(own) if picture::paint(ui, rect, own) => {}
        Face::Picture(_) | Face::Initial => paint_person(ui, rect, name, avatar.colour),
    }
}

/// The first letter of the name, on the colour.
pub fn paint_person(ui: &Ui, rect: Rect, name: &str, colour: u8) {
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, fill(colour));
    let Some(letter) = name.chars().find(|letter| letter.is_alphanumeric()) else {
        return paint_figure(ui, rect, Color32::WHITE);
    };
    let font = theme::bold((rect.width() * 0.52).round());
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        letter.to_uppercase(),
        font,
        Color32::WHITE,
    );
}

pub fn paint_guest(ui: &Ui, rect: Rect) {
    let colours = palette(ui.visuals());
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, colours.weak_text);
    paint_figure(ui, rect, colours.card);
}

/// A head and shoulders.
fn paint_figure(ui: &Ui, rect: Rect, ink: Color32) {
    let size = rect.width();
    ui.painter().circle_filled(rect.center() - vec2(0.0, 0.13 * size), 0.16 * size, ink);
    let shoulders =
        Rect::from_center_size(rect.center() + vec2(0.0, 0.2 * size), vec2(0.52, 0.24) * size);
    let (round, flat) = ((0.2 * size) as u8, (0.05 * size) as u8);
    ui.painter().rect_filled(
        shoulders,
        CornerRadius { nw: round, ne: round, sw: flat, se: flat },
        ink,
    );
}

/// Two people at two computers.
pub fn paint_two_screens(ui: &Ui, rect: Rect) {
    let (size, colours) = (rect.width(), crate::theme::palette(ui.visuals()));
    for (offset, colour) in [(vec2(-0.2, -0.2), 5), (vec2(0.2, 0.2), 1)] {
        let screen = Rect::from_center_size(rect.center() + offset * size, vec2(0.66, 0.5) * size);
        let edge = Stroke::new(1.5, colours.weak_text);
        ui.painter().rect(screen, 3, colours.card, edge, StrokeKind::Inside);
        ui.painter().hline(
            screen.expand(0.05 * size).x_range(),
            screen.bottom() + 1.5,
            Stroke::new(2.0, colours.weak_text),
        );
        paint_person(
            ui,
            Rect::from_center_size(screen.center(), Vec2::splat(0.36 * size)),
            "",
            colour,
        );
    }
}
