//! Commands about people, their games and the library.

use bondesjakk_formats::Export;
use settings::Amendment;
use store::{Entry, Facts, GameKey, Layer, PersonId};
use store_worker::{LoadFor, StoreTask};

use super::parts::Parts;
use crate::archive::ArchiveEvent;
use crate::batch_review::BatchReview;
use crate::command::LibraryCommand;
use crate::event::{Event, LibraryEvent};
use crate::files::{Selection, Subject};
use crate::profiles::{seat_for, seat_for_newcomer};
use crate::refusal::Refusal;
use crate::ui::Ui;

impl Parts {
    pub fn library_command(
        &mut self,
        command: LibraryCommand,
        ui: &mut dyn Ui,
    ) -> Result<(), Refusal> {
        match command {
            LibraryCommand::AddPerson { name, avatar } => {
                self.send_to_store(StoreTask::AddPerson { name, avatar })
            }
            LibraryCommand::ChangePerson { id, name, avatar } => {
                self.send_to_store(StoreTask::ChangePerson { id, name, avatar })
            }
            LibraryCommand::DeletePerson(id) => self.send_to_store(StoreTask::DeletePerson(id)),
            LibraryCommand::Choose(Some(id)) if self.profiles.person(id).is_none() => {
                return Err(Refusal::Pointless);
            }
            LibraryCommand::Choose(person) => self.choose(person, ui),
            LibraryCommand::List(listing) => {
                self.lists.page.take_if(|_| listing.is_none());
                self.send_to_store(StoreTask::List(listing));
            }
            LibraryCommand::Open(key) => self.open_game(key)?,
            LibraryCommand::Review(key) if self.store.key(Layer::Game) == Some(key) => {
                let _ = self.session.back_to_game();
                self.session.review_main_line();
            }
            LibraryCommand::Review(key) => {
                self.send_to_store(StoreTask::Load(key, LoadFor::Review))
            }
            LibraryCommand::SaveAs(key) => self.send_to_store(StoreTask::Load(key, LoadFor::Copy)),
            LibraryCommand::DeleteGame(key) => self.delete_game(key),
            LibraryCommand::RestoreGame(key) => {
                self.send_to_store(StoreTask::SetDeleted(key, false))
            }
            LibraryCommand::EndRetry(key) => self.send_to_store(StoreTask::EndRetry(key)),
            LibraryCommand::Search(search) => self.archive.set_search(*search),
            LibraryCommand::OpenFound(game) => {
                let folders = self.archive.folders().ok_or(Refusal::Pointless)?.clone();
                self.files.open_found(folders, game, self.archive.position().cloned());
            }
            LibraryCommand::OpenReviewed(game) => {
                let folders = self.archive.folders().ok_or(Refusal::Pointless)?.clone();
                self.files.open_found_for_review(folders, game);
            }
            LibraryCommand::ReviewFound => {
                self.batch_review =
                    Some(BatchReview::of(self.archive.found().ok_or(Refusal::Pointless)?));
                self.library_command(LibraryCommand::KeepReviewing(true), ui)?;
            }
            LibraryCommand::KeepReviewing(goes_on) => {
                let (batch, folders) = self
                    .batch_review
                    .as_mut()
                    .zip(self.archive.folders())
                    .ok_or(Refusal::Pointless)?;
                match goes_on {
                    true => batch.go_on(
                        folders.clone(),
                        self.session.analysis_store().clone(),
                        &self.wake,
                    ),
                    false => batch.stop(),
                }
            }
            LibraryCommand::ExportFound => {
                let found = self.archive.found().filter(|games| !games.is_empty());
                let (folders, games) =
                    self.archive.folders().zip(found).ok_or(Refusal::Pointless)?;
                let subject =
                    Subject::Found(Selection { folders: folders.clone(), games: games.into() });
                self.with_files(|files, context| files.export(subject, Export::Sgf, context));
            }
            LibraryCommand::Import(paths) => self
                .archive
                .import(paths)
                .unwrap_or_else(|error| self.tell(Event::Library(LibraryEvent::Failed(error)), ui)),
            LibraryCommand::EditSheets(edit) => self
                .archive
                .edit_sheets(edit)
                .unwrap_or_else(|error| self.tell(Event::Library(LibraryEvent::Failed(error)), ui)),
            LibraryCommand::CancelImport => self.archive.cancel_import(),
            LibraryCommand::DeleteCollection(id) => self
                .archive
                .delete(id)
                .unwrap_or_else(|error| self.tell(Event::Library(LibraryEvent::Failed(error)), ui)),
        }
        Ok(())
    }

    pub fn poll_archive(&mut self, ui: &mut dyn Ui) {
        self.batch_review.iter_mut().for_each(BatchReview::poll);
        while let Some(event) = self.archive.poll() {
            let event = match event {
                ArchiveEvent::Imported(Some(report)) => LibraryEvent::Imported {
                    added: report.added,
                    duplicates: report.duplicates,
                    annotated: report.annotated,
                    skipped: report.skipped,
                },
                ArchiveEvent::Imported(None) => LibraryEvent::ImportCancelled,
                ArchiveEvent::Failed(error) => LibraryEvent::Failed(error),
                ArchiveEvent::Progress(_) => continue,
            };
            self.tell(Event::Library(event), ui);
        }
    }

    pub fn choose(&mut self, person: Option<PersonId>, ui: &mut dyn Ui) {
        if let Some(id) = self.profiles.take_without_settings() {
            self.preferences.add_person(id, &mut self.store);
        }
        let previous = self.profiles.chosen().cloned();
        self.profiles.choose(person);
        self.preferences.amend(Amendment::Person(person), &mut self.store);
        let next = self.profiles.chosen();
        if let Some(seat) = seat_for(self.session.game(), previous.as_ref(), next) {
            self.session.rename(seat, next.map_or("", |person| &person.name));
        }
        self.tell(Event::SettingsChanged, ui);
    }

    pub fn choose_newcomer(&mut self, id: PersonId, ui: &mut dyn Ui) {
        self.choose(Some(id), ui);
        let seat = seat_for_newcomer(self.session.game());
        if let Some((seat, person)) = seat.zip(self.profiles.chosen()) {
            self.session.rename(seat, &person.name);
        }
    }

    /// Waits for the store's word, so that a deletion that fails costs no settings.
    pub fn drop_settings_of_deleted(&mut self, ui: &mut dyn Ui) {
        for id in self.profiles.take_deleted() {
            self.preferences.amend(Amendment::DropPerson(id), &mut self.store);
            self.tell(Event::SettingsChanged, ui);
        }
    }

    fn open_game(&mut self, key: GameKey) -> Result<(), Refusal> {
        if self.store.key(Layer::Game) == Some(key) {
            self.online.resume();
            return self.session.back_to_game();
        }
        if self.store.key(Layer::SetUp) != Some(key) {
            self.send_to_store(StoreTask::Load(key, LoadFor::Play));
        }
        Ok(())
    }

    fn delete_game(&mut self, key: GameKey) {
        if self.store.key(Layer::SetUp) == Some(key) {
            let _ = self.session.back_to_game();
        } else if self.store.key(Layer::Game) == Some(key) {
            self.online.put_aside();
            self.online.recall(None, Vec::new());
            self.session.set_remote(None);
            self.files.drop_question();
            self.session.begin(Entry::new(self.session.game().afresh(), Facts::default()));
        }
        self.send_to_store(StoreTask::SetDeleted(key, true));
    }
}
