use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use bondesjakk_core::Position;
use bondesjakk_formats::Export;
use game_record::WalkProgress;
use library::EntryId;
use save_file::{EXTENSION, LoadError, MAGIC, format_named_by};
use settings::{Folders, Setting, Settings};
use store_worker::Unstored;
use table::Table;

use super::disk_tasks;
use super::names::{Target, absolute, printout_name, suggested_name};
use super::rework::Rework;
use super::steps::{DiskResult, FileAction, Next, Pending, Subject, Writing};
use super::task::DiskTask;
use crate::books::has_book_name;
use crate::event::{Event, Problem};
use crate::job::{Wake, drop_on_a_thread};
use crate::loaded_game::{LoadedGame, OpenedFor};
use crate::long_task::{LongTask, LongTaskKind};
use crate::question::{Answer, Question};
use crate::session::{ModeKind, Session};

/// What the files read from the other parts.
pub struct FileContext<'a> {
    pub session: &'a Session,
    pub settings: &'a Settings,
    /// Whether leaving the open game would lose work, which it does only where there is no store.
    pub would_lose_work: bool,
}

/// One task on the disk and one question at a time.
pub struct Files {
    wake: Wake,
    task: Option<DiskTask>,
    pending: Option<Pending>,
    /// Whether the user has agreed to lose the open game for the file that is being read.
    has_consent: bool,
    /// The file that the open game was read from, in any format.
    source: Option<PathBuf>,
    actions: VecDeque<FileAction>,
}

/// The state of the task and the question.
impl Files {
    pub fn new(wake: Wake) -> Self {
        Self {
            wake,
            task: None,
            pending: None,
            has_consent: false,
            source: None,
            actions: VecDeque::new(),
        }
    }

    pub fn note_source(&mut self, source: Option<PathBuf>) {
        self.source = source;
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Whether play must wait: for an answer, or for the game that takes its place.
    pub fn holds_play(&self) -> bool {
        self.pending.is_some() || self.task.as_ref().is_some_and(|task| task.holds_play)
    }

    pub fn long_task(&self) -> Option<LongTask> {
        self.task.as_ref()?.as_long_task()
    }

    /// Whether a copy of the open game is being worked on, so that the game must stay as it is.
    pub fn is_reworking(&self) -> bool {
        self.long_task().is_some_and(|task| task.kind != LongTaskKind::Opening)
    }

    pub fn cancel_long_task(&mut self) {
        if self.long_task().is_some_and(|task| task.part.is_some()) {
            (self.task, self.has_consent) = (None, false);
        }
    }

    /// The question was about a game that has gone.
    pub fn drop_question(&mut self) {
        self.pending = None;
    }

    /// Finishes the task if it is back, and gives the next thing for the controller to do.
    pub fn next_action(&mut self, context: &FileContext) -> Option<FileAction> {
        while self.actions.is_empty()
            && let Some(result) = self.task.as_ref()?.job.next()
        {
            self.task = None;
            let has_consent = std::mem::take(&mut self.has_consent);
            if let Ok(result) = result {
                let would_lose_work = context.would_lose_work && !has_consent;
                self.finish(result, &FileContext { would_lose_work, ..*context });
            }
        }
        self.actions.pop_front()
    }
}

/// What the user asks for.
impl Files {
    /// Asks first if that would lose work.
    pub fn leave_for(&mut self, next: Next, context: &FileContext) {
        if context.would_lose_work {
            self.ask(Pending::SaveFirst(next), Question::SaveFirst);
        } else {
            self.go_on_to(next);
        }
    }

    pub fn quit(&mut self, unstored: Unstored, context: &FileContext) {
        let would_lose_work = context.would_lose_work
            || (unstored.has_open_game && context.session.facts().is_unsaved);
        self.leave_for(Next::Quit(unstored.others), &FileContext { would_lose_work, ..*context });
    }

