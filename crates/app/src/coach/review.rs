//! The review: the graph, the current move's grade and reason, and the graded moves.

use bondesjakk_core::{Mark, cell_name};
use club::Game;
use coach::review::{Grade, Reason, Remark, Review};
use controller::{Command, Study};
use egui::accesskit::Live;
use egui::*;

use super::graph::{self, grade_colour};
use crate::action::Action;
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::announce;
use crate::widgets::move_list::{self, Entry, Rows};
use crate::widgets::{self, Glyph};

const PREVIOUS: Glyph =
    &[&[[0.0, -0.8], [-0.8, 0.0], [0.0, 0.8]], &[[0.8, -0.8], [0.0, 0.0], [0.8, 0.8]]];
const NEXT: Glyph =
    &[&[[0.0, -0.8], [0.8, 0.0], [0.0, 0.8]], &[[-0.8, -0.8], [0.0, 0.0], [-0.8, 0.8]]];
/// Fixed, so that the buttons below stay put from move to move.
const REMARK_HEIGHT: f32 = 112.0;

pub fn show(ui: &mut Ui, scene: &Scene, game: &Game, follow: bool) -> Overlay {
    let Some(review) = scene.controller.review() else {
        working(ui, scene);
        return Overlay::default();
    };
    let numbers = scene.controller.reviewed_numbers();
    let index = scene.controller.reviewed_ply().and_then(|ply| numbers.binary_search(&ply).ok());
    let current = index.and_then(|index| Some((index, review.remarks.get(index)?)));
    graph::show(ui, scene, review);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), REMARK_HEIGHT));
    ScrollArea::vertical().id_salt("remark").show(
        &mut ui.new_child(UiBuilder::new().max_rect(rect)),
        |ui| match current {
            Some((index, _)) => remark(ui, scene, game, review, index),
            None => summary(ui, scene, review),
        },
    );
    buttons(ui, scene, review, current.is_some());
    move_list::show(
        ui,
        scene,
        &Graded { game, review, current: current.map(|(index, _)| index) },
        ui.available_height().max(40.0),
        follow,
    );
    current.map(|(_, remark)| overlay(remark)).unwrap_or_default()
}

fn working(ui: &mut Ui, scene: &Scene) {
    let Some(progress) = scene.controller.review_progress() else { return };
    ui.label(scene.texts.review_working());
    ui.add(ProgressBar::new(progress).desired_height(8.0).fill(palette(ui.visuals()).accent))
        .accessible_name(scene.texts.review_title());
    if ui.button(scene.texts.action_cancel()).clicked() {
        scene.send(Action::Coach(None));
    }
}

fn summary(ui: &mut Ui, scene: &Scene, review: &Review) {
    for mark in Mark::ALL {
        let mistakes = review
            .remarks
            .iter()
            .filter(|remark| remark.mark == mark && remark.grade >= Grade::Mistake)
            .count();
        ui.label(scene.texts.review_tally(mistakes, scene.texts.seat(scene.table(), mark.index())));
    }
    widgets::note(ui, scene.texts.review_pick());
}

fn remark(ui: &mut Ui, scene: &Scene, game: &Game, review: &Review, index: usize) {
    let (texts, remark) = (scene.texts, &review.remarks[index]);
    let headline = format!(
        "{}. {} · {}",
        scene.controller.reviewed_numbers()[index],
        cell_name(remark.cell, game.position().board().setup().size()),
        texts.grade(remark.grade)
    );
    let chance = || {
        texts
            .review_chance(texts.seat(scene.table(), 0), locale::percent(review.chances[index + 1]))
    };
    let losing = (review.losing == Some(index)).then(|| texts.review_losing());
    let body = losing
        .into_iter()
        .chain([texts.explanation(remark, scene.table()).unwrap_or_else(chance)])
        .collect::<Vec<_>>()
        .join(" ");
    announce(ui, "remark", ui.max_rect(), &format!("{headline}. {body}"), Live::Polite);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(
        RichText::new(headline)
            .font(theme::bold(15.0))
            .color(grade_colour(remark.grade, ui).unwrap_or(palette(ui.visuals()).accent)),
    );
    ui.add(Label::new(RichText::new(body).size(13.5)).wrap());
}

fn buttons(ui: &mut Ui, scene: &Scene, review: &Review, on_a_move: bool) {
    widgets::wrapped_row(ui, |ui| {
        Item::PreviousMistake
            .show(ui, scene, |ui, label| widgets::icon_button(ui, PREVIOUS, label));
        Item::NextMistake.show(ui, scene, |ui, label| widgets::icon_button(ui, NEXT, label));
        if let Some(losing) = review.losing
            && ui.button(scene.texts.action_losing_move()).clicked()
        {
            scene.send(Command::Study(Study::GoToReviewed(
                scene.controller.reviewed_numbers()[losing],
            )));
        }
    });
    if ui
        .add_enabled_ui(on_a_move, |ui| widgets::primary_button(ui, scene.texts.action_try_again()))
        .inner
        .clicked()
    {
        scene.send(Command::Study(Study::TryAgain));
    }
}

fn overlay(remark: &Remark) -> Overlay {
    let first =
        if remark.reason == Some(Reason::MissedWin) { remark.mark } else { remark.mark.opponent() };
    Overlay { line: Some((first, remark.line.clone())), star: remark.better, ..Overlay::default() }
}

struct Graded<'a> {
    game: &'a Game,
    review: &'a Review,
    current: Option<usize>,
}

impl Rows for Graded<'_> {
    fn columns(&self) -> usize {
        move_list::columns_for(self.game.position().board().setup().size())
    }

    fn len(&self) -> usize {
        self.review.remarks.len()
    }

    fn current(&self) -> Option<usize> {
        self.current
    }

    fn entry(&self, index: usize, scene: &Scene) -> Option<Entry> {
        let remark = self.review.remarks.get(index)?;
        let text = format!(
            "{} {}",
            cell_name(remark.cell, self.game.position().board().setup().size()),
            remark.grade.sign()
        );
        let number = scene.controller.reviewed_numbers()[index];
        let command = Command::Study(Study::GoToReviewed(number));
        Some(Entry::new(number, text.trim_end().into(), command))
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.move_count(0u8)
    }
}
