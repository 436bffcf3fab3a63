//! The buttons under the tree: stepping, labels, signs, and what is done to whole lines.

use bondesjakk_core::NodeId;
use bondesjakk_formats::Shape;
use club::Game;
use controller::{FileCommand, MAX_LABEL_CHARS, StudyCommand};
use egui::*;
use game_record::Sign;

use super::stepper::BACK;
use crate::action::{Page, Teaching};
use crate::art::icons::{BOOKS, FORM, MIRROR, ON, OTHER, PENCIL, TURN};
use crate::item::Item;
use crate::overlay::Pen;
use crate::scene::Scene;
use crate::widgets;

#[derive(Default)]
pub struct StudyTools {
    pen: Option<Pen>,
    /// Finding out takes a walk along the whole line, so it is kept for the tree and position that it is about.
    in_variation: Option<((u64, NodeId), bool)>,
}

impl StudyTools {
    pub fn pen(&self) -> Option<Pen> {
        self.pen.clone()
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) {
        self.icons(ui, scene);
        if let Some(pen) = &mut self.pen {
            choose_pen(ui, scene, pen);
        }
        let texts = scene.texts;
        widgets::wrapped_row(ui, |ui| {
            let button = |ui: &mut Ui, label: String| ui.button(label);
            let can_promote = self.is_in_variation(scene, game);
            if widgets::enabled_if(ui, can_promote, texts.action_promote(), button).clicked() {
                scene.send(StudyCommand::Promote);
            }
            if widgets::enabled_if(ui, game.ply() > 0, texts.action_delete(), button).clicked() {
                scene.send(StudyCommand::DeleteLine);
            }
            widgets::enabled_if(ui, game.ply() > 0, "!?".into(), |ui, label| {
                let menu = ui.menu_button(label, |ui| choose_sign(ui, scene, game));
                menu.response
                    .accessible_name(texts.action_sign())
                    .on_hover_text(texts.action_sign())
            });
            ui.menu_button(texts.study_more(), |ui| more(ui, scene));
        });
        if scene.controller.has_just_deleted_line() {
            offer_to_undo(ui, scene, texts.line_deleted(), Item::RestoreLine);
        } else if scene.controller.has_just_merged() {
            offer_to_undo(ui, scene, texts.merge_done(), Item::UndoMerge);
        }
    }

    fn icons(&mut self, ui: &mut Ui, scene: &Scene) {
        ui.horizontal_wrapped(|ui| {
            // Eight icons move a little closer together before they take a second row.
            let spare = ui.available_width() - 8.0 * widgets::ICON_SIZE;
            ui.spacing_mut().item_spacing.x = (spare / 7.0).floor().clamp(-4.0, 0.0);
            for (item, glyph) in
                [(Item::Undo, BACK), (Item::Redo, ON), (Item::NextVariation, OTHER)]
            {
                item.show_icon(ui, scene, glyph);
            }
            if widgets::icon_toggle(ui, PENCIL, scene.texts.action_labels(), self.pen.is_some())
                .clicked()
            {
                self.pen = self.pen.take().xor(Some(Pen::Letter));
            }
            for (item, glyph) in [
                (Item::Turn, TURN),
                (Item::Mirror, MIRROR),
                (Item::Details, FORM),
                (Item::Coach(Page::Library), BOOKS),
            ] {
                item.show_icon(ui, scene, glyph);
            }
        });
    }

    fn is_in_variation(&mut self, scene: &Scene, game: &Game) -> bool {
        let about = (scene.controller.tree_revision(), game.current());
        match self.in_variation {
            Some((known, answer)) if known == about => answer,
            _ => self.in_variation.insert((about, game.is_in_variation())).1,
        }
    }
}

fn more(ui: &mut Ui, scene: &Scene) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    let teaching =
        [Teaching::EverySolution, Teaching::Diagram, Teaching::AddToWorksheet, Teaching::Replay];
    for item in
        [Item::Merge, Item::Coach(Page::Drill)].into_iter().chain(teaching.map(Item::Teaching))
    {
        item.show(ui, scene, |ui, label| ui.button(label));
    }
    ui.separator();
    if ui.button(scene.texts.menu_add_program()).clicked() {
        scene.send(FileCommand::AddProgram);
    }
    if scene.settings().analysis_program().is_some() {
        Item::Coach(Page::ReviewByChosenEngine).show(ui, scene, |ui, label| ui.button(label));
    }
}

fn choose_sign(ui: &mut Ui, scene: &Scene, game: &Game) {
    let own = game.record().sign(game.current());
    let signs = Sign::ALL.map(|sign| (Some(sign), sign.text().to_owned()));
    for (sign, text) in signs.into_iter().chain([(None, scene.texts.sign_none())]) {
        if ui.add(Button::selectable(sign == own, text)).clicked() {
            scene.send(StudyCommand::Sign(sign));
        }
    }
}

fn offer_to_undo(ui: &mut Ui, scene: &Scene, done: String, undo: Item) {
    let words = |ui: &mut Ui| widgets::note(ui, done);
    let button =
        |ui: &mut Ui| ui.button(scene.texts.action_undo()).accessible_name(undo.label(scene));
    if Sides::new().shrink_left().wrap().show(ui, words, button).1.clicked() {
        scene.send(undo.action(scene));
    }
}

fn choose_pen(ui: &mut Ui, scene: &Scene, chosen: &mut Pen) {
    let texts = scene.texts;
    let shapes =
        Shape::ALL.iter().map(|&shape| (Pen::Shape(shape), shape.text(), texts.shape(shape)));
    let pens = [(Pen::Letter, "A", texts.pen_letters()), (Pen::Number, "1", texts.pen_numbers())];
    widgets::wrapped_row(ui, |ui| {
        for (pen, sign, name) in pens.into_iter().chain(shapes) {
            if widgets::chip(ui, pen == *chosen, sign)
                .accessible_name(&name)
                .on_hover_text(name)
                .clicked()
            {
                *chosen = pen;
            }
        }
    });
    let mut text = if let Pen::Text(text) = chosen { text.clone() } else { String::new() };
    let field = widgets::text_field(&mut text).hint_text(texts.pen_text());
    let field = field.char_limit(MAX_LABEL_CHARS).desired_width(f32::INFINITY);
    if ui.add(field).accessible_name(texts.pen_text()).changed() {
        *chosen = if text.is_empty() { Pen::Letter } else { Pen::Text(text) };
    }
}
