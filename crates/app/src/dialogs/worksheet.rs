//! The problems that have been collected for a worksheet: their order and captions, and the way to the PDF.

use bondesjakk_core::cell_name;
use bondesjakk_formats::MAX_CAPTION_CHARS;
use controller::Look;
use controller::paper::{MAX_SHEET_PROBLEMS, PaperCommand, Printout, SheetProblem, SheetSelection};
use egui::*;

use super::frame::{Outcome, begin, fixed_body, focus_first};
use crate::action::Action;
use crate::art::diagram::Diagram;
use crate::art::icons::REMOVE;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const UP: Glyph = &[&[[-0.8, 0.4], [0.0, -0.4], [0.8, 0.4]]];
const DOWN: Glyph = &[&[[-0.8, -0.4], [0.0, 0.4], [0.8, -0.4]]];
const PICTURE: f32 = 88.0;
/// A narrower row has no picture.
const NARROW: f32 = 360.0;

pub fn show(ui: &mut Ui, scene: &Scene) -> Outcome {
    let (texts, worksheet) = (scene.texts, scene.controller.worksheet());
    let problems = worksheet.problems();
    begin(ui, &texts.worksheet_title(), 600.0);
    let is_unused = problems.is_empty() && !worksheet.can_restore();
    fixed_body(ui, "problems", if is_unused { 90.0 } else { 460.0 }, |ui| {
        if problems.is_empty() {
            ui.add(Label::new(texts.worksheet_empty()).wrap());
        } else {
            choices(ui, scene, worksheet);
        }
        if worksheet.is_full() {
            widgets::warning(ui, texts.worksheet_full(MAX_SHEET_PROBLEMS));
        }
        for (index, problem) in problems.iter().enumerate() {
            ui.push_id(index, |ui| row(ui, scene, problem, index));
        }
    });
    let sought = worksheet.answers_sought();
    let (save, close) = widgets::button_row(ui, |ui| {
        let is_ready = !problems.is_empty() && sought == 0;
        let label = if sought > 0 {
            texts.worksheet_answers_sought(sought)
        } else {
            texts.worksheet_save()
        };
        let save = widgets::enabled_if(ui, is_ready, label, widgets::primary_button);
        let close = ui.button(texts.action_close());
        if !problems.is_empty() && ui.button(texts.worksheet_clear()).clicked() {
            change_list(scene, PaperCommand::Clear);
        }
        if worksheet.can_restore() && ui.button(texts.action_undo()).clicked() {
            change_list(scene, PaperCommand::Restore);
        }
        (save, close)
    });
    focus_first(ui, if save.enabled() { &save } else { &close });
    if save.clicked() {
        let sheet = texts.worksheet(&worksheet.title, problems, worksheet.style);
        scene.send(PaperCommand::Save(Printout::Worksheet(sheet).into()));
    }
    if save.clicked() || close.clicked() { Outcome::Closes } else { Outcome::Stays }
}

/// Another row or button comes under the pointer, and a double click must not take that too.
fn change_list(scene: &Scene, command: PaperCommand) {
    scene.send(Action::PageTurned);
    scene.send(command);
}

fn choices(ui: &mut Ui, scene: &Scene, worksheet: &SheetSelection) {
    let (texts, mut title, mut style) = (scene.texts, worksheet.title.clone(), worksheet.style);
    if text_field(ui, &mut title, texts.worksheet_heading(), texts.worksheet_heading()) {
        scene.send(PaperCommand::Title(title));
    }
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.checkbox(&mut style.is_cropped, texts.diagram_cropped());
        ui.checkbox(&mut style.is_black_and_white, texts.diagram_black_and_white());
    });
    if style != worksheet.style {
        scene.send(PaperCommand::Style(style));
    }
}

/// Says whether the text has changed.
fn text_field(ui: &mut Ui, text: &mut String, hint: String, name: String) -> bool {
    let field = widgets::text_field(text).hint_text(hint).char_limit(MAX_CAPTION_CHARS);
    ui.add(field.desired_width(f32::INFINITY)).accessible_name(name).changed()
}

fn row(ui: &mut Ui, scene: &Scene, problem: &SheetProblem, index: usize) {
    widgets::card_frame(ui, false).inner_margin(8).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            if ui.available_width() > NARROW {
                let (_, rect) = ui.allocate_space(Vec2::splat(PICTURE));
                if ui.is_rect_visible(rect) {
                    Diagram::of(&problem.position).paint(ui, rect, Look::Wood);
                }
            }
            ui.vertical(|ui| details(ui, scene, problem, index));
        });
    });
}

fn details(ui: &mut Ui, scene: &Scene, problem: &SheetProblem, index: usize) {
    let (texts, number) = (scene.texts, index + 1);
    let (mut caption, worded) = (problem.caption.clone(), texts.worksheet_problem(problem));
    ui.spacing_mut().item_spacing.y = 3.0;
    Sides::new().shrink_left().truncate().show(
        ui,
        |ui| widgets::section(ui, format!("{number}. {}", worded.task)),
        |ui| buttons(ui, scene, index),
    );
    let name = texts.worksheet_caption_of(number);
    if text_field(ui, &mut caption, texts.diagram_caption(), name) {
        scene.send(PaperCommand::Caption(index, caption));
    }
    if let Err(error) = worded.region(false) {
        widgets::warning(ui, texts.write_error(error));
    }
    let size = problem.position.setup().size();
    let moves: Vec<_> = worded.answer.iter().map(|&cell| cell_name(cell, size)).collect();
    let answer =
        if moves.is_empty() { worded.answer_note } else { texts.worksheet_answer(moves.join(" ")) };
    ui.add(Label::new(RichText::new(answer).small().weak()).truncate());
}

/// Laid out from the right.
fn buttons(ui: &mut Ui, scene: &Scene, index: usize) {
    let (texts, number) = (scene.texts, index + 1);
    let is_last = number == scene.controller.worksheet().problems().len();
    ui.spacing_mut().item_spacing.x = 0.0;
    for (glyph, label, is_enabled, command) in [
        (REMOVE, texts.worksheet_remove(number), true, PaperCommand::Remove(index)),
        (DOWN, texts.worksheet_down(number), !is_last, PaperCommand::Swap(index, index + 1)),
        (UP, texts.worksheet_up(number), index > 0, PaperCommand::Swap(index.max(1) - 1, index)),
    ] {
        let button = ui.add_enabled_ui(is_enabled, |ui| widgets::icon_button(ui, glyph, label));
        if button.inner.clicked() {
            change_list(scene, command);
        }
    }
}
