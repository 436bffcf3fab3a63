//! The parts, and what passes between them.

use table::Act;

use super::papers::papers;
use super::people::People;
use crate::PlayCommand;
use crate::archive::Archive;
use crate::command::{Command, FileCommand, GoCommand, ModeCommand, StudyCommand};
use crate::document::{Arrival, ComesFor, Document, Done, Next, Request, read_file};
use crate::event::{Event, OnlineEvent, Problem};
use crate::household::Household;
use crate::intent::Intent;
use crate::job::Wake;
use crate::online::Online;
use crate::options::Options;
use crate::preferences::Preferences;
use crate::progress::{Achievement, Learning};
use crate::refusal::Refusal;
use crate::session::{Change, News, Session, User};
use crate::settings::{Amendment, Setting, Settings};
use crate::standing::Standing;
use crate::storage::{Autosave, Folders, Kept, SettingsFile, Slot, start_writer};
use crate::ui::Ui;

pub struct Parts {
    pub session: Session,
    pub document: Document,
    pub preferences: Preferences,
    pub household: Household,
    pub archive: Archive,
    pub online: Online,
    /// Overrides the settings.
    pub fixed_reach: Option<network::Reach>,
    /// Whether finished games go to the library.
    keeps_games: bool,
    /// Changes whenever the table that is shown does.
    pub revision: u64,
}

impl Parts {
    pub fn start(options: &Options, wake: &Wake, ui: &mut dyn Ui) -> Self {
        let folders = options.folders.clone();
        let mut settings_file = folders.as_ref().map(SettingsFile::new);
        let settings = settings_file.as_mut().map_or(Some(Settings::default()), SettingsFile::read);
        let mut parts = Self {
            session: Session::new(options, wake.clone()),
            document: Document::new(wake.clone()),
            preferences: Preferences::new(settings),
            household: Household::default(),
            archive: Archive::default(),
            online: Online::new(
                folders.as_ref().map(Folders::network),
                options.network.clone(),
                wake.clone(),
            ),
            fixed_reach: options.reach.clone(),
            keeps_games: false,
            revision: 0,
        };
        let read = options.file.as_deref().map(read_file);
        let has_game = matches!(read, Some(Done::Read(_) | Done::Asks(..)));
        if let (Some(folders), Some(settings_file)) = (folders, settings_file) {
            if let Some(log) = folders.take_crash_log() {
                parts.tell(Event::Problem(Problem::Crashed(log)), ui);
            }
            if let Some(person) = parts.preferences.settings().person() {
                parts.household.choose(Some(person));
                parts.household.open(folders.library(), wake.clone());
                parts.people(ui).show_progress();
            }
            let left = if has_game { None } else { parts.take_up_left_game(&folders, ui) };
            let slot = left.unwrap_or_else(|| Slot::fresh(&folders));
            let (autosave, settings) = start_writer(folders, slot, settings_file, wake.clone());
            parts.document.connect(Autosave::new(autosave));
            parts.preferences.connect(settings);
        }
        parts.in_room(ui, Online::follow);
        parts.tell(Event::Started, ui);
        if let Some(done) = read {
            parts.document.take_over(done);
            parts.settle(ui);
        }
        parts
    }

    pub fn keep_games(&mut self, folders: &Folders, wake: Wake, ui: &mut dyn Ui) {
        self.archive.connect(folders.library(), wake.clone());
        self.household.open(folders.library(), wake);
        self.keeps_games = true;
        self.pay_library(ui);
    }

    /// A kill or a fault may have come between a game's end and its keeping.
    fn pay_library(&mut self, ui: &mut dyn Ui) {
        if self.keeps_games && self.document.safety().is_owed_to_library() {
            self.people(ui).keep_game();
        }
    }

    fn take_up_left_game(&mut self, folders: &Folders, ui: &mut dyn Ui) -> Option<Slot> {
        let slot = Slot::unclaimed(folders).next()?;
        match slot.read() {
            Ok(kept) => {
                self.put_on_table(kept);
                self.session.take_news();
                Some(slot)
            }
            // The slot is left alone: a newer version may have written it.
            Err(error) => {
                self.tell(Event::Problem(Problem::Load { path: slot.game_path(), error }), ui);
                None
            }
        }
    }

