//! What the user has chosen, the file that keeps it, and the folders that the app writes to.

mod crash_log;
mod file;
mod folders;
mod settings;

pub use file::SettingsFile;
pub use folders::Folders;
pub use settings::{
    ANALYSIS_LINES, Amendment, Look, PANEL_WIDTHS, ReviewStyle, Setting, Settings, TEXT_SIZES,
    Theme, WindowPlace,
};
