//! Home: what there is to carry on with, and what comes next.

mod banner;
mod carry_on;
mod next_up;

use egui::*;

use self::carry_on::CarryOn;
use crate::action::Action;
use crate::item::Item;
use crate::scene::Scene;
use crate::start::{StartPictures, ladder};
use crate::{theme, widgets};

const WIDEST: f32 = 1400.0;
const MARGIN: f32 = 16.0;
const PICTURES_WIDTH: f32 = 318.0;
/// In a narrower window the start pictures stand under the rest.
const TWO_COLUMNS: f32 = 820.0;

#[derive(Default)]
pub struct Home {
    carry_on: CarryOn,
    pictures: StartPictures,
    is_open: bool,
    /// The button that Home itself last gave the keyboard to.
    default_button: Option<Id>,
}

impl Home {
    /// Gives what the controller must be told when Home is left.
    pub fn close(&mut self) -> Option<Action> {
        std::mem::take(self).carry_on.close()
    }

    pub fn show_first_pictures(&mut self) {
        self.pictures = StartPictures::Choices;
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        widgets::scrolling(ui, "home", ui.available_height(), |ui| {
            if !std::mem::replace(&mut self.is_open, true) {
                ui.scroll_to_cursor_animation(Some(Align::Min), style::ScrollAnimation::none());
            }
            let side = ((ui.available_width() - WIDEST) / 2.0).max(MARGIN);
            banner::show(ui, scene, side);
            let room = ui.available_rect_before_wrap().shrink2(vec2(side, 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(room), |ui| self.columns(ui, scene));
            ui.add_space(6.0);
        });
    }

    fn columns(&mut self, ui: &mut Ui, scene: &Scene) {
        let room = ui.max_rect();
        if room.width() < TWO_COLUMNS {
            self.own_things(ui, scene);
            ui.add_space(6.0);
            return self.ways_in(ui, scene);
        }
        let pictures = room.with_min_x(room.right() - PICTURES_WIDTH);
        let own = room.with_max_x(pictures.left() - 1.5 * MARGIN);
        ui.scope_builder(UiBuilder::new().max_rect(own), |ui| self.own_things(ui, scene));
        let bottom = ui.min_rect().bottom();
        ui.scope_builder(UiBuilder::new().max_rect(pictures), |ui| self.ways_in(ui, scene));
        ui.expand_to_include_y(bottom);
    }

    fn own_things(&mut self, ui: &mut Ui, scene: &Scene) {
        // A heading's row is then as high as one that stands alone.
        ui.spacing_mut().interact_size.y = 21.0;
        let first_game = self.carry_on.show(ui, scene);
        widgets::delivery_switch::show(ui, scene);
        let opponent = next_up::show(ui, scene);
        let focused = ui.memory(Memory::focused);
        let is_unclaimed = focused.is_none() || focused == self.default_button;
        if is_unclaimed && self.carry_on.is_known(scene) && !Popup::is_any_open(ui.ctx()) {
            let default = first_game.unwrap_or(opponent);
            if focused != Some(default.id) {
                default.request_focus();
            }
            self.default_button = Some(default.id);
        }
        ui.add_space(4.0);
        let rating = scene.progress().rating();
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(scene.texts.home_ladder()).font(theme::bold(17.0)));
            if rating.games > 0 && !scene.settings().simple_view {
                ui.add_space(8.0);
                ui.weak(scene.texts.home_rating(rating.points.to_string()));
            }
        });
        ladder::show(ui, scene);
    }

    fn ways_in(&mut self, ui: &mut Ui, scene: &Scene) {
        self.pictures.show(ui, scene);
        if self.pictures == StartPictures::Choices {
            widgets::wrapped_row(ui, |ui| {
                Item::MyGames.show(ui, scene, |ui, _| ui.button(scene.texts.my_games_title()));
                Item::Board.show(ui, scene, |ui, label| ui.button(label));
            });
            ui.add_space(2.0);
            widgets::badges::show(ui, scene, scene.progress());
        }
    }
}
