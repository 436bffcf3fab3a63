//! The coach's pages, which take the side panel's place.

mod analysis;
mod editor;
mod exercise;
mod graph;
mod learn;
mod review;
mod tree;

pub use analysis::is_commenting;
use controller::{Command, Event, Study};
use editor::Editor;
use egui::*;

use crate::action::{Action, Page};
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const BACK: Glyph = &[&[[0.4, -0.9], [-0.5, 0.0], [0.4, 0.9]]];

#[derive(Default)]
pub struct Coach {
    page: Option<Page>,
    analysis: analysis::AnalysisPage,
    editor: Option<Editor>,
    /// Whether the review's list should scroll to the position.
    follow: bool,
}

impl Coach {
    pub fn hear(&mut self, event: &Event) {
        self.follow |= event.changes_position() || *event == Event::Reviewed;
        if *event == Event::Started || (event.changes_position() && self.editor.is_some()) {
            *self = Self::default();
        }
    }

    /// Whether the game on the table is out of sight or out of mind.
    pub fn hides_the_game(&self) -> bool {
        matches!(self.page, Some(Page::Editor | Page::Learn))
    }

    /// The position that is being set up, if one is.
    pub fn edited_game(&self) -> Option<&bondesjakk_core::Game> {
        self.editor.as_ref().map(Editor::game)
    }

    /// Takes the actions that are the coach's, and gives what is left for others to do.
    pub fn intercept(&mut self, action: Action, scene: &Scene) -> Vec<Action> {
        match (action, &mut self.editor) {
            (Action::Coach(page), _) => self
                .open(page, scene)
                .into_iter()
                .map(|study| Command::Study(study).into())
                .collect(),
            (Action::Command(Command::Place(cell)), Some(editor)) => {
                editor.toggle(cell);
                Vec::new()
            }
            (action, _) => vec![action],
        }
    }

    fn open(&mut self, page: Option<Page>, scene: &Scene) -> Vec<Study> {
        *self = Self { page, follow: true, ..Self::default() };
        self.editor = scene
            .game()
            .as_five()
            .filter(|_| page == Some(Page::Editor))
            .map(|game| Editor::new(game.position()));
        let leave = scene.controller.is_studying().then_some(Study::End);
        let enter: &[_] = match page {
            Some(Page::Review) => &[Study::Begin, Study::Review],
            Some(Page::Analysis) => &[Study::Begin, Study::Analyse(true)],
            _ => &[],
        };
        leave.into_iter().chain(enter.iter().cloned()).collect()
    }

    /// Shows the open page, if there is one, and gives what it points out on the board.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Overlay> {
        let (texts, follow) = (scene.texts, std::mem::take(&mut self.follow));
        Some(match (self.page, scene.game().as_five()) {
            (Some(Page::Learn), _) => {
                header(ui, scene, texts.action_learn());
                learn::show(ui, scene);
                Overlay::default()
            }
            (Some(Page::Review), Some(game)) => {
                header(ui, scene, texts.review_title());
                review::show(ui, scene, game, follow)
            }
            (Some(Page::Analysis), Some(game)) => {
                header(ui, scene, texts.analysis_title());
                self.analysis.show(ui, scene, game, follow)
            }
            (Some(Page::Editor), _) => {
                header(ui, scene, texts.action_edit());
                self.editor.as_mut()?.show(ui, scene)
            }
            _ => exercise::show(ui, scene)?,
        })
    }
}

fn header(ui: &mut Ui, scene: &Scene, title: String) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if widgets::icon_button(ui, BACK, scene.texts.action_back_to_game()).clicked() {
            scene.send(Action::Coach(None));
        }
        ui.label(RichText::new(title).font(crate::theme::bold(17.0)));
    });
}
