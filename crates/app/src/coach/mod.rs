//! The coach's pages, which take the side panel's place.

mod analysis;
mod balance;
mod best_moves;
mod book_problem;
mod comment_search;
mod drill;
mod editor;
mod engine_row;
mod exercise;
mod graph;
mod guessing;
mod line_list;
mod line_name;
mod review;
mod solving;
mod square_map;
mod stepper;
mod study_tools;
mod transpositions;
mod tree;
mod tree_check;

use bondesjakk_core::{Cell, Mark};
use controller::{AnalysisTool, Command, Controller, Event, ModeCommand, ModeKind, StudyCommand};
use egui::*;
use sound::Sound;

use crate::action::{Action, Page};
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

/// The controller's mode says whether a study, an exercise or the editor is shown.
#[derive(Default)]
pub struct Coach {
    /// The page that was asked for last.
    page: Option<Page>,
    analysis: analysis::AnalysisPage,
    exercise: exercise::ExercisePage,
    book_problem: book_problem::BookProblemPage,
    review: review::ReviewPage,
    /// How much of a forced line is on the board.
    stepper: stepper::Stepper,
    /// Whether a list should scroll to the position.
    follow: bool,
}

impl Coach {
    pub fn hear(&mut self, event: &Event) {
        self.follow |= event.changes_position() || *event == Event::Reviewed;
        if event.changes_position() || *event == Event::Reviewed {
            self.stepper = Default::default();
        }
        if *event == Event::Started {
            *self = Self { follow: true, ..Self::default() };
        }
        self.analysis.hear(event);
        self.exercise.hear(event);
    }

    /// The user has chosen a square that a page asked for. Gives the sound for the answer, if it was one.
    pub fn point(&mut self, cell: Cell, controller: &Controller) -> Option<Sound> {
        match controller.mode() {
            ModeKind::Study if self.shows_analysis(controller) => self.analysis.point(cell),
            ModeKind::Study => return self.review.point(cell, controller),
            ModeKind::Practice if controller.book_attempt().is_some() => {
                self.book_problem.point(cell, controller)
            }
            ModeKind::Practice => self.exercise.note_click_on_board(),
            _ => {}
        }
        None
    }

    /// Opens a page, or goes back to the game. Gives what the controller must do for it.
    pub fn open(&mut self, page: Option<Page>, controller: &Controller) -> Vec<Action> {
        self.page = page;
        self.follow = true;
        self.review = Default::default();
        self.stepper = Default::default();
        let study = |study| Action::from(Command::Study(study));
        match page {
            Some(Page::Review) => {
                vec![
                    study(StudyCommand::Begin),
                    study(StudyCommand::Analyse(None)),
                    study(StudyCommand::Review),
                ]
            }
            Some(Page::ReviewByChosenEngine) => {
                self.page = Some(Page::Review);
                self.review.look_deeper();
                vec![study(StudyCommand::Analyse(None)), study(StudyCommand::ReviewByChosenEngine)]
            }
            Some(Page::Analysis) => {
                vec![
                    study(StudyCommand::Begin),
                    study(StudyCommand::Analyse(Some(AnalysisTool::Lines))),
                ]
            }
            Some(Page::Variations) => vec![study(StudyCommand::Begin)],
            Some(Page::Library) => vec![ModeCommand::Explore.into()],
            Some(Page::Guess) => vec![ModeCommand::Guess(side_to_guess(controller)).into()],
            Some(Page::Drill) => vec![ModeCommand::Drill(drill::first_side(controller)).into()],
            Some(Page::Editor) => vec![ModeCommand::Edit.into()],
            None => vec![ModeCommand::BackToGame.into()],
        }
    }

    /// The analysis rests meanwhile, since the two would slow each other down.
    pub fn solve(&mut self) -> Vec<Action> {
        self.page = Some(Page::Analysis);
        self.analysis.show_lines();
        self.stepper = Default::default();
        let study = |study| Action::from(Command::Study(study));
        vec![
            study(StudyCommand::Begin),
            study(StudyCommand::Analyse(None)),
            StudyCommand::Solve(true).into(),
        ]
    }

    /// Shows the open page, if there is one, and gives what it points out on the board.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Overlay> {
        let texts = scene.texts;
        let follow = std::mem::take(&mut self.follow);
        let game = scene.game().club_game()?;
        if !scene.controller.is_studying() {
            self.review = Default::default();
        }
        match scene.controller.mode() {
            ModeKind::Study if self.shows_review(scene.controller) => {
                header(ui, scene, texts.review_title());
                Some(self.review.show(ui, scene, game, &mut self.stepper, follow))
            }
            ModeKind::Study => {
                header(ui, scene, texts.analysis_title());
                Some(self.analysis.show(ui, scene, game, &mut self.stepper, follow))
            }
            ModeKind::Edit => {
                header(ui, scene, texts.action_edit());
                editor::show(ui, scene, game.position().board());
                Some(Overlay::default())
            }
            ModeKind::Practice if let Some(attempt) = scene.controller.book_attempt() => {
                header(ui, scene, attempt.book.title.clone());
                Some(self.book_problem.show(ui, scene, game, attempt))
            }
            ModeKind::Practice => self.exercise.show(ui, scene, game),
            ModeKind::Guess => {
                header(ui, scene, texts.action_guess());
                Some(guessing::show(ui, scene, game, scene.controller.guessing()?))
            }
            ModeKind::Drill => {
                if widgets::header(ui, texts.action_drill(), texts.action_close()).clicked() {
                    drill::close(scene);
                }
                Some(drill::show(ui, scene, game, scene.controller.drill()?))
            }
            ModeKind::Play | ModeKind::Explore => None,
        }
    }

    pub fn shows_analysis(&self, controller: &Controller) -> bool {
        controller.is_studying() && !self.shows_review(controller)
    }

    /// A study that the window did not ask for comes with a game from the library.
    fn shows_review(&self, controller: &Controller) -> bool {
        let is_reviewed = controller.review().is_some() || controller.review_progress().is_some();
        self.page.map_or(is_reviewed, |page| page == Page::Review)
    }
}

/// The side to move, or at the end of a game the winner.
fn side_to_guess(controller: &Controller) -> Mark {
    let Some(game) = controller.table().game().club_game() else { return Mark::X };
    let board = game.position().board();
    board.outcome().and_then(|outcome| outcome.winner()).unwrap_or(board.to_move())
}

fn header(ui: &mut Ui, scene: &Scene, title: String) {
    if widgets::header(ui, title, scene.texts.action_back_to_game()).clicked() {
        scene.send(Action::Coach(None));
    }
}
