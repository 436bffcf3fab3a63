//! The dialogs, shown one at a time in the order in which they were asked for.

mod club_setup;
mod file_browser;
mod file_request;
mod five_setup;
mod frame;
mod game_list;
mod help;
mod message;
mod new_game;
mod player_rows;
mod swamp_setup;
mod system_files;

use std::collections::VecDeque;

use controller::{Answer, Command, Player, Problem, Question, Table};
use egui::*;
use file_browser::FileBrowser;
use file_request::FileRequest;
use frame::Outcome;
use game_list::GameList;
use new_game::NewGame;
use system_files::SystemDialog;

use crate::action::HelpPage;
use crate::scene::Scene;
use crate::widgets;

enum Dialog {
    NewGame(NewGame),
    Players(Vec<Player>),
    Help(HelpPage),
    Problem(Problem),
    Question(Question),
    SystemFiles(SystemDialog),
    Browser(FileBrowser),
    Games(GameList),
}

pub struct Dialogs {
    queue: VecDeque<Dialog>,
    system_dialogs: bool,
    /// Counts closed dialogs, so that each new one gets its own size and focus.
    closed: u64,
}

impl Dialog {
    fn show(&mut self, ui: &mut Ui, frame: &eframe::Frame, scene: &Scene) -> Outcome {
        match self {
            Self::NewGame(form) => form.show(ui, scene),
            Self::Players(players) => player_rows::dialog(ui, scene, players),
            Self::Help(page) => help::show(ui, scene, page),
            Self::Problem(problem) => message::problem(ui, scene.texts, problem),
            Self::Question(question) => message::question(ui, scene.texts, question),
            Self::SystemFiles(system) => system.show(ui, frame, scene.texts),
            Self::Games(list) => list.show(ui, scene.texts),
            Self::Browser(browser) => browser.show(ui, scene.texts),
        }
    }

    fn is_question(&self) -> bool {
        matches!(self, Self::Question(_) | Self::SystemFiles(_) | Self::Browser(_) | Self::Games(_))
    }
}

impl Dialogs {
    pub fn new(system_dialogs: bool) -> Self {
        Self { queue: VecDeque::new(), system_dialogs, closed: 0 }
    }

    pub fn is_open(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn new_game(&mut self, table: &Table) {
        self.queue.push_back(Dialog::NewGame(NewGame::like(table)));
    }

    pub fn players(&mut self, table: &Table) {
        self.queue.push_back(Dialog::Players(table.players().to_vec()));
    }

    pub fn help(&mut self, page: HelpPage) {
        self.queue.push_back(Dialog::Help(page));
    }

    pub fn report(&mut self, problem: Problem) {
        self.queue.push_back(Dialog::Problem(problem));
    }

    pub fn ask(&mut self, question: Question) {
        // The controller has only one question open.
        self.queue.retain(|dialog| !dialog.is_question());
        self.queue.push_back(match FileRequest::of(&question) {
            Some(request) if self.system_dialogs => Dialog::SystemFiles(SystemDialog::new(request)),
            Some(request) => Dialog::Browser(FileBrowser::new(request)),
            None => match question {
                Question::WhichGame(games) => Dialog::Games(GameList::new(games)),
                _ => Dialog::Question(question),
            },
        });
    }

    pub fn show(&mut self, ctx: &Context, frame: &eframe::Frame, scene: &Scene) {
        let Some(dialog) = self.queue.front_mut() else { return };
        let look = Frame::window(&ctx.global_style())
            .inner_margin(frame::margin(ctx))
            .shadow(ctx.global_style().visuals.popup_shadow);
        let height = ctx.content_rect().height() - look.total_margin().sum().y - 8.0;
        let shown = Modal::new(Id::unique(("dialog", self.closed))).frame(look).show(ctx, |ui| {
            widgets::scrolling(ui, "dialog", height, |ui| dialog.show(ui, frame, scene))
        });
        let escaped = !shown.any_popup_open
            && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let outcome = match shown.inner {
            Outcome::Stays if escaped && dialog.is_question() => Outcome::Answers(Answer::Cancel),
            Outcome::Stays if escaped => Outcome::Closes,
            Outcome::Stays => return,
            outcome => outcome,
        };
        let closed = self.queue.pop_front();
        self.closed += 1;
        ctx.request_repaint();
        match (outcome, closed) {
            (Outcome::Answers(answer), _) => scene.send(Command::Answer(answer)),
            (Outcome::UsesOwnBrowser, Some(Dialog::SystemFiles(system))) => {
                self.queue.push_front(Dialog::Browser(FileBrowser::new(system.into_request())))
            }
            _ => {}
        }
    }
}
