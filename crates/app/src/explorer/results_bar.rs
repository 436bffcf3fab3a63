//! How some games ended, as a bar in three parts.

use artwork::inks::colours;
use egui::*;
use library::{Score, Tally};

use crate::scene::Scene;
use crate::theme::{palette, rgb};
use crate::widgets;

const WON: Color32 = rgb(0x25794a);
const LOST: Color32 = rgb(0xb23a30);

/// The player's wins, draws and losses, or without a score X's wins, the draws and O's wins.
pub fn paint(ui: &Ui, scene: &Scene, bar: Rect, tally: Tally, score: Option<Score>) {
    let plain = palette(ui.visuals());
    let [x, o] = colours(scene.settings().look, ui.visuals().dark_mode).marks;
    let parts = match score {
        Some(score) => [(score.wins, WON), (score.draws, plain.outline), (score.losses, LOST)],
        None => [(tally.x, x), (tally.draws, plain.outline), (tally.o, o)],
    };
    let ended = parts.iter().map(|(count, _)| count).sum::<u32>().max(1) as f32;
    let mut left = bar.left();
    for (count, fill) in parts {
        let part = count as f32 / ended;
        let piece = Rect::from_x_y_ranges(left..=left + part * bar.width(), bar.y_range());
        left = piece.right();
        ui.painter().rect_filled(piece, 0, fill);
        let (text, font) = (scene.texts.percent(locale::percent(part)), FontId::proportional(11.0));
        if widgets::text_width(ui, &text, font.clone()) + 2.0 < piece.width() {
            let ink = if fill.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE };
            ui.painter().text(piece.center(), Align2::CENTER_CENTER, text, font, ink);
        }
    }
    ui.painter().rect_stroke(bar, 2, Stroke::new(1.0, plain.outline), StrokeKind::Outside);
}
