//! The game library: what was played from the position, a search, the 26 openings, the collections,
//! and the form for score sheets.

mod collections;
mod entered;
mod filters;
mod game_table;
mod games;
mod next_moves;
mod openings;
mod results_bar;
mod reviews;
mod sheet_form;

use club::Game;
use controller::archive::{LibrarySearch, Results, SheetEdit};
use controller::{LibraryCommand, ModeCommand};
use egui::*;
use library::{CollectionId, EntryId, Filter};

use crate::action::Action;
use crate::art::icons::{BOOKS, MIRROR, ON, TO_START, TURN};
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

const ROOM_FOR_ALL_TABS: f32 = 380.0;

#[derive(Default)]
pub struct Explorer {
    tab: Tab,
    form: filters::Form,
    listing: games::Listing,
    sheet: sheet_form::SheetForm,
    /// Whether the form for score sheets lies over the tabs.
    is_entering: bool,
    /// Whether the reviews of many games do.
    is_reviewing: bool,
    /// The score sheet that the user is asked about deleting.
    doomed_sheet: Option<EntryId>,
    /// The collection that the user is asked about deleting.
    doomed: Option<CollectionId>,
    is_open: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Position,
    LibrarySearch,
    Openings,
    Collections,
}

impl Explorer {
    pub fn hear(&mut self, event: &controller::Event) {
        if event.changes_position() && self.tab != Tab::LibrarySearch {
            self.listing.page = 0;
        }
        if let controller::Event::Library(event) = event {
            self.sheet.hear(event);
        }
    }

    pub fn set_open(&mut self, is_open: bool) {
        self.is_open = is_open;
        self.is_entering &= is_open;
    }

    /// Whether the page has no use for the board, and could do with its room.
    pub fn ignores_board(&self) -> bool {
        self.is_open && !self.is_entering && self.tab == Tab::LibrarySearch
    }

    pub fn shows_import_report(&self) -> bool {
        self.is_open && !self.is_entering && self.tab == Tab::Collections
    }

    pub fn show_collections(&mut self) {
        (self.tab, self.is_entering, self.is_reviewing) = (Tab::Collections, false, false);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) -> Overlay {
        if self.is_entering {
            return self.score_sheets(ui, scene, game);
        }
        if let Some(batch) = scene.controller.batch_review().filter(|_| self.is_reviewing) {
            self.is_reviewing = reviews::show(ui, scene, batch);
            return Overlay { hides_labels: true, ..Overlay::default() };
        }
        let (texts, archive) = (scene.texts, scene.controller.archive());
        if widgets::header(ui, texts.explorer_title(), texts.action_back_to_game()).clicked() {
            scene.send(Action::Coach(None));
        }
        self.tabs(ui, scene);
        if scene.controller.batch_review().is_some() && ui.button(texts.batch_show()).clicked() {
            self.is_reviewing = true;
            scene.send(Action::PageTurned);
        }
        let results = match archive.results() {
            Some(Err(error)) => {
                widgets::warning(ui, texts.library_error(error));
                None
            }
            other => other.and_then(Result::ok),
        };
        let mut overlay = Overlay { hides_labels: true, ..Overlay::default() };
        match self.tab {
            Tab::Position => self.position(ui, scene, game, results, &mut overlay),
            Tab::LibrarySearch => {
                self.form.show(ui, scene, results);
                self.games(ui, scene, results);
            }
            Tab::Openings => {
                steps(ui, scene);
                overlay.line = openings::show(ui, scene, game);
            }
            Tab::Collections => {
                if collections::show(ui, scene, results, &mut self.doomed) {
                    self.is_entering = true;
                    scene.send(Action::PageTurned);
                }
            }
        }
        let search = LibrarySearch {
            filter: self.form.filter(),
            in_any_position: self.ignores_board(),
            order: self.listing.order,
            ..LibrarySearch::default()
        };
        self.ask(scene, search);
        overlay
    }

