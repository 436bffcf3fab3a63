//! The settings of one window, kept in step with the disk and so with other windows.

use crate::event::{Event, Problem};
use crate::settings::{Setting, Settings};
use crate::storage::{SettingsLine, SettingsNews};

pub struct Preferences {
    settings: Settings,
    /// Whether the settings are only defaults, because the disk failed at the start.
    is_stand_in: bool,
    line: Option<SettingsLine>,
    changes: u64,
}

impl Preferences {
    /// `stored` is none if the disk failed.
    pub fn new(stored: Option<Settings>) -> Self {
        Self {
            is_stand_in: stored.is_none(),
            settings: stored.unwrap_or_default(),
            line: None,
            changes: 0,
        }
    }

    pub fn connect(&mut self, line: SettingsLine) {
        self.line = Some(line);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.apply(setting.clone());
        if let Some(line) = &self.line {
            line.change(setting);
            self.changes += 1;
        }
    }

    /// The next thing that a view must hear of what the disk has done.
    pub fn poll(&mut self) -> Option<Event> {
        loop {
            match self.line.as_ref()?.news()? {
                SettingsNews::Failed(error) => {
                    return Some(Event::Problem(Problem::Settings(error)));
                }
                // Those from before our latest change would undo it, and newer ones are on their way.
                SettingsNews::Stored { changes, .. } if changes < self.changes => {}
                SettingsNews::Stored { settings, .. } => {
                    let before = self.settings.clone();
                    if std::mem::take(&mut self.is_stand_in) {
                        self.settings = *settings;
                    } else {
                        self.settings.share(*settings);
                    }
                    if self.settings != before {
                        return Some(Event::SettingsChanged);
                    }
                }
            }
        }
    }
}
