//! The check of the whole tree, and the lines that it has refuted.

use club::Game;
use controller::{GoCommand, StudyCommand};
use egui::*;
use locale::args;
use stored_analysis::{Refutation, TreeReport};

use super::line_list::{self, LINE_HEIGHT};
use super::line_name::line_name;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

const ROWS: usize = 6;
/// A row is named by the last moves of its line.
const MOVES_IN_A_ROW: usize = 5;
const SHOWN_REPLIES: usize = 15;

pub fn show(ui: &mut Ui, scene: &Scene, game: &Game) -> Overlay {
    let Some(checker) = scene.controller.tree_checker() else { return Overlay::default() };
    let (texts, report) = (scene.texts, checker.report());
    let label = match report {
        _ if checker.is_running() => texts.check_stop(),
        Some(report) if !report.is_complete => texts.check_go_on(),
        _ => texts.check_start(),
    };
    if ui.button(label).clicked() {
        scene.send(StudyCommand::CheckTree(!checker.is_running()));
    }
    let Some(report) = report else {
        widgets::note(ui, texts.check_how());
        return Overlay::default();
    };
    let (record, listed) = (game.record(), report.refutations.iter());
    let listed: Vec<_> = listed.filter(|listed| record.contains(listed.node)).collect();
    progress(ui, scene, report, listed.len());
    if !listed.is_empty() {
        line_list::area(ui, ROWS.min(listed.len()), |ui| {
            listed.iter().for_each(|refutation| row(ui, scene, game, refutation))
        });
    }
    let Some(here) = listed.iter().find(|listed| listed.node == game.current()) else {
        return Overlay::default();
    };
    let moves: Vec<_> = here.line.iter().copied().take(SHOWN_REPLIES).collect();
    if !moves.is_empty() && ui.button(texts.check_add_refutation()).clicked() {
        scene.send(StudyCommand::AddLine { moves: here.line.clone(), shown: 1 });
    }
    Overlay { line: Some((game.position().board().to_move(), moves)), ..Overlay::default() }
}

fn progress(ui: &mut Ui, scene: &Scene, report: &TreeReport, listed: usize) {
    let texts = scene.texts;
    let [checked, positions] = [report.checked, report.positions].map(|count| texts.grouped(count));
    let done = texts.check_progress(args::CheckProgress { checked, positions });
    let label =
        widgets::note(ui, format!("{done} {}", texts.check_refuted(listed + report.unlisted)));
    if !report.is_complete {
        let part = report.checked as f32 / report.positions as f32;
        ui.add(ProgressBar::new(part).desired_height(6.0)).labelled_by(label.id);
    }
}

fn row(ui: &mut Ui, scene: &Scene, game: &Game, refutation: &Refutation) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
    if !ui.is_rect_visible(room.expand(LINE_HEIGHT)) {
        return;
    }
    let squares = line_name(scene, game, refutation.node, MOVES_IN_A_ROW);
    if refutation.node == game.current() {
        ui.painter().rect_filled(room, 5, crate::theme::palette(ui.visuals()).accent_wash);
    }
    if line_list::row(ui, room, scene.texts.outlook(refutation.outlook), squares).clicked() {
        scene.send(GoCommand::ToNode(refutation.node));
    }
}
