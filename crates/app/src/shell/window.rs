//! The native window: its size, place, icon and title.

use std::time::Duration;

use controller::{Controller, ModeKind, WindowPlace};
use egui::{Context, Vec2, ViewportCommand, vec2};
use locale::{Texts, file_name};

use crate::action::Screen;
use crate::theme::NAME;

const ICON: &[u8] = include_bytes!("../../../../assets/icon/bondesjakk.png");
const USUAL_SIZE: Vec2 = vec2(1040.0, 760.0);
const SMALLEST_SIZE: Vec2 = vec2(680.0, 500.0);
/// The least that the layouts need, in points that grow with the text.
const SMALLEST_ROOM: Vec2 = vec2(400.0, 300.0);
/// How long a window must stand still before its place is stored. At the start it is the desktop
/// that moves it, and nothing is stored.
const SETTLING_SECONDS: f64 = 1.0;

pub fn window_options() -> eframe::NativeOptions {
    window_options_at(None)
}

pub fn window_options_at(place: Option<WindowPlace>) -> eframe::NativeOptions {
    let mut viewport = egui::ViewportBuilder::default()
        .with_app_id("bondesjakk")
        .with_inner_size(USUAL_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default());
    if let Some(place) = place {
        // eframe keeps the size within the screen.
        viewport = viewport
            .with_inner_size(SMALLEST_SIZE.max(place.size.into()))
            .with_maximized(place.is_maximised);
        if let Some(corner) = place.corner.filter(|(x, y)| x.abs() < 30_000.0 && y.abs() < 30_000.0)
        {
            viewport = viewport.with_position(corner);
        }
    }
    eframe::NativeOptions { viewport, ..Default::default() }
}

/// The game's file, with a star while that lacks something, or else who plays.
pub fn title(controller: &Controller, texts: &Texts, screen: Screen) -> String {
    let game = match (controller.mode(), controller.path()) {
        _ if screen == Screen::Home => texts.home_title(),
        _ if screen == Screen::Learn => texts.action_learn(),
        (ModeKind::Practice, _) => texts.action_learn(),
        (ModeKind::Edit, _) => texts.action_edit(),
        (ModeKind::Explore, _) => texts.explorer_title(),
        (_, Some(path)) if controller.has_unsaved_changes() => file_name(path) + "*",
        (_, Some(path)) => file_name(path),
        (_, None) => texts.pairing(controller.game_table()),
    };
    format!("{game} – {NAME}")
}

/// Brings back a window that was left on a screen that is no longer there.
pub fn keep_on_a_screen(frame: &eframe::Frame) {
    const GRIP: i32 = 40;
    let Some(window) = frame.winit_window() else { return };
    let Ok(corner) = window.outer_position() else { return };
    let grip = (corner.x + window.outer_size().width as i32 / 2, corner.y + GRIP);
    let is_on_a_screen = window.available_monitors().any(|screen| {
        let (from, size) = (screen.position(), screen.size());
        (from.x..from.x + size.width as i32).contains(&grip.0)
            && (from.y..from.y + size.height as i32).contains(&grip.1)
    });
    if !is_on_a_screen
        && let Some(screen) = window.primary_monitor().or(window.available_monitors().next())
    {
        window.set_outer_position(screen.position());
    }
}

/// Follows the window as the user moves it and changes the size of the text.
#[derive(Default)]
pub struct WindowWatch {
    seen: Option<WindowPlace>,
    /// When the window last moved, if that is not stored yet.
    moved_at: Option<f64>,
    zoom: f32,
}

impl WindowWatch {
    /// Gives a place that it is time to store.
    pub fn watch(&mut self, ctx: &Context, stored: Option<WindowPlace>) -> Option<WindowPlace> {
        let now = ctx.input(|input| input.time);
        if self.zoom != ctx.zoom_factor() {
            self.zoom = ctx.zoom_factor();
            let smallest = SMALLEST_ROOM.max(SMALLEST_SIZE / self.zoom);
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(smallest));
            // What the desktop says in this frame is still measured by the old size.
            return None;
        }
        let place = current_place(ctx, self.seen.or(stored));
        if place != self.seen && now > SETTLING_SECONDS && self.seen.is_some() {
            self.moved_at = Some(now);
        }
        self.seen = place;
        let wait = self.moved_at? + SETTLING_SECONDS - now;
        if wait > 0.0 {
            ctx.request_repaint_after(Duration::from_secs_f64(wait));
            return None;
        }
        self.take_unstored()
    }

    pub fn take_unstored(&mut self) -> Option<WindowPlace> {
        self.moved_at.take().and(self.seen)
    }
}

/// A maximised or minimised window keeps the size and corner that it had `before`.
fn current_place(ctx: &Context, before: Option<WindowPlace>) -> Option<WindowPlace> {
    let viewport = ctx.input(|input| input.viewport().clone());
    if viewport.minimized == Some(true) {
        return before;
    }
    if viewport.maximized == Some(true) || viewport.fullscreen == Some(true) {
        let usual = WindowPlace { corner: None, size: USUAL_SIZE.into(), is_maximised: true };
        return Some(WindowPlace { is_maximised: true, ..before.unwrap_or(usual) });
    }
    let on_desktop = |points: Vec2| (points * ctx.zoom_factor()).round().into();
    Some(WindowPlace {
        corner: viewport.outer_rect.map(|outer| on_desktop(outer.min.to_vec2())),
        size: on_desktop(ctx.viewport_rect().size()),
        is_maximised: false,
    })
}
