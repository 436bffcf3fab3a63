use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use coach::Rating;
use library::{Error, GameKey, Person, PersonId, Whose};
use table::Table;

use super::clerk::{Clerk, Errand, Note};
use super::ledger::{Entry, Receipt};
use super::stock::{Listing, Shelf, Stock};
use crate::job::Wake;
use crate::progress::{Learning, Progress};

/// The library as one window knows it: who there is, who is at the window, and a shelf of games.
#[derive(Default)]
pub struct Household {
    line: Option<Line>,
    /// None until the library has been read.
    stock: Option<Stock>,
    chosen: Option<PersonId>,
    fault: Option<Error>,
    errands_sent: u64,
    /// None until the clerk's first round.
    errands_tried: Option<u64>,
    /// The count of errands at the latest game to keep.
    latest_game: u64,
    /// A new profile, which is chosen once it is in the stock.
    newcomer: Option<Tidings>,
}

struct Line {
    errands: Sender<Errand>,
    notes: Receiver<Note>,
    thread: JoinHandle<()>,
}

/// What the other parts must hear of.
pub enum Tidings {
    Added {
        id: PersonId,
        took_over: bool,
    },
    Kept(Receipt),
    Failed(Error),
    /// The library has been read again. These are the people as they were before.
    Restocked(Vec<Person>),
}

impl Household {
    /// In the order in which they were added.
    pub fn people(&self) -> &[Person] {
        self.stock.as_ref().map_or(&[], |stock| &stock.people)
    }

    /// Who is at this window. None is the guest.
    pub fn chosen(&self) -> Option<&Person> {
        self.people().iter().find(|person| Some(person.id) == self.chosen)
    }

    pub fn rating_of(&self, person: PersonId) -> Rating {
        self.progress_of(person).rating()
    }

    /// What [`LibraryCommand::List`](crate::LibraryCommand::List) asked for, once it is read.
    pub fn shelf(&self) -> Option<&Shelf> {
        self.stock.as_ref()?.shelf.as_ref()
    }

    /// What is wrong with the library, for as long as it is.
    pub fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }

    /// Whether this window has a library at all.
    pub fn is_open(&self) -> bool {
        self.line.is_some()
    }
}

impl Household {
    /// Returns at once. The library is opened on a thread.
    pub(crate) fn open(&mut self, path: PathBuf, wake: Wake) {
        if self.is_open() {
            return;
        }
        let (errands, queue) = mpsc::channel();
        let (sender, notes) = mpsc::channel();
        let clerk = Clerk::new(path, sender, wake);
        let thread = thread::Builder::new().name("library".into()).spawn(move || clerk.run(&queue));
        self.line = thread.ok().map(|thread| Line { errands, notes, thread });
    }

    /// Also before the library has been read.
    pub(crate) fn chosen_id(&self) -> Option<PersonId> {
        self.chosen
    }

    pub(crate) fn choose(&mut self, person: Option<PersonId>) {
        self.chosen = person;
    }

    pub(crate) fn progress_of(&self, person: PersonId) -> Progress {
        let progress = self.stock.as_ref().and_then(|stock| stock.progress.get(&person));
        progress.cloned().unwrap_or_default()
    }

    pub(crate) fn shelved(&self, key: GameKey) -> Option<&Table> {
        self.shelf()?.games.iter().find(|game| game.key == key)?.table.as_ref().ok()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.is_at_work() && self.errands_tried < Some(self.errands_sent)
    }

    /// Whether it is not yet known if the latest finished game is safe.
    pub(crate) fn is_keeping_game(&self) -> bool {
        self.is_at_work() && self.errands_tried.unwrap_or(0) < self.latest_game
    }

    pub(crate) fn list(&mut self, wanted: Option<(Whose, u32)>) {
        if let (Some(stock), None) = (&mut self.stock, wanted) {
            stock.shelf = None;
        }
        self.send(Errand::List(wanted.map(|(whose, page)| Listing { whose, page })));
    }

    pub(crate) fn learn(&mut self, person: PersonId, learning: Learning, game: GameKey) {
        let stock = self.stock.get_or_insert_default();
        stock.progress.entry(person).or_default().learn(learning.clone());
        self.send(Errand::Record(Entry::Learnt { person, learning, game }));
    }

    pub(crate) fn send(&mut self, errand: Errand) {
        let is_game = matches!(errand, Errand::Record(Entry::Game(_)));
        if self.line.as_ref().is_some_and(|line| line.errands.send(errand).is_ok()) {
            self.errands_sent += 1;
            if is_game {
                self.latest_game = self.errands_sent;
            }
        }
    }

    pub(crate) fn poll(&mut self) -> Option<Tidings> {
        loop {
            if self.errands_tried == Some(self.errands_sent) && self.newcomer.is_some() {
                return self.newcomer.take();
            }
            match self.line.as_ref()?.notes.try_recv().ok()? {
                Note::Added { id, took_over } => {
                    if let Some(earlier) = self.newcomer.replace(Tidings::Added { id, took_over }) {
                        return Some(earlier);
                    }
                }
                Note::Kept(receipt) => return Some(Tidings::Kept(receipt)),
                Note::Failed(error) => return Some(Tidings::Failed(error)),
                Note::Round { errands, stock, fault } => {
                    self.errands_tried = Some(errands);
                    self.fault = fault;
                    // One from before our latest errand would undo it, and a newer is on its way.
                    if let Some(stock) = stock.filter(|_| errands == self.errands_sent) {
                        let before = self.stock.replace(*stock).unwrap_or_default();
                        return Some(Tidings::Restocked(before.people));
                    }
                }
            }
        }
    }

    fn is_at_work(&self) -> bool {
        self.line.as_ref().is_some_and(|line| !line.thread.is_finished())
    }
}

impl Drop for Household {
    /// The clerk writes what is left before it ends.
    fn drop(&mut self) {
        if let Some(Line { errands, thread, .. }) = self.line.take() {
            drop(errands);
            let _ = thread.join();
        }
    }
}
