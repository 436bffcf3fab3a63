//! The moves, or the pairs of moves, that leave the game most even.

use bondesjakk_core::cell_name;
use club::{Move, Position, Stage};
use coach::Outlook;
use coach::analysis::BalanceRequest;
use controller::{Analysis, PlayCommand, StudyCommand};
use egui::*;

use super::line_list::{self, LINE_HEIGHT};
use crate::overlay::{Overlay, value_tag};
use crate::scene::Scene;
use crate::widgets;

pub fn show(ui: &mut Ui, scene: &Scene, position: &Position) -> Overlay {
    let (texts, board, request) = (scene.texts, position.board(), BalanceRequest::at(position));
    widgets::note(ui, if request.is_pair { texts.balance_pairs() } else { texts.balance_moves() });
    let found = match scene.controller.analysis() {
        Some(Analysis::Balance(found)) => &found[..],
        _ => &[],
    };
    let mut overlay = Overlay::default();
    match found.first() {
        Some(best) if request.is_pair => overlay.line = Some((board.to_move(), best.moves.clone())),
        _ => {
            let tag = |chance| value_tag(Outlook::Chance(chance));
            overlay.tags =
                found.iter().map(|even| (even.moves[0], tag(even.chance_of_x))).collect();
        }
    }
    line_list::area(ui, request.count, |ui| {
        for even in found {
            let names: Vec<_> =
                even.moves.iter().map(|&cell| cell_name(cell, board.setup().size())).collect();
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
            let value = texts.outlook(Outlook::Chance(even.chance_of_x));
            let response = line_list::row(ui, room, value, names.join(" "));
            if response.hovered() || response.has_focus() {
                overlay = Overlay {
                    line: Some((board.to_move(), even.moves.clone())),
                    ..Overlay::default()
                };
            }
            if response.clicked() {
                if position.stage() == Some(Stage::ChooseSide { or: Some(Move::PlaceTwo) }) {
                    scene.send(PlayCommand::Step(Move::PlaceTwo));
                }
                scene.send(StudyCommand::AddLine {
                    moves: even.moves.clone(),
                    shown: even.moves.len(),
                });
            }
        }
    });
    if let Some(best) = found.first() {
        widgets::note(ui, texts.analysis_depth(best.depth));
    }
    overlay
}
