//! Live analysis, the variation tree, the tools for a study and the comment.

use bondesjakk_core::{Cell, parse_cells};
use bondesjakk_formats::Detail;
use club::Game;
use coach::Outlook;
use controller::{AnalysisTool, Event, MAX_COMMENT_CHARS, StudyCommand};
use egui::*;
use table::Change;

use super::comment_search::CommentSearch;
use super::square_map::SquareMapTab;
use super::stepper::Stepper;
use super::study_tools::StudyTools;
use super::transpositions::Finder;
use super::tree::Tree;
use super::{balance, best_moves, engine_row, solving, tree_check};
use crate::action::Action;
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
    map: SquareMapTab,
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
    Map,
    Balance,
    Check,
    Search,
}

impl AnalysisPage {
    pub fn hear(&mut self, event: &Event) {
        self.transpositions.hear(event);
        if event.changes_position() {
            self.map = SquareMapTab::default();
        }
        let changes_comments =
            |change: &Change| matches!(change, Change::Commented(_)) || change.changes_tree();
        if matches!(event, Event::Changed(change) if changes_comments(change))
            || *event == Event::PositionShown
        {
            self.search.outdate();
        }
    }

    pub fn show_lines(&mut self) {
        self.tab = Tab::Lines;
    }

    pub fn point(&mut self, cell: Cell) {
        self.map.point(cell);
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
        if self.tab != Tab::Search {
            engine_row::show(ui, scene);
        }
        let mut overlay = match self.tab {
            Tab::Lines => lines(ui, scene, game, stepper),
            Tab::Map => {
                engine_row::switch(ui, scene, AnalysisTool::Map, scene.texts.map_live());
                self.map.show(ui, scene, game.position().board())
            }
            Tab::Balance => {
                let is_on = engine_row::switch(
                    ui,
                    scene,
                    AnalysisTool::Balance,
                    scene.texts.balance_live(),
                );
                if is_on { balance::show(ui, scene, game.position()) } else { Overlay::default() }
            }
            Tab::Check => tree_check::show(ui, scene, game),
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
        // Their dots would cover the numbers of a line.
        let continuations = if overlay.line.is_none() { continuations(game) } else { Vec::new() };
        if overlay.line.is_none() && matches!(self.tab, Tab::Lines | Tab::Check | Tab::Search) {
            let mut stored = stored_values(scene, &continuations, overlay.tags.is_empty());
            stored.retain(|&(cell, _)| overlay.value_at(cell).is_none());
            overlay.values.append(&mut stored);
        }
        let pen = self.tools.pen();
        Overlay {
            continuations,
            hides_labels: overlay.hides_labels && pen.is_none(),
            asks_for_square: overlay.asks_for_square && pen.is_none(),
            transposing: self.transpositions.transposing().into(),
            offers: recorded_offers(scene, game),
            pen,
            ..overlay
        }
    }

    fn choose_tab(&mut self, ui: &mut Ui, scene: &Scene) {
        let (texts, tool) = (scene.texts, scene.controller.analysis_tool());
        self.tab = match tool {
            Some(AnalysisTool::Lines) => Tab::Lines,
            Some(AnalysisTool::Map) => Tab::Map,
            Some(AnalysisTool::Balance) => Tab::Balance,
            None => self.tab,
        };
        let tabs = [
            (Tab::Lines, texts.tab_lines(), Some(AnalysisTool::Lines)),
            (Tab::Map, texts.tab_map(), Some(AnalysisTool::Map)),
            (Tab::Balance, texts.tab_balance(), Some(AnalysisTool::Balance)),
            (Tab::Check, texts.tab_check(), None),
            (Tab::Search, texts.explorer_search(), None),
        ];
        let font = FontId::proportional(13.0);
        let words: f32 =
            tabs.iter().map(|(_, name, _)| widgets::text_width(ui, name, font.clone())).sum();
        ui.horizontal_wrapped(|ui| {
            // They move closer together before they take a second row.
            let spare = (ui.available_width() - words) / tabs.len() as f32;
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            ui.spacing_mut().button_padding.x = (spare / 2.0 - 3.0).floor().clamp(2.0, 11.0);
            ui.style_mut().text_styles.insert(TextStyle::Button, font);
            for (tab, name, its_tool) in tabs {
                if widgets::chip(ui, tab == self.tab, name).clicked() && tab != self.tab {
                    self.tab = tab;
                    if tab == Tab::Search {
                        self.search.focus();
                    }
                    scene.send(StudyCommand::Analyse(its_tool));
                    scene.send(Action::PageTurned);
                }
            }
        });
    }
}

fn lines(ui: &mut Ui, scene: &Scene, game: &Game, stepper: &mut Stepper) -> Overlay {
    let position = game.position().board();
    let best = match engine_row::switch(ui, scene, AnalysisTool::Lines, scene.texts.analysis_live())
    {
        true => Some(best_moves::show_live(ui, scene, position)),
        false => best_moves::show_stored(ui, scene, position),
    };
    // Nothing can be proved while the opening rule decides, and its question needs the room.
    if game.position().stage().is_some() && scene.controller.solving().is_none() {
        return best.unwrap_or_default();
    }
    solving::show(ui, scene, position.to_move(), stepper).or(best).unwrap_or_default()
}

/// Of the tree's next moves, and `with_best` of the best that are known.
fn stored_values(scene: &Scene, continuations: &[Cell], with_best: bool) -> Vec<(Cell, Outlook)> {
    let best = if with_best { scene.settings().analysis_lines().into() } else { 0 };
    let stored = scene.controller.recalled().into_iter().flat_map(|recalled| &recalled.lines);
    let mut values = Vec::new();
    for (rank, line) in stored.map(|stored| &stored.line).enumerate() {
        let squares = line.moves[..1].iter().chain(&line.mirrors);
        let wanted = squares.filter(|cell| rank < best || continuations.contains(cell));
        values.extend(wanted.map(|&cell| (cell, line.outlook)));
    }
    values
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
