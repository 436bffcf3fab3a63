use std::path::PathBuf;

use bondesjakk_core::Position;
use library::{
    Collection, CollectionId, EntryId, Error, ImportReport, Imported, Library, import_files,
};
use settings::Folders;

use super::results::{LibrarySearch, Query, Results, SheetEdit};
use super::watch::watch_collections;
use crate::job::{Finished, Job, Wake, Worker};

/// Progress is passed on in steps of this size.
const STEP: f32 = 0.005;

/// The library's games as one window knows them.
pub struct Archive {
    /// None if the window has no library.
    folders: Option<Folders>,
    wake: Wake,
    search: LibrarySearch,
    /// What the results, or the search under way, are for. None if the library has changed since.
    asked: Option<Query>,
    searching: Option<Job<Result<Results, Error>>>,
    results: Option<Result<Results, Error>>,
    is_current: bool,
    /// While the explorer is open.
    watch: Option<Job<Vec<Collection>>>,
    task: Option<CollectionTask>,
    report: Option<ImportReport>,
}

/// An import, a deletion, or a change to the score sheets.
struct CollectionTask {
    job: Job<ArchiveEvent>,
    progress: Option<f32>,
}

pub enum ArchiveEvent {
    Progress(f32),
    /// None if it was cancelled.
    Imported(Option<ImportReport>),
    Failed(Error),
}

impl Archive {
    pub fn search(&self) -> &LibrarySearch {
        &self.search
    }

    /// The latest, while the explorer is open.
    pub fn results(&self) -> Option<Result<&Results, &Error>> {
        self.results.as_ref().map(Result::as_ref)
    }

    /// Whether the results are those of the search and the position as they are now.
    pub fn is_current(&self) -> bool {
        self.is_current
    }

    /// Whether a collection is being imported or deleted.
    pub fn is_changing(&self) -> bool {
        self.task.is_some()
    }

    /// From 0 to 1, during an import.
    pub fn import_progress(&self) -> Option<f32> {
        self.task.as_ref()?.progress
    }

    /// How the latest import went.
    pub fn import_report(&self) -> Option<&ImportReport> {
        self.report.as_ref()
    }
}

impl Archive {
    pub(crate) fn new(folders: Option<Folders>, wake: Wake) -> Self {
        Self {
            folders,
            wake,
            search: LibrarySearch::default(),
            asked: None,
            searching: None,
            results: None,
            is_current: false,
            watch: None,
            task: None,
            report: None,
        }
    }

    pub(crate) fn folders(&self) -> Option<&Folders> {
        self.folders.as_ref()
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.searching.is_some()
    }

    pub(crate) fn set_search(&mut self, search: LibrarySearch) {
        self.search = search;
    }

    pub(crate) fn edit_sheets(&mut self, edit: SheetEdit) -> Result<(), Error> {
        self.start_task(None, move |library, worker| {
            let sheet = match edit {
                SheetEdit::Add(sheet) => sheet,
                SheetEdit::Delete(game) => return library.delete_sheet(game),
            };
            let report = match sheet.check() {
                Ok(checked) => {
                    let Imported { added, duplicates, annotated } = library.add_sheet(checked)?;
                    ImportReport { added, duplicates, annotated, ..ImportReport::default() }
                }
                Err(_) => ImportReport { skipped: 1, ..ImportReport::default() },
            };
            worker.send(ArchiveEvent::Imported(Some(report)));
            Ok(())
        })
    }

    /// The position that the results are about.
    pub(crate) fn position(&self) -> Option<&Position> {
        self.asked.as_ref()?.position.as_ref()
    }

    pub(crate) fn found(&self) -> Option<&[EntryId]> {
        Some(&self.results()?.ok().filter(|_| self.is_current)?.findings.games)
    }

    pub(crate) fn note_change(&mut self) {
        self.asked = None;
    }

    /// Keeps the results in step with the position in the explorer; none when that is closed. One
    /// search runs at a time, however fast the user types.
    pub(crate) fn follow(&mut self, shown: Option<&Position>) {
        let Some(shown) = shown else {
            (self.asked, self.searching, self.results, self.is_current) = (None, None, None, false);
            self.watch = None;
            return;
        };
        if let Some(folders) = &self.folders {
            self.watch.get_or_insert_with(|| watch_collections(folders.library(), &self.wake));
        }
        let position = Some(shown).filter(|_| !self.search.in_any_position);
        let is_asked = self.asked.as_ref().is_some_and(|asked| {
            asked.search == self.search && asked.position.as_ref() == position
        });
        self.is_current = is_asked && self.searching.is_none();
        if is_asked || self.searching.is_some() {
            return;
        }
        let query = Query { search: self.search.clone(), position: position.cloned() };
        self.asked = Some(query.clone());
        match self.folders.clone() {
            Some(folders) => {
                self.searching = Some(Job::start(&self.wake, move |worker| {
                    worker.send(Results::read(&folders, &query))
                }));
            }
            None => (self.results, self.is_current) = (Some(Ok(Results::default())), true),
        }
    }

    pub(crate) fn import(&mut self, paths: Vec<PathBuf>) -> Result<(), Error> {
        self.start_task(Some(0.0), move |library, worker| {
            let mut told = 0.0;
            let progress = |part| {
                if part >= told + STEP {
                    told = part;
                    worker.send(ArchiveEvent::Progress(part));
                }
            };
            worker.send(ArchiveEvent::Imported(import_files(
                library,
                &paths,
                &worker.hurry,
                progress,
            )?));
            Ok(())
        })
    }

    pub(crate) fn cancel_import(&self) {
        self.task.iter().for_each(|task| task.job.hurry());
    }

    pub(crate) fn delete(&mut self, collection: CollectionId) -> Result<(), Error> {
        self.start_task(None, move |library, _| library.delete_collection(collection))?;
        self.search.filter.collection.take_if(|chosen| *chosen == collection);
        Ok(())
    }

    fn start_task(
        &mut self,
        progress: Option<f32>,
        work: impl FnOnce(&mut Library, &Worker<ArchiveEvent>) -> Result<(), Error> + Send + 'static,
    ) -> Result<(), Error> {
        let path = self.folders.as_ref().ok_or(Error::ReadOnly)?.library();
        if self.task.is_some() {
            return Err(Error::ArchiveBusy);
        }
        let job = Job::start(&self.wake, move |worker| {
            if let Err(error) =
                Library::open(&path).and_then(|mut library| work(&mut library, worker))
            {
                worker.send(ArchiveEvent::Failed(error));
            }
        });
        (self.task, self.report) = (Some(CollectionTask { job, progress }), None);
        Ok(())
    }

    /// The next thing that a view must hear of.
    pub(crate) fn poll(&mut self) -> Option<ArchiveEvent> {
        if let Some(answer) = self.searching.as_ref().and_then(Job::next) {
            self.results = Some(answer.unwrap_or_else(|Finished| Ok(Results::default())));
            self.searching = None;
        }
        while let Some(Ok(collections)) = self.watch.as_ref().and_then(Job::next) {
            let is_known =
                matches!(&self.results, Some(Ok(shown)) if shown.collections == collections);
            if !is_known {
                self.note_change();
            }
        }
        while let Some(task) = &mut self.task {
            match task.job.next()? {
                Ok(ArchiveEvent::Progress(part)) => task.progress = Some(part),
                Ok(ArchiveEvent::Imported(report)) => {
                    self.report.clone_from(&report);
                    return Some(ArchiveEvent::Imported(report));
                }
                Ok(failure) => return Some(failure),
                Err(Finished) => (self.task, self.asked) = (None, None),
            }
        }
        None
    }
}
