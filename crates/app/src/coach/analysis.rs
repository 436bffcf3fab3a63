//! Live analysis, the variation tree, the tools for a study and the comment.

use bondesjakk_core::{Cell, parse_cells};
use bondesjakk_formats::Detail;
use club::Game;
use controller::{Event, MAX_COMMENT_CHARS, StudyCommand};
use egui::*;
use table::Change;

use super::comment_search::CommentSearch;
use super::stepper::Stepper;
use super::study_tools::StudyTools;
use super::transpositions::Finder;
use super::tree::Tree;
use super::{best_moves, solving};
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

const COMMENT_HEIGHT: f32 = 66.0;
const LEAST_TREE_HEIGHT: f32 = 62.0;
/// A longer list scrolls.
const LIST_PART_OF_PAGE: f32 = 0.3;
const MOST_CONTINUATIONS: usize = 1000;

fn comment_id() -> Id {
    Id::unique("comment field")
}

#[derive(Default)]
pub struct AnalysisPage {
    tree: Tree,
    transpositions: Finder,
    tab: Tab,
    search: CommentSearch,
    tools: StudyTools,
    /// In the latest frame.
    height_of_tools: f32,
}

/// What stands above the tree.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Tab {
    #[default]
    Lines,
    Search,
}

impl AnalysisPage {
    pub fn hear(&mut self, event: &Event) {
        self.transpositions.hear(event);
        let changes_comments =
            |change: &Change| matches!(change, Change::Commented(_)) || change.changes_tree();
        if matches!(event, Event::Changed(change) if changes_comments(change))
            || *event == Event::PositionShown
        {
            self.search.outdate();
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &Game,
        stepper: &mut Stepper,
        follow: bool,
    ) -> Overlay {
        self.transpositions.update(ui.ctx(), game);
        if scene.table().players().iter().any(|player| !player.name.is_empty())
            || scene.texts.occasion(scene.table()).is_some()
        {
            let about =
                [Some(scene.texts.pairing(scene.table())), scene.texts.occasion(scene.table())];
            widgets::note(ui, about.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        }
        self.choose_tab(ui, scene);
        let height = ui.available_height() * LIST_PART_OF_PAGE;
        let overlay = match self.tab {
            Tab::Lines => lines(ui, scene, game, stepper),
            Tab::Search => {
                self.search.show(ui, scene, game, height);
                Overlay::default()
            }
        };
        self.transpositions.show(ui, scene, game);
        let room = ui.available_height() - self.height_of_tools - COMMENT_HEIGHT;
        self.tree.show(
            ui,
            scene,
            game,
            (room - 2.0 * ui.spacing().item_spacing.y).max(LEAST_TREE_HEIGHT),
            follow,
        );
        let height = ui.scope(|ui| self.tools.show(ui, scene, game)).response.rect.height();
        if std::mem::replace(&mut self.height_of_tools, height) != height {
            ui.ctx().request_repaint();
        }
        comment(ui, scene);
        Overlay {
            continuations: continuations(game),
            transposing: self.transpositions.transposing().into(),
            offers: recorded_offers(scene, game),
            pen: self.tools.pen(),
            ..overlay
        }
    }

    fn choose_tab(&mut self, ui: &mut Ui, scene: &Scene) {
        let texts = scene.texts;
        let tabs = [(Tab::Lines, texts.tab_lines()), (Tab::Search, texts.explorer_search())];
        self.tab = widgets::chips(ui, self.tab, tabs).unwrap_or(self.tab);
    }
}

fn lines(ui: &mut Ui, scene: &Scene, game: &Game, stepper: &mut Stepper) -> Overlay {
    let mut on = scene.controller.is_analysing();
    if ui.checkbox(&mut on, scene.texts.analysis_live()).changed() {
        scene.send(StudyCommand::Analyse(on));
    }
    let position = game.position().board();
    let best = on.then(|| best_moves::show(ui, scene, position));
    solving::show(ui, scene, position.to_move(), stepper).or(best).unwrap_or_default()
}

fn continuations(game: &Game) -> Vec<Cell> {
    let record = game.record();
    let children = record.children(game.current()).take(MOST_CONTINUATIONS);
    children.filter_map(|id| record.played(id)?.cell()).collect()
}

/// Before the main line's fifth move.
fn recorded_offers(scene: &Scene, game: &Game) -> Vec<Cell> {
    let board = game.position().board();
    if game.ply() != 4 || game.is_in_variation() {
        return Vec::new();
    }
    let mut offers = parse_cells(Detail::Offers.of(scene.table().details()), board.setup().size())
        .unwrap_or_default();
    offers.retain(|&cell| board.board().is_free(cell));
    offers.truncate(26);
    offers
}

fn comment(ui: &mut Ui, scene: &Scene) {
    let whole = scene.game().comment().unwrap_or_default();
    let mut text: String = whole.chars().take(MAX_COMMENT_CHARS).collect();
    // A longer comment from a file is shown in part, so it must not be written back.
    let is_whole = text.len() == whole.len();
    ScrollArea::vertical().id_salt("comment").min_scrolled_height(40.0).show(ui, |ui| {
        let field = TextEdit::multiline(&mut text)
            .id(comment_id())
            .hint_text(scene.texts.analysis_comment())
            .char_limit(MAX_COMMENT_CHARS)
            .interactive(is_whole);
        if ui
            .add(field.desired_rows(3).desired_width(f32::INFINITY).margin(6))
            .accessible_name(scene.texts.analysis_comment())
            .changed()
        {
            scene.send(StudyCommand::Comment(text));
        }
    });
}
