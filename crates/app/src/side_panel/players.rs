//! One card a player: their mark, name and score. The one to move, or the winner, is lit.

use egui::*;
use swamp_game::Spot;
use table::{Control, Ending, Game};

use crate::art::seat::paint_seat;
use crate::scene::Scene;
use crate::{theme, widgets};

/// A narrower card has no room for the score beside the name.
const NARROW: f32 = 200.0;

pub fn show(ui: &mut Ui, scene: &Scene) {
    let lit = match scene.table().ending() {
        Some(Ending::Winner(seat)) => Some(seat),
        _ => scene.table().seat_to_act(),
    };
    for seat in 0..scene.table().players().len() {
        card(ui, scene, seat, lit == Some(seat));
    }
    if scene.table().draws() > 0 {
        widgets::note(ui, scene.texts.score_draws(scene.table().draws()));
    }
}

/// Whether the other seats are at other computers.
fn is_ours_alone(scene: &Scene, seat: usize) -> bool {
    scene.controller.online().status().is_some_and(|status| status.own_seats == [seat])
}

fn card(ui: &mut Ui, scene: &Scene, seat: usize, lit: bool) {
    let texts = scene.texts;
    let kind = scene.table().kind();
    let side = match scene.game() {
        Game::Swamp { game, .. } => texts.swamp_pieces_home(
            game.position().view().pieces(seat).iter().filter(|&&spot| spot == Spot::Home).count(),
        ),
        Game::Five(game) => texts.mark(game.position().side_of(seat), scene.settings().look),
    };
    let score = texts.score_wins(scene.table().wins(seat));
    let (side, corner) = match scene.table().time_control() {
        Some(_) => {
            let (left, colours) =
                (scene.table().players()[seat].time_left, theme::palette(ui.visuals()));
            let colour = match scene.controller.running_clock() == Some(seat) {
                _ if left.as_secs() < 10 => colours.warning,
                true => colours.accent,
                false => colours.weak_text,
            };
            (
                format!("{side} · {score}"),
                RichText::new(locale::clock(left)).font(theme::bold(15.0)).color(colour),
            )
        }
        None => (side, RichText::new(score).small().weak()),
    };
    let detail = match scene.table().players()[seat].control {
        Control::Computer(level) => format!("{side} · {}", texts.level_in(kind, level)),
        _ if is_ours_alone(scene, seat) => format!("{side} · {}", texts.online_you()),
        _ => side,
    };
    let name = RichText::new(texts.seat(scene.table(), seat)).font(theme::bold(14.0));
    let is_narrow = ui.available_width() < NARROW;
    let card =
        widgets::card_frame(ui, lit).inner_margin(Margin { left: 47, right: 7, top: 5, bottom: 5 });
    let card = card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        if is_narrow {
            ui.add(Label::new(name).truncate());
            ui.label(corner);
        } else {
            let line = vec2(ui.available_width(), 18.0);
            ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
                ui.label(corner);
                let from_left = Layout::left_to_right(Align::Center);
                ui.with_layout(from_left, |ui| ui.add(Label::new(name).truncate()));
            });
        }
        widgets::note(ui, detail);
    });
    let centre = card.response.rect.left_center() + vec2(25.0, 0.0);
    paint_seat(
        ui,
        Rect::from_center_size(centre, Vec2::splat(32.0)),
        seat,
        scene.game().side_of(seat),
        scene.settings().look,
    );
}
