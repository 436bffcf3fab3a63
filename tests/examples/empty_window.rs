//! A window with nothing in it, to hold the app's start-up against.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1040.0, 760.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_ui_native("Empty", options, |ui, _| {
        egui::CentralPanel::default().show(ui, |_| {});
    })
}
