//! What the user has chosen, the file that keeps it, and the folders that the app writes to.

mod crash_log;
mod file;
mod folders;
mod personal;
mod setting;
mod settings;

pub use file::SettingsFile;
pub use folders::Folders;
pub use personal::{Look, ReviewStyle, Theme};
pub use setting::{ANALYSIS_LINES, PANEL_WIDTHS, Setting, TEXT_SIZES, WindowPlace};
pub use settings::{Amendment, Settings};
