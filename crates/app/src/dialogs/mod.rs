//! The dialogs, shown one at a time in the order in which they were asked for.

mod book_problems;
mod books;
mod club_setup;
mod details;
mod diagram;
mod dialog_support;
mod encoding;
mod file_browser;
mod file_request;
mod five_setup;
mod folder_listing;
mod frame;
mod friends;
mod game_card;
mod game_list;
mod help;
mod message;
mod my_games;
mod new_game;
mod people;
mod player_rows;
mod relay;
mod rules;
mod scores;
mod swamp_setup;
mod system_files;
mod worksheet;

use std::collections::VecDeque;
use std::time::Duration;

use books::BooksDialog;
use controller::online::Sitter;
use controller::{Answer, Command, Controller, LibraryCommand, OnlineCommand, Problem, Question};
use details::DetailsForm;
use diagram::DiagramForm;
use dialog_support::DialogSupport;
use egui::*;
use encoding::EncodingChoice;
use file_browser::FileBrowser;
use file_request::{FileRequest, Purpose};
use frame::Outcome;
use friends::Friends;
use game_list::GameList;
use my_games::MyGames;
use new_game::NewGame;
use people::People;
use store::Person;
use system_files::SystemDialog;
use table::{GameKind, Player, Table};

use crate::action::{Action, HelpPage};
use crate::scene::Scene;
use crate::widgets;

enum Dialog {
    NewGame(NewGame),
    Players(Vec<Player>),
    People(People),
    MyGames(MyGames),
    Details(DetailsForm),
    Diagram(Box<DiagramForm>),
    Worksheet,
    Books(BooksDialog),
    Friends(Friends),
    LeaveTable,
    NetworkProblem(String),
    Resign,
    LibraryProblem(library::Error),
    Help(HelpPage, GameKind),
    Problem(Problem),
    Question(Question),
    SystemFiles(SystemDialog),
    Browser(FileBrowser),
    Games(GameList),
    Encoding(EncodingChoice),
}

pub struct Dialogs {
    queue: VecDeque<Dialog>,
    system_dialogs: DialogSupport,
    /// Counts closed dialogs, so that each new one gets its own size and focus.
    closed: u64,
    /// That of the open dialog, in the latest frame.
    size: egui::Vec2,
    /// How many books had come from files when one was last shown.
    books_read: u64,
}

impl Dialog {
    fn show(&mut self, ui: &mut Ui, frame: &eframe::Frame, scene: &Scene) -> Outcome {
        match self {
            Self::NewGame(form) => form.show(ui, scene),
            Self::Players(players) => player_rows::dialog(ui, scene, players),
            Self::People(people) => people.show(ui, scene),
            Self::MyGames(games) => games.show(ui, scene),
            Self::Details(form) => form.show(ui, scene),
            Self::Diagram(form) => form.show(ui, scene),
            Self::Books(books) => books.show(ui, scene),
            Self::Worksheet => worksheet::show(ui, scene),
            Self::Friends(friends) => friends.show(ui, scene),
            Self::LeaveTable => message::leave_table(ui, scene),
            Self::NetworkProblem(text) => message::network_problem(ui, scene.texts, text),
            Self::Resign => message::resign(ui, scene),
            Self::LibraryProblem(error) => message::library_problem(ui, scene.texts, error),
            Self::Help(page, kind) => help::show(ui, scene, page, kind),
            Self::Problem(problem) => message::problem(ui, scene.texts, problem),
            Self::Question(question) => message::question(ui, scene.texts, question),
            Self::SystemFiles(system) => system.show(ui, frame, scene.texts),
            Self::Games(list) => list.show(ui, scene.texts),
            Self::Encoding(choice) => choice.show(ui, scene.texts),
            Self::Browser(browser) => browser.show(ui, scene.texts),
        }
    }

    /// Stops what was kept going for it.
    fn tidy_up(self, scene: &Scene) {
        match self {
            Self::MyGames(_) => scene.send(LibraryCommand::List(None)),
            Self::Friends(_) => {
                scene.send(OnlineCommand::LookAround(false));
                scene.send(OnlineCommand::ListFriends(false));
            }
            _ => {}
        }
    }