    pub fn open(&mut self, path: Option<PathBuf>, context: &FileContext) {
        if path.as_deref().is_some_and(has_book_name) {
            return self.add_book(path, context);
        }
        match path {
            // Nobody should be asked to give up a game for a file that will not open.
            Some(path) => self.run_opening(move |progress| disk_tasks::read_file(&path, progress)),
            None => self.ask_for_file(Pending::FileToOpen, context, |folder| {
                Question::FileToOpen { folder }
            }),
        }
    }

    pub fn merge(&mut self, path: Option<PathBuf>, context: &FileContext) {
        match path {
            Some(path) => self.rework(Rework::MergeFile(absolute(&path)), context),
            None => self.ask_for_file(Pending::FileToMerge, context, |folder| {
                Question::FileToMerge { folder }
            }),
        }
    }

    pub fn rework(&mut self, rework: Rework, context: &FileContext) {
        let (table, state) = (context.session.game().clone(), context.session.save_state());
        self.task = Some(DiskTask::start_long(&self.wake, rework.kind(), move |progress| {
            rework.carry_out(table, state, progress)
        }));
    }

    pub fn open_found(&mut self, folders: Folders, game: EntryId, position: Option<Position>) {
        self.run(true, move || disk_tasks::open_found(&folders, game, position.as_ref()));
    }

    pub fn open_found_for_review(&mut self, folders: Folders, game: EntryId) {
        self.run(true, move || match disk_tasks::open_found(&folders, game, None) {
            DiskResult::Read(game) => {
                DiskResult::Read(LoadedGame { purpose: OpenedFor::Review, ..*game }.into())
            }
            other => other,
        });
    }

    pub fn paste(&mut self, text: String, context: &FileContext) {
        let usual = context.session.game().game().setup().unwrap_or_default();
        self.run(true, move || disk_tasks::read_pasted(&text, usual));
    }

    pub fn copy(&mut self, format: Export, context: &FileContext) {
        let table = context.session.shown_with_grades();
        self.run(false, move || disk_tasks::copy(&table, format));
    }

    /// To the open game's file, if it is the subject and has one.
    pub fn save(&mut self, subject: Subject, next: Option<Next>, context: &FileContext) {
        let writing = Writing { subject, format: None, next };
        let (Subject::OpenGame, Some(file)) =
            (&writing.subject, context.session.facts().file.clone())
        else {
            return self.ask_file_to_write(writing, context);
        };
        let (table, state) = (context.session.game().clone(), context.session.save_state());
        self.run(writing.next.is_some(), move || {
            let path = file.path().to_owned();
            if file.is_intact() == Some(false) {
                return DiskResult::Asks(
                    Pending::Replace(writing, path.clone()),
                    Question::ReplaceChanged(path),
                );
            }
            disk_tasks::save(&table, path, Some(state), writing.next)
        });
    }

    pub fn save_as(&mut self, subject: Subject, path: Option<PathBuf>, context: &FileContext) {
        let writing = Writing { subject, format: None, next: None };
        match path {
            Some(path) => self.write(writing, Target { path, may_replace: false }, context),
            None => self.ask_file_to_write(writing, context),
        }
    }

    pub fn export(&mut self, subject: Subject, format: Export, context: &FileContext) {
        self.ask_file_to_write(Writing { subject, format: Some(format), next: None }, context);
    }

    pub fn add_book(&mut self, path: Option<PathBuf>, context: &FileContext) {
        match path {
            Some(path) => self.run(false, move || disk_tasks::read_book(&path)),
            None => self
                .ask_for_file(Pending::BookToAdd, context, |folder| Question::BookToAdd { folder }),
        }
    }

    pub fn ask_program_to_add(&mut self) {
        self.ask(Pending::ProgramToAdd, Question::ProgramToAdd);
    }

