//! The engine's best lines, and the moves that it is to leave out.

use bondesjakk_core::{Position, cell_name};
use bondesjakk_engine::Variation;
use coach::Outlook;
use controller::{ANALYSIS_LINES, PlayCommand, Setting, StudyCommand};
use egui::*;

use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const LINE_HEIGHT: f32 = 28.0;
/// Further moves are mostly guesses.
const SHOWN_MOVES: usize = 12;
/// More lines than fit in this part of the page scroll.
const PART_OF_PAGE: f32 = 0.42;
const CROSS: Glyph = &[&[[-0.5, -0.5], [0.5, 0.5]], &[[-0.5, 0.5], [0.5, -0.5]]];

pub fn show(ui: &mut Ui, scene: &Scene, position: &Position) -> Overlay {
    let analysis = scene.controller.analysis();
    let variations = analysis.map_or(&[][..], |analysis| &analysis.variations);
    let tag = |variation: &Variation| (variation.moves[0], tag(variation.score.into()));
    let mut overlay = Overlay { tags: variations.iter().map(tag).collect(), ..Overlay::default() };

    // As high with no answer yet as with one, so that what is below stays put.
    let wanted = f32::from(scene.settings().analysis_lines()) * LINE_HEIGHT;
    let height = wanted.min((ui.available_height() * PART_OF_PAGE).max(LINE_HEIGHT));
    let area = ScrollArea::vertical().id_salt("best moves").auto_shrink(false);
    area.min_scrolled_height(height).max_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.spacing_mut().interact_size = Vec2::splat(LINE_HEIGHT);
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        for variation in variations {
            if let Some(pointed_at) = line(ui, scene, position, variation) {
                overlay = pointed_at;
            }
        }
    });
    settings(ui, scene, analysis.map_or(0, |analysis| analysis.depth));
    left_out(ui, scene, position);
    overlay
}

/// What fits on a square.
fn tag(outlook: Outlook) -> String {
    match outlook {
        Outlook::Wins(moves) => format!("+{moves}"),
        Outlook::Loses(moves) => format!("−{moves}"),
        Outlook::Chance(_) => locale::percent(outlook.chance()).to_string(),
    }
}

/// Gives the line for the board, if the user points at it.
fn line(ui: &mut Ui, scene: &Scene, position: &Position, variation: &Variation) -> Option<Overlay> {
    let moves = &variation.moves[..variation.moves.len().min(SHOWN_MOVES)];
    let names: Vec<_> =
        moves.iter().map(|&cell| cell_name(cell, position.setup().size())).collect();
    let outlook =
        RichText::new(scene.texts.outlook(variation.score.into())).font(crate::theme::bold(13.5));
    let text = (outlook, RichText::new(names.join(" ")).size(13.5).atom_shrink(true));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
    let (left, right) = row.split_left_right_at_x(row.right() - LINE_HEIGHT);
    let layout = Layout::top_down_justified(Align::Min);
    let mut for_line = ui.new_child(UiBuilder::new().max_rect(left).layout(layout));
    let response = for_line.add(Button::selectable(false, text).truncate());
    if response.clicked() {
        scene.send(PlayCommand::Place(moves[0]));
    }
    let mut for_cross = ui.new_child(UiBuilder::new().max_rect(right));
    let label = scene.texts.action_leave_out(&names[0]);
    if widgets::icon_button(&mut for_cross, CROSS, label).clicked() {
        scene.send(StudyCommand::LeaveOut(moves[0]));
    }
    (response.hovered() || response.has_focus())
        .then(|| Overlay { line: Some((position.to_move(), moves.into())), ..Overlay::default() })
}

fn settings(ui: &mut Ui, scene: &Scene, depth: u32) {
    widgets::wrapped_row(ui, |ui| {
        let label = widgets::note(ui, scene.texts.analysis_lines());
        let mut lines = scene.settings().analysis_lines();
        let field = DragValue::new(&mut lines).range(ANALYSIS_LINES).speed(0.05);
        if ui.add(field).labelled_by(label.id).changed() {
            scene.send(Setting::AnalysisLines(lines));
        }
        if depth > 0 {
            widgets::note(ui, scene.texts.analysis_depth(depth));
        }
    });
}

fn left_out(ui: &mut Ui, scene: &Scene, position: &Position) {
    if scene.controller.left_out().is_empty() {
        return;
    }
    widgets::wrapped_row(ui, |ui| {
        widgets::note(ui, scene.texts.analysis_left_out());
        for &cell in scene.controller.left_out() {
            let name = cell_name(cell, position.setup().size());
            let label = scene.texts.action_let_in(&name);
            if ui.button(name).accessible_name(&label).on_hover_text(&label).clicked() {
                scene.send(StudyCommand::LetIn(cell));
            }
        }
    });
}
