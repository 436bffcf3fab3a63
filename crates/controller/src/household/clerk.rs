//! The thread that has the library open.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use library::{Error, GameKey, Library, PersonId};

use super::ledger::{Entry, Receipt, progress_text};
use super::stock::{Listing, Stock};
use crate::job::Wake;
use crate::progress::Progress;

/// How often it looks for another window's changes.
const LOOK_AGAIN: Duration = Duration::from_millis(500);
/// How long it leaves a fault alone, unless there is an errand.
const TRY_AGAIN: Duration = Duration::from_secs(5);

pub enum Errand {
    Record(Entry),
    AddPerson { name: String, colour: u8, guests_progress: Progress },
    ChangePerson { id: PersonId, name: String, colour: u8 },
    DeletePerson(PersonId),
    DeleteGame(GameKey),
    List(Option<Listing>),
}

pub enum Note {
    Added {
        id: PersonId,
        took_over: bool,
    },
    Kept(Receipt),
    Failed(Error),
    /// So many errands have been tried in all. The stock is none if it could not be read.
    Round {
        errands: u64,
        stock: Option<Box<Stock>>,
        fault: Option<Error>,
    },
}

pub struct Clerk {
    path: PathBuf,
    notes: Sender<Note>,
    wake: Wake,
    /// Dropped at a fault, so that a file that has been mended or moved away is opened anew.
    library: Option<Library>,
    unwritten: VecDeque<Entry>,
    listing: Option<Listing>,
    errands: u64,
    /// That of the library when the stock was read.
    revision: Option<i64>,
    /// A lasting fault is told once, not at every game.
    fault: Option<Error>,
}

impl Clerk {
    pub fn new(path: PathBuf, notes: Sender<Note>, wake: Wake) -> Self {
        Self {
            path,
            notes,
            wake,
            library: None,
            unwritten: VecDeque::new(),
            listing: None,
            errands: 0,
            revision: None,
            fault: None,
        }
    }

    /// Until the window hangs up.
    pub fn run(mut self, queue: &Receiver<Errand>) {
        self.finish_round();
        loop {
            match queue.recv_timeout(if self.fault.is_some() { TRY_AGAIN } else { LOOK_AGAIN }) {
                Ok(first) => {
                    for errand in [first].into_iter().chain(queue.try_iter()) {
                        self.take(errand);
                    }
                    self.finish_round();
                }
                Err(RecvTimeoutError::Timeout) if self.fault.is_some() || self.has_changed() => {
                    self.finish_round()
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // Nobody is left to tell of a failure. The autosave still has the latest game.
        let _ = self.write_entries();
    }

    fn take(&mut self, errand: Errand) {
        self.errands += 1;
        if let Err(error) = self.carry_out(errand) {
            if error.is_fault() {
                self.library = None;
                self.fault = Some(error.clone());
            }
            self.send(Note::Failed(error));
        }
    }

    fn carry_out(&mut self, errand: Errand) -> Result<(), Error> {
        match errand {
            Errand::Record(entry) => self.note_down(entry),
            Errand::List(listing) => self.listing = listing,
            Errand::AddPerson { name, colour, guests_progress } => {
                let progress = progress_text(&guests_progress)?;
                let (id, took_over) = self.caught_up()?.add_person(&name, colour, &progress)?;
                self.send(Note::Added { id, took_over });
            }
            Errand::ChangePerson { id, name, colour } => {
                self.caught_up()?.change_person(id, &name, colour)?
            }
            Errand::DeletePerson(id) => self.caught_up()?.delete_person(id)?,
            Errand::DeleteGame(key) => self.caught_up()?.delete_game(key)?,
        }
        Ok(())
    }

    /// Of a game that is changed again and again while the library fails, the first state gives
    /// the result and the latest gives the file.
    fn note_down(&mut self, entry: Entry) {
        if let Entry::Game(new) = &entry {
            let mut earlier = 0;
            self.unwritten.retain(|old| match old {
                Entry::Game(old) if old.key == new.key => {
                    earlier += 1;
                    earlier == 1
                }
                _ => true,
            });
        }
        self.unwritten.push_back(entry);
    }

    fn finish_round(&mut self) {
        let written = self.write_entries();
        if written.is_err() {
            self.library = None;
        }
        let stock = self.read_stock();
        if stock.is_err() {
            self.library = None;
        }
        let fault = written.err().or(stock.as_ref().err().cloned());
        let is_new = fault != self.fault;
        if let (Some(fault), true) = (&fault, is_new) {
            self.send(Note::Failed(fault.clone()));
        }
        self.fault = fault.clone();
        self.send(Note::Round { errands: self.errands, stock: stock.ok().map(Box::new), fault });
    }

    fn write_entries(&mut self) -> Result<(), Error> {
        while let Some(entry) = self.unwritten.pop_front() {
            match self.open().and_then(|library| entry.write(library)) {
                Ok(Some(receipt)) => self.send(Note::Kept(receipt)),
                Ok(None) => {}
                Err(error) => {
                    self.unwritten.push_front(entry);
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    fn read_stock(&mut self) -> Result<Stock, Error> {
        // Nothing is created before the first write.
        if self.library.is_some() || self.path.exists() {
            self.revision = Some(self.open()?.revision()?);
        }
        let mut stock = Stock::read(self.library.as_ref(), self.listing)?;
        for entry in &self.unwritten {
            if let Entry::Learnt { person, learning, .. } = entry
                && let Some(progress) = stock.progress.get_mut(person)
            {
                progress.learn(learning.clone());
            }
        }
        Ok(stock)
    }

    fn has_changed(&self) -> bool {
        match &self.library {
            Some(library) => library.revision().ok() != self.revision,
            None => self.path.exists(),
        }
    }

    /// The library, with all that came before in it.
    fn caught_up(&mut self) -> Result<&mut Library, Error> {
        self.write_entries()?;
        self.open()
    }

    fn open(&mut self) -> Result<&mut Library, Error> {
        let library = self.library.take().map_or_else(|| Library::open(&self.path), Ok)?;
        Ok(self.library.insert(library))
    }

    fn send(&self, note: Note) {
        if self.notes.send(note).is_ok() {
            (self.wake)();
        }
    }
}
