mod head_start;
mod seating;

use bondesjakk_core::SetupError;
use controller::Controller;
use controller::online::Sitter;
use egui::accesskit::Role;
use egui::*;
use head_start::HeadStart;
use seating::Seating;
use swamp_board::Players;
use table::{Game, GameKind, Table};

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
    seating: Seating,
    five: FiveSetup,
    club: ClubSetup,
    head_start: HeadStart,
    swamp: SwampSetup,
    shows_more: bool,
}

impl NewGame {
    /// A form filled in with the last choices, or else like the game on the table.
    pub fn new(controller: &Controller) -> Self {
        let shared = Seating::at_shared_table(controller);
        let mut tables = controller.settings().last_new_games();
        match shared {
            Some(_) => tables.insert(0, controller.game_table().clone()),
            // A game here must not be played under the name of a friend who is away.
            None if controller.was_shared() => {
                tables.push(Table::new(controller.game_table().game().again(0), []))
            }
            None => tables.push(controller.game_table().clone()),
        }
        let last_of = |kind| tables.iter().find(|table| table.kind() == kind).unwrap_or(&tables[0]);
        let five = last_of(GameKind::Five);
        let racers = if shared.is_some() { &tables[0] } else { last_of(GameKind::Swamp) };
        let seating = shared.unwrap_or_else(|| Seating::like(&tables[0], controller));
        Self {
            kind: tables[0].kind(),
            head_start: HeadStart::like(five, &seating.players),
            seating,
            five: FiveSetup::new(five.game().setup().unwrap_or_default()),
            club: ClubSetup::like(five),
            swamp: SwampSetup::new(
                Players::new(racers.players().len()).unwrap_or(Players::Two),
                controller.settings().race_rules(),
            ),
            shows_more: false,
        }
    }

    /// The same, with the host in the first seat and `others` in the rest.
    pub fn to_host(controller: &Controller, name: &str, others: Sitter) -> Self {
        // The last head start was between other people.
        let head_start = HeadStart::default();
        Self { seating: Seating::to_invite(name, others), head_start, ..Self::new(controller) }
    }

    fn seats(&self) -> usize {
        if self.kind == GameKind::Swamp { self.swamp.players.count() } else { 2 }
    }

    /// With the players and the rules, but no head start yet.
    fn table_for(&self, game: Game) -> Table {
        self.club.apply(Table::new(game, player_rows::tidied(&self.seating.players)))
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        begin(ui, &self.seating.title(texts), 540.0);
        let entered = body(ui, |ui| self.form(ui, scene));
        let game = if self.kind == GameKind::Swamp {
            self.swamp.game()
        } else {
            self.five.setup().ok().map(Game::five)
        };
        let game =
            game.filter(|_| self.seating.problem(self.seats(), scene.controller, texts).is_none());
        let label = if self.seating.is_offer(self.seats()) {
            texts.new_offer()
        } else {
            texts.action_start()
        };
        let (start, cancel) = widgets::button_row(ui, |ui| {
            let start = ui.add_enabled_ui(game.is_some(), |ui| widgets::primary_button(ui, label));
            (start.inner, ui.button(texts.action_cancel()))
        });
        focus_first(ui, if game.is_some() { &start } else { &cancel });
        match game {
            Some(game) if start.clicked() || entered => {
                scene.send(self.seating.action_for(self.head_start.apply(self.table_for(game))));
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
            &mut self.seating.players[..seats],
            Some(&mut self.seating.sitters[..]),
            self.kind,
            0,
        );
        match self.seating.problem(seats, scene.controller, texts) {
            Some(problem) => widgets::warning(ui, problem),
            None if self.seating.is_offer(seats) => {
                let warning = texts.warning_of_new_game(scene.controller.game_table());
                widgets::note(
                    ui,
                    [texts.new_offer_line()]
                        .into_iter()
                        .chain(warning)
                        .collect::<Vec<_>>()
                        .join(" "),
                )
            }
            None => widgets::note(ui, texts.new_players_line()),
        };
        if self.kind == GameKind::Swamp {
            return entered | self.swamp.show(ui, texts);
        }
        let table = self.table_for(Game::five(self.five.setup().unwrap_or_default()));
        let guests = self.seating.open_seats(seats);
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
        for player in &mut self.seating.players {
            player.control = player.control.fitted_to(kind);
        }
    }
}
