//! Importing and deleting collections.

use controller::LibraryCommand;
use controller::archive::Results;
use egui::*;
use library::{Collection, CollectionId, ImportReport};

use crate::action::Action;
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets;

/// Says whether the user wants to enter a score sheet.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    results: Option<&Results>,
    doomed: &mut Option<CollectionId>,
) -> bool {
    let mut wants_sheet = false;
    let (texts, archive) = (scene.texts, scene.controller.archive());
    match archive.import_progress() {
        Some(part) => progress(ui, scene, part),
        None if archive.is_changing() => _ = widgets::note(ui, texts.explorer_deleting()),
        None => {
            widgets::wrapped_row(ui, |ui| {
                for (label, folder) in
                    [(texts.explorer_import_files(), false), (texts.explorer_import_folder(), true)]
                {
                    if ui.button(label).clicked() {
                        scene.send(Action::PickImport { folder });
                    }
                }
                wants_sheet = ui.button(texts.sheet_enter()).clicked();
            });
            match archive.import_report() {
                Some(last) => report(ui, scene, last),
                None => _ = widgets::note(ui, texts.explorer_import_line()),
            }
        }
    }
    for collection in results.into_iter().flat_map(|results| &results.collections) {
        widgets::card_frame(ui, false)
            .inner_margin(8)
            .show(ui, |ui| card(ui, scene, collection, doomed));
    }
    wants_sheet
}

fn progress(ui: &mut Ui, scene: &Scene, part: f32) {
    let doing = scene.texts.explorer_importing();
    widgets::note(ui, doing.clone());
    ui.add(ProgressBar::new(part).desired_height(8.0).fill(palette(ui.visuals()).accent))
        .accessible_name(doing);
    if ui.button(scene.texts.action_cancel()).clicked() {
        scene.send(LibraryCommand::CancelImport);
    }
}

fn report(ui: &mut Ui, scene: &Scene, report: &ImportReport) {
    widgets::callout(ui, |ui| {
        for sentence in scene.texts.import_summary(report) {
            ui.add(Label::new(sentence).wrap());
        }
        for remark in scene.texts.import_remarks(report) {
            widgets::warning(ui, remark);
        }
    });
}

fn card(ui: &mut Ui, scene: &Scene, collection: &Collection, doomed: &mut Option<CollectionId>) {
    let texts = scene.texts;
    ui.set_width(ui.available_width());
    ui.add(Label::new(texts.collection(collection)).wrap());
    if *doomed == Some(collection.id) {
        let is_typed = collection.is_score_sheets();
        let warning = if is_typed { texts.sheet_ask_delete() } else { texts.explorer_ask_delete() };
        widgets::warning(ui, warning);
        widgets::wrapped_row(ui, |ui| {
            if ui.button(texts.action_cancel()).clicked() {
                *doomed = None;
            }
            if ui.button(texts.explorer_delete_for_good()).clicked() {
                scene.send(LibraryCommand::DeleteCollection(collection.id));
                *doomed = None;
            }
        });
        return;
    }
    ui.horizontal(|ui| {
        widgets::note(ui, texts.archive_games(collection.games));
        let can_go =
            collection.id != CollectionId::OWN && !scene.controller.archive().is_changing();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if can_go && ui.button(texts.action_delete()).clicked() {
                *doomed = Some(collection.id);
                scene.send(Action::PageTurned);
            }
        });
    });
}
