use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::progress::{Achievement, Progress};
use crate::storage::StoredPath;

const RECENT_FILES: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Look {
    /// Crosses and noughts on squared paper.
    #[default]
    Paper,
    /// Black and white stones on wood.
    Wood,
}

/// What is kept between starts. The field names are the file's keys.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language tag; none follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub look: Look,
    pub coordinates: bool,
    pub move_numbers: bool,
    pub animations: bool,
    pub threats: bool,
    pub progress: Progress,
    /// Whether the prompts of the first Swamp game have been seen.
    pub swamp_taught: bool,
    recent: Vec<StoredPath>,
    programs: Vec<StoredPath>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            look: Look::default(),
            coordinates: true,
            move_numbers: false,
            animations: true,
            threats: false,
            progress: Progress::default(),
            swamp_taught: false,
            recent: Vec::new(),
            programs: Vec::new(),
        }
    }
}

/// One change. Changes, not whole settings, go to the disk, so that two windows do not undo each
/// other's choices.
#[derive(Debug, Clone, PartialEq)]
pub enum Setting {
    Language(String),
    Theme(Theme),
    Look(Look),
    Coordinates(bool),
    MoveNumbers(bool),
    Animations(bool),
    Threats(bool),
    Achieved(Achievement),
    Remember(PathBuf),
    Forget(PathBuf),
    ForgetAll,
    SwampTaught(bool),
    AddProgram(PathBuf),
    RemoveProgram(PathBuf),
}

impl Settings {
    /// Recently used files, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = &Path> {
        self.recent.iter().take(RECENT_FILES).map(StoredPath::as_path)
    }

    /// The engines that the user has added. No other program is ever run.
    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        self.programs.iter().map(StoredPath::as_path)
    }

    /// Takes what all windows have in common. How things look is each window's own affair.
    pub(crate) fn share(&mut self, stored: Self) {
        self.progress = stored.progress;
        self.recent = stored.recent;
        self.programs = stored.programs;
        self.swamp_taught = stored.swamp_taught;
    }

    pub(crate) fn apply(&mut self, change: Setting) {
        match change {
            Setting::Language(tag) => self.language = Some(tag),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Look(look) => self.look = look,
            Setting::Coordinates(on) => self.coordinates = on,
            Setting::MoveNumbers(on) => self.move_numbers = on,
            Setting::Animations(on) => self.animations = on,
            Setting::Threats(on) => self.threats = on,
            Setting::Achieved(achievement) => self.progress.apply(achievement),
            Setting::Remember(path) => {
                self.recent.retain(|known| known.as_path() != path);
                self.recent.insert(0, path.into());
                self.recent.truncate(RECENT_FILES);
            }
            Setting::Forget(path) => self.recent.retain(|known| known.as_path() != path),
            Setting::ForgetAll => self.recent.clear(),
            Setting::SwampTaught(taught) => self.swamp_taught = taught,
            Setting::AddProgram(path) => {
                self.programs.retain(|known| known.as_path() != path);
                self.programs.push(path.into());
            }
            Setting::RemoveProgram(path) => self.programs.retain(|known| known.as_path() != path),
        }
    }
}
