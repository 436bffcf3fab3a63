//! Explore mode's controls, in place of the side panel.

use egui::accesskit::{Live, Role};
use egui::*;
use swamp_board::{Board, Colour};

use super::query::{Explore, Tool};
use crate::action::{Action, SwampPage};
use crate::art::plain_board;
use crate::scene::Scene;
use crate::widgets;
use crate::widgets::announce;

const MAX_COLOURS: usize = 6;

impl Explore {
    pub fn show_panel(&mut self, ui: &mut Ui, scene: &Scene, board: &Board) {
        let texts = scene.texts;
        widgets::note(ui, texts.table_summary(scene.table()));
        ui.heading(texts.action_explore_short());
        let tools = [
            (Tool::Names, texts.explore_names()),
            (Tool::Neighbours, texts.explore_neighbours()),
            (Tool::Opposite, texts.explore_opposite()),
            (Tool::RimDistance, texts.explore_rim()),
            (Tool::Sequences, texts.explore_sequences()),
            (Tool::Diversity, texts.explore_diversity()),
            (Tool::Way, texts.explore_way()),
        ];
        if let Some(tool) = widgets::chips(ui, self.tool, tools) {
            self.tool = tool;
            self.chosen.clear();
        }
        ui.separator();
        if self.tool == Tool::Sequences {
            ui.horizontal_wrapped(|ui| self.colour_buttons(ui, scene));
        } else if self.tool == Tool::Diversity {
            self.steps = widgets::chips(
                ui,
                self.steps,
                [1, 2].map(|steps| (steps, texts.explore_steps(steps))),
            )
            .unwrap_or(self.steps);
        }
        let text = self.finding(board, texts).text;
        announce(ui, "finding", ui.max_rect(), &text, Live::Polite);
        ui.add(Label::new(text).wrap());
        ui.add_space(10.0);
        if widgets::primary_button(ui, texts.action_back_to_game()).clicked() {
            scene.send(Action::Swamp(SwampPage::Explore));
        }
    }

    fn colour_buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        ui.spacing_mut().item_spacing.x = 5.0;
        for colour in Colour::ALL {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, scene.texts.colour(colour))
            });
            plain_board::paint_swatch(ui.painter(), rect, colour);
            if response.clicked() && self.colours.len() < MAX_COLOURS {
                self.colours.push(colour);
            }
        }
        if ui.button(scene.texts.explore_clear()).clicked() {
            self.colours.clear();
        }
    }
}
