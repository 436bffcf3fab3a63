mod keyboard;
mod letters;

use controller::{FileCommand, Look, ReviewStyle, Setting, TEXT_SIZES, Theme};
use egui::accesskit::Role;
use egui::containers::menu::{MenuConfig, menu_style};
use egui::*;
pub use letters::drop_letters_typed_with_alt;
use locale::{Language, file_name, one_line};
use table::GameKind;

use super::top_bar;
use crate::action::{Action, CameraMove, HelpPage, Page};
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

/// As the window narrows towards this, the titles move closer together.
const NARROW: f32 = 440.0;
const VOLUMES: [u8; 5] = [25, 40, 55, 70, 100];
const TICK: Glyph = &[&[[-1.0, 0.0], [-0.3, 0.7], [1.0, -0.8]]];

pub fn show(ui: &mut Ui, scene: &Scene) {
    let texts = scene.texts;
    let titles = letters::assign([
        texts.menu_file(),
        texts.menu_edit(),
        texts.menu_game(),
        texts.menu_coach(),
        texts.menu_view(),
        texts.menu_language(),
        texts.menu_help(),
    ]);
    MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x =
            ((ui.available_width() - NARROW) / 20.0).clamp(3.0, 10.0).floor();
        top_bar::home(ui, scene);
        let buttons = [
            menu(ui, titles[0].label(ui), |ui| file(ui, scene)),
            menu(ui, titles[1].label(ui), |ui| edit(ui, scene)),
            menu(ui, titles[2].label(ui), |ui| game(ui, scene)),
            menu(ui, titles[3].label(ui), |ui| coach(ui, scene)),
            menu(ui, titles[4].label(ui), |ui| view(ui, scene)),
            menu(ui, titles[5].label(ui), |ui| languages(ui, scene)),
            menu(ui, titles[6].label(ui), |ui| help(ui, scene)),
        ];
        let asked_for = titles.iter().position(|title| title.was_pressed(ui.ctx()));
        keyboard::steer(ui, &buttons, asked_for);
        top_bar::show(ui, scene);
    });
}

fn style(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(10.0, 3.0);
    style.spacing.item_spacing.y = 1.0;
    style.spacing.interact_size.y = 26.0;
    style.wrap_mode = Some(TextWrapMode::Extend);
}

fn menu(ui: &mut Ui, title: impl Into<WidgetText>, contents: impl FnOnce(&mut Ui)) -> Response {
    let height = ui.ctx().content_rect().height() - 50.0;
    ui.menu_button(title.into(), |ui| widgets::scrolling(ui, "menu", height, contents)).response
}

fn submenu(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    keyboard::enlist(&menu(ui, title, contents));
}

