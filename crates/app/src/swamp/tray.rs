//! Under the board: the dice, the round, and the end of the turn.

use egui::accesskit::Role;
use egui::*;
use swamp_game::View;

use crate::art::symbols;
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets;

const HEIGHT: f32 = 62.0;
const WIDEST: f32 = 620.0;
const DIE: f32 = 42.0;

/// Shows the tray at the foot of `area`, and gives the room above it.
pub fn show_below(ui: &mut Ui, area: Rect, scene: &Scene, view: View) -> Rect {
    let (above, strip) = area.split_top_bottom_at_y(area.bottom() - HEIGHT);
    let rect = Rect::from_center_size(
        strip.center() - vec2(0.0, 4.0),
        vec2((strip.width() - 24.0).min(WIDEST), HEIGHT - 8.0),
    );
    widgets::paint_card(ui, rect, false);
    let mut ui = ui.new_child(
        UiBuilder::new().max_rect(rect.shrink(6.0)).layout(Layout::left_to_right(Align::Center)),
    );
    ui.spacing_mut().item_spacing.x = 6.0;
    for (&die, used) in view.dice().faces().iter().zip(view.dice_used()) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(DIE), Sense::hover());
        let name =
            if used { scene.texts.die_used(scene.texts.die(die)) } else { scene.texts.die(die) };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        response.on_hover_text(name);
        let mut painter = ui.painter().clone();
        painter.set_opacity(if used { 0.25 } else { 1.0 });
        symbols::paint_die(&painter, rect.shrink(if used { 6.0 } else { 0.0 }), die);
    }
    ui.add_space(4.0);
    let stuck = view.steps().next().is_none() && view.winner().is_none();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        Item::EndTurn.show(ui, scene, |ui, label| {
            if stuck && ui.is_enabled() {
                widgets::primary_button(ui, label)
            } else {
                ui.button(label)
            }
        });
        let text = if view.start(0).is_none() {
            scene.texts.race_choose_start()
        } else if stuck && view.dice().left() > 0 {
            scene.texts.race_no_step()
        } else {
            scene.texts.swamp_round(view.round())
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(text).size(13.0)).wrap())
        });
    });
    above
}
