//! The moves that were played from the position, with how those games ended.

use artwork::inks::colours;
use bondesjakk_core::{Cell, cell_name};
use club::Game;
use controller::PlayCommand;
use egui::accesskit::Role;
use egui::*;
use library::{Findings, Tally};

use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const ROW: f32 = 24.0;
const ROWS_IN_VIEW: usize = 8;

pub fn show(ui: &mut Ui, scene: &Scene, game: &Game, findings: &Findings, overlay: &mut Overlay) {
    // Those of the position before stay in the list for the moment that the search takes.
    let is_current = scene.controller.archive().is_current();
    if is_current {
        overlay.tags =
            findings.next.iter().map(|next| (next.cell, short(next.tally.games))).collect();
    }
    let height = findings.next.len().min(ROWS_IN_VIEW) as f32 * ROW;
    let area = ScrollArea::vertical()
        .id_salt(("next moves", game.current()))
        .max_height(height)
        .min_scrolled_height(height);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW, findings.next.len(), |ui, visible| {
            for next in findings.next.get(visible).unwrap_or_default() {
                let response = row(ui, scene, game, next.cell, next.tally);
                if is_current && (response.hovered() || response.has_focus()) {
                    overlay.shape = vec![next.cell];
                }
                if is_current && response.clicked() {
                    scene.send(PlayCommand::Place(next.cell));
                }
            }
        });
    });
}

/// What fits on a square.
fn short(games: u32) -> String {
    match games {
        ..1000 => games.to_string(),
        1000..1_000_000 => format!("{}k", games / 1000),
        _ => format!("{}M", games / 1_000_000),
    }
}

fn row(ui: &mut Ui, scene: &Scene, game: &Game, cell: Cell, tally: Tally) -> Response {
    let colours = palette(ui.visuals());
    let name = cell_name(cell, game.position().board().setup().size());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::ListItem, true, format!("{name}: {}", scene.texts.tally(tally)))
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, 5, colours.control);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let at = |x| rect.left_center() + vec2(x, 0.0);
    ui.painter().text(at(4.0), Align2::LEFT_CENTER, &name, theme::bold(13.5), colours.text);
    ui.painter().text(
        at(90.0),
        Align2::RIGHT_CENTER,
        tally.games,
        FontId::proportional(12.5),
        colours.weak_text,
    );
    paint_results(
        ui,
        scene,
        Rect::from_min_max(at(98.0) - vec2(0.0, 8.0), rect.right_center() + vec2(-4.0, 8.0)),
        tally,
    );
    response.on_hover_text(scene.texts.tally(tally))
}

/// X's wins, the draws and O's wins, among the games that ended.
fn paint_results(ui: &Ui, scene: &Scene, bar: Rect, tally: Tally) {
    let plain = palette(ui.visuals());
    let [x, o] = colours(scene.settings().look, ui.visuals().dark_mode).marks;
    let ended = (tally.x + tally.draws + tally.o).max(1) as f32;
    let mut left = bar.left();
    for (count, fill) in [(tally.x, x), (tally.draws, plain.outline), (tally.o, o)] {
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
