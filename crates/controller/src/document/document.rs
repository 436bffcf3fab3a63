use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use bondesjakk_core::Position;
use bondesjakk_formats::Export;
use library::GameKey;
use library::archive::EntryId;
use save_file::{EXTENSION, LoadError, MAGIC, format_named_by};
use table::Table;

use super::desk::{Desk, Purpose, Slip};
use super::errands;
use super::flow::{Arrival, Done, Next, Pending, Request, Selection};
use super::names::{Target, absolute, suggested_name};
use super::safety::Safety;
use crate::event::{Event, Problem};
use crate::job::Wake;
use crate::online::TableId;
use crate::question::{Answer, Question};
use crate::session::Reviewed;
use crate::settings::{Setting, Settings};
use crate::storage::{Autosave, Origin};

/// What the document reads from the other parts.
pub struct Papers<'a> {
    /// The one that is saved.
    pub game: &'a Table,
    /// The one that is exported.
    pub shown: &'a Table,
    pub reviewed: Option<&'a Reviewed>,
    pub settings: &'a Settings,
}

impl Papers<'_> {
    /// With the review's grades.
    fn for_export(&self) -> Table {
        let mut table = self.shown.clone();
        self.reviewed.iter().for_each(|reviewed| reviewed.mark_up(&mut table));
        table
    }
}

pub struct Document {
    safety: Safety,
    pending: Option<Pending>,
    desk: Desk,
    autosave: Option<Autosave>,
    requests: VecDeque<Request>,
}

/// Its state.
impl Document {
    pub fn new(wake: Wake) -> Self {
        Self {
            safety: Safety::default(),
            pending: None,
            desk: Desk::new(wake),
            autosave: None,
            requests: VecDeque::new(),
        }
    }

    pub fn connect(&mut self, autosave: Autosave) {
        self.autosave = Some(autosave);
    }

    pub fn autosave(&self) -> Option<&Autosave> {
        self.autosave.as_ref()
    }

    pub fn autosave_mut(&mut self) -> Option<&mut Autosave> {
        self.autosave.as_mut()
    }

    pub fn safety(&self) -> &Safety {
        &self.safety
    }

    pub fn note_edit(&mut self) {
        self.safety.note_edit();
    }

    pub fn set_network_table(&mut self, table: Option<TableId>) {
        if self.safety.set_network_table(table) {
            self.requests.push_back(Request::Autosave);
        }
    }

    pub fn note_finished(&mut self) {
        self.safety.note_finished();
    }

    pub fn note_kept(&mut self, key: GameKey, edits: u64) {
        if self.safety.note_kept(key, edits) {
            self.requests.push_back(Request::Autosave);
        }
    }

    pub fn note_deleted(&mut self, key: GameKey) {
        if self.safety.note_deleted(key) {
            self.requests.push_back(Request::Autosave);
        }
    }

    /// Another game is on the table in place of `old`.
    pub fn begin(&mut self, origin: Origin, old: Table) {
        self.safety.begin(origin);
        self.pending = None;
        self.desk.discard(old);
    }

    pub fn is_on_errand(&self) -> bool {
        self.desk.purpose().is_some()
    }

    /// Whether play must wait: for an answer, or for the game that takes its place.
    pub fn holds_play(&self) -> bool {
        self.pending.is_some() || self.desk.purpose() == Some(Purpose::Leave)
    }

    /// Finishes an errand if one is back, and gives the next thing for the controller to do.
    pub fn next_request(&mut self, papers: &Papers) -> Option<Request> {
        while self.requests.is_empty()
            && let Some((slip, done)) = self.desk.take_done()
        {
            self.finish(slip, done, papers);
        }
        self.requests.pop_front()
    }
}

/// What the user asks for.
impl Document {
    /// Asks first if that would lose work.
    pub fn leave_for(&mut self, next: Next) {
        if self.safety.would_lose_work() {
            self.ask(Pending::SaveFirst(next), Question::SaveFirst);
        } else {
            self.go_on_to(next);
        }
    }

    pub fn open(&mut self, path: Option<PathBuf>, papers: &Papers) {
        match path {
            // Nobody should be asked to give up a game for a file that will not open.
            Some(path) => self.run(Purpose::Leave, move || errands::read_file(&path)),
            None => self.ask_for_file(Pending::FileToOpen, papers, |folder| Question::FileToOpen {
                folder,
            }),
        }
    }

    /// Goes on from a file that was read before the document was made.
    pub fn take_over(&mut self, done: Done) {
        self.run(Purpose::Leave, || done);
    }

    pub fn paste(&mut self, text: String, papers: &Papers) {
        let usual = papers.game.game().setup().unwrap_or_default();
        self.run(Purpose::Leave, move || errands::read_pasted(&text, usual));
    }

    pub fn copy(&mut self, format: Export, papers: &Papers) {
        let table = papers.for_export();
        self.run(Purpose::Stay, move || errands::copy(&table, format));
    }

