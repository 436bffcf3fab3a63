//! Live analysis, the variation tree and the comment.

use bondesjakk_core::NodeId;
use club::Game;
use controller::{Command, MAX_COMMENT_CHARS, Study};
use egui::*;

use super::stepper::{BACK, ON, Stepper};
use super::tree::Tree;
use super::{best_moves, solving};
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const BELOW_TREE: f32 = 140.0;
const OTHER: Glyph = &[&[[-0.8, -0.4], [0.0, 0.4], [0.8, -0.4]]];

fn comment_id() -> Id {
    Id::unique("comment field")
}

pub fn is_commenting(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(comment_id()))
}

#[derive(Default)]
pub struct AnalysisPage {
    tree: Tree,
    confirming_delete: bool,
    /// Finding out takes a walk along the whole line, so it is kept for the tree and position that it is about.
    in_variation: Option<((u64, NodeId), bool)>,
}

impl AnalysisPage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &Game,
        stepper: &mut Stepper,
        follow: bool,
    ) -> Overlay {
        self.confirming_delete &= !follow;
        let mut on = scene.controller.is_analysing();
        if ui.checkbox(&mut on, scene.texts.analysis_live()).changed() {
            scene.send(Command::Study(Study::Analyse(on)));
        }
        let position = game.position().board();
        let best = on.then(|| best_moves::show(ui, scene, position));
        let overlay =
            solving::show(ui, scene, position.to_move(), stepper).or(best).unwrap_or_default();
        self.tree.show(ui, scene, game, (ui.available_height() - BELOW_TREE).max(56.0), follow);
        if self.confirming_delete {
            self.confirm_delete(ui, scene)
        } else {
            self.buttons(ui, scene, game)
        }
        comment(ui, scene);
        overlay
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (item, glyph) in
                [(Item::Undo, BACK), (Item::Redo, ON), (Item::NextVariation, OTHER)]
            {
                item.show(ui, scene, |ui, label| widgets::icon_button(ui, glyph, label));
            }
        });
        ui.horizontal(|ui| {
            if ui
                .add_enabled(
                    self.is_in_variation(scene, game),
                    Button::new(scene.texts.action_promote()),
                )
                .clicked()
            {
                scene.send(Command::Study(Study::Promote));
            }
            self.confirming_delete =
                ui.add_enabled(game.ply() > 0, Button::new(scene.texts.action_delete())).clicked();
        });
    }

    fn is_in_variation(&mut self, scene: &Scene, game: &Game) -> bool {
        let about = (scene.controller.tree_revision(), game.current());
        match self.in_variation {
            Some((known, answer)) if known == about => answer,
            _ => self.in_variation.insert((about, game.is_in_variation())).1,
        }
    }

    fn confirm_delete(&mut self, ui: &mut Ui, scene: &Scene) {
        widgets::warning(ui, scene.texts.ask_delete());
        ui.horizontal(|ui| {
            self.confirming_delete = !ui.button(scene.texts.action_cancel()).clicked();
            if ui.button(scene.texts.action_delete()).clicked() {
                scene.send(Command::Study(Study::Delete));
            }
        });
    }
}

fn comment(ui: &mut Ui, scene: &Scene) {
    let whole = scene.game().comment().unwrap_or_default();
    let mut text: String = whole.chars().take(MAX_COMMENT_CHARS).collect();
    // A longer comment from a file is shown in part, so it must not be written back.
    let is_whole = text.len() == whole.len();
    ScrollArea::vertical().id_salt("comment").min_scrolled_height(40.0).show(ui, |ui| {
        let field = TextEdit::multiline(&mut text)
            .id(comment_id())
            .hint_text(scene.texts.analysis_comment())
            .char_limit(MAX_COMMENT_CHARS)
            .interactive(is_whole);
        if ui
            .add(field.desired_rows(3).desired_width(f32::INFINITY).margin(6))
            .accessible_name(scene.texts.analysis_comment())
            .changed()
        {
            scene.send(Command::Study(Study::Comment(text)));
        }
    });
}
