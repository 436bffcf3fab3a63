//! The problems of a book, to solve or to choose for a worksheet.

use std::collections::BTreeSet;
use std::sync::Arc;

use coach::learn::book::BookKey;
use controller::ModeCommand;
use controller::books::{BookCommand, next_unsolved};
use controller::paper::{MAX_SHEET_PROBLEMS, PaperCommand, SheetProblem};
use egui::accesskit::Role;
use egui::*;
use locale::args;
use problem_book::Book;
use store::{BookAdded, MAX_BOOKS, MAX_BYTES_OF_BOOKS, ProblemResult};

use super::frame::{Outcome, focus_first, room_for_body};
use crate::action::{Action, Teaching};
use crate::art::diagram::Diagram;
use crate::art::stars;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const ROW_HEIGHT: f32 = 64.0;
const LIST_HEIGHT: f32 = 440.0;
/// Of the column with the boxes to tick, and of the one with the stars.
const COLUMN: f32 = 32.0;

#[derive(Default)]
pub struct ProblemList {
    /// The book that was shown last, which the chosen problems are in.
    book: Option<BookKey>,
    chosen: BTreeSet<usize>,
}

impl ProblemList {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, book: &Arc<Book>) -> Outcome {
        let attempt = scene.controller.book_attempt().filter(|open| open.book.key == book.key);
        let on_table = attempt.map(|attempt| attempt.index);
        let next = next_unsolved(book, scene.progress().books(), on_table.unwrap_or(0));
        let mut area = ScrollArea::vertical().id_salt(book.key.0).auto_shrink([false, true]);
        // The ticks outlast the dialog, which closes when a problem is looked at.
        let ticks = Id::unique(("ticked problems", book.key.0));
        if self.book.replace(book.key) != Some(book.key) {
            self.chosen = ui.data(|data| data.get_temp(ticks)).unwrap_or_default();
            let first_shown = on_table.or(next).unwrap_or(0).saturating_sub(1);
            area = area.vertical_scroll_offset(ROW_HEIGHT * first_shown as f32);
        }
        about(ui, scene, book);
        self.choose_all(ui, scene, book);
        let (mut picked, height) = (None, room_for_body(ui).min(LIST_HEIGHT));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = area.max_height(height).min_scrolled_height(height);
            area.show_rows(ui, ROW_HEIGHT, book.problems.len(), |ui, rows| {
                for index in rows {
                    let row = UiBuilder::new().scope_id(Id::unique(("book problem", index)));
                    let is_on_table = on_table == Some(index);
                    if ui
                        .scope_builder(row, |ui| self.row(ui, scene, book, index, is_on_table))
                        .inner
                    {
                        picked = Some(index);
                    }
                }
            });
        });
        let outcome = self.buttons(ui, scene, book, next);
        ui.data_mut(|data| data.insert_temp(ticks, self.chosen.clone()));
        let Some(index) = picked else { return outcome };
        scene.send(ModeCommand::SolveInBook(book.clone(), index));
        Outcome::Closes
    }

    fn choose_all(&mut self, ui: &mut Ui, scene: &Scene, book: &Book) {
        let readable = || (0..book.problems.len()).filter(|&index| book.problem(index).is_some());
        let mut has_all = self.chosen.len() == readable().count();
        if ui.checkbox(&mut has_all, scene.texts.books_choose_all()).changed() {
            self.chosen = readable().filter(|_| has_all).collect();
        }
    }

    /// Says whether the problem was picked to be solved.
    fn row(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        book: &Book,
        index: usize,
        is_on_table: bool,
    ) -> bool {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let (tick, rect) =
            whole.shrink2(vec2(0.0, 2.0)).split_left_right_at_x(whole.left() + COLUMN);
        let problem = book.problem(index);
        if problem.is_some() {
            let mut is_chosen = self.chosen.contains(&index);
            let mut cell = ui.new_child(
                UiBuilder::new().max_rect(tick).layout(Layout::left_to_right(Align::Center)),
            );
            let checkbox = cell.add(Checkbox::without_text(&mut is_chosen));
            if checkbox.accessible_name(scene.texts.books_choose(index + 1)).changed()
                && !self.chosen.remove(&index)
            {
                self.chosen.insert(index);
            }
        }
        let (title, line) = words(scene, book, index);
        let sense = if problem.is_some() { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.unique_id().with("row"), sense);
        response.widget_info(|| {
            WidgetInfo::selected(Role::ListItem, true, is_on_table, format!("{title}. {line}"))
        });
        if response.gained_focus() {
            response.scroll_to_me(Some(Align::Center));
        }
        let colours = palette(ui.visuals());
        if is_on_table || (response.hovered() && problem.is_some()) {
            ui.painter().rect_filled(
                rect,
                6,
                if is_on_table { colours.accent_wash } else { colours.control },
            );
        }
        let (picture, rest) = rect.split_left_right_at_x(rect.left() + rect.height());
        let (text, star) = rest.split_left_right_at_x(rest.right() - COLUMN - 8.0);
        if let Some(problem) = problem {
            Diagram::of(&problem.position).paint(ui, picture.shrink(2.0), scene.settings().look);
            paint_result(ui, star.center(), scene.progress().books().result(book.key, problem.id));
        }
        for (words, font, ink, offset) in [
            (title, theme::bold(14.0), colours.text, -18.0),
            (line, FontId::proportional(12.0), colours.weak_text, 2.0),
        ] {
            let mut job = text::LayoutJob::simple(words, font, ink, text.width() - 10.0);
            job.wrap.max_rows = if offset < 0.0 { 1 } else { 2 };
            ui.painter().galley(
                text.left_center() + vec2(10.0, offset),
                ui.painter().layout_job(job),
                ink,
            );
        }
        response.clicked()
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        book: &Arc<Book>,
        next: Option<usize>,
    ) -> Outcome {
        let texts = scene.texts;
        let (label, is_enabled) = match self.chosen.len() {
            0 => (texts.books_solve_next(), next.is_some()),
            count => (texts.books_to_worksheet(count), true),
        };
        let (leading, close, back) = widgets::button_row(ui, |ui| {
            let leading = widgets::enabled_if(ui, is_enabled, label, widgets::primary_button);
            (leading, ui.button(texts.action_close()), ui.button(texts.books_all()))
        });
        focus_first(ui, if is_enabled { &leading } else { &close });
        if back.clicked() {
            scene.send(BookCommand::Close);
        }
        match next {
            _ if !leading.clicked() => {}
            Some(next) if self.chosen.is_empty() => {
                scene.send(ModeCommand::SolveInBook(book.clone(), next))
            }
            _ => {
                let chosen = std::mem::take(&mut self.chosen).into_iter();
                let chosen = chosen.filter_map(|index| SheetProblem::in_book(book, index));
                // Twice its room is enough to fill it, whichever are on it already.
                scene.send(PaperCommand::Add(chosen.take(2 * MAX_SHEET_PROBLEMS).collect()));
                scene.send(Action::Teaching(Teaching::Worksheet));
            }
        }
        if leading.clicked() || close.clicked() { Outcome::Closes } else { Outcome::Stays }
    }
}

