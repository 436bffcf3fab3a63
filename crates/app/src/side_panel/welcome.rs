//! While the board is empty: large pictured ways in, each at most two clicks from playing.

use egui::accesskit::Role;
use egui::*;
use swamp_board::{Board, Players};
use table::{Control, Game, GameKind, Player, Table};

use crate::action::{Action, Screen};
use crate::art::diagram::Diagram;
use crate::art::{avatar, shapes, terrain};
use crate::item::Item;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, people};

/// More than this are picked in the dialog.
const MOST_PROFILES: usize = 8;
const LESSON: [&str; 5] = ["....*", "..OX.", "..XO.", ".X.O.", "XO..."];

#[derive(Default, Clone, Copy, PartialEq)]
pub enum Welcome {
    #[default]
    Choices,
    Levels,
    Rivals,
    /// The user has found a way in.
    Done,
}

impl Welcome {
    pub fn is_wanted(&mut self, scene: &Scene) -> bool {
        let table = scene.table();
        let is_plain =
            table.kind() == GameKind::Five && table.rules().opening == club::Opening::Free;
        if !is_plain || scene.controller.online().status().is_some() || table.game().has_moves() {
            *self = Self::Done;
        }
        *self != Self::Done
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let (before, came_by_key) = (*self, Id::unique("welcome page came by key"));
        let first = match self {
            Self::Levels => self.levels(ui, scene),
            Self::Rivals => self.rivals(ui, scene),
            _ => Some(self.choices(ui, scene)),
        };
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
            let computer = tile(left, texts.welcome_computer(), avatar::paint_computer);
            if computer.clicked() {
                *self = Self::Levels;
            }
            if tile(right, texts.welcome_two(), paint_two_people).clicked() {
                begin(scene, five(scene), Control::Person);
            }
            computer
        });
        ui.columns_const(|[left, right]| {
            let swamp = |ui: &Ui, rect: Rect| {
                terrain::paint_picture(ui, rect.expand(4.0), &Board::numbered(7))
            };
            if tile(left, texts.game_swamp(), swamp).clicked() {
                *self = Self::Rivals;
            }
            let lesson =
                |ui: &Ui, rect| Diagram::drawn(&LESSON).paint(ui, rect, scene.settings().look);
            if tile(right, texts.welcome_learn(), lesson).clicked() {
                scene.send(Action::Show(Screen::Learn));
            }
        });
        if widgets::picture_button(
            ui,
            &texts.friends_title(),
            &texts.friends_short(),
            avatar::paint_two_screens,
        )
        .clicked()
        {
            scene.send(Action::Friends);
        }
        widgets::note(ui, texts.welcome_or_board());
        if scene.controller.has_lasting_store() {
            profiles(ui, scene);
        }
        first
    }

    fn levels(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Response> {
        let texts = scene.texts;
        self.header(ui, scene, texts.welcome_levels());
        let rating = scene.progress().rating();
        let mut first = None;
        for level in 1..=GameKind::Five.top_level() {
            let suits = rating.games > 0 && level == rating.suggested_level();
            let label = if suits {
                texts.welcome_suits(level)
            } else {
                texts.level_with_note(GameKind::Five, level)
            };
            let button = rival(ui, label, level, suits);
            if button.clicked() {
                begin(scene, five(scene), Control::Computer(level));
            }
            if level == 1 || suits {
                first = Some(button);
            }
        }
        first
    }

    fn rivals(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Response> {
        let texts = scene.texts;
        let race = |players| Game::swamp(Game::any_board_number(), players, rand::random());
        self.header(ui, scene, texts.welcome_rivals());
        let mut first = None;
        for level in 1..=GameKind::Swamp.top_level() {
            let label = texts.control_choice(texts.level_in(GameKind::Swamp, level));
            let button = rival(ui, label, level, false);
            if button.clicked() {
                begin(scene, race(Players::Two), Control::Computer(level));
            }
            first.get_or_insert(button);
        }
        for players in [Players::Two, Players::Three] {
            if rival(ui, texts.new_player_count(players.count()), 0, false).clicked() {
                begin(scene, race(players), Control::Person);
            }
        }
        first
    }

    fn header(&mut self, ui: &mut Ui, scene: &Scene, title: String) {
        if widgets::header(ui, title, scene.texts.action_back()).clicked() {
            *self = Self::Choices;
        }
    }
}

/// On the board that is shown.
fn five(scene: &Scene) -> Game {
    Game::five(scene.game().setup().unwrap_or_default())
}

fn begin(scene: &Scene, game: Game, opponent: Control) {
    let name = scene.controller.profiles().chosen().map_or("", |person| &person.name);
    let players = [Player::new(1, name), Player { control: opponent, ..Player::new(2, "") }];
    scene.send(Action::Begin(Table::new(game, players).into()));
}

fn profiles(ui: &mut Ui, scene: &Scene) {
    let everybody = scene.controller.profiles().people();
    ui.add_space(6.0);
    if !everybody.is_empty() {
        widgets::section(ui, scene.texts.people_title());
        widgets::wrapped_row(ui, |ui| {
            let widest = ui.max_rect().width();
            for person in everybody.iter().take(MOST_PROFILES).map(Some).chain([None]) {
                let is_long =
                    8.0 * people::person_name(person, scene).chars().count() as f32 > widest - 50.0;
                people::person_chip(ui, scene, person, |button| {
                    if is_long { button.truncate() } else { button }
                });
            }
        });
    }
    widgets::wrapped_row(ui, |ui| {
        Item::MyGames.show(ui, scene, |ui, _| ui.button(scene.texts.my_games_title()));
        if ui.button(scene.texts.people_add()).clicked() {
            scene.send(Action::AddPerson);
        }
    });
}

fn tile(ui: &mut Ui, label: String, paint_picture: impl FnOnce(&Ui, Rect)) -> Response {
    let width = ui.available_width();
    let picture = (width - 48.0).clamp(44.0, 80.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, picture + 54.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    widgets::paint_card(ui, rect, response.hovered());
    let centre = rect.center_top() + vec2(0.0, 11.0 + picture / 2.0);
    paint_picture(ui, Rect::from_center_size(centre, Vec2::splat(picture)));
    let widest_word = |word| widgets::text_width(ui, word, theme::bold(14.0));
    let widest = label.split(' ').map(widest_word).fold(1.0, f32::max);
    let font = theme::bold((14.0 * (width - 13.0) / widest).floor().min(14.0));
    let mut job = text::LayoutJob::simple(label, font, palette(ui.visuals()).text, width - 10.0);
    job.halign = Align::Center;
    let words = ui.painter().layout_job(job);
    let at = rect.center_bottom() - vec2(0.0, 22.0 + words.size().y / 2.0);
    ui.painter().galley(at, words, Color32::PLACEHOLDER);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A wide button, with a star for each step of strength where there is room.
fn rival(ui: &mut Ui, label: String, stars: u8, is_suggested: bool) -> Response {
    const STAR: f32 = 11.0;
    let width = widgets::text_width(ui, &label, FontId::proportional(14.0));
    let button = Button::new((label, Atom::grow())).selected(is_suggested).wrap();
    let response = ui.add(button.min_size(vec2(ui.available_width(), 38.0)));
    if width + STAR * f32::from(stars) + 20.0 < response.rect.width() {
        for index in 0..stars {
            let centre = response.rect.right_center() - vec2(12.0 + STAR * f32::from(index), 0.0);
            shapes::paint_star(ui.painter(), centre, 0.52 * STAR);
        }
    }
    response
}

fn paint_two_people(ui: &Ui, rect: Rect) {
    let size = rect.width();
    for (offset, colour) in [(vec2(-0.25, -0.13), 5), (vec2(0.25, 0.13), 1)] {
        let place = Rect::from_center_size(rect.center() + offset * size, Vec2::splat(0.66 * size));
        ui.painter().circle_filled(place.center(), 0.36 * size, palette(ui.visuals()).card);
        avatar::paint_person(ui, place, "", colour);
    }
}
