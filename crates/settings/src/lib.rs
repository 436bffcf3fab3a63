//! What the user has chosen, the file that keeps it, and the folders that the app writes to.

mod crash_log;
mod file;
mod folders;
mod personal;
mod settings;

pub use file::SettingsFile;
pub use folders::Folders;
pub use personal::{Look, ReviewStyle, Theme};
pub use settings::{
    ANALYSIS_LINES, Amendment, PANEL_WIDTHS, Setting, Settings, TEXT_SIZES, WindowPlace,
};