fn about(ui: &mut Ui, scene: &Scene, book: &Book) {
    let (texts, progress) = (scene.texts, scene.progress().books());
    let is_solved = |id| progress.result(book.key, id) > Some(ProblemResult::Tried);
    let all = book.judged().count();
    let solved = book.judged().filter(|(_, problem)| is_solved(problem.id)).count();
    let unjudged = Some(book.problems.len() - all).filter(|&count| count > 0);
    let parts = [
        Some(texts.books_solved(args::BooksSolved { all, solved })),
        unjudged.map(|count| texts.books_unjudged(count)),
    ];
    widgets::note(ui, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    match scene.controller.books().added() {
        Some(BookAdded::Known) => _ = widgets::note(ui, texts.books_known()),
        Some(BookAdded::NoRoom) => {
            let limits = args::BooksNoRoom { books: MAX_BOOKS, size: MAX_BYTES_OF_BOOKS >> 20 };
            widgets::warning(ui, texts.books_no_room(limits));
        }
        Some(BookAdded::New) | None => {}
    }
    widgets::comment(ui, &book.comment, 56.0);
}

/// A row's title, and the line under it.
fn words(scene: &Scene, book: &Book, index: usize) -> (String, String) {
    let (texts, number) = (scene.texts, index + 1);
    let problem = match &book.problems[index] {
        Ok(problem) => problem,
        Err(flaw) => {
            return (format!("{number}. {}", texts.book_flawed()), texts.problem_flaw(flaw));
        }
    };
    let side = texts.mark(problem.position.to_move(), scene.settings().look);
    let result = scene.progress().books().result(book.key, problem.id);
    let parts = [
        Some(texts.worksheet_to_move(side)),
        (!problem.is_judged()).then(|| texts.book_not_judged()),
        result.map(|result| texts.problem_result(result)),
        Some(problem.title.clone()).filter(|title| !title.is_empty()),
    ];
    let line = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    (format!("{number}. {}", texts.problem_kind(&problem.kind)), line)
}

/// An empty star for a try, which is half filled by a solution with help.
fn paint_result(ui: &Ui, centre: Pos2, result: Option<ProblemResult>) {
    const RADIUS: f32 = 13.0;
    let Some(result) = result else { return };
    stars::paint_empty(ui.painter(), centre, RADIUS, 0.0, ui.visuals().dark_mode);
    let filled = match result {
        ProblemResult::Tried => return,
        ProblemResult::SolvedWithHelp => Rect::everything_left_of(centre.x),
        ProblemResult::Solved => Rect::EVERYTHING,
    };
    stars::paint_earned(&ui.painter().with_clip_rect(filled), centre, RADIUS, 0.0);
}
