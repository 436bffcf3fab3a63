//! What holds the pages together: the window, its menus, shortcuts and notices.

mod app;
mod attention;
mod board_room;
mod confetti;
mod double_click;
mod focus_ring;
mod input_pacer;
mod menus;
mod notices;
mod pages;
mod panel_width;
mod screens;
mod shortcuts;
mod sounds;
mod teaching;
mod top_bar;
mod view;
mod waiting;
mod window;

pub use app::{App, Launch};
pub use window::{window_options, window_options_at};
