mod head_start;

use bondesjakk_core::SetupError;
use controller::{Controller, OnlineCommand};
use egui::accesskit::Role;
use egui::*;
use head_start::HeadStart;
use store::Person;
use swamp_board::Players;
use table::{Game, GameKind, Player, Table};

use super::club_setup::ClubSetup;
use super::five_setup::FiveSetup;
use super::frame::{Outcome, begin, body, focus_first};
use super::player_rows;
use super::swamp_setup::SwampSetup;
use crate::action::Action;
use crate::art::diagram::Diagram;
use crate::art::race_pictures;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const FIVE: [&str; 5] = ["....#", ".O.#.", "..#O.", ".#O..", "#O..."];
const FOLDED: Glyph = &[&[[-0.4, -0.9], [0.5, 0.0], [-0.4, 0.9]]];
const UNFOLDED: Glyph = &[&[[-0.9, -0.4], [0.0, 0.5], [0.9, -0.4]]];
/// A narrower card has its name under its picture, and no room for more.
const NARROW_CARD: f32 = 200.0;

pub struct NewGame {
    kind: GameKind,
    /// As many as any game takes, though not all may be needed.
    players: Vec<Player>,
    five: FiveSetup,
    club: ClubSetup,
    head_start: HeadStart,
    swamp: SwampSetup,
    shows_more: bool,
    /// For a game to invite to: the seats that go to other computers.
    guests: Option<[bool; Players::MOST]>,
}

impl NewGame {
    /// A form filled in with the last choices, or else like the game on the table.
    pub fn new(controller: &Controller) -> Self {
        let mut tables = controller.settings().last_new_games();
        tables.push(controller.game_table().clone());
        let last_of = |kind| tables.iter().find(|table| table.kind() == kind).unwrap_or(&tables[0]);
        let five = last_of(GameKind::Five);
        let racers = Players::new(last_of(GameKind::Swamp).players().len());
        let mut players = players_of(&tables[0]);
        let profiles = controller.profiles();
        if let Some(person) = profiles.chosen() {
            seat(person, &mut players[..tables[0].players().len()], profiles.people());
        }
        Self {
            kind: tables[0].kind(),
            head_start: HeadStart::like(five, &players),
            players,
            five: FiveSetup::new(five.game().setup().unwrap_or_default()),
            club: ClubSetup::like(five),
            swamp: SwampSetup::new(
                racers.unwrap_or(Players::Two),
                controller.settings().race_rules(),
            ),
            shows_more: false,
            guests: None,
        }
    }

    /// The same, with the host in the first seat and friends in the others.
    pub fn to_host(controller: &Controller, name: &str) -> Self {
        let player = |number| Player::new(number, if number == 1 { name } else { "" });
        let players = (1..=Players::MOST as u8).map(player).collect();
        // The last head start was between other people.
        let head_start = HeadStart::default();
        Self {
            players,
            head_start,
            guests: Some(std::array::from_fn(|seat| seat > 0)),
            ..Self::new(controller)
        }
    }

    fn seats(&self) -> usize {
        if self.kind == GameKind::Swamp { self.swamp.players.count() } else { 2 }
    }

    fn guest_seats(&self) -> Option<Vec<usize>> {
        self.guests.map(|guests| (0..self.seats()).filter(|&seat| guests[seat]).collect())
    }

    fn has_both_sides(&self) -> bool {
        self.guest_seats().is_none_or(|guests| (1..self.seats()).contains(&guests.len()))
    }

    /// With the players and the rules, but no head start yet.
    fn table_for(&self, game: Game) -> Table {
        self.club.apply(Table::new(game, player_rows::tidied(&self.players)))
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        begin(
            ui,
            &if self.guests.is_some() { texts.friends_invite() } else { texts.new_title() },
            540.0,
        );
        let entered = body(ui, |ui| self.form(ui, scene));
        let game = if self.kind == GameKind::Swamp {
            self.swamp.game()
        } else {
            self.five.setup().ok().map(Game::five)
        };
        let game = game.filter(|_| self.has_both_sides());
        let (start, cancel) = widgets::button_row(ui, |ui| {
            let start = ui.add_enabled_ui(game.is_some(), |ui| {
                widgets::primary_button(ui, texts.action_start())
            });
            (start.inner, ui.button(texts.action_cancel()))
        });
        focus_first(ui, if game.is_some() { &start } else { &cancel });
        match game {
            Some(game) if start.clicked() || entered => {
                let table = Box::new(self.head_start.apply(self.table_for(game)));
                scene.send(match self.guest_seats() {
                    Some(guests) => OnlineCommand::Host { table, guests }.into(),
                    None => Action::Begin(table),
                });
                Outcome::Closes
            }
            _ if cancel.clicked() => Outcome::Closes,
            _ => Outcome::Stays,
        }
    }