    pub fn carry_out(&mut self, command: Command, ui: &mut dyn Ui) {
        match self.dispatch(command, ui) {
            Ok(()) | Err(Refusal::Pointless) => {}
            Err(refusal) => self.tell(Event::Refused(refusal), ui),
        }
        self.settle(ui);
    }

    fn dispatch(&mut self, command: Command, ui: &mut dyn Ui) -> Result<(), Refusal> {
        if let Some(proposal) = self.proposal_in(&command) {
            return self.propose(proposal, ui);
        }
        match command {
            Command::Play(command) => self.play_command(command)?,
            Command::Go(command) => self.go_command(command)?,
            Command::Study(command) => self.study_command(command)?,
            Command::Mode(command) => self.mode_command(command)?,
            Command::File(command) => self.file_command(command)?,
            Command::Library(command) => self.people(ui).carry_out(command)?,
            Command::Online(command) => self.network_command(command, ui)?,
            Command::Set(setting) => self.set(setting, ui),
            Command::Answer(answer) => {
                self.document.answer(answer, &papers(&self.session, &self.preferences))
            }
            Command::Quit => {
                // A running clock has changed since the last autosave.
                if self.session.game().time_control().is_some() {
                    self.autosave(Change::Kept);
                }
                self.document.quit();
            }
        }
        Ok(())
    }

    fn play_command(&mut self, command: PlayCommand) -> Result<(), Refusal> {
        let session = &mut self.session;
        match command {
            PlayCommand::New(table) => self.document.leave_for(Next::Game(Arrival::fresh(*table))),
            PlayCommand::Rematch => {
                self.document.leave_for(Next::Game(Arrival::fresh(session.rematch()?)))
            }
            PlayCommand::Place(cell) => User(session).choose_square(cell)?,
            PlayCommand::Step(played) => User(session).make(&played.into())?,
            PlayCommand::Race(moves) => User(session).make(&Act::Swamp(moves))?,
            PlayCommand::Type(text) => User(session).type_moves(&text)?,
            PlayCommand::Resign => User(session).resign()?,
            PlayCommand::Draw => User(session).offer_or_accept_draw()?,
            PlayCommand::Hint => session.ask_hint()?,
            PlayCommand::MoveNow => session.move_now()?,
            PlayCommand::Pause => session.pause()?,
            PlayCommand::Seat(players) => session.seat(players)?,
            PlayCommand::SwapSides => {
                let mut players = session.game().players().to_vec();
                players.rotate_left(1);
                session.seat(players)?;
            }
        }
        Ok(())
    }

    fn go_command(&mut self, command: GoCommand) -> Result<(), Refusal> {
        let mut user = User(&mut self.session);
        match command {
            GoCommand::Undo => user.undo(),
            GoCommand::Redo => user.redo(),
            GoCommand::ToStep(step) => user.go_to_step(step),
            GoCommand::ToMove(moves) => user.go_to_move(moves),
            GoCommand::ToNode(id) => user.go_to_node(id),
            GoCommand::ToReviewed(moves) => {
                self.session.permits(Intent::Study)?;
                self.session.go_to_reviewed(moves)
            }
        }
    }

    fn file_command(&mut self, command: FileCommand) -> Result<(), Refusal> {
        if matches!(command, FileCommand::Save | FileCommand::SaveAs(_)) {
            self.session.permits(Intent::Save)?;
        }
        let papers = &papers(&self.session, &self.preferences);
        let document = &mut self.document;
        match command {
            FileCommand::Resume(folder) => document.leave_for(Next::LeftGame(folder)),
            FileCommand::Open(path) => document.open(path, papers),
            FileCommand::Paste(text) => document.paste(text, papers),
            FileCommand::Save => document.save(None, papers),
            FileCommand::SaveAs(path) => document.save_as(path, papers),
            FileCommand::Export(format) => document.ask_file_to_export(format, papers),
            FileCommand::Copy(format) => document.copy(format, papers),
            FileCommand::AddProgram => document.ask_program_to_add(),
        }
        Ok(())
    }

