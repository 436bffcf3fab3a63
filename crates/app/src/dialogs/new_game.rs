use bondesjakk_core::Mark;
use controller::{AnyGame, Command, GameKind, Player, Table};
use egui::accesskit::Role;
use egui::*;
use swamp_board::Players;

use super::club_setup::ClubSetup;
use super::five_setup::FiveSetup;
use super::frame::{Outcome, begin, body, focus_first};
use super::player_rows;
use super::swamp_setup::SwampSetup;
use crate::art::{sprites, terrain};
use crate::scene::Scene;
use crate::widgets;

pub struct NewGame {
    kind: GameKind,
    /// Three, though the last may not be needed.
    players: Vec<Player>,
    five: FiveSetup,
    club: ClubSetup,
    swamp: SwampSetup,
}

impl NewGame {
    /// A form filled in like the game on the table.
    pub fn like(table: &Table) -> Self {
        let setup = table.full_game().setup().unwrap_or_default();
        let player = |number: u8| match table.players().get(usize::from(number) - 1) {
            Some(player) => Player { number, wins: 0, ..player.clone() },
            None => Player::new(number, ""),
        };
        Self {
            kind: table.kind(),
            players: (1..=3).map(player).collect(),
            five: FiveSetup::new(setup),
            club: ClubSetup::like(table),
            swamp: SwampSetup::new(Players::new(table.players().len()).unwrap_or(Players::Two)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        begin(ui, &texts.new_title(), 520.0);
        let entered = body(ui, |ui| self.form(ui, scene));
        let game = if self.kind == GameKind::Swamp {
            self.swamp.game()
        } else {
            self.five.setup().ok().map(AnyGame::five)
        };
        let (start, cancel) = widgets::button_row(ui, |ui| {
            let start = ui.add_enabled_ui(game.is_some(), |ui| {
                widgets::primary_button(ui, texts.action_start())
            });
            (start.inner, ui.button(texts.action_cancel()))
        });
        focus_first(ui, if game.is_some() { &start } else { &cancel });
        match game {
            Some(game) if start.clicked() || entered => {
                scene.send(Command::New(
                    self.club.apply(Table::new(game, player_rows::tidied(&self.players))).into(),
                ));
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
        let seats = if self.kind == GameKind::Swamp { self.swamp.players.count() } else { 2 };
        let entered = player_rows::show(ui, scene, &mut self.players[..seats], self.kind);
        widgets::note(ui, texts.new_players_line());
        if self.kind == GameKind::Swamp {
            return entered | self.swamp.show(ui, texts);
        }
        let entered = entered | self.five.show(ui, texts);
        if self.club.show(ui, texts, self.five.setup().unwrap_or_default()) {
            self.five.choose_renju();
        }
        entered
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
        let picture =
            Rect::from_center_size(rect.left_center() + vec2(43.0, 0.0), Vec2::splat(66.0));
        if kind == GameKind::Swamp {
            terrain::paint_picture(ui, picture.expand(5.0), &self.swamp.board())
        } else {
            paint_five(ui, picture, scene)
        }
        let mut words = ui.new_child(
            UiBuilder::new()
                .max_rect(rect.shrink(10.0).with_min_x(picture.right() + 10.0))
                .layout(Layout::top_down(Align::Min)),
        );
        words.spacing_mut().item_spacing.y = 2.0;
        widgets::section(&mut words, name);
        widgets::note(&mut words, line);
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

fn paint_five(ui: &Ui, rect: Rect, scene: &Scene) {
    let (side, stroke) = (rect.width() / 3.0, ui.visuals().widgets.noninteractive.bg_stroke);
    for line in 0..=3 {
        ui.painter().hline(rect.x_range(), rect.top() + side * line as f32, stroke);
        ui.painter().vline(rect.left() + side * line as f32, rect.y_range(), stroke);
    }
    for (x, y, mark) in
        [(0, 2, Mark::X), (1, 1, Mark::X), (2, 0, Mark::X), (0, 1, Mark::O), (1, 0, Mark::O)]
    {
        let square =
            Rect::from_min_size(rect.min + vec2(x as f32, y as f32) * side, Vec2::splat(side));
        sprites::paint_mark(ui, square, mark, scene.settings().look);
    }
}
