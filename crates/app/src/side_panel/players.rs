//! One card a player: their mark, name and score. The one to move, or the winner, is lit.

use bondesjakk_core::Mark;
use controller::{AnyGame, Ending};
use egui::*;

use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::{five, widgets};

pub fn show(ui: &mut Ui, scene: &Scene) {
    let lit = match scene.game().ending() {
        Some(Ending::Winner(seat)) => Some(seat),
        _ => scene.game().seat_to_move(),
    };
    for seat in 0..scene.game().seats() {
        card(ui, scene, seat, lit == Some(seat));
    }
    if scene.table().draws() > 0 {
        widgets::note(ui, scene.texts.score_draws(scene.table().draws()));
    }
}

fn card(ui: &mut Ui, scene: &Scene, seat: usize, lit: bool) {
    let colours = palette(ui.visuals());
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::hover());
    let stroke =
        if lit { Stroke::new(2.0, colours.accent) } else { Stroke::new(1.0, colours.outline) };
    ui.painter().rect(rect, 9, colours.card, stroke, StrokeKind::Inside);

    let icon = Rect::from_center_size(rect.left_center() + vec2(25.0, 0.0), Vec2::splat(32.0));
    let side = match scene.game() {
        AnyGame::Five(_) => {
            five::paint_mark(ui, icon, Mark::ALL[seat], scene.settings().look);
            scene.texts.mark(Mark::ALL[seat], scene.settings().look)
        }
    };
    let words = Rect::from_min_max(rect.min + vec2(49.0, 6.0), rect.max - vec2(8.0, 4.0));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(words).id_salt(seat));
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(
        Label::new(RichText::new(scene.texts.seat(scene.table(), seat)).font(theme::bold(15.0)))
            .truncate(),
    );
    let score = scene.texts.score_wins(scene.table().wins(seat));
    ui.add(Label::new(RichText::new(format!("{side} · {score}")).small().weak()).truncate());
}
