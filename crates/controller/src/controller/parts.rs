//! The parts, and what passes between them.

use std::sync::Arc;

use settings::{Amendment, Folders, Setting, Settings, SettingsFile};
use store::{AgreedTable, Friend, GameSummary, News};
use store_worker::{GamePage, GameWrite, StoreLink, StoreTask};

use crate::archive::Archive;
use crate::batch_review::BatchReview;
use crate::books::{Books, SolutionSearch};
use crate::event::{Event, OnlineEvent};
use crate::files::{FileAction, FileContext, Files, Next, Rework};
use crate::job::Wake;
use crate::loaded_game::{LoadedGame, OpenedFor};
use crate::online::{Attendance, Online, Switchboard};
use crate::options::Options;
use crate::paper::SheetSelection;
use crate::preferences::Preferences;
use crate::profiles::Profiles;
use crate::session::Session;
use crate::ui::Ui;

pub struct Parts {
    pub session: Session,
    pub files: Files,
    pub preferences: Preferences,
    pub profiles: Profiles,
    pub lists: Lists,
    pub worksheet: SheetSelection,
    pub books: Books,
    pub solutions: Option<SolutionSearch>,
    pub wake: Wake,
    pub archive: Archive,
    pub batch_review: Option<BatchReview>,
    /// Comes before the store, which its last messages wait for.
    pub online: Online,
    pub store: StoreLink,
    /// Overrides the settings.
    pub fixed_reach: Option<network::Reach>,
}

/// What a view has asked the store to list.
#[derive(Default)]
pub struct Lists {
    pub has_games: bool,
    pub page: Option<GamePage>,
    pub friends: Vec<Friend>,
    pub shared_games: Vec<GameSummary>,
    /// These are read whether or not a view has asked.
    pub agreed_tables: Vec<AgreedTable>,
}

impl Parts {
    pub fn start(options: &Options, wake: &Wake) -> Self {
        let folders = options.folders.as_ref();
        let mut settings_file = folders.map(SettingsFile::new);
        let preferences = Preferences::new(
            settings_file.as_mut().map_or(Some(Settings::default()), SettingsFile::read),
        );
        let store = StoreLink::start(folders, settings_file, wake.clone());
        let (person, switchboard) =
            (preferences.settings().person(), Switchboard::new(options.network.clone()));
        let mut parts =
            Self::new(options, preferences, store, switchboard, Attendance::AtTheBoard, wake);
        parts.profiles.choose(person);
        parts
    }

    pub fn new(
        options: &Options,
        preferences: Preferences,
        store: StoreLink,
        switchboard: Arc<Switchboard>,
        attendance: Attendance,
        wake: &Wake,
    ) -> Self {
        let folders = options.folders.as_ref();
        let reach = options.reach.clone().unwrap_or_else(|| preferences.settings().reach());
        Self {
            session: Session::new(options, wake.clone()),
            files: Files::new(wake.clone()),
            preferences,
            profiles: Profiles::default(),
            lists: Lists::default(),
            worksheet: SheetSelection::new(wake.clone()),
            books: Books::default(),
            solutions: None,
            wake: wake.clone(),
            archive: Archive::new(folders.cloned(), wake.clone()),
            batch_review: None,
            online: Online::new(
                folders.map(Folders::for_store),
                store.receipts().clone(),
                switchboard,
                attendance,
                reach,
                wake.clone(),
            ),
            store,
            fixed_reach: options.reach.clone(),
        }
    }

    /// Passes on what each part has left for the others and for the view, until all are at rest.
    pub fn settle(&mut self, ui: &mut dyn Ui) {
        loop {
            self.pass_on_changes(ui);
            if let Some(change) = self.session.take_slow_change() {
                self.with_files(|files, context| files.rework(Rework::Change(change), context));
            }
            match self.with_files(Files::next_action) {
                Some(FileAction::Tell(event)) => self.tell(event, ui),
                Some(FileAction::Ask(question)) => ui.ask(question),
                Some(FileAction::AddBook(file)) => self.add_book(file),
                Some(FileAction::Set(setting)) => self.set(setting, ui),
                Some(FileAction::Link(file, state)) => self.session.link_to_file(file, state),
                Some(FileAction::Begin(game)) => self.begin(*game, ui),
                Some(FileAction::Rework(reworked)) => {
                    if let Err(refusal) = self.session.finish_rework(*reworked) {
                        self.tell(Event::Refused(refusal), ui);
                    }
                }
                Some(FileAction::Close) => {
                    self.session.close();
                    self.tell(Event::Quit, ui);
                }
                None => return,
            }
        }
    }

