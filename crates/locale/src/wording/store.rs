use store::{MAX_NAME_CHARS, MAX_PEOPLE, StoreError, StoreNotice};

use super::plain_text::one_line;
use crate::Texts;

impl Texts {
    pub fn store_error(&self, error: &StoreError) -> String {
        match error {
            StoreError::Locked => self.store_locked(),
            StoreError::Damaged => self.store_damaged(),
            StoreError::TooNew(version) => self.store_too_new(*version),
            StoreError::DiskFull => self.save_disk_full(),
            StoreError::ReadOnly => self.store_read_only(),
            StoreError::NoSuchGame => self.store_no_such_game(),
            StoreError::BadGame(error) => self.load_error(error),
            StoreError::BadName => self.people_bad_name(MAX_NAME_CHARS),
            StoreError::NameTaken => self.people_name_taken(),
            StoreError::TooManyPeople => self.people_too_many(MAX_PEOPLE),
            StoreError::Other(detail) => self.system_error(one_line(detail)),
        }
    }

    /// What happened, and what follows from it.
    pub(super) fn store_notice(&self, notice: &StoreNotice) -> (String, String) {
        match notice {
            StoreNotice::Restored { backup_time, set_aside } => {
                let restored = backup_time.map_or_else(
                    || self.store_begun_anew(),
                    |time| self.store_restored(self.date(time)),
                );
                let set_aside =
                    set_aside.iter().map(|path| self.store_set_aside(path.display().to_string()));
                (
                    self.store_was_damaged(),
                    [restored].into_iter().chain(set_aside).collect::<Vec<_>>().join(" "),
                )
            }
            StoreNotice::NotMigrated(path) => {
                (self.store_not_migrated(), self.store_left_in_place(path.display().to_string()))
            }
        }
    }
}
