//! All that stands under the menu bar: a board with its panel, Home, or the map.

use controller::{Event, ModeKind, PANEL_WIDTHS};
use egui::*;
use table::{Game, Table};

use super::board_room;
use super::confetti::Confetti;
use super::notices::Notices;
use super::panel_width::PanelWidth;
use crate::action::Screen;
use crate::coach::Coach;
use crate::explorer::Explorer;
use crate::five::FiveView;
use crate::home::Home;
use crate::learn::LearnPage;
use crate::overlay::Overlay;
use crate::phone_codes::PhoneCodes;
use crate::replay::Replay;
use crate::scene::Scene;
use crate::side_panel::{self, SidePanel};
use crate::solutions::SolutionsPage;
use crate::swamp::SwampView;
use crate::widgets;

#[derive(Default)]
pub struct Pages {
    pub side_panel: SidePanel,
    pub five: FiveView,
    pub swamp: SwampView,
    pub coach: Coach,
    pub explorer: Explorer,
    pub home: Home,
    pub phone_codes: PhoneCodes,
    pub replay: Replay,
    solutions: SolutionsPage,
    learn: LearnPage,
    panel_width: PanelWidth,
    confetti: Confetti,
}

impl Pages {
    pub fn hear(&mut self, event: &Event, table: &Table) {
        self.five.hear(event, table);
        self.swamp.hear(event);
        self.coach.hear(event);
        self.explorer.hear(event);
        self.side_panel.hear(event, table);
        self.confetti.hear(event);
        if *event == Event::Started {
            self.replay.close();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, notices: &mut Notices) {
        if scene.screen != Screen::Home
            && let Some(action) = self.home.close()
        {
            scene.send(action);
        }
        if scene.screen == Screen::Table {
            return self.table(ui, scene, notices);
        }
        CentralPanel::no_frame().show(ui, |ui| {
            // A friend's question and the latest news are seen on every screen.
            ui.painter().rect_filled(ui.max_rect(), 0, ui.visuals().panel_fill);
            notices.show(ui, scene);
            side_panel::show_question(ui, scene);
            let room = UiBuilder::new().id_salt("screen").max_rect(ui.available_rect_before_wrap());
            ui.scope_builder(room, |ui| match scene.screen {
                Screen::Home => self.home.show(ui, scene),
                Screen::Learn | Screen::Table => self.learn.show(ui, scene),
            });
        });
    }

    fn table(&mut self, ui: &mut Ui, scene: &Scene, notices: &mut Notices) {
        self.explorer.set_open(scene.controller.mode() == ModeKind::Explore);
        let is_widest = self.explorer.ignores_board();
        let width = match is_widest {
            true => board_room::panel_width(ui.ctx(), Some(*PANEL_WIDTHS.end())),
            false => self.panel_width.get(ui.ctx(), scene),
        };
        let margin = if width < 250.0 { 6 } else { 12 };
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(margin);
        let side =
            Panel::right("side").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
                notices.show(ui, scene);
                side_panel::show_question(ui, scene);
                self.swamp.show_tray_in_panel(ui, scene);
                if self.coach.shows_analysis(scene.controller) {
                    self.side_panel.show_ways_to_move_at_foot(ui, scene);
                }
                widgets::scrolling(ui, "side", ui.available_height(), |ui| {
                    // Leaves room for the edge of a card that is lit.
                    Frame::new().inner_margin(2).show(ui, |ui| self.panel(ui, scene)).inner
                })
            });

        let board = ui.available_rect_before_wrap();
        CentralPanel::no_frame().show(ui, |ui| match scene.game() {
            _ if self.phone_codes.is_wanted(scene) && !self.swamp.hides_race() => {
                self.phone_codes.show(ui, scene)
            }
            Game::Five(game) => self.five.show(ui, scene, game, side.inner),
            Game::Swamp { game, .. } => {
                self.swamp.show(ui, scene, game, side_panel::is_move_being_typed(ui.ctx()))
            }
        });
        if !is_widest {
            self.panel_width.show_edge(ui, scene, side.response.rect);
        }
        self.confetti.show(ui, scene, board);
    }

    /// Gives what the panel points out on the board.
    fn panel(&mut self, ui: &mut Ui, scene: &Scene) -> Overlay {
        if self.replay.show(ui, scene) {
            return Overlay::default();
        }
        if let Some(pointed_out) = self.solutions.show(ui, scene) {
            return pointed_out;
        }
        match (self.coach.show(ui, scene), scene.game()) {
            (Some(pointed_out), _) => return pointed_out,
            (None, Game::Five(game)) if scene.controller.mode() == ModeKind::Explore => {
                return self.explorer.show(ui, scene, game);
            }
            (None, Game::Swamp { game, .. }) if self.swamp.hides_race() => {
                self.swamp.show_panel(ui, scene, game)
            }
            (None, _) => self.side_panel.show(ui, scene, |ui| self.swamp.show_tip(ui, scene)),
        }
        Overlay::default()
    }
}
