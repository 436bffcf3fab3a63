//! The settings of one window, kept in step with the disk and so with other windows.

use settings::{Amendment, Settings};
use store_worker::{StoreLink, StoreTask};

pub struct Preferences {
    settings: Settings,
    /// Whether the settings are only defaults, because the disk failed at the start.
    is_stand_in: bool,
}

impl Preferences {
    /// `stored` is none if the disk failed.
    pub fn new(stored: Option<Settings>) -> Self {
        Self { is_stand_in: stored.is_none(), settings: stored.unwrap_or_default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn amend(&mut self, amendment: Amendment, store: &mut StoreLink) {
        self.settings.amend(amendment.clone());
        store.send(StoreTask::Amend(amendment));
    }

    /// Takes in what is on the disk, and says whether that changed anything.
    pub fn follow(&mut self, stored: Settings) -> bool {
        let before = self.settings.clone();
        if std::mem::take(&mut self.is_stand_in) {
            self.settings = stored;
        } else {
            self.settings.share(stored);
        }
        self.settings != before
    }
}
