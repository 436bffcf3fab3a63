//! Large pictured ways in, each at most two clicks from playing.

use coach::farm::{Animal, Mood};
use egui::*;
use swamp_board::{Board, Players};
use table::{Control, GameKind};

use super::games::{begin_five, begin_race};
use super::{ladder, tile};
use crate::action::{Action, Screen};
use crate::art::animals::portrait;
use crate::art::diagram::Diagram;
use crate::art::svg::Paint;
use crate::art::{avatar, race_pictures};
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const LESSON: [&str; 5] = ["....*", "..OX.", "..XO.", ".X.O.", "XO..."];

/// The page that is shown.
#[derive(Default, Clone, Copy, PartialEq)]
pub enum StartPictures {
    #[default]
    Choices,
    Animals,
    SwampRivals,
}

impl StartPictures {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let (before, came_by_key) = (*self, Id::unique("start pictures came by key"));
        let first = match self {
            Self::Choices => Some(self.choices(ui, scene)),
            Self::Animals => {
                self.header(ui, scene);
                ladder::show(ui, scene)
            }
            Self::SwampRivals => self.swamp_rivals(ui, scene),
        };
        let is_in_front = !scene.is_behind_dialog && !Popup::is_any_open(ui.ctx());
        if is_in_front && ui.input(|input| input.key_pressed(Key::Escape)) {
            *self = Self::Choices;
        }
        // The button that had the keyboard is gone, and the next Enter would play on the board.
        if let (Some(true), Some(first)) =
            (ui.data_mut(|data| data.remove_temp(came_by_key)), first)
        {
            first.request_focus();
        }
        if *self != before {
            let is_by_key = ui.input(|input| !input.pointer.any_released());
            ui.data_mut(|data| data.insert_temp(came_by_key, is_by_key));
            scene.send(Action::PageTurned);
        }
    }

    /// Each page gives the choice that the keyboard starts at.
    fn choices(&mut self, ui: &mut Ui, scene: &Scene) -> Response {
        let texts = scene.texts;
        ui.add(Label::new(RichText::new(texts.welcome_title()).font(theme::bold(17.0))).wrap());
        let first = ui.columns_const(|[left, right]| {
            let computer = tile::show(left, texts.welcome_computer(), paint_animals);
            if computer.clicked() {
                *self = Self::Animals;
            }
            if tile::show(right, texts.welcome_two(), paint_two_people).clicked() {
                begin_five(scene, Control::Person);
            }
            computer
        });
        ui.columns_const(|[left, right]| {
            let swamp = |ui: &Ui, rect: Rect| {
                race_pictures::paint_emblem(ui, rect.expand(4.0), &Board::numbered(7))
            };
            if tile::show(left, texts.game_swamp(), swamp).clicked() {
                *self = Self::SwampRivals;
            }
            let lesson =
                |ui: &Ui, rect| Diagram::drawn(&LESSON).paint(ui, rect, scene.settings().look);
            if tile::show(right, texts.welcome_learn(), lesson).clicked() {
                scene.send(Action::Show(Screen::Learn));
            }
        });
        let (title, line) = (texts.friends_title(), texts.friends_ways());
        if widgets::picture_button(ui, &title, &line, avatar::paint_two_screens).clicked() {
            scene.send(Action::Friends);
        }
        first
    }

    fn swamp_rivals(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Response> {
        let texts = scene.texts;
        self.header(ui, scene);
        let mut first = None;
        for level in 1..=GameKind::Swamp.highest_level() {
            let (animal, strength) =
                (Animal::at_level(level), texts.level_in(GameKind::Swamp, level));
            let face =
                |ui: &Ui, rect: Rect| portrait(animal, Mood::Calm).paint(ui, rect.expand(4.0));
            let button = widgets::picture_button(ui, &texts.animal(animal), &strength, face)
                .accessible_name(texts.animal_with_level(GameKind::Swamp, level));
            if button.clicked() {
                begin_race(scene, &[Control::Computer(level)]);
            }
            first.get_or_insert(button);
        }
        let (title, line) = (texts.race_all_animals(), texts.new_player_count(Players::MOST));
        if widgets::picture_button(ui, &title, &line, paint_racing_animals).clicked() {
            begin_race(scene, &[1, 2, 3].map(Control::Computer));
        }
        for players in Players::ALL {
            let (title, line) = (texts.new_player_count(players.count()), texts.welcome_here());
            let frogs = |ui: &Ui, rect| race_pictures::paint_players(ui, rect, players);
            if widgets::picture_button(ui, &title, &line, frogs).clicked() {
                begin_race(scene, &vec![Control::Person; players.count() - 1]);
            }
        }
        first
    }

    fn header(&mut self, ui: &mut Ui, scene: &Scene) {
        if widgets::header(ui, scene.texts.welcome_levels(), scene.texts.action_back()).clicked() {
            *self = Self::Choices;
        }
    }
}

fn paint_animals(ui: &Ui, rect: Rect) {
    paint_three(ui, rect, [Animal::Cow, Animal::Pig]);
}

fn paint_racing_animals(ui: &Ui, rect: Rect) {
    paint_three(ui, rect.shrink(2.0), [Animal::Duck, Animal::Lamb]);
}

/// The chick, in front of two others.
fn paint_three(ui: &Ui, rect: Rect, [left, right]: [Animal; 2]) {
    let size = rect.width();
    for (animal, offset, scale) in [
        (left, vec2(-0.36, -0.14), 0.62),
        (right, vec2(0.36, -0.14), 0.62),
        (Animal::Chick, vec2(0.0, 0.14), 0.78),
    ] {
        let place =
            Rect::from_center_size(rect.center() + offset * size, Vec2::splat(scale * size));
        portrait(animal, Mood::Calm).paint(ui, place);
    }
}

fn paint_two_people(ui: &Ui, rect: Rect) {
    let size = rect.width();
    for (offset, colour) in [(vec2(-0.25, -0.13), 5), (vec2(0.25, 0.13), 1)] {
        let place = Rect::from_center_size(rect.center() + offset * size, Vec2::splat(0.66 * size));
        ui.painter().circle_filled(place.center(), 0.36 * size, palette(ui.visuals()).card);
        avatar::paint_person(ui, place, "", colour);
    }
}