    fn study_command(&mut self, command: StudyCommand) -> Result<(), Refusal> {
        let session = &mut self.session;
        if !Intent::Study.exists_in(session.shown().kind()) {
            return Err(Refusal::WrongGame(Intent::Study));
        }
        match command {
            StudyCommand::Begin => session.begin_study(),
            StudyCommand::End => session.end_study(),
            StudyCommand::Review => session.review(),
            StudyCommand::Analyse(on) => session.analyse(on),
            StudyCommand::TryAgain => User(session).try_again(),
            StudyCommand::Promote => session.promote(),
            StudyCommand::DeleteLine => session.delete(),
            StudyCommand::Comment(text) => session.comment(text),
            StudyCommand::Solve(on) => session.solve(on),
            StudyCommand::LeaveOut(cell) => session.leave_out(cell, true),
            StudyCommand::LetIn(cell) => session.leave_out(cell, false),
            StudyCommand::Label(cell, text) => session.label(cell, &text),
            StudyCommand::Describe { names, details } => session.describe(&names, details),
            StudyCommand::SetRule(rule) => session.set_rule(rule),
            StudyCommand::Turn(turn) => session.turn(turn),
        }
    }

    fn mode_command(&mut self, command: ModeCommand) -> Result<(), Refusal> {
        let session = &mut self.session;
        match command {
            ModeCommand::BackToGame => session.back_to_game(),
            ModeCommand::Practise(task) => session.begin_task(*task),
            ModeCommand::Edit => session.begin_editing(),
            ModeCommand::Pen(pen) => session.edit(|editor| {
                editor.set_pen(pen);
                Ok(())
            }),
            ModeCommand::FirstToMove(first) => {
                session.edit(|editor| editor.set_first_to_move(first))
            }
            ModeCommand::ClearBoard => session.edit(|editor| editor.clear()),
            ModeCommand::Explore => session.begin_exploring(),
            ModeCommand::ExploreOpening(opening) => session.explore_opening(opening),
            ModeCommand::StudyExplored => {
                if let Some(table) = session.study_explored()? {
                    self.document.leave_for(Next::Game(Arrival::found(table)));
                }
                Ok(())
            }
            ModeCommand::Guess(side) => session.begin_guessing(side),
            ModeCommand::PlayFromHere => {
                self.document.leave_for(Next::Game(Arrival::fresh(session.edited_game()?)));
                Ok(())
            }
        }
    }

    /// Passes on what the autosave and the other windows have to say.
    pub fn poll_storage(&mut self, ui: &mut dyn Ui) {
        while let Some(problem) = self.document.autosave().and_then(Autosave::problem) {
            self.tell(Event::Problem(problem), ui);
        }
        self.poll_preferences(ui);
        self.people(ui).poll();
    }

    fn poll_preferences(&mut self, ui: &mut dyn Ui) {
        while let Some(event) = self.preferences.poll() {
            self.tell(event, ui);
        }
    }

    /// Passes on what each part has left for the others and for the view, until all are at rest.
    pub fn settle(&mut self, ui: &mut dyn Ui) {
        loop {
            // The others hear of a move before the view does, which may be slow.
            self.in_room(ui, Online::follow);
            self.pass_on_news(ui);
            match self.document.next_request(&papers(&self.session, &self.preferences)) {
                Some(Request::Tell(event)) => self.tell(event, ui),
                Some(Request::TellLibrary(event)) => {
                    ui.tell(Event::Library(event), self.session.shown())
                }
                Some(Request::Ask(question)) => ui.ask(question),
                Some(Request::Set(setting)) => self.set(setting, ui),
                Some(Request::Begin(arrival)) => self.begin(*arrival, ui),
                Some(Request::Autosave) => self.autosave(Change::Kept),
                Some(Request::Close) => {
                    self.session.close();
                    self.tell(Event::Quit, ui);
                }
                None => return,
            }
        }
    }

