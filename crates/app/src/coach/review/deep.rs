//! The deep review: the graph, the current move's grade and reason, and the graded moves.

use bondesjakk_core::{Cell, Mark, cell_name};
use club::Game;
use coach::review::{Reason, Remark, Review};
use controller::{Command, GoCommand, StudyCommand};
use egui::accesskit::Live;
use egui::*;

use crate::action::Action;
use crate::coach::graph::{self, grade_colour};
use crate::coach::stepper::Stepper;
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::move_list::{self, ListedMove, Rows};
use crate::widgets::{self, Glyph, announce};

const PREVIOUS: Glyph =
    &[&[[0.0, -0.8], [-0.8, 0.0], [0.0, 0.8]], &[[0.8, -0.8], [0.0, 0.0], [0.8, 0.8]]];
const NEXT: Glyph =
    &[&[[0.0, -0.8], [0.8, 0.0], [0.0, 0.8]], &[[-0.8, -0.8], [0.0, 0.0], [-0.8, 0.8]]];
/// Fixed, so that the buttons below stay put from move to move.
const REMARK_HEIGHT: f32 = 100.0;

pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    game: &Game,
    stepper: &mut Stepper,
    follow: bool,
) -> Overlay {
    let Some(review) = scene.controller.review() else {
        working(ui, scene);
        return Overlay::default();
    };
    let numbers = scene.controller.reviewed_numbers();
    let current = scene.controller.reviewed_ply().and_then(|ply| numbers.binary_search(&ply).ok());
    graph::show(ui, scene, review);
    standing(ui, scene, review);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), REMARK_HEIGHT));
    ScrollArea::vertical().id_salt("remark").show(
        &mut ui.new_child(UiBuilder::new().max_rect(rect)),
        |ui| match current {
            Some(index) => remark(ui, scene, game, review, index),
            None => summary(ui, scene, review),
        },
    );
    let remark = current.map(|index| &review.remarks[index]);
    let (first, line) = remark.map_or((Mark::X, &[][..]), forced_line);
    let line = stepper.show(ui, scene, first, line);
    buttons(ui, scene, review, current.is_some());
    let comment = scene.game().comment();
    let height = (ui.available_height() - if comment.is_some() { 66.0 } else { 0.0 }).max(40.0);
    move_list::show(ui, scene, &Graded { game, review, current }, height, follow);
    widgets::comment(ui, comment.unwrap_or_default(), 60.0);
    let threat = remark.and_then(|remark| remark.ignored.clone());
    Overlay { line, threat, star: remark.and_then(|remark| remark.better), ..Overlay::default() }
}

fn working(ui: &mut Ui, scene: &Scene) {
    if progress(ui, scene, scene.texts.review_working())
        && ui.button(scene.texts.action_cancel()).clicked()
    {
        scene.send(Action::Coach(None));
    }
}

/// Says whether there is any to show.
fn progress(ui: &mut Ui, scene: &Scene, doing: String) -> bool {
    let Some(progress) = scene.controller.review_progress() else { return false };
    widgets::note(ui, doing);
    ui.add(ProgressBar::new(progress).desired_height(8.0).fill(palette(ui.visuals()).accent))
        .accessible_name(scene.texts.review_title());
    true
}

/// How well each has played, once that is checked.
fn standing(ui: &mut Ui, scene: &Scene, review: &Review) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        if progress(ui, scene, scene.texts.review_checking()) {
            return;
        }
        if review.is_by_other_engine() {
            widgets::note(ui, scene.texts.review_by_other_engine());
        }
        for mark in Mark::ALL {
            let text = scene.texts.performance(review, mark, scene.table());
            ui.add(Label::new(RichText::new(text).size(12.5)).wrap());
        }
    });
}

fn summary(ui: &mut Ui, scene: &Scene, review: &Review) {
    if let Some(text) = scene.texts.lost_from_start(review, scene.table()) {
        ui.add(Label::new(RichText::new(text).size(13.5)).wrap());
    }
    widgets::note(ui, scene.texts.review_pick());
}

fn remark(ui: &mut Ui, scene: &Scene, game: &Game, review: &Review, index: usize) {
    let (texts, table, remark) = (scene.texts, scene.table(), &review.remarks[index]);
    let headline = format!(
        "{}. {} · {}",
        scene.controller.reviewed_numbers()[index],
        cell_name(remark.cell, game.position().board().setup().size()),
        texts.judgement(remark)
    );
    let parts = [
        texts.chooser(remark, review, table),
        texts.account(remark, table),
        (review.losing == Some(index)).then(|| texts.review_losing()),
        texts.lost_from_start(review, table).filter(|_| remark.was_lost),
        texts.offer_verdict(remark, table),
        remark.reason.is_none().then(|| texts.prospects(remark.outlook, table)),
    ];
    let body = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
    announce(ui, "remark", ui.max_rect(), &format!("{headline}. {body}"), Live::Polite);
    ui.spacing_mut().item_spacing.y = 3.0;
    let colours = palette(ui.visuals());
    let plain = if remark.was_lost { colours.weak_text } else { colours.accent };
    let ink = grade_colour(remark.grade, ui).unwrap_or(plain);
    ui.label(RichText::new(headline).font(theme::bold(15.0)).color(ink));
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
            scene.send(GoCommand::ToReviewed(scene.controller.reviewed_numbers()[losing]));
        }
    });
    if ui
        .add_enabled_ui(on_a_move, |ui| widgets::primary_button(ui, scene.texts.action_try_again()))
        .inner
        .clicked()
    {
        scene.send(StudyCommand::TryAgain);
    }
}

/// The line that proves a remark, and who makes its first move.
fn forced_line(remark: &Remark) -> (Mark, &[Cell]) {
    match remark.reason {
        Some(Reason::MissedWin) => (remark.mark, &remark.line),
        _ => (remark.mark.opponent(), &remark.proof),
    }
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

    fn entry(&self, index: usize, scene: &Scene) -> Option<ListedMove> {
        let remark = self.review.remarks.get(index)?;
        let text = format!(
            "{} {}",
            cell_name(remark.cell, self.game.position().board().setup().size()),
            remark.grade.sign()
        );
        let number = scene.controller.reviewed_numbers()[index];
        let command = Command::Go(GoCommand::ToReviewed(number));
        Some(ListedMove::new(number, text.trim_end().into(), command))
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.move_count(0u8)
    }
}
