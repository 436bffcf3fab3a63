//! The review of a game: a simple one for a beginner, and a deep one. Each is a click from the other.

mod deep;
mod owl;
mod pupil;
mod quiz;
mod simple;
mod starred_move;

use bondesjakk_core::Cell;
use club::Game;
use controller::{Controller, GoCommand, ReviewStyle};
use egui::Ui;
use sound::Sound;

use super::stepper::Stepper;
use crate::action::Action;
use crate::overlay::Overlay;
use crate::scene::Scene;

/// Up to level 3 games are decided by threes and fours that are overlooked.
const BEGINNERS_BELOW: i32 = 1000;

#[derive(Default)]
pub struct ReviewPage {
    /// None until the page is first shown.
    is_simple: Option<bool>,
    /// Whether the deep review was opened from the simple one, and has yet to show its verdict.
    owes_verdict: bool,
    simple: simple::SimpleReview,
}

impl ReviewPage {
    pub fn look_deeper(&mut self) {
        self.is_simple = Some(false);
    }

    /// The user has chosen a square. Gives the sound for the answer, if it was one.
    pub fn point(&mut self, cell: Cell, controller: &Controller) -> Option<Sound> {
        self.simple.point(cell, controller)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &Game,
        stepper: &mut Stepper,
        follow: bool,
    ) -> Overlay {
        let has_pupil = pupil::is_anybody_here(scene.controller);
        let is_simple = *self.is_simple.get_or_insert_with(|| wants_simple(scene)) && has_pupil;
        let texts = scene.texts;
        if is_simple {
            let overlay = self.simple.show(ui, scene, game);
            ui.add_space(10.0);
            // With no picture, since it is not for a child.
            if ui.button(texts.simple_deeper()).clicked() {
                (self.is_simple, self.owes_verdict) = (Some(false), true);
                scene.send(Action::PageTurned);
            }
            return overlay;
        }
        if has_pupil && owl::button(ui, &texts.simple_back()).clicked() {
            self.is_simple = Some(true);
            self.simple.show_again();
            scene.send(Action::PageTurned);
        }
        self.go_to_verdict(scene, follow);
        deep::show(ui, scene, game, stepper, follow)
    }

    /// `has_moved` is set when the position has changed or the review has just got ready.
    fn go_to_verdict(&mut self, scene: &Scene, has_moved: bool) {
        match scene.controller.review().filter(|review| review.is_final()) {
            Some(review) if std::mem::take(&mut self.owes_verdict) => {
                if let Some(index) = review.losing {
                    scene.send(GoCommand::ToReviewed(review.remarks[index].number));
                }
            }
            // Somebody who has gone to another move is left there.
            _ => self.owes_verdict &= !has_moved,
        }
    }
}

fn wants_simple(scene: &Scene) -> bool {
    let rating = scene.progress().rating();
    match scene.settings().review_style {
        ReviewStyle::ByRating if pupil::is_between_strangers(scene.controller) => false,
        ReviewStyle::ByRating => rating.games == 0 || rating.points < BEGINNERS_BELOW,
        ReviewStyle::Simple => true,
        ReviewStyle::Deep => false,
    }
}
