//! The board for screen readers: every spot by name, and the cursor spoken as it moves.

use egui::accesskit::{Action, Live, Role};
use egui::{Rect, Response, Sense, Ui, UiBuilder, Vec2, WidgetInfo};
use locale::args;
use swamp_game::Spot;

use super::input;
use super::sight::Sight;
use crate::widgets::announce;

/// Gives the spot that a screen reader clicked.
pub fn describe(
    ui: &mut Ui,
    board: &Response,
    sight: &Sight,
    cursor: Option<Spot>,
    exploring: bool,
) -> Option<Spot> {
    let scene = sight.scene;
    board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, scene.texts.board_name()));
    ui.ctx().accesskit_node_builder(board.id, |node| {
        node.set_description(scene.texts.table_summary(scene.table()))
    })?;
    announce(
        ui,
        "cursor",
        board.rect,
        &cursor.map(|spot| words(spot, sight, exploring)).unwrap_or_default(),
        Live::Polite,
    );
    let row =
        ui.new_child(UiBuilder::new().accessibility_parent(board.id).accessibility_role(Role::Row));
    let mut clicked = None;
    for spot in input::spots(sight, exploring) {
        let rect = Rect::from_center_size(
            sight.map.place_of(sight.view, sight.view.seat(), spot, 1),
            Vec2::splat(0.5 * sight.map.scale),
        );
        let response = row.interact(rect, board.id.with(spot), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Cell, true, words(spot, sight, exploring)));
        ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
        if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
            clicked = Some(spot);
        }
    }
    clicked
}

fn words(spot: Spot, sight: &Sight, exploring: bool) -> String {
    let (view, texts) = (sight.view, sight.scene.texts);
    if let Some(start) = sight.start_at(spot).filter(|_| sight.is_choosing_start() && !exploring) {
        return texts.spot_start(args::SpotStart {
            goal: texts.start(start.opposite()),
            start: texts.start(start),
        });
    }
    let steps = sight.routes.get(&spot).map(Vec::len);
    texts.spot_described(spot, view, sight.scene.table(), sight.picked == Some(spot), steps)
}
