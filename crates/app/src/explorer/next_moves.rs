//! The moves that were played from the position, with how those games ended.

use bondesjakk_core::cell_name;
use club::Game;
use controller::PlayCommand;
use egui::accesskit::Role;
use egui::*;
use library::{Findings, NextMove};

use super::results_bar;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};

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
                let response = row(ui, scene, game, *next);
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

fn row(ui: &mut Ui, scene: &Scene, game: &Game, next: NextMove) -> Response {
    let NextMove { cell, tally, score } = next;
    let results = || scene.texts.tally_or_score(tally, score);
    let colours = palette(ui.visuals());
    let name = cell_name(cell, game.position().board().setup().size());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::ListItem, true, format!("{name}: {}", results()))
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
    results_bar::paint(
        ui,
        scene,
        Rect::from_min_max(at(98.0) - vec2(0.0, 8.0), rect.right_center() + vec2(-4.0, 8.0)),
        tally,
        score,
    );
    response.on_hover_text(results())
}
