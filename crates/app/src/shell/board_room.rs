//! How the window is shared between the board and the panel, so that larger text never makes the
//! board smaller.
//!
//! Sizes here are in the desktop's points, which do not grow with the text, unless they say otherwise.

use controller::Settings;
use egui::{Context, Vec2, ViewportCommand};

/// The menu bar and the strip under the board, at the usual text size.
const BARS: f32 = 68.0;
/// The least that the panel's layouts need, in points that grow with the text.
const NARROWEST_PANEL: f32 = 196.0;
/// The largest share of the window's width that the user can give the panel.
const MOST: f32 = 0.62;

/// In points that grow with the text.
pub fn panel_width(ctx: &Context, chosen: Option<u16>) -> f32 {
    let zoom = ctx.zoom_factor();
    let wanted = wanted_panel(ctx.content_rect().width(), chosen);
    let spared = spared_for_panel(window_size(ctx), chosen) / zoom;
    wanted.min(spared).max(NARROWEST_PANEL).floor()
}

fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

fn wanted_panel(window: f32, chosen: Option<u16>) -> f32 {
    let usual = (window * 0.28).clamp(250.0, 330.0).min(window * 0.45).max(NARROWEST_PANEL);
    chosen.map_or(usual, |width| f32::from(width).min((window * MOST).max(usual))).round()
}

/// All the width that the board does not use at the usual text size.
fn spared_for_panel(window: Vec2, chosen: Option<u16>) -> f32 {
    wanted_panel(window.x, chosen).max(window.x - (window.y - BARS))
}

#[derive(Default)]
pub struct TextSize {
    /// The size that the window was last widened for, if it had to be.
    asked: Option<u16>,
}

impl TextSize {
    /// Buttons and the room round them grow with the text, or it would not fit. If the panel would
    /// then crowd the board, the window widens; where it cannot, the text grows as far as there is room.
    pub fn follow(&mut self, ctx: &Context, settings: &Settings) {
        let (window, percent) = (window_size(ctx), settings.text_size());
        let wanted = f32::from(percent) / 100.0;
        let room = spared_for_panel(window, settings.panel_width()) / NARROWEST_PANEL;
        // In steps, so that dragging the window's edge does not lay out new letters in every frame.
        let fitting = ((room * 20.0).floor() / 20.0).max(1.0);
        if self.asked.replace(percent) != Some(percent) && fitting < wanted {
            widen(ctx, window, window.y - BARS + (wanted * NARROWEST_PANEL).ceil() + 1.0);
        }
        ctx.set_zoom_factor(wanted.min(fitting));
    }
}

fn widen(ctx: &Context, window: Vec2, width: f32) {
    let viewport = ctx.input(|input| input.viewport().clone());
    let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
    if let Some(screen) = viewport.monitor_size.filter(|_| !fills_screen) {
        let zoom = ctx.zoom_factor();
        let width = width.min(screen.x * zoom).max(window.x);
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(Vec2::new(width, window.y) / zoom));
    }
}
