//! A book's problem while it is being solved.

use std::collections::BTreeSet;

use bondesjakk_core::{Cell, cell_name};
use club::{Game, Move};
use controller::books::{BookAttempt, BookCommand, next_unsolved};
use controller::{Attempt, Controller, ModeCommand};
use egui::accesskit::Live;
use egui::*;
use locale::args;
use problem_book::ProblemKind;

use super::stepper::BACK;
use crate::action::{Action, Teaching};
use crate::art::icons::ON;
use crate::art::{sprites, stars};
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, Stopwatch};

/// Room for a verdict of three lines, so that the buttons under it stay put.
const VERDICT_HEIGHT: f32 = 56.0;

/// Each problem gets a new one.
#[derive(Default)]
pub struct BookProblemPage {
    /// For a problem that asks for squares.
    marked: BTreeSet<Cell>,
    since_solved: Stopwatch,
    /// Whether the problem was solved when a control was last given the keyboard.
    focused_as_solved: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Good,
    Bad,
}

impl BookProblemPage {
    pub fn point(&mut self, cell: Cell, controller: &Controller) {
        let Some(BookAttempt { problem, .. }) = controller.book_attempt() else { return };
        let ProblemKind::Squares { answer, .. } = &problem.kind else { return };
        let is_open = controller.attempt() != Some(Attempt::Solved);
        let can_be_right = problem.position.board().is_free(cell) || answer.contains(&cell);
        if is_open && can_be_right && !self.marked.remove(&cell) {
            self.marked.insert(cell);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &Game,
        attempt: &BookAttempt,
    ) -> Overlay {
        let problem = &attempt.problem;
        let is_solved = scene.controller.attempt() == Some(Attempt::Solved);
        place_in_book(ui, scene, attempt);
        task(ui, scene, attempt);
        let (tone, words) = match &problem.kind {
            _ if is_solved => (Tone::Good, scene.texts.book_solved()),
            ProblemKind::Win { .. } => move_verdict(scene, game, attempt),
            ProblemKind::Squares { .. } => self.squares_verdict(scene, attempt),
            ProblemKind::Unsupported(_) => (Tone::Bad, scene.texts.book_not_judged_how()),
        };
        show_verdict(ui, tone, words);
        let mut leading = widgets::board_id();
        widgets::wrapped_row(ui, |ui| match &problem.kind {
            _ if is_solved => leading = onward_button(ui, scene, attempt).id,
            ProblemKind::Win { .. } => {
                Item::Hint.show(ui, scene, |ui, label| ui.button(label));
                Item::Undo.show(ui, scene, |ui, label| ui.button(label));
                Item::ToStart.show(ui, scene, |ui, _| ui.button(scene.texts.book_restart()));
            }
            ProblemKind::Squares { answer, .. } => self.squares_buttons(ui, scene, attempt, answer),
            ProblemKind::Unsupported(_) => _ = onward_button(ui, scene, attempt),
        });
        if !scene.is_behind_dialog && self.focused_as_solved.replace(is_solved) != Some(is_solved) {
            ui.memory_mut(|memory| memory.request_focus(leading));
        }
        ui.separator();
        tools(ui, scene);
        self.overlay(ui, scene, game, attempt)
    }

    fn overlay(&mut self, ui: &Ui, scene: &Scene, game: &Game, attempt: &BookAttempt) -> Overlay {
        let last = game.last_move().and_then(Move::cell);
        if !matches!(attempt.problem.kind, ProblemKind::Win { .. }) {
            let shape = self.marked.iter().copied().collect();
            return Overlay { shape, asks_for_square: true, ..Overlay::default() };
        }
        if scene.controller.attempt() == Some(Attempt::Solved) {
            let seconds = self.since_solved.seconds(ui, scene, stars::BURST_SECONDS);
            // A click on the solved board must not be refused as a move.
            let burst = last.map(|cell| (cell, seconds));
            return Overlay { burst, asks_for_square: true, ..Overlay::default() };
        }
        self.since_solved = Stopwatch::default();
        let Some(Attempt::Wrong(reply)) = scene.controller.attempt() else {
            return Overlay::default();
        };
        let opponent = attempt.problem.position.to_move().opponent();
        Overlay {
            line: reply.map(|cell| (opponent, vec![cell])),
            wrong: last,
            ..Overlay::default()
        }
    }

    fn squares_verdict(&self, scene: &Scene, attempt: &BookAttempt) -> (Tone, String) {
        if let Some((_, verdict)) =
            attempt.squares.as_ref().filter(|(given, _)| *given == self.marked)
        {
            let (missing, wrong) = (verdict.missing.len(), verdict.wrong.len());
            return (
                Tone::Bad,
                scene.texts.book_squares_verdict(args::BookSquaresVerdict { missing, wrong }),
            );
        }
        let size = attempt.problem.position.setup().size();
        let names: Vec<_> = self.marked.iter().map(|&cell| cell_name(cell, size)).collect();
        let squares = if names.is_empty() { "–".into() } else { names.join(" ") };
        (Tone::Plain, scene.texts.book_marked(squares))
    }

    fn squares_buttons(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &BookAttempt,
        answer: &BTreeSet<Cell>,
    ) {
        let (texts, has_marked) = (scene.texts, !self.marked.is_empty());
        if widgets::enabled_if(ui, has_marked, texts.book_check(), widgets::primary_button)
            .clicked()
        {
            scene.send(BookCommand::AnswerSquares(self.marked.clone()));
        }
        // By then it counts as solved with help in any case.
        if attempt.squares.is_some() && ui.button(texts.book_show_answer()).clicked() {
            self.marked.clone_from(answer);
        }
    }
}

/// The problem's number, between the ways to its neighbours.
fn place_in_book(
    ui: &mut Ui,
    scene: &Scene,
    BookAttempt { book, index, problem, .. }: &BookAttempt,
) {
    let (texts, all) = (scene.texts, book.problems.len());
    let is_readable = |&other: &usize| book.problem(other).is_some();
    let step = |ui: &mut Ui, glyph, label, target: Option<usize>| {
        let button =
            ui.add_enabled_ui(target.is_some(), |ui| widgets::icon_button(ui, glyph, label));
        if let Some(target) = target.filter(|_| button.inner.clicked()) {
            scene.send(ModeCommand::SolveInBook(book.clone(), target));
        }
    };
    let result = scene.progress().books().result(book.key, problem.id);
    let place = texts.book_place(args::BookPlace { all, number: index + 1 });
    let parts: Vec<_> =
        [place].into_iter().chain(result.map(|best| texts.problem_result(best))).collect();
    Sides::new().height(widgets::ICON_SIZE).shrink_left().wrap().show(
        ui,
        |ui| widgets::note(ui, parts.join(" · ")),
        |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            step(ui, ON, texts.book_next(), (index + 1..all).find(is_readable));
            step(ui, BACK, texts.book_previous(), (0..*index).rev().find(is_readable));
        },
    );
}

