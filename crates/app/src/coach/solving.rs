//! The search for a forced win, and its answer.

use bondesjakk_core::Mark;
use bondesjakk_engine::Solution;
use controller::{Solving, StudyCommand};
use egui::accesskit::Live;
use egui::*;
use locale::args;

use super::stepper::Stepper;
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets::announce;

/// Gives what to draw once a win is found.
pub fn show(ui: &mut Ui, scene: &Scene, mover: Mark, stepper: &mut Stepper) -> Option<Overlay> {
    let Some(solving) = scene.controller.solving() else {
        Item::Solve.show(ui, scene, |ui, label| ui.button(label));
        return None;
    };
    let (texts, name) = (scene.texts, scene.texts.side(scene.table(), mover));
    let answer = match solving {
        Solving::Done(Solution::Win(line)) => {
            texts.review_wins_in(args::ReviewWinsIn { moves: line.len().div_ceil(2), name })
        }
        Solving::Done(Solution::None) => texts.solve_none(name),
        Solving::Done(Solution::Unknown) => texts.solve_unknown(name),
        _ => texts.solve_working(name),
    };
    announce(ui, "solution", ui.max_rect(), &answer, Live::Polite);
    ui.add(Label::new(RichText::new(answer).size(13.5)).wrap());
    match solving {
        Solving::Done(Solution::Win(line)) => {
            let shown = stepper.show(ui, scene, mover, line);
            let star = line.first().copied().filter(|_| shown.is_none());
            Some(Overlay { line: shown, star, ..Overlay::default() })
        }
        Solving::Working if ui.button(texts.action_stop_solving()).clicked() => {
            scene.send(StudyCommand::Solve(false));
            None
        }
        _ => None,
    }
}
