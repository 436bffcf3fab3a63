//! A drill: the question, what was missed, and the score.

use bondesjakk_core::{Mark, cell_name};
use club::Game;
use controller::{Controller, Drill, DrillStage, ModeCommand};
use egui::accesskit::Live;
use egui::*;
use locale::args;

use crate::action::{Action, Page};
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme;
use crate::widgets;

/// The side to move in the position that is shown.
pub fn first_side(controller: &Controller) -> Mark {
    let game = controller.table().game().club_game();
    game.map_or(Mark::X, |game| game.position().board().to_move())
}

pub fn show(ui: &mut Ui, scene: &Scene, game: &Game, drill: &Drill) -> Overlay {
    let texts = scene.texts;
    widgets::section(ui, texts.drill_side());
    let sides = Mark::ALL.map(|side| (side, texts.mark(side, scene.settings().look)));
    if let Some(side) = widgets::chips(ui, drill.side(), sides).filter(|&side| side != drill.side())
    {
        scene.send(ModeCommand::Drill(side));
    }
    ui.add_space(4.0);
    let task = match drill.stage() {
        DrillStage::Asking | DrillStage::Missed { .. } => texts.drill_task(),
        DrillStage::EndOfLine => texts.drill_end_of_line(),
        DrillStage::Over => texts.drill_over(),
    };
    ui.add(Label::new(RichText::new(&task).font(theme::bold(17.0))).wrap());
    let name = |cell| cell_name(cell, game.position().board().setup().size());
    if let Some(mirrored) = drill.mirrored() {
        let (answer, played) = (name(mirrored.answer), name(mirrored.played));
        widgets::note(ui, texts.drill_mirrored(args::DrillMirrored { answer, played }));
    }
    let (mut overlay, mut spoken) = (Overlay::default(), task);
    match drill.stage() {
        DrillStage::Asking if drill.is_repeat() => _ = widgets::note(ui, texts.drill_repeat()),
        DrillStage::Asking => {}
        DrillStage::Missed { played, answer } => {
            spoken = texts
                .drill_missed(args::DrillMissed { answer: name(answer), played: name(played) });
            ui.add(
                Label::new(RichText::new(&spoken).color(theme::palette(ui.visuals()).warning))
                    .wrap(),
            );
            (overlay.star, overlay.wrong) = (Some(answer), Some(played));
        }
        DrillStage::EndOfLine => {
            if widgets::primary_button(ui, texts.drill_next_line()).clicked() {
                scene.send(ModeCommand::NextDrillLine);
            }
        }
        DrillStage::Over => ending(ui, scene, drill.side()),
    }
    widgets::announce(ui, "drill", ui.max_rect(), &spoken, Live::Polite);
    let (right, guessed) = drill.score();
    if guessed > 0 {
        ui.label(texts.guess_score(args::GuessScore { guessed, right }));
    }
    widgets::comment(ui, drill.comment(), 200.0);
    overlay
}

fn ending(ui: &mut Ui, scene: &Scene, side: Mark) {
    widgets::wrapped_row(ui, |ui| {
        if widgets::primary_button(ui, scene.texts.guess_again()).clicked() {
            scene.send(ModeCommand::Drill(side));
        }
        if ui.button(scene.texts.action_close()).clicked() {
            close(scene);
        }
    });
}

/// Goes back to the tree.
pub fn close(scene: &Scene) {
    scene.send(Action::Coach(None));
    scene.send(Action::Coach(Some(Page::Variations)));
}
