//! The settings of one window, kept in step with the disk and so with other windows.

use crate::event::{Event, Problem};
use crate::progress::Progress;
use crate::settings::{Amendment, Settings};
use crate::storage::{SettingsLine, SettingsNews};

pub struct Preferences {
    /// With the guest's progress, as in the file.
    own: Settings,
    /// The same with the chosen profile's progress, if one is chosen.
    with_profile: Option<Settings>,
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
            own: stored.unwrap_or_default(),
            with_profile: None,
            line: None,
            changes: 0,
        }
    }

    pub fn connect(&mut self, line: SettingsLine) {
        self.line = Some(line);
    }

    pub fn settings(&self) -> &Settings {
        self.with_profile.as_ref().unwrap_or(&self.own)
    }

    pub fn guests_progress(&self) -> &Progress {
        &self.own.progress
    }

    /// Puts a profile's progress in the settings, or else the guest's.
    pub fn show_progress(&mut self, profiles: Option<Progress>) {
        self.with_profile = profiles.map(|progress| {
            let mut settings = self.own.clone();
            settings.progress = progress;
            settings
        });
    }

    pub fn amend(&mut self, amendment: Amendment) {
        self.own.amend(amendment.clone());
        self.follow_own();
        if let Some(line) = &self.line {
            line.change(amendment);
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
                    let before = self.own.clone();
                    if std::mem::take(&mut self.is_stand_in) {
                        self.own = *settings;
                    } else {
                        self.own.share(*settings);
                    }
                    if self.own != before {
                        self.follow_own();
                        return Some(Event::SettingsChanged);
                    }
                }
            }
        }
    }

    fn follow_own(&mut self) {
        let profiles = self.with_profile.take().map(|settings| settings.progress);
        self.show_progress(profiles);
    }
}
