//! The engine's best lines, or its advice where the opening rule asks for something else.

use bondesjakk_core::{Cell, Mark, Position, cell_name};
use coach::Outlook;
use coach::analysis::{Advice, FifthMoves, Line, Lines, PLAYABLE, Sides};
use controller::{ANALYSIS_LINES, Analysis, Setting, StudyCommand};
use egui::*;
use locale::args;

use super::line_list::{self, ListKind};
use crate::overlay::{Overlay, value_tag};
use crate::scene::Scene;
use crate::widgets;

/// So many fifth moves are on the board. No rule has more offers than ten.
const FIFTH_MOVES: usize = 12;

pub fn show_live(ui: &mut Ui, scene: &Scene, position: &Position) -> Overlay {
    let advice = match scene.controller.analysis() {
        Some(Analysis::Advice(advice)) => advice,
        _ => &Advice::Place(Lines::default()),
    };
    let (overlay, depth) = match advice {
        Advice::Place(lines) => (best(ui, scene, position, lines), lines.depth),
        Advice::ChooseSide(sides) => choice_of_side(ui, scene, position, sides),
        Advice::Offer(fifths) => fifth_moves(ui, scene, position, fifths),
        Advice::Keep(offers) => {
            widgets::note(ui, scene.texts.advice_keep());
            let Lines { lines, depth, .. } = offers;
            (line_list::show(ui, scene, position, lines, lines.len(), ListKind::FifthMoves), *depth)
        }
    };
    settings(ui, scene, depth);
    left_out(ui, scene, position);
    overlay
}

/// Nothing if the position has not been analysed.
pub fn show_stored(ui: &mut Ui, scene: &Scene, position: &Position) -> Option<Overlay> {
    let stored = &scene.controller.recalled()?.lines;
    let best = stored.first()?;
    let heading = match best.line.outlook {
        Outlook::Chance(_) => scene.texts.analysis_stored(best.depth),
        Outlook::Wins(_) | Outlook::Loses(_) => scene.texts.analysis_stored_proof(),
    };
    widgets::note(ui, heading);
    let count = usize::from(scene.settings().analysis_lines());
    let lines: Vec<Line> = stored.iter().take(count).map(|stored| stored.line.clone()).collect();
    Some(line_list::show(ui, scene, position, &lines, lines.len(), ListKind::Stored))
}

fn best(ui: &mut Ui, scene: &Scene, position: &Position, lines: &Lines) -> Overlay {
    let rows = scene.settings().analysis_lines().into();
    line_list::show(ui, scene, position, &lines.lines, rows, ListKind::Live)
}

fn choice_of_side(
    ui: &mut Ui,
    scene: &Scene,
    position: &Position,
    sides: &Sides,
) -> (Overlay, u32) {
    let texts = scene.texts;
    if let Some(for_x) = sides.for_x {
        let [x, o] = [for_x, for_x.opposite()].map(|outlook| texts.outlook(outlook));
        widgets::section(ui, texts.advice_sides(args::AdviceSides { o, x }));
    }
    if sides.swap_follows {
        widgets::note(ui, texts.tool_analyse_swap_follows());
    }
    match &sides.fifth_moves {
        Some(fifths) => fifth_moves(ui, scene, position, fifths),
        None => (best(ui, scene, position, &sides.lines), sides.lines.depth),
    }
}

fn fifth_moves(
    ui: &mut Ui,
    scene: &Scene,
    position: &Position,
    fifths: &FifthMoves,
) -> (Overlay, u32) {
    let (texts, Lines { lines, depth, .. }) = (scene.texts, &fifths.ranked);
    let Some(fourth) = fifths.after_fourth else {
        widgets::note(ui, texts.advice_playable(fifths.playable()));
        let mut shown =
            line_list::show(ui, scene, position, lines, FIFTH_MOVES, ListKind::FifthMoves);
        pale_the_unplayable(&mut shown, lines);
        return (shown, *depth);
    };
    let square = cell_name(fourth, position.setup().size());
    widgets::note(
        ui,
        texts.advice_after_fourth(args::AdviceAfterFourth { count: fifths.playable(), square }),
    );
    let tags = lines.iter().map(|line| (line.moves[0], value_tag(line.outlook))).collect();
    (Overlay { line: Some((Mark::O, vec![fourth])), tags, ..Overlay::default() }, *depth)
}

/// So that the playable fifth moves can be counted on the board.
fn pale_the_unplayable(overlay: &mut Overlay, lines: &[Line]) {
    for line in lines.iter().filter(|line| line.outlook.chance() < PLAYABLE) {
        let is_its =
            |(cell, _): &mut (Cell, String)| *cell == line.moves[0] || line.mirrors.contains(cell);
        let untagged = overlay.tags.extract_if(.., is_its);
        overlay.values.extend(untagged.map(|(cell, _)| (cell, line.outlook)));
    }
}

fn settings(ui: &mut Ui, scene: &Scene, depth: u32) {
    let texts = scene.texts;
    widgets::wrapped_row(ui, |ui| {
        let label = widgets::note(ui, texts.analysis_lines());
        let mut lines = scene.settings().analysis_lines();
        let field = DragValue::new(&mut lines).range(ANALYSIS_LINES).speed(0.05);
        if ui.add(field).labelled_by(label.id).changed() {
            scene.send(Setting::AnalysisLines(lines));
        }
        if depth > 0 {
            widgets::note(ui, texts.analysis_depth(depth));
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
