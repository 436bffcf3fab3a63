//! The beginner's review: the block that was missed, and then one thing that was done well.

use bondesjakk_core::{Cell, Position, Setup};
use club::Game;
use coach::farm::Mood;
use coach::review::{PlainMistake, PlainReview};
use controller::{Controller, GoCommand, Intent, ModeCommand, PlayCommand, StudyCommand};
use egui::accesskit::Live;
use egui::*;
use sound::Sound;

use super::owl::{self, Speech};
use super::quiz::Quiz;
use super::{pupil, starred_move};
use crate::action::{Action, Screen};
use crate::art::animals::portrait;
use crate::art::svg::{Drawing, Paint, drawing};
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::start::NextGame;
use crate::widgets::{self, Weight};

#[derive(Default)]
pub struct SimpleReview {
    quiz: Quiz,
    last_guess: Option<Cell>,
    is_past_quiz: bool,
    /// Whether the keyboard has been put where this step wants it.
    has_placed_focus: bool,
    /// The number of moves that the board was last sent to, and the table's revision then.
    sent_to: Option<(usize, u64)>,
}

impl SimpleReview {
    pub fn point(&mut self, cell: Cell, controller: &Controller) -> Option<Sound> {
        let mistake = pupil::mistake(controller)?;
        let board = controller.table().game().club_game()?.position().board().board();
        // A click on one of the framed marks is no guess.
        if !matches!(self.quiz, Quiz::Asking { .. }) || !board.is_free(cell) {
            return None;
        }
        self.set_quiz(self.quiz.after(cell, mistake));
        self.last_guess = Some(cell);
        let is_right = matches!(self.quiz, Quiz::Blocked(_) | Quiz::Won(_));
        Some(if is_right { Sound::Success } else { Sound::Slip })
    }

    /// After the deep review has had the board and the keyboard.
    pub fn show_again(&mut self) {
        (self.has_placed_focus, self.sent_to) = (false, None);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) -> Overlay {
        let board = game.position().board();
        let overlay = match (scene.controller.plain_review(), pupil::mistake(scene.controller)) {
            (None, _) => {
                let headline = scene.texts.review_working();
                owl::say(ui, &Speech { mood: Mood::Thinking, headline, line: String::new() });
                Overlay::default()
            }
            (Some(review), mistake) => {
                let seat = pupil::seat(scene.controller, review);
                name_pupil(ui, scene, seat);
                match mistake.filter(|_| !self.is_past_quiz) {
                    Some(mistake) => self.ask(ui, scene, mistake, board),
                    None => self.praise(ui, scene, review, seat, board),
                }
            }
        };
        // No click here may become a move in the record.
        Overlay { asks_for_square: true, hides_labels: true, ..overlay }
    }

    fn ask(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        mistake: &PlainMistake,
        board: &Position,
    ) -> Overlay {
        let (texts, quiz, setup) = (scene.texts, self.quiz, board.setup());
        self.keep_board_at(mistake.number - 1, scene);
        let warning = texts.watch_out(mistake.threat.kind, setup);
        let (mood, headline, line) = match quiz {
            Quiz::Asking { wrong_tries: 0 } => (Mood::Worried, warning, texts.simple_question()),
            Quiz::Asking { .. } => {
                (Mood::Thinking, texts.simple_not_quite(), texts.simple_question())
            }
            Quiz::Blocked(_) => (Mood::Pleased, texts.simple_right(), texts.simple_right_line()),
            Quiz::Won(_) => (Mood::Pleased, texts.simple_win(), texts.simple_win_line()),
            Quiz::Revealed => (Mood::Calm, texts.simple_answer(), texts.simple_answer_line()),
        };
        let (answer, overlay) = (quiz.answer(mistake), quiz.overlay(mistake, board));
        let hinted = overlay.threat.iter().flat_map(|threat| threat.squares.iter().copied());
        let named: Vec<_> = answer.into_iter().chain(hinted).collect();
        let named = if named.is_empty() { &mistake.threat.marks } else { &named };
        speak(ui, scene, &Speech { mood, headline, line }, named, setup);

        if answer.is_none() {
            self.place_focus(ui, widgets::board_id());
            point_at_board(ui, scene);
            if plain_button(ui, drawing!("icons/lightbulb"), &texts.simple_show()) {
                self.set_quiz(Quiz::Revealed);
                scene.send(Action::PageTurned);
            }
        } else {
            if self.leading_button(ui, drawing!("icons/next"), &texts.action_next()) {
                (self.is_past_quiz, self.has_placed_focus) = (true, false);
                scene.send(Action::PageTurned);
            }
            offer_lesson(ui, scene, mistake);
        }
        Overlay { wrong: self.last_guess.filter(|_| answer.is_none()), ..overlay }
    }

