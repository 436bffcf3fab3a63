//! What the window does with the store worker's reports.

use settings::Amendment;
use store::{Entry, Person};
use store_worker::{LoadFor, Snapshot, StoreEvent};
use table::Player;

use super::parts::{Lists, Parts};
use crate::event::{Event, OnlineEvent, Problem};
use crate::files::Subject;
use crate::loaded_game::{LoadedGame, OpenedFor};
use crate::online::JoinRequest;
use crate::profiles::seat_for;
use crate::refusal::Refusal;
use crate::ui::Ui;

impl Parts {
    pub fn poll_store(&mut self, ui: &mut dyn Ui) {
        while let Some(report) = self.store.poll() {
            for event in report.events {
                self.hear_from_store(event, ui);
            }
            for event in report.books {
                self.hear_of_books(event, ui);
            }
            if report.settings.is_some_and(|stored| self.preferences.follow(stored)) {
                self.tell(Event::SettingsChanged, ui);
            }
            if let Some(snapshot) = report.snapshot {
                self.take_snapshot(snapshot, ui);
            }
            self.settle(ui);
        }
    }

    fn hear_from_store(&mut self, event: StoreEvent, ui: &mut dyn Ui) {
        match event {
            StoreEvent::Started { game, set_up } => {
                match game {
                    Some(entry) => self.begin(*LoadedGame::resumed(*entry), ui),
                    None => self.tell(Event::Started, ui),
                }
                // Beside a game on the network it stays among the user's games.
                let _ = set_up.map(|entry| self.session.resume_editing(*entry));
            }
            StoreEvent::Loaded(entry, purpose) => {
                if let Err(refusal) = self.open_loaded(*entry, purpose) {
                    self.tell(Event::Refused(refusal), ui);
                }
            }
            StoreEvent::ChangedElsewhere(entry) => self.follow_other_window(*entry),
            StoreEvent::Rated(rating) => self.tell(Event::Rated(rating), ui),
            StoreEvent::PersonAdded(id) => self.profiles.expect(id),
            StoreEvent::Flushed(unstored) => {
                self.with_files(|files, context| files.quit(unstored, context))
            }
            StoreEvent::Refused(error) => {
                self.tell(Event::Problem(Problem::StoreRefused(error)), ui)
            }
            StoreEvent::Fault(error) => self.tell(Event::Problem(Problem::StoreFault(error)), ui),
            StoreEvent::Notice(notice) => {
                self.tell(Event::Problem(Problem::StoreNotice(notice)), ui)
            }
            StoreEvent::SettingsFault(error) => {
                self.tell(Event::Problem(Problem::Settings(error)), ui)
            }
        }
    }

    fn follow_other_window(&mut self, entry: Entry) {
        let was_at_table = self.online.is_open() && self.session.remote().is_some();
        if was_at_table {
            // While we sit at the table, all that another window can do to the game is to leave it.
            if entry.shared.is_some() || !self.online.can_resume() {
                return;
            }
            self.online.leave();
        }
        if !self.online.is_open() {
            self.online.recall(entry.shared.clone(), entry.chat.clone());
        }
        self.session.adopt(entry);
        if was_at_table {
            // This comes last, since news of the position would replace it on the screen.
            self.session.tell(Event::Online(OnlineEvent::LeftInOtherWindow));
        }
    }

    fn open_loaded(&mut self, entry: Entry, purpose: LoadFor) -> Result<(), Refusal> {
        let purpose = match (purpose, entry.shared.clone()) {
            (LoadFor::Copy, _) => {
                self.with_files(|files, context| {
                    files.save_as(Subject::Copy(entry.table.into()), None, context)
                });
                return Ok(());
            }
            _ if entry.facts.is_set_up => return self.session.resume_editing(entry),
            (LoadFor::Review, _) => OpenedFor::Review,
            (LoadFor::Play, Some(record)) => {
                OpenedFor::PlayOnline(JoinRequest::Resume(record.into()).into())
            }
            (LoadFor::Play, None) => {
                self.leave_for(LoadedGame::resumed(entry));
                return Ok(());
            }
        };
        self.leave_for(LoadedGame::stored(entry, purpose));
        Ok(())
    }

    fn take_snapshot(
        &mut self,
        Snapshot { people, progress, has_games, page, friends, shared_games, agreed_tables }: Snapshot,
        ui: &mut dyn Ui,
    ) {
        self.lists = Lists { has_games, page, friends, shared_games, agreed_tables };
        let before = self.profiles.replace(people, progress);
        match self.profiles.take_newcomer() {
            Some(id) => self.choose_newcomer(id, ui),
            None => self.follow_people(&before),
        }
        self.drop_settings_of_deleted(ui);
        if !self.archive.is_changing() {
            self.archive.note_change();
        }
    }

    /// Follows what this window or another has done to the profiles.
    fn follow_people(&mut self, before: &[Person]) {
        let renamed = |player: &Player| {
            let old =
                before.iter().find(|old| player.is_person() && old.is_called(&player.name))?;
            self.profiles
                .person(old.id)
                .filter(|now| now.name != old.name)
                .map(|now| now.name.clone())
        };
        let names: Vec<_> = self.session.game().players().iter().map(renamed).collect();
        for (seat, name) in names.into_iter().enumerate() {
            if let Some(name) = name {
                self.session.rename(seat, &name);
            }
        }

        // A window that starts on an empty board seats whoever was here last.
        if let Some(person) = self.profiles.chosen().filter(|_| before.is_empty())
            && let Some(seat) = seat_for(self.session.game(), None, Some(person))
        {
            self.session.rename(seat, &person.name);
        }

        if self.profiles.chosen_id().is_some() && self.profiles.chosen().is_none() {
            let gone = before.iter().find(|old| Some(old.id) == self.profiles.chosen_id());
            if let Some(seat) = seat_for(self.session.game(), gone, None) {
                self.session.rename(seat, "");
            }
            self.profiles.choose(None);
            self.preferences.amend(Amendment::Person(None), &mut self.store);
        }
    }
}
