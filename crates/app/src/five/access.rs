//! The board for screen readers: a grid of named squares, and the cursor spoken as it moves.

use bondesjakk_core::{Cell, cell_name};
use egui::accesskit::{Action, Live, Role};
use egui::{Response, Sense, Ui, UiBuilder, WidgetInfo};
use locale::args;

use super::layer::Layer;
use crate::scene::Scene;
use crate::widgets::announce;

/// With more squares than this in view, only the cursor is described.
const MAX_SQUARES: u64 = 1200;

pub fn describe(ui: &mut Ui, board: &Response, scene: &Scene, layer: &Layer, cursor: Option<Cell>) {
    board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, scene.texts.board_name()));
    let summary = || scene.texts.table_summary(scene.table());
    if ui.ctx().accesskit_node_builder(board.id, |node| node.set_description(summary())).is_none() {
        return;
    }
    let spoken = cursor.map(|cell| square(cell, scene, layer)).unwrap_or_default();
    announce(ui, "cursor", board.rect, &spoken, Live::Polite);

    let threats: Vec<_> = layer
        .derived
        .threats
        .iter()
        .take(8)
        .map(|threat| scene.texts.threat(threat, scene.table()))
        .collect();
    announce(ui, "threats", board.rect, &threats.join(" "), Live::Polite);
    let lens = &layer.sheet.lens;
    let visible = lens.visible();
    if visible.area() > MAX_SQUARES {
        return;
    }
    for y in (visible.min.y..=visible.max.y).rev() {
        let row = UiBuilder::new()
            .id_salt(y)
            .accessibility_parent(board.id)
            .accessibility_role(Role::Row);
        let row = ui.new_child(row);
        for cell in (visible.min.x..=visible.max.x).map(|x| Cell::new(x, y)) {
            let response = row.interact(lens.rect(cell), board.id.with(cell), Sense::hover());
            response
                .widget_info(|| WidgetInfo::labeled(Role::Cell, true, square(cell, scene, layer)));
            ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
            if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
                scene.send(layer.overlay.action_at(cell, layer.game, scene));
            }
        }
    }
}

fn square(cell: Cell, scene: &Scene, layer: &Layer) -> String {
    let (texts, name) = (scene.texts, cell_name(cell, layer.sheet.size));
    let state = match layer.position().board().get(cell) {
        Some(mark) => texts.square_marked(args::SquareMarked {
            mark: texts.mark(mark, scene.settings().look),
            square: name,
        }),
        None if layer.game.position().offers().contains(&cell) => texts.square_offered(name),
        None if layer.derived.forbidden.contains(&cell) => texts.square_forbidden(name),
        None => texts.square_empty(name),
    };
    let label = layer.labels().find(|&(labelled, _)| labelled == cell);
    let label = label.map(|(_, text)| texts.square_label(locale::one_line(text)));
    let goes_on = layer.overlay.continuations.contains(&cell).then(|| texts.square_continuation());
    let value = layer.overlay.value_at(cell).map(|outlook| texts.outlook(outlook));
    [Some(state), label, goes_on, value].into_iter().flatten().collect::<Vec<_>>().join(", ")
}
