//! What the menus are made of.

use egui::accesskit::Role;
use egui::*;

use super::keyboard;
use crate::action::Action;
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const TICK: Glyph = &[&[[-1.0, 0.0], [-0.3, 0.7], [1.0, -0.8]]];

pub fn menu(ui: &mut Ui, title: impl Into<WidgetText>, contents: impl FnOnce(&mut Ui)) -> Response {
    let height = ui.ctx().content_rect().height() - 50.0;
    ui.menu_button(title.into(), |ui| widgets::scrolling(ui, "menu", height, contents)).response
}

pub fn submenu(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    keyboard::enlist_submenu(&menu(ui, title, contents));
}

/// A menu row, with room on the left for a tick.
pub fn row(ui: &mut Ui, label: &str, keys: String, ticked: Option<(Role, bool)>) -> Response {
    let gutter = Atom::default().atom_size(vec2(if ticked.is_some() { 14.0 } else { 0.0 }, 0.0));
    let button = if ticked.is_some() { Button::new((gutter, label)) } else { Button::new(label) };
    let response = ui.add(button.shortcut_text(format!("    {keys}")));
    response.widget_info(|| match ticked {
        Some((role, on)) => WidgetInfo::selected(role, ui.is_enabled(), on, label),
        None => WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), label),
    });
    let centre = response.rect.left_center() + vec2(16.0, 0.0);
    if let Some((Role::MenuItemCheckBox, _)) = ticked {
        let outline = Stroke::new(1.0, ui.visuals().weak_text_color());
        ui.painter().rect_stroke(
            Rect::from_center_size(centre, Vec2::splat(14.0)),
            3,
            outline,
            StrokeKind::Inside,
        );
    }
    if let Some((_, true)) = ticked {
        let stroke = Stroke::new(1.8, ui.visuals().selection.stroke.color);
        widgets::paint_glyph(ui.painter(), TICK, centre, 4.0, stroke);
    }
    keyboard::enlist(&response);
    if response.clicked() {
        ui.close();
    }
    response
}

pub fn items(ui: &mut Ui, scene: &Scene, groups: &[&[Item]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for item in *group {
            item.show(ui, scene, |ui, label| row(ui, &label, item.keys_text(ui.ctx()), None));
        }
    }
}

pub fn choice(
    ui: &mut Ui,
    scene: &Scene,
    label: &str,
    ticked: (Role, bool),
    action: impl Into<Action>,
) {
    if row(ui, label, String::new(), Some(ticked)).clicked() {
        scene.send(action);
    }
}

pub fn toggle(ui: &mut Ui, scene: &Scene, item: Item, on: bool) {
    item.show(ui, scene, |ui, label| {
        row(ui, &label, item.keys_text(ui.ctx()), Some((Role::MenuItemCheckBox, on)))
    });
}
