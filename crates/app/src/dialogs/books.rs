//! The books of problems, or the problems of the one that is open.

use controller::books::BookCommand;
use egui::*;
use store::BookSummary;

use super::book_problems::ProblemList;
use super::frame::{Outcome, begin, body, focus_first};
use super::message;
use crate::action::Action;
use crate::art::icons::REMOVE;
use crate::scene::Scene;
use crate::widgets;

const WIDTH: f32 = 600.0;

#[derive(Default)]
pub struct BooksDialog {
    problems: ProblemList,
    /// The book that the user is asked about removing.
    to_remove: Option<BookSummary>,
}

impl BooksDialog {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        if let Some(book) = scene.controller.books().open() {
            begin(ui, &book.title, WIDTH);
            return self.problems.show(ui, scene, book);
        }
        if let Some(book) = self.to_remove.clone() {
            self.ask_about_removing(ui, scene, &book);
            return Outcome::Stays;
        }
        let (texts, books) = (scene.texts, scene.controller.books().listed());
        begin(ui, &texts.books_title(), WIDTH);
        body(ui, |ui| {
            message::store_fault(ui, scene);
            if books.is_empty() {
                ui.add(Label::new(texts.books_empty()).wrap());
            }
            for book in books {
                ui.push_id(book.key.0, |ui| self.row(ui, scene, book));
            }
        });
        let (add, close) = widgets::button_row(ui, |ui| {
            (widgets::primary_button(ui, texts.books_add()), ui.button(texts.action_close()))
        });
        focus_first(ui, &add);
        if add.clicked() {
            scene.send(BookCommand::Add(None));
        }
        if close.clicked() { Outcome::Closes } else { Outcome::Stays }
    }

    fn row(&mut self, ui: &mut Ui, scene: &Scene, book: &BookSummary) {
        let texts = scene.texts;
        widgets::card_frame(ui, false).inner_margin(4).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - widgets::ICON_SIZE - ui.spacing().item_spacing.x;
                let progress = texts.book_progress(book, scene.progress().books());
                let row = ui.allocate_ui(vec2(width, 0.0), |ui| {
                    widgets::two_line_row(ui, &book.title, &progress, false)
                });
                if row.inner.clicked() {
                    scene.send(BookCommand::Open(book.key));
                }
                if widgets::icon_button(ui, REMOVE, texts.books_remove_one(&book.title)).clicked() {
                    self.to_remove = Some(book.clone());
                    scene.send(Action::PageTurned);
                }
            });
        });
    }

    fn ask_about_removing(&mut self, ui: &mut Ui, scene: &Scene, book: &BookSummary) {
        let texts = scene.texts;
        begin(ui, &texts.books_ask_remove(&book.title), WIDTH);
        ui.label(texts.books_ask_remove_detail());
        let Some(removes) = message::confirm(ui, texts.books_remove(), texts.action_cancel())
        else {
            return;
        };
        self.to_remove = None;
        scene.send(if removes { BookCommand::Remove(book.key).into() } else { Action::PageTurned });
    }
}
