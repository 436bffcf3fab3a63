//! The people who play here, and who of them is at the window.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use store::{Learning, Person, PersonId, Progress};
use table::{Player, Table, only_person};

#[derive(Default)]
pub struct Profiles {
    people: Vec<Person>,
    /// None is the guest.
    progress: BTreeMap<Option<PersonId>, Progress>,
    chosen: Option<PersonId>,
    /// A new profile, which is chosen once it is among the people.
    newcomer: Option<PersonId>,
    /// A new profile that has no settings of its own yet.
    without_settings: Option<PersonId>,
    /// Profiles that are gone, and whose settings are still kept.
    deleted: Vec<PersonId>,
}

impl Profiles {
    /// In the order in which they were added.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// Who is at this window. None is the guest.
    pub fn chosen(&self) -> Option<&Person> {
        self.person(self.chosen?)
    }

    /// The progress of whoever is at this window.
    pub fn progress(&self) -> &Progress {
        self.progress_of(self.chosen)
    }

    /// None is the guest.
    pub fn progress_of(&self, person: Option<PersonId>) -> &Progress {
        static NO_PROGRESS: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.progress.get(&person).unwrap_or(&NO_PROGRESS)
    }

    /// The profile that a player of this name stands for.
    pub fn called(&self, name: &str) -> Option<&Person> {
        self.people.iter().find(|person| person.is_called(name))
    }

    pub(crate) fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// The chosen profile, which is known before the store has been read.
    pub(crate) fn chosen_id(&self) -> Option<PersonId> {
        self.chosen
    }

    pub(crate) fn choose(&mut self, person: Option<PersonId>) {
        self.chosen = person;
    }

    pub(crate) fn expect(&mut self, newcomer: PersonId) {
        self.newcomer = Some(newcomer);
        self.without_settings = Some(newcomer);
    }

    pub(crate) fn take_without_settings(&mut self) -> Option<PersonId> {
        self.without_settings.take()
    }

    pub(crate) fn take_deleted(&mut self) -> Vec<PersonId> {
        std::mem::take(&mut self.deleted)
    }

    pub(crate) fn take_newcomer(&mut self) -> Option<PersonId> {
        self.newcomer.take()
    }

    /// Adds to the chosen profile's progress at once, before the store has it.
    pub(crate) fn learn(&mut self, learning: Learning) {
        self.progress.entry(self.chosen).or_default().learn(learning);
    }

    /// Gives the people as they were before.
    pub(crate) fn replace(
        &mut self,
        people: Vec<Person>,
        progress: BTreeMap<Option<PersonId>, Progress>,
    ) -> Vec<Person> {
        self.progress = progress;
        let is_gone = |id: &PersonId| people.iter().all(|person| person.id != *id);
        self.deleted.extend(self.people.iter().map(|person| person.id).filter(is_gone));
        std::mem::replace(&mut self.people, people)
    }
}

/// The seat that somebody takes by picking their profile after `previous`. A game that is under
/// way stays with whoever began it.
pub fn seat_for(table: &Table, previous: Option<&Person>, next: Option<&Person>) -> Option<usize> {
    let is_called = |person: Option<&Person>, player: &Player| {
        player.is_person() && person.is_some_and(|person| person.is_called(&player.name))
    };
    let seated = table.players();
    let nameless = seated.iter().position(|player| player.is_person() && player.name.is_empty());
    if table.game().has_moves() || seated.iter().any(|player| is_called(next, player)) {
        return None;
    }
    seated.iter().position(|player| is_called(previous, player)).or(nameless)
}

/// The seat that somebody keeps who makes a profile in the middle of a game of their own.
pub fn seat_for_newcomer(table: &Table) -> Option<usize> {
    let seat = only_person(table.players())?;
    (table.players()[seat].name.is_empty() && !table.is_finished()).then_some(seat)
}
