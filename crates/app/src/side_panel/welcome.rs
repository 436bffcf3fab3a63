//! While the board is empty: the ways into a game, and who is playing.

use coach::farm::Mood;
use controller::PlayCommand;
use egui::*;
use table::{Control, GameKind, Player};

use crate::action::Action;
use crate::art::animals::portrait;
use crate::item::Item;
use crate::scene::Scene;
use crate::start::StartPictures;
use crate::widgets::{self, Weight};

#[derive(Default)]
pub struct Welcome {
    pictures: StartPictures,
    /// Whether the user has found a way in.
    pub is_done: bool,
    was_shown: bool,
    /// Whether the game was begun by a click on the board, with no opponent chosen.
    pub began_on_board: bool,
}

impl Welcome {
    pub fn is_wanted(&mut self, scene: &Scene) -> bool {
        let table = scene.table();
        let is_plain = table.kind() == GameKind::Five
            && table.rules().opening == club::Opening::Free
            && table.is_even();
        if !is_plain || scene.controller.online().status().is_some() || table.game().has_moves() {
            self.began_on_board |= self.was_shown && !self.is_done && table.game().step() == 1;
            self.is_done = true;
        }
        !self.is_done
    }

    /// A child who has just clicked a square waits for somebody to answer.
    pub fn offer_opponent(&self, ui: &mut Ui, scene: &Scene) {
        let mut players = scene.table().players().to_vec();
        let is_waiting = self.began_on_board && scene.game().step() == 1;
        if !is_waiting || !players.iter().all(Player::is_person) {
            return;
        }
        let animal = scene.progress().ladder().next_opponent();
        let label = scene.texts.ladder_play(scene.texts.animal(animal));
        if widgets::big_button(ui, portrait(animal, Mood::Pleased), &label, Weight::Leading)
            .clicked()
        {
            players[1] =
                Player { control: Control::Computer(animal.level()), ..Player::new(2, "") };
            scene.send(PlayCommand::Seat(players));
            scene.send(Action::PageTurned);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        self.was_shown = true;
        self.pictures.show(ui, scene);
        if self.pictures == StartPictures::Choices {
            widgets::note(ui, scene.texts.welcome_or_board());
            if scene.controller.has_lasting_store() {
                profiles(ui, scene);
            }
        }
    }
}

fn profiles(ui: &mut Ui, scene: &Scene) {
    ui.add_space(6.0);
    if !scene.controller.profiles().people().is_empty() {
        widgets::section(ui, scene.texts.people_title());
        widgets::wrapped_row(ui, |ui| crate::start::profile_chips(ui, scene));
    }
    widgets::wrapped_row(ui, |ui| {
        Item::MyGames.show(ui, scene, |ui, _| ui.button(scene.texts.my_games_title()));
        if ui.button(scene.texts.people_add()).clicked() {
            scene.send(Action::AddPerson);
        }
    });
}
