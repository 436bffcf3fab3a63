//! The settings of one window, kept in step with the disk and so with other windows.

use settings::{Amendment, Setting, Settings};
use store::PersonId;
use store_worker::{StoreLink, StoreTask};

pub struct Preferences {
    settings: Settings,
    /// Whether the settings are only defaults, because the disk failed at the start.
    is_stand_in: bool,
    for_new_profile: Vec<Setting>,
}

impl Preferences {
    /// `stored` is none if the disk failed.
    pub fn new(stored: Option<Settings>) -> Self {
        Self {
            is_stand_in: stored.is_none(),
            settings: stored.unwrap_or_default(),
            for_new_profile: Vec::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn amend(&mut self, amendment: Amendment, store: &mut StoreLink) {
        let amendment = match amendment {
            Amendment::Setting(Setting::ForNewProfile(changes)) => {
                self.for_new_profile = changes;
                return;
            }
            // By the time that it is written, another window may have chosen somebody else.
            Amendment::Setting(setting) => Amendment::SettingOf(self.settings.person(), setting),
            other => other,
        };
        self.settings.amend(amendment.clone());
        store.send(StoreTask::Amend(amendment));
    }

    /// A new profile starts from what is on screen, with the changes that were asked for it.
    pub fn add_person(&mut self, id: PersonId, store: &mut StoreLink) {
        let mut model = Box::new(self.settings.clone());
        for change in self.for_new_profile.drain(..) {
            model.amend(Amendment::Setting(change));
        }
        self.amend(Amendment::AddPerson(id, model), store);
    }

    /// Takes in what is on the disk, and says whether that changed anything.
    pub fn follow(&mut self, stored: Settings) -> bool {
        let before = self.settings.clone();
        if std::mem::take(&mut self.is_stand_in) {
            self.settings = stored.of(self.settings.person());
        } else {
            self.settings.share(stored);
        }
        self.settings != before
    }
}
