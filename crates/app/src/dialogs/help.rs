use bondesjakk_core::Rule;
use egui::*;
use locale::Texts;

use super::frame::{Outcome, begin};
use super::message;
use crate::action::HelpPage;
use crate::item::WITH_KEYS;
use crate::scene::Scene;
use crate::widgets::{chip, note, section};

pub fn show(ui: &mut Ui, scene: &Scene, page: &mut HelpPage) -> Outcome {
    let texts = scene.texts;
    begin(ui, &texts.menu_help(), 540.0);
    ui.horizontal(|ui| {
        for other in HelpPage::ALL {
            let shown = *page == other || (*page, other) == (HelpPage::Licences, HelpPage::About);
            if chip(ui, shown, other.title(texts)).clicked() {
                *page = other;
            }
        }
    });
    ui.add_space(6.0);
    let height = (ui.ctx().content_rect().height() - 220.0).min(440.0);
    let area = ScrollArea::vertical().id_salt(*page).max_height(height).min_scrolled_height(height);
    let area = area.auto_shrink(false);
    let turn_pages = |ui: &Ui| {
        let pages = |key| ui.input(|input| input.num_presses(key)) as f32;
        ui.scroll_with_delta(vec2(0.0, (pages(Key::PageUp) - pages(Key::PageDown)) * height * 0.8));
    };
    if *page == HelpPage::Licences {
        licences(ui, area, turn_pages);
    } else {
        area.show(ui, |ui| {
            turn_pages(ui);
            match page {
                HelpPage::Rules => rules(ui, texts),
                HelpPage::Shortcuts => shortcuts(ui, scene),
                _ => about(ui, texts, page),
            }
        });
    }
    message::close_button(ui, texts)
}

fn rules(ui: &mut Ui, texts: &Texts) {
    section(ui, texts.help_five_title());
    ui.label(texts.help_five());
    for rule in Rule::ALL {
        ui.add_space(4.0);
        section(ui, texts.rule(rule));
        ui.label(texts.rule_line(rule, 5));
    }
    ui.label(texts.help_renju());
    for &opening in club::Opening::ALL.iter().filter(|&&opening| opening != club::Opening::Free) {
        let (name, line) = texts.club_opening(opening);
        ui.add_space(4.0);
        section(ui, texts.opening_named(name));
        ui.label(line);
    }
    ui.add_space(8.0);
    section(ui, texts.game_swamp());
    for rule in [
        texts.lesson_start(),
        texts.help_swamp_dice(),
        texts.lesson_pick(),
        texts.lesson_walk(),
        texts.lesson_swap(),
        texts.lesson_home(),
    ] {
        ui.label(rule);
    }
}

fn shortcuts(ui: &mut Ui, scene: &Scene) {
    let texts = scene.texts;
    let mut rows = vec![
        (texts.keys_arrows_do(), texts.keys_arrows()),
        (texts.keys_enter_do(), texts.keys_enter()),
        (texts.keys_pan_do(), texts.keys_pan()),
        (texts.keys_zoom_do(), texts.keys_zoom()),
        (texts.keys_piece_do(), texts.keys_piece()),
        (texts.keys_menu_do(), texts.keys_menu()),
    ];
    let named = WITH_KEYS.iter().map(|item| {
        (item.label(scene).trim_end_matches(['…', ' ']).into(), item.keys_text(ui.ctx()))
    });
    rows.extend(named);
    Grid::new("shortcuts").striped(true).min_col_width(240.0).min_row_height(20.0).show(ui, |ui| {
        for (what, keys) in rows {
            ui.label(what);
            ui.weak(keys);
            ui.end_row();
        }
    });
}

fn about(ui: &mut Ui, texts: &Texts, page: &mut HelpPage) {
    ui.heading(crate::theme::NAME);
    ui.label(texts.about_version(env!("CARGO_PKG_VERSION")));
    ui.label(texts.about_licence());
    ui.add_space(6.0);
    note(ui, texts.about_font());
    note(ui, texts.about_translations());
    ui.add_space(6.0);
    if ui.button(texts.about_licences()).clicked() {
        *page = HelpPage::Licences;
    }
}

/// Thousands of lines, so only those in sight are laid out.
fn licences(ui: &mut Ui, area: ScrollArea, turn_pages: impl Fn(&Ui)) {
    const TEXT: &str = include_str!("../../../../assets/third-party-licences.txt");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(
            ui,
            ui.text_style_height(&TextStyle::Small),
            TEXT.lines().count(),
            |ui, rows| {
                turn_pages(ui);
                for line in TEXT.lines().take(rows.end).skip(rows.start) {
                    ui.add(Label::new(RichText::new(line).small()).truncate());
                }
            },
        );
    });
}
