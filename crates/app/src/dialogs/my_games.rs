//! The user's games, a page at a time, with the unfinished ones first.

use controller::{GAMES_A_PAGE, GamePage, LibraryCommand, Listing};
use egui::*;
use locale::args;
use store::{DAYS_DELETED_GAMES_STAY, GameFilter, GameKey, Whose};

use super::frame::{Outcome, begin, fixed_body, focus_first, room_for_body};
use super::{game_card, message, scores};
use crate::action::Action;
use crate::scene::Scene;
use crate::widgets::{self, people};

#[derive(Default)]
pub struct MyGames {
    tab: Tab,
    is_everybodys: bool,
    page: u32,
    /// What the store was last asked to list.
    asked: Option<Listing>,
    /// The latest game that was deleted here, and who played it.
    deleted: Option<(GameKey, String)>,
}

#[derive(Default, Clone, Copy, PartialEq, Hash, Debug)]
enum Tab {
    #[default]
    Games,
    Scores,
    Deleted,
}

impl MyGames {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        begin(ui, &texts.my_games_title(), 600.0);
        self.choices(ui, scene);
        let listing = self.listing(scene);
        if self.asked.replace(listing) != Some(listing) {
            scene.send(LibraryCommand::List(Some(listing)));
        }
        let page = scene.controller.game_page().filter(|page| {
            (page.listing.whose, page.listing.filter) == (listing.whose, listing.filter)
        });

        // The dialog keeps its size when the row for undo appears.
        let undo_height = ui.spacing().interact_size.y + ui.spacing().item_spacing.y;
        let height =
            room_for_body(ui).min(430.0) - if self.deleted.is_some() { undo_height } else { 0.0 };
        let mut outcome = Outcome::Stays;
        fixed_body(ui, &format!("{:?} {:?}", self.tab, self.asked), height, |ui| {
            message::store_fault(ui, scene);
            match page {
                None => {}
                Some(page) if self.tab == Tab::Scores => scores::show(ui, scene, page),
                Some(page) => outcome = self.games(ui, scene, page),
            }
        });
        self.undo_row(ui, scene);

        let close = widgets::button_row(ui, |ui| {
            let close = widgets::primary_button(ui, texts.action_close());
            if let Some(page) =
                page.filter(|page| self.tab != Tab::Scores && page.count > GAMES_A_PAGE)
            {
                self.pager(ui, scene, page);
            }
            close
        });
        focus_first(ui, &close);
        if close.clicked() { Outcome::Closes } else { outcome }
    }

    fn listing(&self, scene: &Scene) -> Listing {
        let whose = match scene.controller.profiles().chosen() {
            _ if self.is_everybodys => Whose::Everybody,
            Some(person) => Whose::Person(person.id),
            None => Whose::Guest,
        };
        let filter = if self.tab == Tab::Deleted { GameFilter::Deleted } else { GameFilter::Kept };
        Listing { whose, filter, page: self.page }
    }

    fn choices(&mut self, ui: &mut Ui, scene: &Scene) {
        let (texts, profiles) = (scene.texts, scene.controller.profiles());
        let mut tabs =
            vec![(Tab::Games, texts.my_games_games()), (Tab::Scores, texts.my_games_scores())];
        if self.tab == Tab::Deleted
            || scene.controller.game_page().is_some_and(|page| page.deleted_count > 0)
        {
            tabs.push((Tab::Deleted, texts.my_games_deleted()));
        }
        ui.horizontal_wrapped(|ui| {
            for (tab, label) in tabs {
                if widgets::chip(ui, self.tab == tab, label).clicked() {
                    (self.tab, self.page, self.deleted) = (tab, 0, None);
                }
            }
            if profiles.people().is_empty() {
                return;
            }
            ui.add_space(16.0);
            let own = people::person_name(profiles.chosen(), scene);
            for (is_everybodys, label) in [(false, own), (true, texts.my_games_everybody())] {
                if widgets::chip(ui, self.is_everybodys == is_everybodys, label).clicked() {
                    (self.is_everybodys, self.page) = (is_everybodys, 0);
                }
            }
        });
    }

    fn games(&mut self, ui: &mut Ui, scene: &Scene, page: &GamePage) -> Outcome {
        let (texts, is_deleted) = (scene.texts, self.tab == Tab::Deleted);
        if is_deleted {
            widgets::note(ui, texts.my_games_deleted_line(DAYS_DELETED_GAMES_STAY));
        } else if page.count == 0 {
            ui.label(texts.my_games_empty());
        }
        let (mut outcome, mut group) = (Outcome::Stays, None);
        for game in &page.games {
            let is_under_way = game.summary.is_under_way();
            if !is_deleted && group.replace(is_under_way) != Some(is_under_way) {
                widgets::section(
                    ui,
                    if is_under_way {
                        texts.my_games_under_way()
                    } else {
                        texts.my_games_finished()
                    },
                );
            }
            let Some(command) = ui
                .push_id(game.summary.key.0, |ui| game_card::show(ui, scene, game, is_deleted))
                .inner
            else {
                continue;
            };
            match command {
                LibraryCommand::Open(_) | LibraryCommand::Review(_) => outcome = Outcome::Closes,
                LibraryCommand::DeleteGame(key) => {
                    self.deleted = Some((key, texts.pairing_of(&game.summary.players)))
                }
                _ => {}
            }
            // The next game moves up under the pointer, and a double click must not delete that too.
            scene.send(Action::PageTurned);
            scene.send(command);
        }
        outcome
    }

    fn undo_row(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some((key, title)) = self.deleted.clone() else { return };
        let words = |ui: &mut Ui| ui.label(scene.texts.my_games_was_deleted(title));
        let (_, undo) = Sides::new()
            .shrink_left()
            .truncate()
            .show(ui, words, |ui| ui.button(scene.texts.action_undo()));
        let has_pressed_keys = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
        if undo.clicked() || has_pressed_keys {
            scene.send(LibraryCommand::RestoreGame(key));
            self.deleted = None;
        }
    }

    /// Laid out from the right.
    fn pager(&mut self, ui: &mut Ui, scene: &Scene, page: &GamePage) {
        let (texts, pages) = (scene.texts, page.count.div_ceil(GAMES_A_PAGE));
        let button = |ui: &mut Ui, label| ui.button(label);
        ui.add_space(12.0);
        if widgets::enabled_if(ui, page.listing.page + 1 < pages, texts.my_games_older(), button)
            .clicked()
        {
            self.page = page.listing.page + 1;
        }
        ui.label(
            texts.learn_solved(args::LearnSolved { all: pages, solved: page.listing.page + 1 }),
        );
        if widgets::enabled_if(ui, page.listing.page > 0, texts.my_games_newer(), button).clicked()
        {
            self.page = page.listing.page - 1;
        }
    }
}