    /// Says whether Enter was pressed in a field.
    fn form(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let texts = scene.texts;
        ui.columns_const(|[left, right]| {
            self.game_card(left, scene, GameKind::Five);
            self.game_card(right, scene, GameKind::Swamp);
        });
        ui.add_space(6.0);
        widgets::section(ui, texts.new_players());
        let seats = self.seats();
        let entered = player_rows::show(
            ui,
            scene,
            &mut self.players[..seats],
            self.guests.as_mut().map(|guests| &mut guests[..]),
            self.kind,
            0,
        );
        if self.has_both_sides() {
            widgets::note(ui, texts.new_players_line());
        } else {
            widgets::warning(ui, texts.friends_need_seats());
        }
        if self.kind == GameKind::Swamp {
            return entered | self.swamp.show(ui, texts);
        }
        let table = self.table_for(Game::five(self.five.setup().unwrap_or_default()));
        let guests = self.guest_seats().unwrap_or_default();
        self.head_start.show(ui, scene, &table, &guests);
        let entered = entered | self.five.show_size(ui, texts);
        ui.add_space(6.0);
        self.more(ui, scene);
        entered
    }

    fn more(&mut self, ui: &mut Ui, scene: &Scene) {
        let texts = scene.texts;
        let fold = widgets::glyph_button(
            ui,
            if self.shows_more { UNFOLDED } else { FOLDED },
            texts.new_more(),
        );
        ui.ctx().accesskit_node_builder(fold.id, |node| node.set_expanded(self.shows_more));
        let setup = self.five.setup();
        if self.shows_more {
            self.five.show_rules(ui, texts);
            if self.club.show(ui, texts, setup.unwrap_or_default()) {
                self.five.choose_renju();
            }
        } else {
            // What is folded away must not come as a surprise.
            match setup {
                Ok(setup) => _ = widgets::note(ui, self.club.summary(texts, setup)),
                Err(SetupError::Side) => {}
                Err(error) => _ = widgets::warning(ui, texts.setup_error(error)),
            }
        }
        if fold.clicked() {
            self.shows_more = !self.shows_more;
            scene.send(Action::PageTurned);
        }
    }

    fn game_card(&mut self, ui: &mut Ui, scene: &Scene, kind: GameKind) {
        let texts = scene.texts;
        let (name, line) = if kind == GameKind::Swamp {
            (texts.game_swamp(), texts.new_swamp_line())
        } else {
            (texts.game_five(), texts.new_five_line())
        };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, self.kind == kind, &name)
        });
        widgets::paint_card(ui, rect, self.kind == kind);
        let is_narrow = rect.width() < NARROW_CARD;
        let picture = if is_narrow {
            Rect::from_center_size(rect.center() - vec2(0.0, 10.0), Vec2::splat(47.0))
        } else {
            Rect::from_center_size(rect.left_center() + vec2(43.0, 0.0), Vec2::splat(67.0))
        };
        if kind == GameKind::Swamp {
            race_pictures::paint_emblem(ui, picture.expand(4.0), &self.swamp.board())
        } else {
            Diagram::drawn(&FIVE).paint(ui, picture, scene.settings().look)
        }
        let (words, align) = if is_narrow {
            (rect.with_min_y(picture.bottom() + 4.0), Align::Center)
        } else {
            (rect.shrink(10.0).with_min_x(picture.right() + 10.0), Align::Min)
        };
        let mut words =
            ui.new_child(UiBuilder::new().max_rect(words).layout(Layout::top_down(align)));
        words.spacing_mut().item_spacing.y = 2.0;
        widgets::section(&mut words, name);
        if !is_narrow {
            widgets::note(&mut words, line);
        }
        if response.clicked() {
            self.choose_game(kind);
        }
    }

    fn choose_game(&mut self, kind: GameKind) {
        self.kind = kind;
        for player in &mut self.players {
            player.control = player.control.fitted_to(kind);
        }
    }
}

fn players_of(table: &Table) -> Vec<Player> {
    let player = |number: u8| match table.players().get(usize::from(number) - 1) {
        Some(player) => Player { number, wins: 0, ..player.clone() },
        None => Player::new(number, ""),
    };
    (1..=Players::MOST as u8).map(player).collect()
}

/// Whoever is at the window takes the first seat that is nameless or another profile's.
fn seat(person: &Person, players: &mut [Player], people: &[Person]) {
    if players.iter().any(|player| person.is_called(&player.name)) {
        return;
    }
    let has_profile = |player: &Player| people.iter().any(|other| other.is_called(&player.name));
    let can_go = |player: &&mut Player| {
        player.is_person() && (player.name.is_empty() || has_profile(player))
    };
    if let Some(player) = players.iter_mut().find(can_go) {
        player.name = person.name.clone();
    }
}