    fn is_question(&self) -> bool {
        match self {
            Self::SystemFiles(system) => system.request().is_question(),
            Self::Browser(browser) => browser.request().is_question(),
            other => matches!(other, Self::Question(_) | Self::Games(_) | Self::Encoding(_)),
        }
    }
}

impl Dialogs {
    pub fn new(system_dialogs: bool) -> Self {
        Self {
            queue: VecDeque::new(),
            system_dialogs: DialogSupport::new(system_dialogs),
            closed: 0,
            size: egui::Vec2::ZERO,
            books_read: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn new_game(&mut self, controller: &Controller) {
        self.queue.push_back(Dialog::NewGame(NewGame::new(controller)));
    }

    pub fn players(&mut self, table: &Table) {
        self.queue.push_back(Dialog::Players(table.players().to_vec()));
    }

    pub fn people(&mut self, people: &[Person]) {
        self.queue.push_back(Dialog::People(People::new(people)));
    }

    pub fn add_person(&mut self, people: &[Person]) {
        self.queue.push_back(Dialog::People(People::adding(people)));
    }

    pub fn my_games(&mut self) {
        self.queue.push_back(Dialog::MyGames(MyGames::default()));
    }

    pub fn details(&mut self, table: &Table) {
        self.queue.push_back(Dialog::Details(DetailsForm::new(table)));
    }

    /// With a time for each move, it is set to make a replay.
    pub fn diagram(&mut self, table: &Table, move_time: Option<Duration>) {
        self.queue
            .extend(DiagramForm::new(table, move_time).map(|form| Dialog::Diagram(form.into())));
    }

    pub fn worksheet(&mut self) {
        self.queue.push_back(Dialog::Worksheet);
    }

    pub fn books(&mut self) {
        if !self.queue.iter().any(|dialog| matches!(dialog, Dialog::Books(_))) {
            self.queue.push_back(Dialog::Books(BooksDialog::default()));
        }
    }

    pub fn pick_import(&mut self, folder: bool) {
        let purpose = if folder { Purpose::ImportFolder } else { Purpose::ImportFiles };
        self.queue.push_back(self.file_dialog(FileRequest::for_import(purpose)));
    }

    fn file_dialog(&self, request: FileRequest) -> Dialog {
        if self.system_dialogs.is_missing() {
            Dialog::Browser(FileBrowser::new(request))
        } else {
            Dialog::SystemFiles(SystemDialog::new(request, self.system_dialogs.clone()))
        }
    }

    /// Whether the dialog that is shown waits for a folder to be listed.
    pub fn is_listing_folder(&self) -> bool {
        matches!(self.queue.front(), Some(Dialog::Browser(browser)) if browser.is_listing())
    }

    pub fn friends(&mut self) {
        self.queue.push_back(Dialog::Friends(Friends::default()));
    }

    pub fn host_game(&mut self, controller: &Controller, name: &str, others: Sitter) {
        self.queue.push_back(Dialog::NewGame(NewGame::to_host(controller, name, others)));
    }

    pub fn leave_table(&mut self) {
        self.queue.push_back(Dialog::LeaveTable);
    }

    pub fn report_network(&mut self, text: String) {
        self.interpose(Dialog::NetworkProblem(text));
    }

    /// For an invitation, which is pasted wherever the user happens to be.
    pub fn close_all(&mut self, scene: &Scene) {
        self.closed += 1;
        for dialog in std::mem::take(&mut self.queue) {
            if dialog.is_question() {
                scene.send(Answer::Cancel);
            }
            dialog.tidy_up(scene);
        }
    }

    /// These were about a game that is no longer on the table.
    pub fn hear_new_game(&mut self) {
        let before = self.queue.len();
        self.queue.retain(|dialog| {
            !matches!(dialog, Dialog::Details(_) | Dialog::Players(_) | Dialog::Resign)
        });
        self.closed += (before - self.queue.len()) as u64;
    }

    pub fn resign(&mut self) {
        self.queue.push_back(Dialog::Resign);
    }

    pub fn help(&mut self, page: HelpPage, kind: GameKind) {
        self.queue.push_back(Dialog::Help(page, kind));
    }

    pub fn report(&mut self, problem: Problem) {
        self.interpose(Dialog::Problem(problem));
    }

    pub fn report_library(&mut self, error: library::Error) {
        self.interpose(Dialog::LibraryProblem(error));
    }

    /// What follows from a button in a dialog that stays open comes before that dialog.
    fn interpose(&mut self, dialog: Dialog) {
        let stays_open = |other: &Dialog| {
            matches!(
                other,
                Dialog::MyGames(_) | Dialog::People(_) | Dialog::Friends(_) | Dialog::Books(_)
            )
        };
        let place = self.queue.iter().position(stays_open).unwrap_or(self.queue.len());
        self.closed += u64::from(place == 0);
        self.queue.insert(place, dialog);
    }

    pub fn ask(&mut self, question: Question) {
        // The controller has only one question open.
        self.queue.retain(|dialog| !dialog.is_question());
        self.interpose(match FileRequest::of(&question) {
            Some(request) => self.file_dialog(request),
            None => match question {
                Question::WhichGame(games) => Dialog::Games(GameList::new(games)),
                Question::WhichEncoding(choices) => Dialog::Encoding(EncodingChoice::new(choices)),
                _ => Dialog::Question(question),
            },
        });
    }

    pub fn show(&mut self, ctx: &Context, frame: &eframe::Frame, scene: &Scene) {
        let books_read = scene.controller.books().files_read();
        if std::mem::replace(&mut self.books_read, books_read) != books_read {
            self.books();
        }
        let Some(dialog) = self.queue.front_mut() else { return };
        let look = Frame::window(&ctx.global_style())
            .inner_margin(frame::margin(ctx))
            .shadow(ctx.global_style().visuals.popup_shadow);
        let height = ctx.content_rect().height() - look.total_margin().sum().y - 8.0;
        let shown = Modal::new(Id::unique(("dialog", self.closed))).frame(look).show(ctx, |ui| {
            widgets::scrolling(ui, "dialog", height, |ui| dialog.show(ui, frame, scene))
        });
        // egui centres a dialog by its size in the frame before, and asks for no frame to do that.
        if std::mem::replace(&mut self.size, shown.response.rect.size()) != self.size {
            ctx.request_repaint();
        }
        let escaped = !shown.any_popup_open
            && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let outcome = match shown.inner {
            Outcome::Stays if escaped && dialog.is_question() => Outcome::Answers(Answer::Cancel),
            Outcome::Stays if escaped => Outcome::Closes,
            Outcome::Stays => return,
            Outcome::AsksForPicture => {
                self.closed += 1;
                scene.send(Action::PageTurned);
                return self.queue.push_front(self.file_dialog(FileRequest::for_picture()));
            }
            outcome => outcome,
        };
        let closed = self.queue.pop_front();
        self.closed += 1;
        scene.send(Action::PageTurned);
        match (outcome, closed) {
            (Outcome::Answers(answer), _) => scene.send(Command::Answer(answer)),
            (Outcome::Imports(paths), _) => scene.send(LibraryCommand::Import(paths)),
            (Outcome::PicksPicture(path), _) => {
                let waiting = self.queue.iter_mut().find_map(|dialog| match dialog {
                    Dialog::People(people) => Some(people),
                    _ => None,
                });
                if let Some(people) = waiting {
                    people.read_picture(ctx, path);
                }
            }
            (Outcome::UsesOwnBrowser, Some(Dialog::SystemFiles(system))) => {
                self.queue.push_front(Dialog::Browser(FileBrowser::new(system.into_request())))
            }
            (_, closed) => closed.into_iter().for_each(|dialog| dialog.tidy_up(scene)),
        }
    }
}
