//! The native window: its size, place, icon and title.

use std::time::Duration;

use controller::{Controller, ModeKind, WindowPlace};
use egui::{Context, Vec2, ViewportCommand, vec2};
use locale::{Texts, file_name};

use crate::action::Screen;
use crate::theme::NAME;

const ICON: &[u8] = include_bytes!("../../../../assets/icon/bondesjakk.png");
const USUAL_SIZE: Vec2 = vec2(1180.0, 680.0);
/// What a window's frame, its title bar and a task bar take of the screen.
const AROUND_THE_WINDOW: Vec2 = vec2(16.0, 88.0);
const SMALLEST_SIZE: Vec2 = vec2(680.0, 500.0);
/// The least that the layouts need, in points that grow with the text.
const SMALLEST_ROOM: Vec2 = vec2(400.0, 300.0);
/// How long a window must stand still before its place is stored.
const SETTLING_SECONDS: f64 = 0.5;
/// For this long it is the desktop that moves a new window, and its place is not stored.
const PLACING_SECONDS: f64 = 1.0;
/// How long the desktop gets to maximise or shrink a new window.
const ANSWERING_SECONDS: f64 = 5.0;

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
        _ if let Some(attempt) = controller.book_attempt() => attempt.book.title.clone(),
        (ModeKind::Practice, _) => texts.action_learn(),
        (ModeKind::Edit, _) => texts.action_edit(),
        (ModeKind::Explore, _) => texts.explorer_title(),
        (_, Some(path)) if controller.has_unsaved_changes() => file_name(path) + "*",
        (_, Some(path)) => file_name(path),
        (_, None) => texts.pairing(controller.game_table()),
    };
    format!("{game} – {NAME}")
}

/// Shrinks a window that is too large for its screen, and brings back one that was left on a screen
/// that is no longer there. Gives the size that it was shrunk to.
fn fit_to_a_screen(frame: &eframe::Frame) -> Option<Vec2> {
    const GRIP: i32 = 40;
    let window = frame.winit_window()?;
    // Wayland does not say where a window is.
    let corner = window.outer_position().ok();
    let own_screen = corner.and_then(|corner| {
        let grip = (corner.x + window.outer_size().width as i32 / 2, corner.y + GRIP);
        window.available_monitors().find(|screen| {
            let (from, size) = (screen.position(), screen.size());
            (from.x..from.x + size.width as i32).contains(&grip.0)
                && (from.y..from.y + size.height as i32).contains(&grip.1)
        })
    });
    let is_lost = own_screen.is_none();
    let highest = || window.available_monitors().max_by_key(|screen| screen.size().height);
    let screen = own_screen.or_else(|| window.primary_monitor()).or_else(highest)?;

    let mut size = window.inner_size().to_logical::<f32>(window.scale_factor());
    let whole = screen.size().to_logical::<f32>(screen.scale_factor());
    let room = (vec2(whole.width, whole.height) - AROUND_THE_WINDOW).max(SMALLEST_SIZE);
    let is_too_large = size.width > room.x || size.height > room.y;
    // A window that is maximised already has been fitted by the desktop.
    if window.is_maximized() && !is_lost {
        return None;
    }
    if is_too_large {
        (size.width, size.height) = (size.width.min(room.x), size.height.min(room.y));
        let _ = window.request_inner_size(size);
    }
    if is_lost || is_too_large {
        window.set_outer_position(screen.position());
    }
    is_too_large.then(|| vec2(size.width, size.height))
}

/// Follows the window as the user moves it and changes the size of the text.
pub struct WindowWatch {
    /// Where the window last stood still, and so where it goes when it is no longer maximised.
    resting: Option<WindowPlace>,
    seen: Option<WindowPlace>,
    /// When the window last moved, if that is not stored yet.
    moved_at: Option<f64>,
    /// It was left maximised, and the desktop has not made it so yet.
    awaits_maximising: bool,
    /// It was too large for its screen, and the desktop has not shrunk it to this yet.
    awaited_size: Option<Vec2>,
    zoom: f32,
}

impl WindowWatch {
    pub fn new(stored: Option<WindowPlace>) -> Self {
        Self {
            resting: stored,
            seen: None,
            moved_at: None,
            awaits_maximising: stored.is_some_and(|place| place.is_maximised),
            awaited_size: None,
            zoom: 0.0,
        }
    }

    /// Whether the desktop has given a new window the size that it is to have.
    pub fn is_placed(&self) -> bool {
        !self.awaits_maximising && self.awaited_size.is_none()
    }

    /// Gives a place that it is time to store.
    pub fn watch(&mut self, ctx: &Context, frame: &eframe::Frame) -> Option<WindowPlace> {
        match ctx.cumulative_frame_nr() {
            0 => self.awaited_size = fit_to_a_screen(frame).filter(|_| !self.awaits_maximising),
            // eframe hides a window until its first frame is drawn, and X11 maximises no hidden window.
            1 if self.awaits_maximising => ctx.send_viewport_cmd(ViewportCommand::Maximized(true)),
            _ => {}
        }
        if self.zoom != ctx.zoom_factor() {
            self.zoom = ctx.zoom_factor();
            let smallest = SMALLEST_ROOM.max(SMALLEST_SIZE / self.zoom);
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(smallest));
            // What the desktop says in this frame is still measured by the old size.
            ctx.request_repaint();
            return None;
        }
        self.look(ctx);
        let wait = self.moved_at? + SETTLING_SECONDS - ctx.input(|input| input.time);
        if wait > 0.0 {
            ctx.request_repaint_after(Duration::from_secs_f64(wait));
            return None;
        }
        self.resting = self.seen;
        self.moved_at.take().and(self.seen)
    }

    /// Gives the place to store when the window closes, however briefly it has stood there.
    pub fn take_unstored(&mut self, ctx: &Context) -> Option<WindowPlace> {
        if self.zoom == ctx.zoom_factor() {
            self.look(ctx);
        }
        self.moved_at.take().and(self.seen)
    }

    fn look(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let Some(place) = current_place(ctx, self.resting) else { return };
        self.awaits_maximising &= !place.is_maximised && now < ANSWERING_SECONDS;
        self.awaited_size.take_if(|size| {
            (Vec2::from(place.size) - *size).max_elem() <= 1.0 || now >= ANSWERING_SECONDS
        });
        if self.awaits_maximising || self.seen == Some(place) {
            return;
        }
        let was_maximised = self.seen.or(self.resting).is_some_and(|seen| seen.is_maximised);
        if place.is_maximised != was_maximised || (now > PLACING_SECONDS && self.seen.is_some()) {
            self.moved_at = Some(now);
        }
        self.seen = Some(place);
    }
}

/// None while the window is minimised. A maximised one keeps the size and corner at which it was
/// `resting`, since a desktop may enlarge it before it says why.
fn current_place(ctx: &Context, resting: Option<WindowPlace>) -> Option<WindowPlace> {
    let viewport = ctx.input(|input| input.viewport().clone());
    if viewport.minimized == Some(true) {
        return None;
    }
    if viewport.maximized == Some(true) || viewport.fullscreen == Some(true) {
        let usual = WindowPlace { corner: None, size: USUAL_SIZE.into(), is_maximised: true };
        return Some(WindowPlace { is_maximised: true, ..resting.unwrap_or(usual) });
    }
    let on_desktop = |points: Vec2| (points * ctx.zoom_factor()).round().into();
    Some(WindowPlace {
        corner: viewport.outer_rect.map(|outer| on_desktop(outer.min.to_vec2())),
        size: on_desktop(ctx.viewport_rect().size()),
        is_maximised: false,
    })
}
