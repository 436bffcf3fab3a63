//! The answer, on the board.

use egui::{Align2, Color32, Pos2, Shape};
use swamp_board::{Area, geometry};

use super::query::{Explore, Tool};
use crate::art::arrows;
use crate::art::plain_board::{self, INK};
use crate::swamp::sight::Sight;
use crate::theme::{self, rgb};

impl Explore {
    pub fn paint(&self, sight: &Sight) {
        let (map, board) = (&sight.map, sight.view.board());
        let finding = self.finding(board, sight.scene.texts);
        if self.tool == Tool::Diversity {
            self.paint_heat(sight);
        } else {
            plain_board::paint(map, board, finding.lit);
        }
        for place in finding.outlined {
            map.painter
                .add(Shape::closed_line(map.outline(place), map.stroke(0.11, Color32::BLACK)));
        }
        for path in finding.paths {
            let points: Vec<Pos2> = path.into_iter().map(|area| map.middle(board, area)).collect();
            arrows::paint_path(map, &points, INK, 0.055);
        }
        for (point, text) in finding.tags {
            arrows::paint_tag(map, map.at(point), text);
        }
    }

    fn paint_heat(&self, sight: &Sight) {
        const HEAT: [u32; 6] = [0xffffff, 0xfff4d6, 0xfcd48f, 0xf29a52, 0xc9502f, 0x7d2331];
        let (map, board) = (&sight.map, sight.view.board());
        let count = |area| board.diversity(area, self.steps).len();
        plain_board::paint_areas(map, board, |area| rgb(HEAT[count(area)]));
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
