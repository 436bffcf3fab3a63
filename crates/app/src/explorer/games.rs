//! The games that were found: their results, and a page of them.

use controller::LibraryCommand;
use controller::archive::{GAMES_A_PAGE, Results};
use egui::*;
use library::{Findings, Order};

use super::{game_table, results_bar};
use crate::art::icons::ON;
use crate::scene::Scene;
use crate::{theme, widgets};

/// Which of the games are in view.
#[derive(Default)]
pub struct Listing {
    pub order: Option<Order>,
    pub page: usize,
}

impl Listing {
    /// Gives whether the user has asked to have the games reviewed.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, results: &Results) -> bool {
        if results.findings.games.is_empty() {
            widgets::note(ui, scene.texts.archive_none_found());
            return false;
        }
        totals(ui, scene, &results.findings);
        let reviews = widgets::wrapped_row(ui, |ui| {
            if ui.button(scene.texts.explorer_export()).clicked() {
                scene.send(LibraryCommand::ExportFound);
            }
            let reviews = ui.button(scene.texts.batch_start()).clicked();
            self.pages(ui, scene, results);
            reviews
        });
        if reviews {
            scene.send(LibraryCommand::ReviewFound);
        }
        if let Some(column) = game_table::show(ui, scene, &results.games, self.order) {
            *self = Self { order: game_table::next_order(self.order, column), page: 0 };
        }
        reviews
    }

    pub fn pages(&mut self, ui: &mut Ui, scene: &Scene, results: &Results) {
        let (page, pages) = (results.page, results.findings.games.len().div_ceil(GAMES_A_PAGE));
        if pages < 2 {
            return;
        }
        ui.spacing_mut().item_spacing.x = 0.0;
        let previous = ui.add_enabled_ui(page > 0, |ui| {
            widgets::icon_button(ui, widgets::BACK, scene.texts.found_previous_page())
        });
        ui.label(RichText::new(format!("{}/{pages}", page + 1)).small().weak());
        let next = ui.add_enabled_ui(page + 1 < pages, |ui| {
            widgets::icon_button(ui, ON, scene.texts.found_next_page())
        });
        if previous.inner.clicked() {
            self.page = page - 1;
        } else if next.inner.clicked() {
            self.page = page + 1;
        }
    }
}

fn totals(ui: &mut Ui, scene: &Scene, findings: &Findings) {
    let Findings { tally, score, .. } = *findings;
    if let (Some(_), [name]) = (score, &findings.players[..]) {
        ui.add(Label::new(RichText::new(locale::one_line(name)).font(theme::bold(14.0))).wrap());
    }
    widgets::note(ui, scene.texts.tally_or_score(tally, score));
    if score.is_some() {
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        results_bar::paint(ui, scene, bar.shrink(1.0), tally, score);
    }
}