    fn score_sheets(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) -> Overlay {
        let (texts, archive) = (scene.texts, scene.controller.archive());
        if widgets::header(ui, texts.sheet_title(), texts.sheet_back()).clicked() {
            self.is_entering = false;
            scene.send(Action::PageTurned);
        }
        let mut edit: Option<SheetEdit> = ui.scope(|ui| self.sheet.show(ui, scene)).inner;
        let results = archive.results().and_then(Result::ok);
        let collections = results.into_iter().flat_map(|results| &results.collections);
        let collection =
            collections.filter(|each| each.is_score_sheets()).map(|each| each.id).next();
        let filter = Filter { collection, ..Filter::default() };
        let are_sheets =
            collection.is_some() && archive.is_current() && archive.search().filter == filter;
        if let Some(results) = results.filter(|_| are_sheets) {
            let doomed = &mut self.doomed_sheet;
            edit = edit.or(entered::show(ui, scene, results, &mut self.listing, doomed));
        }
        if let Some(edit) = edit {
            scene.send(LibraryCommand::EditSheets(edit));
        }
        self.ask(scene, LibrarySearch { filter, in_any_position: true, ..Default::default() });
        self.sheet.overlay(game.position().board().setup().size())
    }

    fn tabs(&mut self, ui: &mut Ui, scene: &Scene) {
        let texts = scene.texts;
        let tabs = [
            (Tab::Position, texts.explorer_position()),
            (Tab::LibrarySearch, texts.explorer_search()),
            (Tab::Openings, texts.explorer_openings()),
            (Tab::Collections, texts.explorer_collections()),
        ];
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 4.0;
            let in_a_row = if ui.available_width() < ROOM_FOR_ALL_TABS { 2 } else { tabs.len() };
            for row in tabs.chunks(in_a_row) {
                ui.columns(in_a_row, |columns| {
                    for (ui, (tab, name)) in columns.iter_mut().zip(row) {
                        let chip = |ui: &mut Ui| widgets::chip(ui, *tab == self.tab, name);
                        if ui.vertical_centered_justified(chip).inner.clicked() {
                            (self.tab, self.listing.page, self.doomed) = (*tab, 0, None);
                            scene.send(Action::PageTurned);
                        }
                    }
                });
            }
        });
    }

    fn position(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &Game,
        results: Option<&Results>,
        overlay: &mut Overlay,
    ) {
        steps(ui, scene);
        self.form.show(ui, scene, results);
        widgets::comment(ui, scene.game().comment().unwrap_or_default(), 60.0);
        let Some(results) = results else { return };
        let is_empty = results.collections.iter().all(|collection| collection.games == 0);
        next_moves::show(ui, scene, game, &results.findings, overlay);
        if is_empty {
            widgets::note(ui, scene.texts.explorer_empty());
            if widgets::glyph_button(ui, BOOKS, scene.texts.explorer_import_files()).clicked() {
                scene.send(Action::PickImport { folder: false });
            }
        } else {
            self.games(ui, scene, Some(results));
        }
        if results.findings.games.is_empty() && game.position().board().board().len() <= 3 {
            ui.add_space(4.0);
            overlay.line = openings::show(ui, scene, game);
        }
    }

    fn games(&mut self, ui: &mut Ui, scene: &Scene, results: Option<&Results>) {
        if let Some(results) = results {
            self.is_reviewing |= self.listing.show(ui, scene, results);
        }
    }

    /// Tells the controller what the page now asks for, if that is news.
    fn ask(&mut self, scene: &Scene, mut search: LibrarySearch) {
        let asked = scene.controller.archive().search();
        if search.filter != asked.filter {
            self.listing.page = 0;
        }
        search.page = self.listing.page;
        if search != *asked {
            scene.send(LibraryCommand::Search(search.into()));
        }
    }
}

fn steps(ui: &mut Ui, scene: &Scene) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let icons = [
            (Item::ToStart, TO_START),
            (Item::Undo, widgets::BACK),
            (Item::Redo, ON),
            (Item::Turn, TURN),
            (Item::Mirror, MIRROR),
        ];
        for (item, glyph) in icons {
            item.show_icon(ui, scene, glyph);
        }
        if ui
            .add(Button::new(scene.texts.explorer_study()).wrap_mode(TextWrapMode::Extend))
            .clicked()
        {
            scene.send(ModeCommand::StudyExplored);
        }
    });
}
