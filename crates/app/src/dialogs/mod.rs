//! The dialogs, shown one at a time in the order in which they were asked for.

mod club_setup;
mod file_browser;
mod file_request;
mod five_setup;
mod game_list;
mod help;
mod message;
mod new_game;
mod player_rows;
mod swamp_setup;
mod system_files;

use std::collections::VecDeque;

use controller::{Answer, Command, Player, Problem, Question, Table};
use egui::accesskit::Role;
use egui::*;
use file_browser::FileBrowser;
use file_request::FileRequest;
use game_list::GameList;
pub use help::HelpPage;
use new_game::NewGame;
use system_files::SystemDialog;

use crate::scene::Scene;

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

/// What becomes of a dialog after a frame.
enum Fate {
    Stays,
    Closes,
    Answers(Answer),
    Becomes(Box<Dialog>),
}

pub struct Dialogs {
    queue: VecDeque<Dialog>,
    system_dialogs: bool,
    /// Counts closed dialogs, so that each new one gets its own size and focus.
    closed: u64,
}

impl Dialog {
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
            .inner_margin(20)
            .shadow(ctx.global_style().visuals.popup_shadow);
        let shown =
            Modal::new(Id::unique(("dialog", self.closed))).frame(look).show(
                ctx,
                |ui| match dialog {
                    Dialog::NewGame(form) => form.show(ui, scene),
                    Dialog::Players(players) => player_rows::dialog(ui, scene, players),
                    Dialog::Help(page) => help::show(ui, scene, page),
                    Dialog::Problem(problem) => message::problem(ui, scene.texts, problem),
                    Dialog::Question(question) => message::question(ui, scene.texts, question),
                    Dialog::SystemFiles(system) => system.show(ui, frame, scene.texts),
                    Dialog::Games(list) => list.show(ui, scene.texts),
                    Dialog::Browser(browser) => browser.show(ui, scene.texts),
                },
            );
        let escaped = !shown.any_popup_open
            && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let fate = match shown.inner {
            Fate::Stays if escaped && dialog.is_question() => Fate::Answers(Answer::Cancel),
            Fate::Stays if escaped => Fate::Closes,
            Fate::Stays => return,
            fate => fate,
        };
        self.queue.pop_front();
        self.closed += 1;
        ctx.request_repaint();
        match fate {
            Fate::Answers(answer) => scene.send(Command::Answer(answer)),
            Fate::Becomes(next) => self.queue.push_front(*next),
            Fate::Stays | Fate::Closes => {}
        }
    }
}

/// Sets the dialog's width and gives it its title, for the eye and for screen readers.
fn begin(ui: &mut Ui, title: &str, width: f32) {
    ui.set_width(width.min(ui.ctx().content_rect().width() - 70.0));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_label(title);
        node.set_modal();
    });
    ui.add(Label::new(RichText::new(title).heading()).wrap());
    ui.add_space(4.0);
}

/// A body that scrolls if the window is too low for it.
fn body<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let height = ui.ctx().content_rect().height() - 170.0;
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    area.show(ui, |ui| Frame::new().inner_margin(3).show(ui, contents).inner).inner
}

/// Makes `response` the control that Enter reaches until the user picks another.
fn focus_first(ui: &Ui, response: &Response) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    if !tabbing && focused.is_none_or(|focused| focused.layer_id.order == Order::Background) {
        response.request_focus();
    }
}