    pub fn save(&mut self, next: Option<Next>, papers: &Papers) {
        let Some(source) = self.safety.source().cloned() else {
            return self.ask_file_to_save(next, papers);
        };
        let table = papers.game.clone();
        self.run(purpose_of(&next), move || errands::save(&table, &source, next));
    }

    pub fn save_as(&mut self, path: Option<PathBuf>, papers: &Papers) {
        match path {
            Some(path) => self.write_as_named(Target { path, may_replace: false }, None, papers),
            None => self.ask_file_to_save(None, papers),
        }
    }

    pub fn ask_file_to_export(&mut self, format: Export, papers: &Papers) {
        let name = Path::new(&self.file_name(papers)).with_extension(format.extension());
        let name = name.to_string_lossy().into_owned();
        let question = move |folder| Question::FileToExport { folder, name, format };
        self.ask_for_file(Pending::FileToExport(format), papers, question);
    }

    pub fn ask_file_for_copy(&mut self, table: Table, papers: &Papers) {
        let name = suggested_name(&table);
        let question = |folder| Question::FileToSave { folder, name };
        self.ask_for_file(Pending::FileForCopy(table.into()), papers, question);
    }

    pub fn open_found(&mut self, library: PathBuf, game: EntryId, position: Option<Position>) {
        self.run(Purpose::Leave, move || errands::open_found(&library, game, position.as_ref()));
    }

    pub fn ask_file_for_selection(&mut self, selection: Selection, papers: &Papers) {
        let format = Export::Sgf;
        let name = format!("{MAGIC}.{}", format.extension());
        let question = move |folder| Question::FileToExport { folder, name, format };
        self.ask_for_file(Pending::FileForSelection(selection), papers, question);
    }

    pub fn ask_program_to_add(&mut self) {
        self.ask(Pending::ProgramToAdd, Question::ProgramToAdd);
    }

    pub fn quit(&mut self) {
        let flush = self.autosave.as_ref().map(Autosave::flush);
        self.run(Purpose::Leave, || Done::Flushed { is_safe: flush.is_some_and(|flush| flush()) });
    }

    pub fn answer(&mut self, answer: Answer, papers: &Papers) {
        let Some(pending) = self.pending.take() else { return };
        match (pending, answer) {
            (Pending::SaveFirst(next), Answer::Yes) => self.save(Some(next), papers),
            (Pending::SaveFirst(next), Answer::No) => {
                self.safety.set_forsaken(true);
                self.go_on_to(next);
            }
            (Pending::FileToOpen, Answer::File { path, .. }) => self.open(Some(path), papers),
            (Pending::FileToSave(next), Answer::File { path, may_replace }) => {
                self.write_as_named(Target { path, may_replace }, next, papers)
            }
            (Pending::Replace(path, next), Answer::Yes) => {
                self.write(Target { path, may_replace: true }, next, papers)
            }
            (Pending::Replace(_, next), Answer::No) => self.ask_file_to_save(next, papers),
            (Pending::ProgramToAdd, Answer::File { path, .. }) => {
                self.requests.push_back(Request::Set(Setting::AddProgram(absolute(&path))));
                self.requests.push_back(Request::Tell(Event::ProgramAdded(path)));
            }
            (Pending::WhichGame(games, path), Answer::Game(index)) if index < games.0.len() => {
                self.run(Purpose::Leave, move || errands::import_game(&games.0[index], path))
            }
            (Pending::FileToExport(format), Answer::File { path, may_replace }) => {
                self.export(format, Target { path, may_replace }, papers)
            }
            (Pending::ReplaceExport(format, path), Answer::Yes) => {
                self.export(format, Target { path, may_replace: true }, papers)
            }
            (Pending::ReplaceExport(format, _), Answer::No) => {
                self.ask_file_to_export(format, papers)
            }
            (Pending::FileForCopy(table), Answer::File { path, may_replace }) => {
                let mut target = Target { path, may_replace };
                if format_named_by(&target.path).is_none() {
                    target = target.with_extension(EXTENSION);
                }
                self.run(Purpose::Stay, || errands::save_copy(table, target))
            }
            (Pending::ReplaceWithCopy(table, path), Answer::Yes) => {
                let target = Target { path, may_replace: true };
                self.run(Purpose::Stay, || errands::save_copy(table, target))
            }
            (Pending::ReplaceWithCopy(table, _), Answer::No) => {
                self.ask_file_for_copy(*table, papers)
            }
            (Pending::FileForSelection(selection), Answer::File { path, may_replace }) => {
                let target = Target { path, may_replace }.with_extension(Export::Sgf.extension());
                self.run(Purpose::Stay, || errands::export_selection(selection, target))
            }
            (Pending::ReplaceWithSelection(selection, path), Answer::Yes) => {
                let target = Target { path, may_replace: true };
                self.run(Purpose::Stay, || errands::export_selection(selection, target))
            }
            (Pending::ReplaceWithSelection(selection, _), Answer::No) => {
                self.ask_file_for_selection(selection, papers)
            }
            _ => {}
        }
    }
}

