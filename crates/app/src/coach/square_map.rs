//! The map of which squares hold and which lose, and the line behind a square.

use std::collections::BTreeMap;

use bondesjakk_core::{Cell, Position, cell_name};
use coach::Outlook;
use coach::analysis::Line;
use controller::{Analysis, StudyCommand};
use egui::accesskit::Live;
use egui::*;
use locale::args;

use super::line_list;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

#[derive(Default)]
pub struct SquareMapTab {
    chosen: Option<Cell>,
}

impl SquareMapTab {
    /// The same square again lets go of it.
    pub fn point(&mut self, cell: Cell) {
        self.chosen = Some(cell).filter(|&cell| self.chosen != Some(cell));
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, position: &Position) -> Overlay {
        let (texts, squares) = (scene.texts, squares(scene, position));
        let count = |test: fn(&Outlook) -> bool| {
            squares.values().filter(|line| test(&line.outlook)).count()
        };
        let lose = count(|outlook| matches!(outlook, Outlook::Loses(_)));
        let win = count(|outlook| matches!(outlook, Outlook::Wins(_)));
        widgets::note(
            ui,
            texts.map_tally(args::MapTally { hold: squares.len() - lose - win, lose, win }),
        );
        let overlay = Overlay {
            asks_for_square: true,
            only_looks: true,
            hides_labels: true,
            ..Overlay::default()
        };
        let Some(line) = self.chosen.and_then(|cell| squares.get(&cell)) else {
            widgets::note(ui, texts.map_how());
            let values = squares.iter().map(|(&cell, line)| (cell, line.outlook)).collect();
            return Overlay { values, ..overlay };
        };
        let moves = line_list::sure_moves(line);
        let names: Vec<_> =
            moves.iter().map(|&cell| cell_name(cell, position.setup().size())).collect();
        let value =
            line.claim.map_or_else(|| texts.outlook(line.outlook), |claim| texts.claim(claim));
        let verdict = format!("{}: {value}", names[0]);
        widgets::announce(ui, "mapped square", ui.max_rect(), &verdict, Live::Polite);
        widgets::section(ui, verdict);
        widgets::note(ui, names.join(" "));
        widgets::wrapped_row(ui, |ui| {
            if ui.button(texts.map_add_line()).clicked() {
                scene.send(StudyCommand::AddLine { moves: moves.clone(), shown: 1 });
            }
            if ui.button(texts.map_show_all()).clicked() {
                self.chosen = None;
            }
        });
        Overlay { line: Some((position.to_move(), moves)), ..overlay }
    }
}

/// Each square's line: the stored one if that is proved or deeper, and else the live one.
fn squares(scene: &Scene, position: &Position) -> BTreeMap<Cell, Line> {
    let mut squares = BTreeMap::new();
    if let Some(Analysis::Map(map)) = scene.controller.analysis() {
        for square in &map.squares {
            let (moves, outlook, claim) = (square.line.clone(), square.outlook, square.claim);
            squares.insert(
                square.cell,
                (Line { moves, outlook, claim, mirrors: Vec::new() }, square.depth),
            );
        }
    }
    let rank = |line: &Line, depth| (!matches!(line.outlook, Outlook::Chance(_)), depth);
    for stored in scene.controller.recalled().into_iter().flat_map(|recalled| &recalled.lines) {
        for line in stored.in_every_mirror(position) {
            let is_better =
                |(live, depth): &(Line, u32)| rank(&line, stored.depth) > rank(live, *depth);
            if squares.get(&line.moves[0]).is_none_or(is_better) {
                squares.insert(line.moves[0], (line, stored.depth));
            }
        }
    }
    squares.into_iter().map(|(cell, (line, _))| (cell, line)).collect()
}
