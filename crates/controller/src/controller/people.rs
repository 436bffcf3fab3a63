//! What passes between the household and the other parts: whose progress is whose, who takes a
//! seat, and which games are kept.

use library::{GameKey, Person, PersonId};
use table::{Player, Table};

use super::papers::papers;
use crate::archive::{self, Archive};
use crate::command::LibraryCommand;
use crate::document::{Arrival, ComesFor, Document, Next, Selection};
use crate::event::{Event, LibraryEvent};
use crate::household::{Entry, Errand, Finished, Household, Tidings, rated_person, seat_for};
use crate::preferences::Preferences;
use crate::progress::Learning;
use crate::refusal::Refusal;
use crate::session::Session;
use crate::settings::Amendment;
use crate::ui::Ui;

pub struct People<'a> {
    pub household: &'a mut Household,
    pub archive: &'a mut Archive,
    pub session: &'a mut Session,
    pub document: &'a mut Document,
    pub preferences: &'a mut Preferences,
    pub ui: &'a mut dyn Ui,
}

impl People<'_> {
    pub fn carry_out(&mut self, command: LibraryCommand) -> Result<(), Refusal> {
        let household = &mut *self.household;
        match command {
            LibraryCommand::AddPerson { name, colour } => {
                let guests_progress = self.preferences.guests_progress().clone();
                household.send(Errand::AddPerson { name, colour, guests_progress });
            }
            LibraryCommand::ChangePerson { id, name, colour } => {
                household.send(Errand::ChangePerson { id, name, colour })
            }
            LibraryCommand::DeletePerson(id) => household.send(Errand::DeletePerson(id)),
            LibraryCommand::Choose(Some(id)) if self.person(id).is_none() => {
                return Err(Refusal::Pointless);
            }
            LibraryCommand::Choose(person) => self.choose(person),
            LibraryCommand::List { whose, page } => self.household.list(Some((whose, page))),
            LibraryCommand::StopListing => self.household.list(None),
            LibraryCommand::Open(key) => {
                self.document.leave_for(Next::Game(Arrival::shelved(self.shelved(key)?, key)))
            }
            LibraryCommand::Review(key) => {
                let mut arrival = Arrival::shelved(self.shelved(key)?, key);
                arrival.purpose = ComesFor::Review;
                self.document.leave_for(Next::Game(arrival));
            }
            LibraryCommand::SaveAs(key) => {
                let table = self.shelved(key)?;
                self.document.ask_file_for_copy(table, &papers(self.session, self.preferences));
            }
            LibraryCommand::DeleteGame(key) => {
                self.document.note_deleted(key);
                self.household.send(Errand::DeleteGame(key));
            }
            LibraryCommand::Search(search) => self.archive.set_search(*search),
            LibraryCommand::OpenFound(game) => {
                let library = self.archive.path().ok_or(Refusal::Pointless)?.into();
                self.document.open_found(library, game, self.archive.position().cloned());
            }
            LibraryCommand::ExportFound => {
                let found = self.archive.found().filter(|games| !games.is_empty());
                let (library, games) = self.archive.path().zip(found).ok_or(Refusal::Pointless)?;
                let selection = Selection { library: library.into(), games: games.into() };
                self.document
                    .ask_file_for_selection(selection, &papers(self.session, self.preferences));
            }
            LibraryCommand::Import(paths) => {
                self.archive.import(paths).unwrap_or_else(|error| self.fail(error))
            }
            LibraryCommand::CancelImport => self.archive.cancel_import(),
            LibraryCommand::DeleteCollection(id) => {
                self.archive.delete(id).unwrap_or_else(|error| self.fail(error))
            }
        }
        Ok(())
    }

    pub fn poll(&mut self) {
        while let Some(tidings) = self.household.poll() {
            match tidings {
                Tidings::Added { id, took_over } => {
                    if took_over {
                        self.preferences.amend(Amendment::ClearGuestsProgress);
                    }
                    self.choose(Some(id));
                }
                Tidings::Kept(receipt) => self.document.note_kept(receipt.key, receipt.edits),
                Tidings::Failed(error) => self.fail(error),
                Tidings::Restocked(before) => {
                    self.follow(&before);
                    if !self.archive.is_changing() {
                        self.archive.note_change();
                    }
                }
            }
        }
        while let Some(tidings) = self.archive.poll() {
            let event = match tidings {
                archive::Tidings::Imported(Some(report)) => LibraryEvent::Imported {
                    added: report.added,
                    duplicates: report.duplicates,
                    skipped: report.skipped,
                },
                archive::Tidings::Imported(None) => LibraryEvent::ImportCancelled,
                archive::Tidings::Failed(error) => LibraryEvent::Failed(error),
                archive::Tidings::Progress(_) => continue,
            };
            self.ui.tell(Event::Library(event), self.session.shown());
        }
    }

    fn fail(&mut self, error: library::Error) {
        self.ui.tell(Event::Library(LibraryEvent::Failed(error)), self.session.shown());
    }

    pub fn keep_game(&mut self) {
        self.household.send(Errand::Record(Entry::Game(Box::new(Finished {
            key: self.document.safety().key(),
            table: self.session.game().clone(),
            keeper: self.household.chosen_id(),
            time: chrono::Utc::now().timestamp(),
            edits: self.document.safety().edits(),
        }))));
    }

    /// It goes to whoever had the seat.
    pub fn count_result(&mut self, result: Learning) {
        let household = &*self.household;
        let learner = rated_person(self.session.game(), household.people(), household.chosen_id());
        let game = self.document.safety().key();
        self.credit(learner, result, game);
        let rating = match learner {
            Some(person) => self.household.rating_of(person),
            None => self.preferences.guests_progress().rating(),
        };
        if learner.is_none() {
            self.household
                .send(Errand::Record(Entry::GuestsRating { game, points: rating.points }));
        }
        self.tell(Event::Rated(rating));
    }

    /// It goes to whoever is at the window, and belongs to no game.
    pub fn learn(&mut self, learning: Learning) {
        self.credit(self.household.chosen_id(), learning, GameKey(rand::random()));
    }

    fn credit(&mut self, learner: Option<PersonId>, learning: Learning, game: GameKey) {
        match learner {
            Some(person) => self.household.learn(person, learning, game),
            None => self.preferences.amend(Amendment::GuestLearnt(learning)),
        }
        self.show_progress();
        self.tell(Event::SettingsChanged);
    }

    pub fn show_progress(&mut self) {
        let chosen = self.household.chosen_id();
        self.preferences.show_progress(chosen.map(|person| self.household.progress_of(person)));
    }

    fn choose(&mut self, person: Option<PersonId>) {
        let previous = self.household.chosen().cloned();
        self.household.choose(person);
        self.preferences.amend(Amendment::Person(person));
        let next = self.household.chosen();
        if let Some(seat) = seat_for(self.session.game(), previous.as_ref(), next) {
            self.session.rename(seat, next.map_or("", |person| &person.name));
        }
        self.show_progress();
        self.tell(Event::SettingsChanged);
    }

    /// Follows what this window or another has done to the people.
    fn follow(&mut self, before: &[Person]) {
        let renamed = |player: &Player| {
            let old =
                before.iter().find(|old| player.is_person() && old.is_called(&player.name))?;
            self.person(old.id).filter(|now| now.name != old.name).map(|now| now.name.clone())
        };
        let names: Vec<_> = self.session.game().players().iter().map(renamed).collect();
        for (seat, name) in names.into_iter().enumerate() {
            if let Some(name) = name {
                self.session.rename(seat, &name);
            }
        }
        // A window that starts on an empty board seats whoever was here last.
        if let Some(person) = self.household.chosen().filter(|_| before.is_empty())
            && !self.session.game().game().has_moves()
            && let Some(seat) = seat_for(self.session.game(), None, Some(person))
        {
            self.session.rename(seat, &person.name);
        }
        if self.household.chosen_id().is_some() && self.household.chosen().is_none() {
            let gone = before.iter().find(|old| Some(old.id) == self.household.chosen_id());
            if let Some(seat) = seat_for(self.session.game(), gone, None) {
                self.session.rename(seat, "");
            }
            self.household.choose(None);
            self.preferences.amend(Amendment::Person(None));
        }
        let progress_before = self.preferences.settings().progress.clone();
        self.show_progress();
        if self.preferences.settings().progress != progress_before {
            self.tell(Event::SettingsChanged);
        }
    }

    fn person(&self, id: PersonId) -> Option<&Person> {
        self.household.people().iter().find(|person| person.id == id)
    }

    fn shelved(&self, key: GameKey) -> Result<Table, Refusal> {
        self.household.shelved(key).cloned().ok_or(Refusal::Pointless)
    }

    fn tell(&mut self, event: Event) {
        self.ui.tell(event, self.session.shown());
    }
}