    /// The store and the other computers hear of a move before the view does, which may be slow or panic.
    fn pass_on_changes(&mut self, ui: &mut dyn Ui) {
        if self.preferences.settings().threats && self.session.game().game().has_moves() {
            self.session.note_help();
        }
        self.online.set_reach(self.reach());
        self.in_room(ui, Online::follow);
        if self.online.is_at_the_board() && self.session.take_news() == Some(News::Chat) {
            self.session.tell(Event::Online(OnlineEvent::UnreadChat));
        }
        self.send_writes();
        self.online.deliver();
        for event in self.session.take_events() {
            self.tell(event, ui);
        }
        for task in self.session.take_review_tasks() {
            self.store.send(StoreTask::Review(task));
        }
        for learning in self.session.take_learnt() {
            self.profiles.learn(learning.clone());
            self.store.send(StoreTask::Learn(self.profiles.chosen_id(), learning));
        }
    }

    pub fn send_writes(&mut self) {
        for mut write in self.session.take_writes() {
            if let GameWrite::Update(update) | GameWrite::Arrange(_, update) = &mut write {
                update.keeper = self.profiles.chosen_id();
            }
            self.store.send(StoreTask::Game(write));
        }
    }

    /// Sends a task, after every change to the table that the store has not got yet.
    pub fn send_to_store(&mut self, task: StoreTask) {
        self.send_writes();
        self.store.send(task);
    }

    /// Asks first only if there is no store to keep the open game.
    pub fn leave_for(&mut self, game: Box<LoadedGame>) {
        self.with_files(|files, context| files.leave_for(Next::Game(game), context));
    }

    /// Puts a game on the table.
    pub fn begin(
        &mut self,
        LoadedGame { entry, path, losses, purpose }: LoadedGame,
        ui: &mut dyn Ui,
    ) {
        let is_kept = self.store.is_lasting()
            && self.session.has_work_beside_its_source()
            && !matches!(purpose, OpenedFor::PlayFromEditor);
        if self.online.is_kept_for_phones() {
            self.online.leave();
            self.session.set_shared(None);
        }
        let is_put_aside = self.online.put_aside();
        self.session.set_remote(None);
        self.files.drop_question();
        self.files.note_source(path.clone());
        self.online.recall(entry.shared.clone(), entry.chat.clone());
        if entry.facts.was_shared && entry.shared.is_none() && !entry.table.is_finished() {
            self.online.recall_closed();
        }
        if matches!(purpose, OpenedFor::PlayFromEditor) {
            self.session.begin_edited(entry)
        } else {
            self.session.begin(entry)
        }
        // The first preparation for a table waits for these.
        self.send_writes();
        self.in_room(ui, Online::follow);
        // A game that cannot be studied, as one on the network, is simply open.
        match purpose {
            OpenedFor::Play | OpenedFor::PlayFromEditor => {}
            OpenedFor::PlayOnline(request) => self.online.begin(*request),
            OpenedFor::Study(step) => _ = self.session.begin_study_at(step),
            OpenedFor::StudyAgain(position) => {
                _ = self.session.begin_study().and_then(|()| self.session.go_to_node(position))
            }
            OpenedFor::Review => self.session.review_main_line(),
        }
        if let Some(path) = path {
            self.set(Setting::Remember(path), ui);
        }
        self.pass_on_changes(ui);
        if is_kept {
            self.tell(Event::KeptInMyGames, ui);
        }
        if is_put_aside {
            self.tell(Event::Online(OnlineEvent::PutAside), ui);
        }
        if let Some(losses) = losses {
            self.tell(Event::Imported(losses), ui);
        }
    }

    pub fn with_files<T>(&mut self, work: impl FnOnce(&mut Files, &FileContext) -> T) -> T {
        let would_lose_work = !self.store.is_lasting()
            && self.session.facts().is_unsaved
            && !self.online.can_resume();
        work(
            &mut self.files,
            &FileContext {
                session: &self.session,
                settings: self.preferences.settings(),
                would_lose_work,
            },
        )
    }

    pub fn set(&mut self, setting: Setting, ui: &mut dyn Ui) {
        self.preferences.amend(Amendment::Setting(setting), &mut self.store);
        self.tell(Event::SettingsChanged, ui);
    }

    pub fn tell(&self, event: Event, ui: &mut dyn Ui) {
        ui.tell(event, self.session.shown());
    }
}

impl Drop for Parts {
    /// Also when a panic unwinds, the store gets all that has happened.
    fn drop(&mut self) {
        self.session.stop_clock();
        self.send_writes();
    }
}
