//! The View menu.

use controller::{Look, Setting, TEXT_SIZES, Theme};
use egui::Ui;
use egui::accesskit::Role;
use table::GameKind;

use super::rows::{choice, items, submenu, toggle};
use crate::action::CameraMove;
use crate::item::Item;
use crate::scene::Scene;

const VOLUMES: [u8; 5] = [25, 40, 55, 70, 100];

pub fn show(ui: &mut Ui, scene: &Scene) {
    use CameraMove::*;
    let (texts, settings) = (scene.texts, scene.settings());
    items(ui, scene, &[&[ZoomIn, ZoomOut, WholeBoard, FitMarks, LastMove].map(Item::Camera), &[]]);
    let check = |on| (Role::MenuItemCheckBox, on);
    let simple = settings.simple_view;
    choice(ui, scene, &texts.menu_simple_view(), check(simple), Setting::SimpleView(!simple));
    toggle(ui, scene, Item::MoveNumbers, settings.move_numbers);
    ui.add_enabled_ui(!simple, |ui| {
        // Each game has its own choice.
        let (on, setting): (_, fn(bool) -> Setting) = match scene.table().kind() {
            GameKind::Five => (settings.shows_coordinates(), Setting::Coordinates),
            GameKind::Swamp => (settings.shows_swamp_coordinates(), Setting::SwampCoordinates),
        };
        choice(ui, scene, &texts.menu_coordinates(), check(on), setting(!on));
    });
    let (moving, talking) = (settings.animations, settings.remarks);
    choice(ui, scene, &texts.menu_animations(), check(moving), Setting::Animations(!moving));
    choice(ui, scene, &texts.menu_remarks(), check(talking), Setting::Remarks(!talking));
    ui.separator();
    submenu(ui, texts.menu_sound(), |ui| {
        toggle(ui, scene, Item::Mute, settings.is_muted());
        ui.separator();
        for volume in VOLUMES {
            let ticked = (Role::MenuItemRadio, settings.volume() == volume);
            choice(ui, scene, &texts.menu_volume(volume), ticked, Setting::Volume(volume));
        }
    });
    submenu(ui, texts.menu_text_size(), |ui| {
        for size in TEXT_SIZES.step_by(25) {
            let ticked = (Role::MenuItemRadio, settings.text_size() == size);
            choice(ui, scene, &texts.percent(u32::from(size)), ticked, Setting::TextSize(size));
        }
    });
    submenu(ui, texts.menu_panel(), |ui| {
        let widths = [
            (None, texts.panel_usual()),
            (Some(420), texts.panel_wide()),
            (Some(600), texts.panel_widest()),
        ];
        for (width, label) in widths {
            let ticked = (Role::MenuItemRadio, settings.panel_width() == width);
            choice(ui, scene, &label, ticked, Setting::PanelWidth(width));
        }
    });
    submenu(ui, texts.menu_look(), |ui| {
        for (look, label) in [(Look::Paper, texts.look_paper()), (Look::Wood, texts.look_wood())] {
            choice(
                ui,
                scene,
                &label,
                (Role::MenuItemRadio, settings.look == look),
                Setting::Look(look),
            );
        }
    });
    submenu(ui, texts.menu_theme(), |ui| {
        let themes = [
            (Theme::System, texts.theme_system()),
            (Theme::Light, texts.theme_light()),
            (Theme::Dark, texts.theme_dark()),
        ];
        for (theme, label) in themes {
            choice(
                ui,
                scene,
                &label,
                (Role::MenuItemRadio, settings.theme == theme),
                Setting::Theme(theme),
            );
        }
    });
}
