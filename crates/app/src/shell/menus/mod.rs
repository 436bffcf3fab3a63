mod keyboard;
mod letters;
mod rows;
mod view_menu;

use bondesjakk_formats::Export;
use controller::{FileCommand, ReviewStyle, Setting};
use egui::accesskit::Role;
use egui::containers::menu::{MenuConfig, menu_style};
use egui::*;
pub use letters::drop_letters_typed_with_alt;
use locale::{Language, file_name, one_line};
use rows::{choice, items, menu, row, submenu, toggle};
use table::GameKind;

use super::top_bar;
use crate::action::{HelpPage, Page, Teaching};
use crate::item::Item;
use crate::scene::Scene;

/// As the window narrows towards this, the titles move closer together.
const NARROW: f32 = 440.0;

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
    keyboard::open_submenu_on_right_arrow(ui.ctx());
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
            menu(ui, titles[4].label(ui), |ui| view_menu::show(ui, scene)),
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
    submenu(ui, texts.menu_export(), |ui| export(ui, scene));
    items(ui, scene, &[&[], &[Item::Quit]]);
}

fn export(ui: &mut Ui, scene: &Scene) {
    let games = [Export::Sgf, Export::Psq, Export::Moves, Export::Lib].map(Item::Export);
    let pictures = [Export::Png, Export::Svg].map(Item::Export);
    let paper = [Teaching::Diagram, Teaching::Gif, Teaching::Worksheet].map(Item::Teaching);
    items(ui, scene, &[&games, &pictures, &paper]);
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
    let replay = Teaching(crate::action::Teaching::Replay);
    let own: &[_] = match scene.table().kind() {
        GameKind::Swamp => &[Roll, EndTurn, PlayOn, Replay, Rematch, Practise, Explore],
        GameKind::Five => &[Pass, OfferDraw, Resign, replay, Rematch],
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
            &[Teaching::Books, Teaching::EverySolution, Teaching::AddToWorksheet]
                .map(Item::Teaching),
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

fn languages(ui: &mut Ui, scene: &Scene) {
    for language in Language::ALL {
        let ticked = (Role::MenuItemRadio, scene.texts.language() == language);
        choice(ui, scene, language.own_name(), ticked, Setting::Language(language.tag().into()));
    }
}
