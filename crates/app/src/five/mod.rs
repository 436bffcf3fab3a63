//! The five-in-a-row board.

mod access;
mod camera;
mod derived;
mod input;
mod labels;
mod layer;
mod margins;
mod marks;
mod opening;
mod overlay;
mod rulers;
mod sheet;
mod toolbar;
mod values;

use bondesjakk_core::{Cell, Mark, Region};
use camera::Camera;
use club::Game;
use controller::{Event, ModeKind};
use derived::Derived;
use egui::{Sense, Ui};
use input::Input;
use layer::{Layer, last_cell};
use sheet::Sheet;
use table::{Act, MoveSummary, Table};

use crate::action::CameraMove;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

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
        let Some(game) = table.game().club_game() else { return };
        let size = game.position().board().setup().size();
        if *event == Event::Started {
            *self =
                Self { input: Input::new(Camera::new(size, last_cell(game))), ..Self::default() };
        } else if let Event::Hinted(act) = event
            && let Some(cell) = act.square()
        {
            self.input.camera.reveal(cell);
        } else if event.played().is_some() || event.is_jump() {
            // The arrows step through a game that has ended.
            if table.ending().is_some() {
                self.input.cursor = None;
            }
            self.landing = if matches!(event.move_summary(), Some(MoveSummary::Placed { .. })) {
                Landing::Due
            } else {
                Landing::Done
            };
            if let Some(cell) = game.position().offers().last().copied().or_else(|| last_cell(game))
            {
                self.input.camera.reveal(cell);
            }
        }
    }

    pub fn move_camera(&mut self, movement: CameraMove, table: &Table) {
        const STEP: f64 = 1.4;
        let Some(game) = table.game().club_game() else { return };
        let camera = &mut self.input.camera;
        match movement {
            CameraMove::ZoomIn => camera.zoom_by(STEP, None),
            CameraMove::ZoomOut => camera.zoom_by(1.0 / STEP, None),
            CameraMove::WholeBoard => camera.show_whole_board(),
            CameraMove::FitMarks => {
                let marks = game.position().board().board().marks();
                if let Some(region) = Region::around(marks.map(|(cell, _)| cell)) {
                    camera.fit(region);
                }
            }
            CameraMove::LastMove => {
                if let Some(cell) = last_cell(game) {
                    camera.jump_to(cell);
                }
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, mut overlay: Overlay) {
        let area = toolbar::show(ui, scene);
        let response = ui.interact(area, widgets::board_id(), Sense::click_and_drag());
        self.input.camera.set_viewport(area, ui.pixels_per_point(), ui.ctx().zoom_factor());
        // A child's hand on the wheel must not take the game out of sight.
        if !(scene.settings().simple_view
            && self.input.camera.board_fits()
            && self.input.camera.lens().is_playable())
        {
            self.input.steer(ui, &response);
        }
        let size = game.position().board().setup().size();
        let sheet = Sheet::new(ui, scene.settings(), self.input.camera.lens(), size);
        let pointed = self.input.point(ui, &response, &sheet, scene, game, &overlay);
        for cell in self.input.take_choices() {
            scene.send(overlay.action_at(cell, game, scene));
        }
        self.derived.update(scene, game, &sheet.lens);

        if let Some(cell) = &scene.controller.hint().and_then(Act::square) {
            overlay.star = Some(*cell);
        }
        let cursor = self.input.cursor.filter(|_| response.has_focus());
        let aimed_at = pointed.or(cursor).filter(|_| overlay.pen.is_none() && !overlay.only_looks);
        let ghost = aimed_at.and_then(|cell| Some((cell, mark_for(cell, scene, game)?)));
        let layer = Layer { sheet: &sheet, game, derived: &self.derived, overlay: &overlay };
        sheet.paint();
        layer.paint_zone();
        layer.paint(self.landing.seconds(ui, scene), cursor, ghost);
        rulers::paint(&sheet, cursor.or(pointed));
        access::describe(ui, &response, scene, &layer, self.input.cursor);
    }
}

fn is_browsing(scene: &Scene) -> bool {
    matches!(scene.controller.mode(), ModeKind::Study | ModeKind::Explore)
}

/// The mark that choosing a square would put there.
fn mark_for(cell: Cell, scene: &Scene, game: &Game) -> Option<Mark> {
    let position = game.position();
    if let Some(pen) = scene.controller.pen() {
        return Some(pen).filter(|_| position.board().board().is_free(cell));
    }
    let suits_opening = is_browsing(scene) || position.check(position.move_at(cell)).is_ok();
    let is_allowed =
        scene.controller.takes_moves() && suits_opening && position.board().check(cell).is_ok();
    if is_allowed { Some(position.board().to_move()) } else { None }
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
