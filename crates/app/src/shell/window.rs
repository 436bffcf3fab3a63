//! The native window: its size, icon and title.

use controller::Controller;
use locale::{Texts, file_name};

use crate::theme::NAME;

const ICON: &[u8] = include_bytes!("../../../../assets/icon/bondesjakk.png");

pub fn window_options() -> eframe::NativeOptions {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("bondesjakk")
        .with_inner_size([1040.0, 760.0])
        .with_min_inner_size([680.0, 500.0])
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default());
    eframe::NativeOptions { viewport, ..Default::default() }
}

pub fn title(controller: &Controller, texts: &Texts) -> String {
    let file = controller.path().map_or_else(|| texts.title_untitled(), file_name);
    let unsaved = if controller.has_unsaved_changes() { "*" } else { "" };
    format!("{file}{unsaved} – {NAME}")
}