impl Document {
    fn go_on_to(&mut self, next: Next) {
        match next {
            Next::Game(arrival) => self.requests.push_back(Request::Begin(arrival)),
            Next::File(path) => self.run(Purpose::Leave, move || errands::read_file(&path)),
            Next::LeftGame(folder) => self.run(Purpose::Leave, || errands::resume(folder)),
            Next::Quit => self.requests.push_back(Request::Close),
        }
    }

    fn finish(&mut self, slip: Slip, done: Done, papers: &Papers) {
        match done {
            Done::Read(arrival) => self.arrive(arrival),
            Done::Resumed(slot, _) if self.safety.would_lose_work() => {
                self.leave_for(Next::LeftGame(slot.into_folder()))
            }
            Done::Resumed(slot, arrival) => {
                if let Some(autosave) = &self.autosave {
                    autosave.move_to(slot);
                }
                self.go_on_to(Next::Game(arrival));
            }
            Done::Saved(source, next) => {
                let path = source.path().to_owned();
                self.safety.note_saved(source, slip.edits);
                self.requests.push_back(Request::Set(Setting::Remember(path.clone())));
                self.requests.push_back(Request::Autosave);
                self.requests.push_back(Request::Tell(Event::Saved(path)));
                if let Some(next) = next {
                    self.leave_for(next);
                }
            }
            // An autosaved game is there at the next start, so there is nothing to ask.
            Done::Flushed { is_safe: true } => self.go_on_to(Next::Quit),
            Done::Flushed { is_safe: false } => self.leave_for(Next::Quit),
            Done::Asks(pending, question) => self.ask(pending, question),
            Done::ToldByLibrary(first, event) => {
                self.requests.extend(first.map(Request::Tell));
                self.requests.push_back(Request::TellLibrary(event));
            }
            Done::Nothing => {}
            Done::Told(event) => {
                if let Event::Problem(Problem::Load { path, error: LoadError::Missing }) = &event
                    && papers.settings.recent().any(|recent| recent == path)
                {
                    self.requests.push_back(Request::Set(Setting::Forget(path.clone())));
                }
                self.requests.push_back(Request::Tell(event));
            }
        }
        // Consent to lose the game was for this errand alone.
        if !self.is_on_errand() {
            self.safety.set_forsaken(false);
        }
    }

    fn arrive(&mut self, arrival: Box<Arrival>) {
        match &arrival.kept.origin.source {
            Some(source) if self.safety.would_lose_work() => {
                self.leave_for(Next::File(source.path().to_owned()));
                self.desk.discard(arrival);
            }
            _ => self.leave_for(Next::Game(arrival)),
        }
    }

    /// A name such as `x.sgf` gives that format. It may leave things out, so the game stays open
    /// and unsaved.
    fn write_as_named(&mut self, target: Target, next: Option<Next>, papers: &Papers) {
        match format_named_by(&target.path) {
            Some(format) => self.export(format, target, papers),
            None => self.write(target.with_extension(EXTENSION), next, papers),
        }
    }

    fn write(&mut self, target: Target, next: Option<Next>, papers: &Papers) {
        let table = papers.game.clone();
        self.run(purpose_of(&next), move || errands::save_as(&table, target, next));
    }

    fn export(&mut self, format: Export, target: Target, papers: &Papers) {
        let table = papers.for_export();
        let target = target.with_extension(format.extension());
        self.run(Purpose::Stay, move || errands::export(&table, format, target));
    }

    fn file_name(&self, papers: &Papers) -> String {
        match self.safety.path().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => suggested_name(papers.game),
        }
    }

    fn ask_file_to_save(&mut self, next: Option<Next>, papers: &Papers) {
        let name = self.file_name(papers);
        self.ask_for_file(Pending::FileToSave(next), papers, |folder| Question::FileToSave {
            folder,
            name,
        });
    }

    /// Looks for the folder to begin in, and then asks.
    fn ask_for_file(
        &mut self,
        pending: Pending,
        papers: &Papers,
        question: impl FnOnce(Option<PathBuf>) -> Question + Send + 'static,
    ) {
        let known: Vec<_> = self
            .safety
            .path()
            .into_iter()
            .chain(papers.settings.recent())
            .map(Path::to_owned)
            .collect();
        self.run(Purpose::Leave, move || {
            Done::Asks(pending, question(errands::usual_folder(&known)))
        });
    }

    fn ask(&mut self, pending: Pending, question: Question) {
        self.pending = Some(pending);
        self.requests.push_back(Request::Ask(question));
    }

    fn run(&mut self, purpose: Purpose, errand: impl FnOnce() -> Done + Send + 'static) {
        self.desk.run(Slip { purpose, edits: self.safety.edits() }, errand);
    }
}

fn purpose_of(next: &Option<Next>) -> Purpose {
    if next.is_some() { Purpose::Leave } else { Purpose::Stay }
}
