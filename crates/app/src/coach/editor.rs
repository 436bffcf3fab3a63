//! The position editor's controls.

use bondesjakk_core::{Mark, Position};
use controller::ModeCommand;
use egui::Ui;

use crate::item::Item;
use crate::scene::Scene;
use crate::widgets;

pub fn show(ui: &mut Ui, scene: &Scene, position: &Position) {
    let texts = scene.texts;
    widgets::note(ui, texts.editor_line());
    let pen = scene.controller.pen().unwrap_or(Mark::X);
    if let Some(pen) = choose_mark(ui, scene, texts.editor_mark(), pen) {
        scene.send(ModeCommand::Pen(pen));
    }
    if let Some(first) = choose_mark(ui, scene, texts.editor_first(), position.to_move()) {
        scene.send(ModeCommand::FirstToMove(first));
    }
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        for item in [Item::Undo, Item::Redo] {
            item.show(ui, scene, |ui, label| ui.button(label));
        }
    });
    if ui.button(texts.editor_clear()).clicked() {
        scene.send(ModeCommand::ClearBoard);
    }
    let is_open = position.outcome().is_none();
    let done = ui.add_enabled_ui(is_open, |ui| widgets::primary_button(ui, texts.editor_done()));
    if done.inner.clicked() {
        scene.send(ModeCommand::PlayFromHere);
    }
    if !is_open {
        widgets::warning(ui, texts.editor_over());
    }
}

fn choose_mark(ui: &mut Ui, scene: &Scene, title: String, chosen: Mark) -> Option<Mark> {
    ui.add_space(4.0);
    widgets::section(ui, title);
    let choices = Mark::ALL.map(|mark| (mark, scene.texts.mark(mark, scene.settings().look)));
    widgets::chips(ui, chosen, choices)
}
