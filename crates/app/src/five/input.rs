//! The pointer and the keyboard on the board.

use bondesjakk_core::{Cell, Direction};
use club::Game;
use controller::{GoCommand, ModeKind};
use egui::{CursorIcon, Event, Key, Response, Ui, Vec2, vec2};

use super::camera::Camera;
use super::layer::last_cell;
use super::sheet::Sheet;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets::{self, Gesture, PanZoom};

const PAN_POINTS: f32 = 120.0;

/// Where the user looks and points.
#[derive(Default)]
pub struct Input {
    pub camera: Camera,
    /// The keyboard's square, once the keyboard has been used.
    pub cursor: Option<Cell>,
    pan_zoom: PanZoom,
    chosen: Vec<Cell>,
}

impl Input {
    pub fn new(camera: Camera) -> Self {
        Self { camera, ..Self::default() }
    }

    /// Pans and zooms by drag, wheel and pinch.
    pub fn steer(&mut self, ui: &Ui, board: &Response) {
        if board.dragged() && board.drag_delta() != Vec2::ZERO && !self.camera.board_fits() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            self.camera.pan(board.drag_delta());
        }
        let Some(Gesture { pan, zoom, anchor }) = self.pan_zoom.read(ui, board) else { return };
        if zoom != 1.0 {
            self.camera.zoom_by(zoom.into(), Some(anchor));
        }
        if pan != Vec2::ZERO {
            self.camera.pan(pan);
        }
    }

    /// Chooses squares by click or key, and gives the square under the pointer.
    pub fn point(
        &mut self,
        ui: &Ui,
        board: &Response,
        sheet: &Sheet,
        scene: &Scene,
        game: &Game,
        overlay: &Overlay,
    ) -> Option<Cell> {
        // A question is about this position, so the arrows look for its answer.
        let arrows_step =
            arrows_step(scene, game) && (!overlay.asks_for_square || overlay.only_looks);
        if !scene.is_behind_dialog && widgets::hold_keyboard(ui, board) {
            let (steps, mut step) = (self.cursor.is_none() && arrows_step, game.ply());
            for event in ui.input(|input| input.events.clone()) {
                if let Event::Key { key, pressed: true, repeat, modifiers, .. } = event {
                    match key {
                        Key::ArrowLeft if steps && modifiers.is_none() => {
                            step = step.saturating_sub(1)
                        }
                        Key::ArrowRight if steps && modifiers.is_none() => {
                            step = game.line_len().min(step + 1)
                        }
                        _ => self.press(key, modifiers.shift, repeat, game),
                    }
                    ui.ctx().request_repaint();
                }
            }
            if step != game.ply() {
                scene.send(GoCommand::ToStep(step));
            }
        }
        if ui.input(|input| input.key_pressed(Key::Escape))
            && !scene.is_behind_dialog
            && arrows_step
        {
            self.cursor = None;
        }
        if let Some(cell) = widgets::clicked_at(board).and_then(|at| sheet.cell_at(at)) {
            self.cursor = None;
            self.choose(cell);
        }
        board.hover_pos().filter(|_| !board.dragged()).and_then(|at| sheet.cell_at(at))
    }

    /// Since the last call.
    pub fn take_choices(&mut self) -> Vec<Cell> {
        std::mem::take(&mut self.chosen)
    }

    fn choose(&mut self, cell: Cell) {
        if self.camera.lens().is_playable() {
            self.chosen.push(cell)
        } else {
            self.camera.jump_to(cell)
        }
    }

    fn press(&mut self, key: Key, shift: bool, repeat: bool, game: &Game) {
        let direction = match key {
            Key::ArrowUp => Some(Direction::North),
            Key::ArrowDown => Some(Direction::South),
            Key::ArrowLeft => Some(Direction::West),
            Key::ArrowRight => Some(Direction::East),
            Key::Enter | Key::Space if !repeat => None,
            _ => return,
        };
        let visible = self.camera.lens().visible();
        match (direction, self.cursor.filter(|&cursor| visible.contains(cursor))) {
            (Some(direction), _) if shift => {
                let (dx, dy) = direction.step();
                self.camera.pan(vec2(-dx as f32, dy as f32) * PAN_POINTS);
            }
            (Some(direction), Some(cursor)) => {
                let next = game
                    .position()
                    .board()
                    .setup()
                    .size()
                    .region()
                    .nearest(cursor.towards(direction, 1));
                self.camera.reveal(*self.cursor.insert(next));
            }
            (None, Some(cursor)) => self.choose(cursor),
            // The first key only shows where the cursor is.
            (_, None) => {
                let lens = self.camera.lens();
                let middle = visible.nearest(lens.cell_at(lens.viewport.center()));
                self.cursor =
                    Some(last_cell(game).filter(|&cell| visible.contains(cell)).unwrap_or(middle));
            }
        }
    }
}

/// Whether Left and Right go through the moves while there is no cursor. In a game under way they
/// bring the cursor up, as Up and Down always do.
fn arrows_step(scene: &Scene, game: &Game) -> bool {
    match scene.controller.mode() {
        ModeKind::Study | ModeKind::Explore => true,
        ModeKind::Play => {
            scene.table().ending().is_some()
                || game.ply() < game.line_len()
                || scene.controller.is_imported()
        }
        _ => false,
    }
}
