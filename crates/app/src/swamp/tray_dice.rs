//! A turn's dice in the tray: hidden, tumbling, or showing what can be done with them.

use std::f32::consts::PI;

use egui::accesskit::Role;
use egui::*;
use swamp_game::{Die, DieUse, View};

use crate::art::dice;
use crate::art::shapes::GOLD;
use crate::scene::Scene;

/// Each of `places` is for one die. `rolling` runs from 0 to 1.
pub fn show(ui: &Ui, scene: &Scene, view: View, places: &[Rect], rolling: Option<f32>) {
    let (rolled, spare_faces) = (view.dice(), view.spare_faces());
    for (index, (&die, state)) in rolled.faces().iter().zip(view.die_uses()).enumerate() {
        let (rect, face) = (places[index], scene.texts.die(die));
        let name = match state {
            DieUse::Usable => face,
            DieUse::Used => scene.texts.die_used(face),
            DieUse::Dead => scene.texts.die_dead(face),
        };
        let response = ui.interact(rect, Id::unique(("die", index)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        response.on_hover_text(name);
        // They come to rest one after the other.
        match rolling.map(|part| part / (0.7 + 0.15 * index as f32)).filter(|&part| part < 1.0) {
            Some(part) => paint_tumbling(ui.painter(), rect, index, part),
            None => paint_resting(ui.painter(), rect, die, state, rolled.gift() == Some(index)),
        }
        if state == DieUse::Usable && die != Die::Wild {
            paint_spare_faces(ui.painter(), rect, &spare_faces);
        }
    }
}

/// The other colours that a die can stand for, in its corners.
fn paint_spare_faces(painter: &Painter, rect: Rect, faces: &[Die]) {
    for (&die, corner) in faces.iter().zip([Align2::RIGHT_BOTTOM, Align2::LEFT_TOP]) {
        let place =
            corner.align_size_within_rect(0.52 * rect.size(), rect.expand(0.08 * rect.width()));
        dice::paint_die(painter, place, die);
    }
}

fn paint_resting(painter: &Painter, rect: Rect, die: Die, state: DieUse, is_gift: bool) {
    let size = rect.width();
    match state {
        DieUse::Used => {
            let mut painter = painter.clone();
            painter.set_opacity(0.25);
            dice::paint_die(&painter, rect.shrink(size / 7.0), die);
        }
        DieUse::Usable => {
            if is_gift {
                painter.rect_filled(rect.expand(0.07 * size), 0.26 * size, GOLD);
            }
            dice::paint_die(painter, rect, die);
        }
        DieUse::Dead => {
            dice::paint_die(painter, rect, die);
            dice::paint_cross(painter, rect);
        }
    }
}

fn paint_tumbling(painter: &Painter, rect: Rect, index: usize, part: f32) {
    const FACES_SHOWN: f32 = 5.0;
    let left = 1.0 - part;
    let face = Die::FACES[((FACES_SHOWN * left) as usize + 2 * index) % Die::FACES.len()];
    let hop = (3.0 * PI * part).sin().abs() * left * 0.4 * rect.height();
    dice::paint_die(painter, rect.translate(vec2(0.0, -hop)), face);
}