fn task(ui: &mut Ui, scene: &Scene, BookAttempt { problem, .. }: &BookAttempt) {
    let (texts, side, look) = (scene.texts, problem.position.to_move(), scene.settings().look);
    if !problem.title.is_empty() {
        ui.add(Label::new(&problem.title).wrap());
    }
    ui.add(
        Label::new(RichText::new(texts.problem_kind(&problem.kind)).font(theme::bold(17.0))).wrap(),
    );
    ui.horizontal(|ui| {
        let (_, icon) = ui.allocate_space(Vec2::splat(20.0));
        sprites::paint_mark(ui, icon, side, look);
        let rule = texts.rule(problem.position.setup().rule());
        let to_move = texts.worksheet_to_move(texts.mark(side, look));
        ui.add(Label::new(format!("{to_move} · {rule}")).wrap());
    });
    widgets::note(ui, texts.problem_task(&problem.kind));
    widgets::comment(ui, &problem.comment, 120.0);
}

fn move_verdict(scene: &Scene, game: &Game, attempt: &BookAttempt) -> (Tone, String) {
    let (texts, controller) = (scene.texts, scene.controller);
    let is_wrong = matches!(controller.attempt(), Some(Attempt::Wrong(_)));
    let size = attempt.problem.position.setup().size();
    match controller.mistake() {
        _ if controller.is_thinking() && !is_wrong => (Tone::Plain, texts.book_thinking()),
        _ if attempt.has_asked_hint && controller.hint().is_none() => {
            (Tone::Plain, texts.book_no_hint())
        }
        Some(mistake) => {
            (Tone::Bad, format!("{} {}", texts.lesson_wrong(), texts.mistake(mistake, Some(size))))
        }
        None if attempt.unjudged_ply == Some(game.ply()) => (Tone::Plain, texts.book_cannot_tell()),
        None if game.ply() >= 2 => (Tone::Good, texts.lesson_go_on()),
        None => (Tone::Plain, texts.book_your_move()),
    }
}

fn show_verdict(ui: &mut Ui, tone: Tone, words: String) {
    let colours = palette(ui.visuals());
    widgets::announce(ui, "verdict", ui.max_rect(), &words, Live::Polite);
    let (fill, edge) = match tone {
        Tone::Plain => (colours.card, colours.outline),
        Tone::Good => (colours.accent_wash, colours.accent),
        Tone::Bad => (colours.card, colours.warning),
    };
    widgets::card_frame(ui, false).fill(fill).stroke(Stroke::new(1.0, edge)).inner_margin(8).show(
        ui,
        |ui| {
            ui.set_min_size(vec2(ui.available_width(), VERDICT_HEIGHT));
            let font =
                if tone == Tone::Good { theme::bold(16.0) } else { FontId::proportional(13.5) };
            ui.add(Label::new(RichText::new(words).font(font)).wrap());
        },
    );
}

/// To the next problem that is not solved, or to the list if there is none.
fn onward_button(
    ui: &mut Ui,
    scene: &Scene,
    BookAttempt { book, index, .. }: &BookAttempt,
) -> Response {
    let next =
        next_unsolved(book, scene.progress().books(), index + 1).filter(|next| next != index);
    let button = widgets::primary_button(ui, scene.texts.action_next());
    match next {
        _ if !button.clicked() => {}
        Some(next) => scene.send(ModeCommand::SolveInBook(book.clone(), next)),
        None => scene.send(Action::Teaching(Teaching::Books)),
    }
    button
}

fn tools(ui: &mut Ui, scene: &Scene) {
    widgets::wrapped_row(ui, |ui| {
        Item::Teaching(Teaching::Books)
            .show(ui, scene, |ui, _| ui.button(scene.texts.book_problems()));
        for item in [Teaching::EverySolution, Teaching::AddToWorksheet].map(Item::Teaching) {
            if item.is_enabled(scene) {
                item.show(ui, scene, |ui, label| ui.button(label));
            }
        }
    });
}
