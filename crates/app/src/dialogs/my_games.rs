//! The finished games in the library, a page at a time.

use controller::{GAMES_A_PAGE, Intent, LibraryCommand, Shelf, ShelvedGame};
use egui::*;
use library::{GameKey, Whose};
use table::{Game, Table};

use super::frame::{Outcome, begin, fixed_body, focus_first};
use super::{message, scores};
use crate::action::Action;
use crate::art::diagram::Diagram;
use crate::art::terrain;
use crate::scene::Scene;
use crate::widgets::{self, people};

const PICTURE: f32 = 92.0;

#[derive(Default)]
pub struct MyGames {
    tab: Tab,
    is_everybodys: bool,
    page: u32,
    /// What the library was last asked to list.
    asked: Option<(Whose, u32)>,
    confirming_delete: Option<GameKey>,
}

#[derive(Default, Clone, Copy, PartialEq, Hash, Debug)]
enum Tab {
    #[default]
    Games,
    Scores,
}

impl MyGames {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let (texts, household) = (scene.texts, scene.controller.household());
        begin(ui, &texts.shelf_title(), 600.0);
        self.choices(ui, scene);
        let whose = match household.chosen() {
            _ if self.is_everybodys => Whose::Everybody,
            Some(person) => Whose::Person(person.id),
            None => Whose::Guest,
        };
        if self.asked.replace((whose, self.page)) != Some((whose, self.page)) {
            scene.send(LibraryCommand::List { whose, page: self.page });
        }
        let shelf = household.shelf().filter(|shelf| shelf.whose == whose);
        let mut outcome = Outcome::Stays;
        fixed_body(ui, &format!("{:?} {:?}", self.tab, self.asked), 430.0, |ui| {
            message::library_fault(ui, scene);
            match (shelf, self.tab) {
                (None, _) => {}
                (Some(shelf), Tab::Games) if shelf.count == 0 => _ = ui.label(texts.shelf_empty()),
                (Some(shelf), Tab::Games) => {
                    for game in &shelf.games {
                        if ui.push_id(game.key.0, |ui| self.row(ui, scene, game)).inner {
                            outcome = Outcome::Closes;
                        }
                    }
                }
                (Some(shelf), Tab::Scores) => scores::show(ui, scene, shelf),
            }
        });
        let close = widgets::button_row(ui, |ui| {
            let close = widgets::primary_button(ui, texts.action_close());
            if let Some(shelf) =
                shelf.filter(|shelf| self.tab == Tab::Games && shelf.count > GAMES_A_PAGE)
            {
                self.pager(ui, scene, shelf);
            }
            close
        });
        focus_first(ui, &close);
        if close.clicked() { Outcome::Closes } else { outcome }
    }

    fn choices(&mut self, ui: &mut Ui, scene: &Scene) {
        let (texts, household) = (scene.texts, scene.controller.household());
        ui.horizontal_wrapped(|ui| {
            for (tab, label) in
                [(Tab::Games, texts.shelf_games()), (Tab::Scores, texts.shelf_scores())]
            {
                if widgets::chip(ui, self.tab == tab, label).clicked() {
                    self.tab = tab;
                }
            }
            if household.people().is_empty() {
                return;
            }
            ui.add_space(16.0);
            let own = people::person_name(household.chosen(), scene);
            for (is_everybodys, label) in [(false, own), (true, texts.shelf_everybody())] {
                if widgets::chip(ui, self.is_everybodys == is_everybodys, label).clicked() {
                    self.is_everybodys = is_everybodys;
                    self.page = 0;
                }
            }
        });
    }

    /// Laid out from the right.
    fn pager(&mut self, ui: &mut Ui, scene: &Scene, shelf: &Shelf) {
        let (texts, pages) = (scene.texts, shelf.count.div_ceil(GAMES_A_PAGE));
        let button = |ui: &mut Ui, label| ui.button(label);
        ui.add_space(12.0);
        if widgets::enabled_if(ui, shelf.page + 1 < pages, texts.shelf_older(), button).clicked() {
            self.page = shelf.page + 1;
        }
        ui.label(texts.learn_solved(pages, shelf.page + 1));
        if widgets::enabled_if(ui, shelf.page > 0, texts.shelf_newer(), button).clicked() {
            self.page = shelf.page - 1;
        }
    }

    /// Says whether the game was opened.
    fn row(&mut self, ui: &mut Ui, scene: &Scene, game: &ShelvedGame) -> bool {
        let texts = scene.texts;
        let date = texts.date(game.finished);
        let card = widgets::card_frame(ui, false).inner_margin(7).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let row = ui.horizontal_top(|ui| {
                let (_, picture) = ui.allocate_space(Vec2::splat(PICTURE));
                let words = ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    let title = match &game.table {
                        Ok(table) => {
                            paint_picture(ui, scene, picture, table);
                            widgets::section(ui, texts.pairing(table));
                            ui.label(texts.status(table));
                            widgets::note(ui, format!("{date} · {}", texts.table_summary(table)));
                            format!("{}, {date}", texts.pairing(table))
                        }
                        Err(error) => {
                            widgets::section(ui, date.clone());
                            widgets::warning(ui, texts.load_error(error));
                            date.clone()
                        }
                    };
                    self.buttons(ui, scene, game, &title)
                });
                words.inner
            });
            row.inner
        });
        card.inner
    }

    /// Says whether the game was opened. `title` tells a screen reader which game a button is for.
    fn buttons(&mut self, ui: &mut Ui, scene: &Scene, game: &ShelvedGame, title: &str) -> bool {
        let (texts, key) = (scene.texts, game.key);
        let button = |ui: &mut Ui, label: String| {
            ui.button(&label).accessible_name(format!("{label}: {title}"))
        };
        if self.confirming_delete == Some(key) {
            widgets::wrapped_row(ui, |ui| {
                let cancel = ui.button(texts.action_cancel());
                focus_first(ui, &cancel);
                if cancel.clicked() {
                    self.confirming_delete = None;
                }
                if ui.button(texts.shelf_delete_for_good()).clicked() {
                    scene.send(LibraryCommand::DeleteGame(key));
                }
            });
            return false;
        }
        widgets::wrapped_row(ui, |ui| {
            let mut opening = None;
            if let Ok(table) = &game.table {
                if button(ui, texts.action_open()).clicked() {
                    opening = Some(LibraryCommand::Open(key));
                }
                if Intent::Review.exists_in(table.kind())
                    && button(ui, texts.review_title()).clicked()
                {
                    opening = Some(LibraryCommand::Review(key));
                }
                if button(ui, texts.menu_save_as()).clicked() {
                    scene.send(LibraryCommand::SaveAs(key));
                }
            }
            if button(ui, texts.action_delete()).clicked() {
                self.confirming_delete = Some(key);
                scene.send(Action::PageTurned);
            }
            let Some(command) = opening else { return false };
            scene.send(command);
            true
        })
    }
}

fn paint_picture(ui: &Ui, scene: &Scene, rect: Rect, table: &Table) {
    match table.game() {
        Game::Five(game) => {
            Diagram::of(game.position().board()).paint(ui, rect, scene.settings().look)
        }
        Game::Swamp { game, .. } => terrain::paint_race(ui, rect, game.position().view()),
    }
}
