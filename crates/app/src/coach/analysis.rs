//! Live analysis, the variation tree and the comment.

use bondesjakk_core::{NodeId, cell_name};
use bondesjakk_engine::Variation;
use club::Game;
use controller::{Command, MAX_COMMENT_CHARS, Study};
use egui::*;

use super::tree::Tree;
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const LINES: usize = 3;
const LINE_HEIGHT: f32 = 24.0;
/// Further moves are mostly guesses.
const SHOWN_MOVES: usize = 12;
const BELOW_TREE: f32 = 140.0;
const UNDO: Glyph = &[&[[0.4, -0.8], [-0.4, 0.0], [0.4, 0.8]]];
const REDO: Glyph = &[&[[-0.4, -0.8], [0.4, 0.0], [-0.4, 0.8]]];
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
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, follow: bool) -> Overlay {
        self.confirming_delete &= !follow;
        let mut on = scene.controller.is_analysing();
        if ui.checkbox(&mut on, scene.texts.analysis_live()).changed() {
            scene.send(Command::Study(Study::Analyse(on)));
        }
        let overlay = if on { best_moves(ui, scene, game) } else { Overlay::default() };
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
                [(Item::Undo, UNDO), (Item::Redo, REDO), (Item::NextVariation, OTHER)]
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

fn best_moves(ui: &mut Ui, scene: &Scene, game: &Game) -> Overlay {
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), LINES as f32 * LINE_HEIGHT + 18.0));
    let Some(analysis) =
        scene.controller.analysis().filter(|analysis| !analysis.variations.is_empty())
    else {
        return Overlay::default();
    };
    let mut ui = ui
        .new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down_justified(Align::Min)));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = LINE_HEIGHT;
    ui.spacing_mut().button_padding = vec2(4.0, 2.0);
    let percent = |variation: &Variation| locale::percent(variation.score.chance());
    let mut overlay = Overlay {
        tags: analysis
            .variations
            .iter()
            .map(|variation| (variation.moves[0], percent(variation).to_string()))
            .collect(),
        ..Overlay::default()
    };
    for variation in &analysis.variations {
        let moves = &variation.moves[..variation.moves.len().min(SHOWN_MOVES)];
        let names: Vec<_> = moves
            .iter()
            .map(|&cell| cell_name(cell, game.position().board().setup().size()))
            .collect();
        let chance = RichText::new(scene.texts.analysis_percent(percent(variation)))
            .font(crate::theme::bold(13.5));
        let response = ui.add(
            Button::selectable(
                false,
                (chance, RichText::new(names.join(" ")).size(13.5).atom_shrink(true)),
            )
            .truncate(),
        );
        if response.hovered() || response.has_focus() {
            overlay = Overlay {
                line: Some((game.position().board().to_move(), moves.into())),
                ..Overlay::default()
            };
        }
        if response.clicked() {
            scene.send(Command::Place(moves[0]));
        }
    }
    widgets::note(&mut ui, scene.texts.analysis_depth(analysis.depth));
    overlay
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