/// A menu row, with room on the left for a tick.
fn row(ui: &mut Ui, label: &str, keys: String, ticked: Option<(Role, bool)>) -> Response {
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

fn items(ui: &mut Ui, scene: &Scene, groups: &[&[Item]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for item in *group {
            item.show(ui, scene, |ui, label| row(ui, &label, item.keys_text(ui.ctx()), None));
        }
    }
}

fn choice(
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

fn file(ui: &mut Ui, scene: &Scene) {
    let texts = scene.texts;
    items(
        ui,
        scene,
        &[
            &[Item::Home, Item::New, Item::Friends],
            &[Item::MyGames, Item::Coach(Page::Library), Item::People],
            &[Item::Open],
        ],
    );
    submenu(ui, texts.menu_recent(), |ui| recent(ui, scene));
    items(ui, scene, &[&[], &[Item::Save, Item::SaveAs]]);
    submenu(ui, texts.menu_export(), |ui| {
        items(
            ui,
            scene,
            &[&bondesjakk_formats::Export::ALL
                .iter()
                .copied()
                .map(Item::Export)
                .collect::<Vec<_>>()],
        )
    });
    items(ui, scene, &[&[], &[Item::Quit]]);
}

fn recent(ui: &mut Ui, scene: &Scene) {
    if scene.settings().recent().next().is_none() {
        ui.add_enabled(false, Button::new(scene.texts.menu_no_recent()));
        return;
    }
    for path in scene.settings().recent() {
        if row(ui, &file_name(path), String::new(), None)
            .on_hover_text(one_line(&path.to_string_lossy()))
            .clicked()
        {
            scene.send(FileCommand::Open(Some(path.to_owned())));
        }
    }
    ui.separator();
    if row(ui, &scene.texts.menu_clear_recent(), String::new(), None).clicked() {
        scene.send(Setting::ForgetAll);
    }
}

fn edit(ui: &mut Ui, scene: &Scene) {
    use Item::*;
    items(
        ui,
        scene,
        &[
            &[Undo, Redo, RestoreLine],
            &[ToStart, ToEnd, NextVariation],
            &[CopyMoves, CopySgf, Paste],
            &[Turn, Mirror, Details],
        ],
    );
}

fn help(ui: &mut Ui, scene: &Scene) {
    items(ui, scene, &[&HelpPage::ALL.map(Item::Help)]);
}

fn game(ui: &mut Ui, scene: &Scene) {
    use Item::*;
    let own: &[_] = match scene.table().kind() {
        GameKind::Swamp => &[EndTurn, Explore, Rematch],
        GameKind::Five => &[Pass, OfferDraw, Resign, Rematch],
    };
    items(ui, scene, &[&[TypeMove, Hint], own, &[MoveNow, Pause], &[Players, SwapSides]]);
    submenu(ui, scene.texts.menu_programs(), |ui| {
        if row(ui, &scene.texts.menu_add_program(), String::new(), None).clicked() {
            scene.send(FileCommand::AddProgram);
        }
        for path in scene.settings().programs() {
            if row(ui, &scene.texts.menu_remove_program(file_name(path)), String::new(), None)
                .clicked()
            {
                scene.send(Setting::RemoveProgram(path.to_owned()));
            }
        }
        submenu(ui, scene.texts.menu_program_time(), |ui| program_times(ui, scene));
    });
}

fn program_times(ui: &mut Ui, scene: &Scene) {
    for seconds in [1, 2, 5, 10, 30, 60, 180] {
        let time = std::time::Duration::from_secs(seconds);
        let ticked = (Role::MenuItemRadio, scene.settings().program_time() == time);
        choice(
            ui,
            scene,
            &scene.texts.program_seconds(seconds),
            ticked,
            Setting::ProgramTime(time),
        );
    }
}

fn coach(ui: &mut Ui, scene: &Scene) {
    let review = [Item::Coach(Page::Review), Item::PreviousMistake, Item::NextMistake];
    items(
        ui,
        scene,
        &[
            &[Item::Learn, Item::Coach(Page::Guess)],
            &review,
            &[Item::Coach(Page::Analysis), Item::Solve, Item::Coach(Page::Editor)],
            &[],
        ],
    );
    toggle(ui, scene, Item::Threats, scene.settings().threats);
    let texts = scene.texts;
    submenu(ui, texts.menu_review_style(), |ui| {
        for (style, label) in [
            (ReviewStyle::ByRating, texts.review_style_by_rating()),
            (ReviewStyle::Simple, texts.review_style_simple()),
            (ReviewStyle::Deep, texts.review_style_deep()),
        ] {
            let ticked = (Role::MenuItemRadio, scene.settings().review_style == style);
            choice(ui, scene, &label, ticked, Setting::ReviewStyle(style));
        }
    });
}

fn toggle(ui: &mut Ui, scene: &Scene, item: Item, on: bool) {
    item.show(ui, scene, |ui, label| {
        row(ui, &label, item.keys_text(ui.ctx()), Some((Role::MenuItemCheckBox, on)))
    });
}

fn view(ui: &mut Ui, scene: &Scene) {
    use CameraMove::*;
    let (texts, settings) = (scene.texts, scene.settings());
    items(ui, scene, &[&[ZoomIn, ZoomOut, WholeBoard, FitMarks, LastMove].map(Item::Camera), &[]]);
    let check = |on| (Role::MenuItemCheckBox, on);
    let simple = settings.simple_view;
    choice(ui, scene, &texts.menu_simple_view(), check(simple), Setting::SimpleView(!simple));
    toggle(ui, scene, Item::MoveNumbers, settings.move_numbers);
    ui.add_enabled_ui(!simple, |ui| {
        let on = settings.shows_coordinates();
        choice(ui, scene, &texts.menu_coordinates(), check(on), Setting::Coordinates(!on));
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

fn languages(ui: &mut Ui, scene: &Scene) {
    for language in Language::ALL {
        let ticked = (Role::MenuItemRadio, scene.texts.language() == language);
        choice(ui, scene, language.own_name(), ticked, Setting::Language(language.tag().into()));
    }
}