    pub fn answer(&mut self, answer: Answer, context: &FileContext) {
        let Some(pending) = self.pending.take() else { return };
        match (pending, answer) {
            (Pending::SaveFirst(next), Answer::Yes) => {
                self.save(Subject::OpenGame, Some(next), context)
            }
            (Pending::SaveFirst(next), Answer::No) => {
                self.has_consent = matches!(next, Next::File(_));
                self.go_on_to(next);
            }
            (Pending::SaveUnstored(table, others), Answer::Yes) => {
                self.save(Subject::Copy(table), Some(Next::Quit(others)), context)
            }
            (Pending::SaveUnstored(_, others), Answer::No) => self.go_on_to(Next::Quit(others)),
            (Pending::FileToOpen, Answer::File { path, .. }) => self.open(Some(path), context),
            (Pending::FileToMerge, Answer::File { path, .. }) => self.merge(Some(path), context),
            (Pending::FileToWrite(writing), Answer::File { path, may_replace }) => {
                self.write(writing, Target { path, may_replace }, context)
            }
            (Pending::Replace(writing, path), Answer::Yes) => {
                self.write(writing, Target { path, may_replace: true }, context)
            }
            (Pending::Replace(writing, _), Answer::No) => self.ask_file_to_write(writing, context),
            (Pending::BookToAdd, Answer::File { path, .. }) => self.add_book(Some(path), context),
            (Pending::ProgramToAdd, Answer::File { path, .. }) => {
                self.actions.push_back(FileAction::Set(Setting::AddProgram(absolute(&path))));
                if context.session.mode().kind() == ModeKind::Study {
                    let chosen = Setting::AnalysisProgram(Some(absolute(&path)));
                    self.actions.push_back(FileAction::Set(chosen));
                }
                self.actions.push_back(FileAction::Tell(Event::ProgramAdded(path)));
            }
            (Pending::WhichGame(games, path), Answer::Game(index))
                if index < games.0.games.len() =>
            {
                self.run_opening(move |progress| {
                    disk_tasks::import_game(&games.0.games[index], path, progress)
                })
            }
            (Pending::WhichEncoding(table, path), Answer::Encoding(encoding)) => {
                self.run(false, move || disk_tasks::export_library(*table, encoding, path))
            }
            // Cancel, or an answer to another question.
            _ => {}
        }
    }
}

impl Files {
    fn go_on_to(&mut self, next: Next) {
        match next {
            Next::Game(game) => self.actions.push_back(FileAction::Begin(game)),
            Next::File(path) => {
                self.run_opening(move |progress| disk_tasks::read_file(&path, progress))
            }
            Next::Quit(unstored) => self.ask_about_unstored(unstored),
        }
    }

    fn ask_about_unstored(&mut self, mut unstored: Vec<Table>) {
        let Some(table) = unstored.pop() else {
            return self.actions.push_back(FileAction::Close);
        };
        let question = Question::SaveUnstored {
            players: table.players_by_side(),
            moves: table.main_line().moves,
        };
        self.ask(Pending::SaveUnstored(table.into(), unstored), question);
    }

    fn finish(&mut self, result: DiskResult, context: &FileContext) {
        match result {
            DiskResult::Read(game) => match &game.entry.facts.file {
                Some(file) if context.would_lose_work => {
                    self.leave_for(Next::File(file.path().to_owned()), context);
                    drop_on_a_thread(game);
                }
                _ => self.leave_for(Next::Game(game), context),
            },
            DiskResult::Saved(file, state, next) => {
                let path = file.path().to_owned();
                self.actions.extend(state.map(|state| FileAction::Link(file, state)));
                self.actions.push_back(FileAction::Set(Setting::Remember(path.clone())));
                self.actions.push_back(FileAction::Tell(Event::Saved(path)));
                if let Some(next) = next {
                    let has_changed_since =
                        state.is_some_and(|state| state != context.session.save_state());
                    let would_lose_work = context.would_lose_work && has_changed_since;
                    self.leave_for(next, &FileContext { would_lose_work, ..*context });
                }
            }
            DiskResult::Reworked(reworked) => self.actions.push_back(FileAction::Rework(reworked)),
            DiskResult::Asks(pending, question) => self.ask(pending, question),
            DiskResult::Book(file) => self.actions.push_back(FileAction::AddBook(file)),
            DiskResult::Tells(events) => {
                if let [Event::Problem(Problem::Load { path, error: LoadError::Missing })] =
                    &events[..]
                    && context.settings.recent().any(|recent| recent == path)
                {
                    self.actions.push_back(FileAction::Set(Setting::Forget(path.clone())));
                }
                self.actions.extend(events.into_iter().map(FileAction::Tell));
            }
        }
    }

