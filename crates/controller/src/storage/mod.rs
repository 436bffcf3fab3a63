//! What the app keeps by itself: settings, and each window's autosave.

mod autosave;
mod crash_log;
mod folders;
mod origin;
mod settings_file;
mod slot;
mod writer;

pub(crate) use autosave::Autosave;
pub use folders::Folders;
pub(crate) use origin::Origin;
pub(crate) use settings_file::SettingsFile;
pub(crate) use slot::{Kept, Slot};
pub use slot::{LeftGame, LeftGameEntry};
pub(crate) use writer::{SettingsLine, SettingsNews, start_writer};
