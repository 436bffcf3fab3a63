//! Explore mode: questions to the board, with no rule of the race in them.

mod finding;
mod panel;

use egui::{Align2, Color32, Pos2, Shape};
use swamp_board::{Area, Colour, geometry};

use super::Stage;
use super::symbols::INK;
use super::terrain::{self, Shading};
use crate::theme::{self, rgb};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Names,
    Neighbours,
    Opposite,
    RimDistance,
    Sequences,
    Diversity,
    Way,
}

pub struct Explore {
    tool: Tool,
    chosen: Vec<Area>,
    colours: Vec<Colour>,
    steps: usize,
}

impl Default for Explore {
    fn default() -> Self {
        Self { tool: Tool::default(), chosen: Vec::new(), colours: Vec::new(), steps: 1 }
    }
}

impl Explore {
    pub(super) fn choose(&mut self, area: Area) {
        let wanted = if matches!(self.tool, Tool::RimDistance | Tool::Way) { 2 } else { 1 };
        if self.chosen.len() >= wanted {
            self.chosen.clear();
        }
        self.chosen.push(area);
    }

    pub(super) fn paint(&self, stage: &Stage) {
        let (map, board) = (&stage.map, stage.view.board());
        let finding = self.finding(board, stage.scene.texts);
        if self.tool == Tool::Diversity {
            self.paint_heat(stage);
        } else {
            terrain::paint(map, board, &Shading { lit: finding.lit, ..Default::default() });
        }
        for place in finding.outlined {
            map.painter
                .add(Shape::closed_line(map.outline(place), map.stroke(0.11, Color32::BLACK)));
        }
        for path in finding.paths {
            let points: Vec<Pos2> = path.into_iter().map(|area| map.middle(board, area)).collect();
            terrain::paint_path(map, &points, INK, 0.055);
        }
        for (point, text) in finding.tags {
            terrain::paint_tag(map, map.at(point), text);
        }
    }

    fn paint_heat(&self, stage: &Stage) {
        const HEAT: [u32; 6] = [0xffffff, 0xfff4d6, 0xfcd48f, 0xf29a52, 0xc9502f, 0x7d2331];
        let (map, board) = (&stage.map, stage.view.board());
        let count = |area| board.diversity(area, self.steps).len();
        terrain::paint_areas(map, board, |area| rgb(HEAT[count(area)]));
        for area in Area::all() {
            let ink = if count(area) > 3 { Color32::WHITE } else { INK };
            map.painter.text(
                map.at(geometry::middle(board, area)),
                Align2::CENTER_CENTER,
                count(area),
                theme::bold((0.26 * map.scale).round().max(9.0)),
                ink,
            );
        }
    }
}