    /// A name such as `x.sgf` gives that format. It may leave things out, so the game stays open and unsaved.
    fn write(&mut self, writing: Writing, target: Target, context: &FileContext) {
        let target = match writing.format {
            Some(format) => target.with_extension(format.extension()),
            None if format_named_by(&target.path).is_some() => target,
            None => target.with_extension(EXTENSION),
        };
        let (session, is_foreign) = (context.session, format_named_by(&target.path).is_some());
        let game = if is_foreign { session.game_with_grades() } else { session.game().clone() };
        let state = session.save_state();
        self.run(writing.next.is_some(), move || {
            let path = absolute(&target.path);
            if target.needs_consent() {
                return DiskResult::Asks(
                    Pending::Replace(writing, path.clone()),
                    Question::Replace(path),
                );
            }
            match writing.subject {
                Subject::Found(selection) => disk_tasks::export_selection(&selection, path),
                Subject::Printout(printout) => disk_tasks::print(&printout, path),
                Subject::OpenGame if is_foreign => disk_tasks::export(game, path),
                Subject::Copy(table) if is_foreign => disk_tasks::export(*table, path),
                Subject::OpenGame => disk_tasks::save(&game, path, Some(state), writing.next),
                Subject::Copy(table) => disk_tasks::save(&table, path, None, writing.next),
            }
        });
    }

    fn ask_file_to_write(&mut self, writing: Writing, context: &FileContext) {
        let name = match (&writing.subject, context.session.path().and_then(Path::file_name)) {
            (Subject::OpenGame, Some(name)) => name.to_string_lossy().into_owned(),
            (Subject::OpenGame, None) => {
                suggested_name(context.session.game(), self.source.as_deref())
            }
            (Subject::Copy(table), _) => suggested_name(table, None),
            (Subject::Found(_), _) => MAGIC.into(),
            (Subject::Printout(printout), _) => printout_name(printout, context.session.shown()),
        };
        let format = writing.format;
        self.ask_for_file(Pending::FileToWrite(writing), context, move |folder| match format {
            Some(format) => {
                let name =
                    Path::new(&name).with_extension(format.extension()).to_string_lossy().into();
                Question::FileToExport { folder, name, format }
            }
            None => Question::FileToSave { folder, name },
        });
    }

    /// Looks for the folder to begin in, and then asks.
    fn ask_for_file(
        &mut self,
        pending: Pending,
        context: &FileContext,
        question: impl FnOnce(Option<PathBuf>) -> Question + Send + 'static,
    ) {
        let known: Vec<_> = context
            .session
            .path()
            .into_iter()
            .chain(context.settings.recent())
            .map(Path::to_owned)
            .collect();
        self.run(true, move || {
            DiskResult::Asks(pending, question(disk_tasks::usual_folder(&known)))
        });
    }

    fn ask(&mut self, pending: Pending, question: Question) {
        self.pending = Some(pending);
        self.actions.push_back(FileAction::Ask(question));
    }

    fn run(&mut self, holds_play: bool, work: impl FnOnce() -> DiskResult + Send + 'static) {
        self.task = Some(DiskTask::start(&self.wake, holds_play, work));
    }

    fn run_opening(&mut self, work: impl FnOnce(&WalkProgress) -> DiskResult + Send + 'static) {
        self.task = Some(DiskTask::start_long(&self.wake, LongTaskKind::Opening, work));
    }
}
