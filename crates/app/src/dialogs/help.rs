use egui::*;
use locale::Texts;
use table::GameKind;

use super::frame::{Outcome, begin, fixed_body, room_for_body};
use super::{message, rules};
use crate::action::HelpPage;
use crate::item::WITH_KEYS;
use crate::scene::Scene;
use crate::widgets::{self, note};

const HEIGHT: f32 = 520.0;

/// `kind` is the game whose rules are shown.
pub fn show(ui: &mut Ui, scene: &Scene, page: &mut HelpPage, kind: &mut GameKind) -> Outcome {
    let texts = scene.texts;
    begin(ui, &texts.menu_help(), 560.0);
    let tab = if *page == HelpPage::Licences { HelpPage::About } else { *page };
    *page = widgets::chips(ui, tab, HelpPage::ALL.map(|page| (page, page.title(texts))))
        .unwrap_or(*page);
    ui.separator();
    let height = room_for_body(ui).min(HEIGHT);
    let turn_pages = |ui: &Ui| {
        let pages = |key| ui.input(|input| input.num_presses(key)) as f32;
        ui.scroll_with_delta(vec2(0.0, (pages(Key::PageUp) - pages(Key::PageDown)) * height * 0.8));
    };
    if *page == HelpPage::Licences {
        let area = ScrollArea::both().max_height(height).min_scrolled_height(height);
        licences(ui, area.auto_shrink(false), turn_pages);
    } else {
        fixed_body(ui, &format!("{page:?}"), height, |ui| {
            turn_pages(ui);
            match page {
                HelpPage::Rules => rules::show(ui, scene, kind),
                HelpPage::Shortcuts => shortcuts(ui, scene),
                _ => about(ui, texts, page),
            }
        });
    }
    message::close_button(ui, texts)
}

fn shortcuts(ui: &mut Ui, scene: &Scene) {
    let texts = scene.texts;
    let mut rows = vec![
        (texts.keys_arrows_do(), texts.keys_arrows()),
        (texts.keys_step_do(), texts.keys_step()),
        (texts.keys_enter_do(), texts.keys_enter()),
        (texts.keys_pan_do(), texts.keys_pan()),
        (texts.keys_zoom_do(), texts.keys_zoom()),
        (texts.action_roll(), texts.keys_enter()),
        (texts.keys_piece_do(), texts.keys_piece()),
        (texts.keys_menu_do(), texts.keys_menu()),
    ];
    let named = WITH_KEYS.iter().map(|item| {
        (item.label(scene).trim_end_matches(['…', ' ']).into(), item.keys_text(ui.ctx()))
    });
    rows.extend(named);
    let width = ui.available_width() / 2.0 - 10.0;
    let grid = Grid::new("shortcuts").striped(true).min_col_width(width).max_col_width(width);
    grid.min_row_height(20.0).show(ui, |ui| {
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
                    ui.add(Label::new(RichText::new(line).small()).extend());
                }
            },
        );
    });
}
