//! How near the board is seen, and which part of it.

use egui::{CursorIcon, Rect, Response, Ui, Vec2};

use crate::action::CameraMove;
use crate::art::map::{Map, WITH_BANKS};
use crate::widgets::{Gesture, PanZoom};

const MOST_ZOOM: f32 = 4.0;
const ZOOM_STEP: f32 = 1.4;

pub struct Camera {
    /// 1 shows the whole board.
    zoom: f32,
    /// The point of the board that is in the middle, in hex sides.
    focus: Vec2,
    pan_zoom: PanZoom,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, focus: Vec2::ZERO, pan_zoom: PanZoom::default() }
    }
}

impl Camera {
    /// The whole board would fill `room`. When it is zoomed, it covers all of `clip`.
    pub fn map(&self, ui: &Ui, room: Rect, clip: Rect, with_banks: bool) -> Map {
        Map::new(ui, room, with_banks).zoomed(self.zoom, self.focus, clip)
    }

    pub fn make(&mut self, movement: CameraMove) {
        match movement {
            CameraMove::ZoomIn => self.zoom_by(ZOOM_STEP, self.focus),
            CameraMove::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP, self.focus),
            CameraMove::WholeBoard => *self = Self::default(),
            CameraMove::FitMarks | CameraMove::LastMove => {}
        }
    }

    /// Pans and zooms by drag, wheel and pinch.
    pub fn steer(&mut self, ui: &Ui, board: &Response, map: &Map) {
        if board.dragged() && self.zoom > 1.0 {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            self.pan(-board.drag_delta() / map.scale);
        }
        if let Some(Gesture { pan, zoom, anchor }) = self.pan_zoom.read(ui, board) {
            self.zoom_by(zoom, map.point_at(anchor));
            self.pan(-pan / map.scale);
        }
    }

    /// By so many hex sides.
    pub fn pan(&mut self, by: Vec2) {
        let reach = Vec2::splat(WITH_BANKS * (1.0 - 1.0 / self.zoom));
        self.focus = (self.focus + by).clamp(-reach, reach);
    }

    /// Pans as little as it takes to show a point of the board.
    pub fn reveal(&mut self, point: Vec2) {
        let seen = Vec2::splat(WITH_BANKS / self.zoom - 0.45);
        let offset = point - self.focus;
        self.pan(offset - offset.clamp(-seen, seen));
    }

    /// The point `anchor` stays where it is on the screen.
    fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let before = self.zoom;
        self.zoom = (before * factor).clamp(1.0, MOST_ZOOM);
        self.pan((anchor - self.focus) * (1.0 - before / self.zoom));
    }
}
