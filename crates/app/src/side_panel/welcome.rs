//! While the board is empty: the ways into a game, and who is playing.

use egui::*;
use table::GameKind;

use crate::action::Action;
use crate::item::Item;
use crate::scene::Scene;
use crate::start::StartPictures;
use crate::widgets;

#[derive(Default)]
pub struct Welcome {
    pictures: StartPictures,
    /// Whether the user has found a way in.
    pub is_done: bool,
}

impl Welcome {
    pub fn is_wanted(&mut self, scene: &Scene) -> bool {
        let table = scene.table();
        let is_plain = table.kind() == GameKind::Five
            && table.rules().opening == club::Opening::Free
            && table.is_even();
        if !is_plain || scene.controller.online().status().is_some() || table.game().has_moves() {
            self.is_done = true;
        }
        !self.is_done
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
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
