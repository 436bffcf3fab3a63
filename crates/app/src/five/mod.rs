//! The five-in-a-row board.

mod access;
mod camera;
mod derived;
mod input;
mod layer;
mod margins;
mod marks;
mod overlay;
mod rulers;
mod sheet;
mod toolbar;

use bondesjakk_core::{Cell, Game, Region};
use camera::Camera;
use controller::{Choice, Event, Table};
use derived::Derived;
use egui::{Id, Sense, Ui};
use input::Input;
use layer::{Layer, last_cell};
use sheet::Sheet;

use crate::action::CameraMove;
use crate::overlay::Overlay;
use crate::scene::Scene;

#[derive(Default)]
pub struct FiveView {
    input: Input,
    landing: Landing,
    derived: Derived,
}

/// The animation of the latest move.
#[derive(Default)]
enum Landing {
    #[default]
    Done,
    Due,
    Since(f64),
}

impl FiveView {
    pub fn hear(&mut self, event: &Event, table: &Table) {
        let Some(game) = table.game().as_five() else { return };
        if *event == Event::Started {
            let size = game.position().setup().size();
            *self =
                Self { input: Input::new(Camera::new(size, last_cell(game))), ..Self::default() };
        } else if let Event::Hinted(Choice::Square(cell)) = event {
            self.input.camera.reveal(*cell);
        } else if matches!(event, Event::Placed { .. } | Event::Browsed) {
            self.landing = if *event == Event::Browsed { Landing::Done } else { Landing::Due };
            if let Some(cell) = last_cell(game) {
                self.input.camera.reveal(cell);
            }
        }
    }

    pub fn move_camera(&mut self, movement: CameraMove, table: &Table) {
        const STEP: f64 = 1.4;
        let Some(game) = table.game().as_five() else { return };
        let marks = || Region::around(game.position().board().marks().map(|(cell, _)| cell));
        match movement {
            CameraMove::ZoomIn => self.input.camera.zoom_by(STEP, None),
            CameraMove::ZoomOut => self.input.camera.zoom_by(1.0 / STEP, None),
            CameraMove::WholeBoard => self.input.camera.show_whole_board(),
            CameraMove::FitMarks => {
                marks().into_iter().for_each(|region| self.input.camera.fit(region))
            }
            CameraMove::LastMove => {
                last_cell(game).into_iter().for_each(|cell| self.input.camera.jump_to(cell))
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, mut overlay: Overlay) {
        let area = toolbar::show_below(ui, scene);
        let response = ui.interact(area, Id::unique("board"), Sense::click_and_drag());
        self.input.camera.set_viewport(area, ui.pixels_per_point());
        self.input.steer(ui, &response);
        let sheet = Sheet::new(
            ui,
            scene.settings(),
            self.input.camera.lens(),
            game.position().setup().size(),
        );
        let pointed = self.input.point(ui, &response, &sheet, scene, game);
        self.derived.update(scene, game, &sheet.lens, overlay.editing.map(|(_, edits)| edits));

        sheet.paint();
        let cursor = self.input.cursor.filter(|_| response.has_focus());
        if let Some(Choice::Square(cell)) = scene.controller.hint() {
            overlay.ring = Some(*cell);
        }
        let may_place = |&cell: &Cell| {
            scene.controller.takes_moves()
                && (scene.controller.is_studying() || scene.table().check_opening(&[cell]).is_ok())
        };
        let pointed = pointed.filter(|cell| overlay.editing.is_some() || may_place(cell));
        let layer = Layer { sheet: &sheet, game, derived: &self.derived, overlay: &overlay };
        scene
            .table()
            .stage()
            .into_iter()
            .filter(|_| overlay.editing.is_none())
            .for_each(|stage| layer.paint_stage(stage));
        layer.paint(self.landing.seconds(ui, scene), cursor, pointed);
        rulers::paint(&sheet, cursor.or(pointed));
        access::describe(ui, &response, scene, &layer, self.input.cursor);
    }
}

impl Landing {
    /// How long ago the latest move landed; infinite once nothing moves any more.
    fn seconds(&mut self, ui: &Ui, scene: &Scene) -> f32 {
        let now = ui.input(|input| input.time);
        let since = match *self {
            Self::Due if scene.settings().animations => now,
            Self::Since(since) if now - since < marks::ANIMATION_SECONDS.into() => since,
            _ => {
                *self = Self::Done;
                return f32::INFINITY;
            }
        };
        *self = Self::Since(since);
        ui.ctx().request_repaint();
        (now - since) as f32
    }
}
