//! A page of the games that were found.

use controller::LibraryCommand;
use controller::archive::{GAMES_A_PAGE, Results};
use egui::*;

use crate::art::icons::ON;
use crate::scene::Scene;
use crate::widgets;

/// Gives the page that the user turns to.
pub fn show(ui: &mut Ui, scene: &Scene, results: &Results) -> Option<usize> {
    let (texts, tally) = (scene.texts, results.findings.tally);
    if tally.games == 0 {
        widgets::note(ui, texts.archive_none_found());
        return None;
    }
    widgets::note(ui, texts.tally(tally));
    let turned_to = widgets::wrapped_row(ui, |ui| {
        if ui.button(texts.explorer_export()).clicked() {
            scene.send(LibraryCommand::ExportFound);
        }
        pages(ui, scene, results)
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for game in &results.games {
            let (players, facts) = texts.found_game(game);
            if widgets::two_line_row(ui, &players, &facts, false).clicked() {
                scene.send(LibraryCommand::OpenFound(game.facts.id));
            }
        }
    });
    turned_to
}

fn pages(ui: &mut Ui, scene: &Scene, results: &Results) -> Option<usize> {
    let (page, pages) = (results.page, results.findings.games.len().div_ceil(GAMES_A_PAGE));
    if pages < 2 {
        return None;
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    let newer = ui.add_enabled_ui(page > 0, |ui| {
        widgets::icon_button(ui, widgets::BACK, scene.texts.my_games_newer())
    });
    ui.label(RichText::new(format!("{}/{pages}", page + 1)).small().weak());
    let older = ui.add_enabled_ui(page + 1 < pages, |ui| {
        widgets::icon_button(ui, ON, scene.texts.my_games_older())
    });
    match (newer.inner.clicked(), older.inner.clicked()) {
        (true, _) => Some(page - 1),
        (_, true) => Some(page + 1),
        _ => None,
    }
}
