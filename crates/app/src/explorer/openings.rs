//! Renju's 26 openings, as our engine sees them.

use bondesjakk_core::{BoardSize, Cell, Mark, cell_name};
use club::Game;
use coach::opening::MainLine;
use controller::ModeCommand;
use egui::*;
use locale::args;

use crate::scene::Scene;
use crate::widgets;

/// Gives the rest of the main line, while the board follows one.
pub fn show(ui: &mut Ui, scene: &Scene, game: &Game) -> Option<(Mark, Vec<Cell>)> {
    let texts = scene.texts;
    widgets::note(ui, texts.explorer_openings_line());
    let current = game.position().opening_name();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in MainLine::all() {
            let title = texts.explorer_opening(args::ExplorerOpening {
                name: line.opening.name(),
                percent: locale::percent(line.chance),
            });
            let moves: Vec<_> =
                line.moves.iter().map(|&cell| cell_name(cell, BoardSize::default())).collect();
            if widgets::two_line_row(
                ui,
                &title,
                &moves[..moves.len().min(8)].join(" "),
                Some(line.opening) == current,
            )
            .clicked()
            {
                scene.send(ModeCommand::ExploreOpening(line.opening));
            }
        }
    });
    let line = MainLine::all().iter().find(|line| Some(line.opening) == current)?;
    let played: Vec<_> =
        game.history().filter_map(club::Move::cell).take(line.moves.len() + 1).collect();
    let size = game.position().board().setup().size();
    let mut turned = club::Turn::all()
        .map(|turn| line.moves.iter().map(|&cell| turn.apply(cell, size)).collect::<Vec<_>>());
    let whole = turned.find(|moves| size == BoardSize::default() && moves.starts_with(&played))?;
    Some((game.position().board().to_move(), whole[played.len()..].into()))
}
