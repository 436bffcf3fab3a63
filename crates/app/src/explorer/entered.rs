//! The score sheets that have been entered, each with a way to delete it.

use controller::archive::{Results, SheetEdit};
use egui::accesskit::Role;
use egui::*;
use library::EntryId;

use super::games::Listing;
use crate::action::Action;
use crate::scene::Scene;
use crate::widgets;

/// `doomed` is the one that the user is asked about. Gives the deletion that the user agrees to.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    results: &Results,
    listing: &mut Listing,
    doomed: &mut Option<EntryId>,
) -> Option<SheetEdit> {
    let (texts, mut edit) = (scene.texts, None);
    ui.add_space(8.0);
    widgets::wrapped_row(ui, |ui| {
        widgets::section(ui, texts.sheet_entered());
        listing.pages(ui, scene, results);
    });
    for game in &results.games {
        let (id, (players, facts)) = (game.facts.id, texts.found_game(game));
        widgets::card_frame(ui, false).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(&players).wrap());
            widgets::note(ui, facts);
            if *doomed != Some(id) {
                let button = ui.button(texts.action_delete());
                let label = texts.sheet_delete(&players);
                button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
                if button.clicked() {
                    *doomed = Some(id);
                    scene.send(Action::PageTurned);
                }
                return;
            }
            widgets::warning(ui, texts.sheet_ask_delete());
            widgets::wrapped_row(ui, |ui| {
                if ui.button(texts.action_cancel()).clicked() {
                    *doomed = None;
                }
                if ui.button(texts.explorer_delete_for_good()).clicked() {
                    (*doomed, edit) = (None, Some(SheetEdit::Delete(id)));
                }
            });
        });
    }
    edit
}