    fn pass_on_news(&mut self, ui: &mut dyn Ui) {
        if self.preferences.settings().threats && self.session.game().game().has_moves() {
            self.session.note_help();
        }
        let news = self.session.take_news();
        let changes = || {
            news.iter().filter_map(|news| {
                if let News::Changed(change) = news { Some(*change) } else { None }
            })
        };
        let is_work = changes().any(Change::is_work);
        if is_work {
            self.document.note_edit();
        }
        let has_finished = news.iter().any(|news| matches!(news, News::Finished));
        if self.keeps_games && has_finished {
            self.document.note_finished();
        }
        if self.keeps_games
            && (has_finished || (is_work && self.document.safety().lives_in_library()))
        {
            self.people(ui).keep_game();
        }
        // The autosave comes first, since a view may panic on what it hears.
        if let Some(change) = changes().max() {
            self.autosave(change);
        }
        for news in news {
            match news {
                News::Plain(event) => self.tell(event, ui),
                News::Learnt(learning) => self.learn(learning, ui),
                News::Changed(_) | News::Finished => {}
            }
        }
    }

    fn begin(&mut self, arrival: Arrival, ui: &mut dyn Ui) {
        let Arrival { kept, path, losses, purpose, venture } = arrival;
        let is_put_aside = self.online.put_aside();
        self.session.set_remote(None);
        self.put_on_table(kept);
        if let Some(venture) = venture {
            self.online.begin(venture, self.reach());
        }
        self.pay_library(ui);
        if purpose != ComesFor::Play
            && self.session.begin_study().is_ok()
            && purpose == ComesFor::Review
        {
            let _ = self.session.review();
        }
        if let Some(path) = path {
            self.set(Setting::Remember(path), ui);
        }
        self.autosave(Change::Kept);
        self.pass_on_news(ui);
        if is_put_aside {
            ui.tell(Event::Online(OnlineEvent::PutAside), self.session.shown());
        }
        if let Some(losses) = losses {
            self.tell(Event::Imported(losses), ui);
        }
    }

    fn put_on_table(&mut self, Kept { table, origin, edited }: Kept) {
        let standing = origin.standing.unwrap_or_else(|| Standing::on_arrival(&table));
        let old = self.session.begin(table, standing, edited.as_ref());
        self.document.begin(origin, old);
        if let Some(table) = self.document.safety().network_table() {
            self.online.recall(table);
        }
    }

    fn autosave(&mut self, change: Change) {
        self.revision += 1;
        let origin = self.document.safety().origin(self.session.standing());
        let Some(autosave) = self.document.autosave_mut().filter(|_| change != Change::Passing)
        else {
            return;
        };
        let edited = self.session.mode().editor().map(|editor| editor.table().clone());
        let kept = Kept { table: self.session.game().clone(), origin, edited };
        if let Change::Moved { .. } = change {
            autosave.store_move(kept);
        } else {
            autosave.store(kept);
        }
    }

    fn learn(&mut self, learning: Learning, ui: &mut dyn Ui) {
        if !matches!(learning, Learning::Achieved(Achievement::Played { .. })) {
            return self.people(ui).learn(learning);
        }
        self.people(ui).count_result(learning);
    }

    fn people<'a>(&'a mut self, ui: &'a mut dyn Ui) -> People<'a> {
        People {
            household: &mut self.household,
            archive: &mut self.archive,
            session: &mut self.session,
            document: &mut self.document,
            preferences: &mut self.preferences,
            ui,
        }
    }

    pub fn flush(&self) -> bool {
        self.document.autosave().is_some_and(|autosave| autosave.flush()())
    }

    fn set(&mut self, setting: Setting, ui: &mut dyn Ui) {
        if let Setting::Achieved(achievement) = setting {
            return self.people(ui).learn(Learning::Achieved(achievement));
        }
        self.preferences.amend(Amendment::Setting(setting));
        self.tell(Event::SettingsChanged, ui);
    }

    fn tell(&self, event: Event, ui: &mut dyn Ui) {
        ui.tell(event, self.session.shown());
    }
}