    fn praise(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        review: &PlainReview,
        seat: usize,
        board: &Position,
    ) -> Overlay {
        let (texts, feat, setup) = (scene.texts, review.feats[seat].as_ref(), board.setup());
        self.keep_board_at(feat.map_or(usize::MAX, |feat| feat.number), scene);
        let (mood, headline, line) = match feat {
            Some(feat) => (Mood::Pleased, texts.simple_well_done(), texts.feat(feat.kind, setup)),
            None => (Mood::Calm, texts.simple_good_try(), texts.simple_good_try_line()),
        };
        let marks = feat.map(|feat| feat.marks.clone()).unwrap_or_default();
        speak(ui, scene, &Speech { mood, headline, line }, &marks, setup);

        let again = drawing!("icons/again");
        let next =
            scene.table().main_line().ending.and_then(|ending| NextGame::after(scene, ending));
        match move_to_retry(scene.controller, review, seat) {
            Some(number) if self.leading_button(ui, again, &texts.action_try_again()) => {
                scene.send(GoCommand::ToReviewed(number));
                scene.send(StudyCommand::TryAgain);
                scene.send(Action::PageTurned);
            }
            None if let Some(next) = next => {
                let face = portrait(next.animal, Mood::Calm);
                if self.leading_button(ui, face, &next.label(scene)) {
                    next.begin(scene);
                }
            }
            None if scene.controller.permits(Intent::Rematch)
                && self.leading_button(ui, again, &texts.simple_play_again()) =>
            {
                scene.send(Action::Coach(None));
                scene.send(PlayCommand::Rematch);
            }
            _ => {}
        }
        if let Some(mistake) = pupil::mistake(scene.controller) {
            offer_lesson(ui, scene, mistake);
        }
        if plain_button(ui, drawing!("icons/home"), &texts.home_title()) {
            scene.send(Action::Coach(None));
            scene.send(Action::Show(Screen::Home));
        }
        feat.map(|feat| starred_move::overlay(board, feat.cell, &feat.marks)).unwrap_or_default()
    }

    fn set_quiz(&mut self, quiz: Quiz) {
        (self.quiz, self.has_placed_focus) = (quiz, false);
    }

    /// What is framed fits only one position, so the board goes back there if it is taken away.
    fn keep_board_at(&mut self, moves: usize, scene: &Scene) {
        let controller = scene.controller;
        let sending = Some((moves, controller.revision()));
        let is_there = self.sent_to.is_some() && controller.reviewed_ply() == Some(moves);
        if !is_there && self.sent_to != sending {
            self.sent_to = sending;
            scene.send(GoCommand::ToReviewed(moves));
        }
    }

    fn leading_button(&mut self, ui: &mut Ui, picture: Drawing, text: &str) -> bool {
        let button = widgets::big_button(ui, picture, text, Weight::Leading);
        self.place_focus(ui, button.id);
        button.clicked()
    }

    fn place_focus(&mut self, ui: &Ui, id: Id) {
        if !std::mem::replace(&mut self.has_placed_focus, true) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
    }
}

/// None for one who has won.
fn move_to_retry(controller: &Controller, review: &PlainReview, seat: usize) -> Option<usize> {
    if review.loser == Some(1 - seat) {
        return None;
    }
    let losing = controller.review().and_then(|review| review.remarks.get(review.losing?));
    let losing = losing.filter(|remark| remark.seat == seat).map(|remark| remark.number);
    let ignoring = pupil::mistake(controller).map(|mistake| mistake.number);
    ignoring.or(losing).or(review.last_free_moves[seat])
}

/// Two people must know which of them is spoken to.
fn name_pupil(ui: &mut Ui, scene: &Scene, seat: usize) {
    if scene.controller.is_person_here(1 - seat) {
        widgets::section(ui, scene.texts.seat(scene.table(), seat));
    }
}

/// Only a screen reader is told the squares.
fn speak(ui: &mut Ui, scene: &Scene, speech: &Speech, squares: &[Cell], setup: Setup) {
    let mut spoken = format!("{} {}", speech.headline, speech.line);
    if !squares.is_empty() {
        spoken += &format!(" {}", scene.texts.framed_squares(squares, setup.size()));
    }
    widgets::announce(ui, "owl", ui.max_rect(), &spoken, Live::Polite);
    owl::say(ui, speech);
}

/// It stands where the leading button will be.
fn point_at_board(ui: &mut Ui, scene: &Scene) {
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(44.0));
        drawing!("icons/hand").paint(ui, rect.shrink(4.0));
        ui.add(Label::new(RichText::new(scene.texts.simple_click()).size(15.0)).wrap());
    });
}

fn offer_lesson(ui: &mut Ui, scene: &Scene, mistake: &PlainMistake) {
    if let Some(task) = mistake.lesson().tasks().first()
        && plain_button(ui, drawing!("icons/map"), &scene.texts.simple_lesson())
    {
        scene.send(ModeCommand::Practise(task.clone().into()));
    }
}

fn plain_button(ui: &mut Ui, picture: Drawing, text: &str) -> bool {
    widgets::big_button(ui, picture, text, Weight::Plain).clicked()
}
