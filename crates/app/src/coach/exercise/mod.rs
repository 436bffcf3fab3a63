//! A lesson or a puzzle while it is being solved. A lesson first shows its idea, and ends with a card.

mod card;
mod film;
mod heading;
mod route;
mod teacher;

use club::{Game, Move};
use coach::farm::{Animal, Mood};
use coach::learn::{Badge, Idea, Source, Task, Topic};
use controller::{Attempt, ModeCommand};
use egui::accesskit::Live;
use egui::*;
use film::Film;
use store::PersonId;
use table::Act;

use crate::action::{Action, Screen};
use crate::art::hand;
use crate::art::svg::drawing;
use crate::item::Item;
use crate::overlay::{Hand, Overlay};
use crate::scene::Scene;
use crate::widgets::{self, Stopwatch, Weight, announce, badges, big_button};

/// How long the solved board is seen before the card covers it.
const CARD_DELAY: f32 = 1.2;
/// Puzzles belong to no chapter.
const PUZZLE_TEACHER: Animal = Animal::Pig;

/// Each position gets a new one.
#[derive(Default)]
pub struct ExercisePage {
    /// None before the first frame.
    before: Option<Before>,
    /// While the idea is on the board.
    film: Option<Stopwatch>,
    since_solved: Stopwatch,
    is_board_clicked: bool,
    /// The stage whose leading control has been given the keyboard.
    focused_for: Option<Stage>,
}

/// The progress of whoever is at the window, when they took the position up.
struct Before {
    person: Option<PersonId>,
    was_done: bool,
    badges: Vec<Badge>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Watching,
    Solving,
    Solved,
    /// The lesson's last position is solved.
    Finished,
}

impl ExercisePage {
    pub fn hear(&mut self, event: &controller::Event) {
        // A hint or a move from the menus is about the exercise.
        if matches!(event, controller::Event::Hinted(_)) || event.changes_position() {
            self.film = None;
        }
    }

    pub fn note_click_on_board(&mut self) {
        self.is_board_clicked = true;
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) -> Option<Overlay> {
        let (task, attempt) = (scene.controller.task()?, scene.controller.attempt()?);
        if self.before.is_none() {
            self.begin_film(ui, task);
        }
        let person = scene.controller.profiles().chosen().map(|person| person.id);
        if self.before.as_ref().is_none_or(|before| before.person != person) {
            let was_done = scene.progress().has_done(task);
            self.before = Some(Before {
                person,
                was_done,
                badges: badges::earned(scene.progress()).collect(),
            });
        }
        heading::show(ui, scene, task);
        let idea = topic_of(task).and_then(Topic::idea).filter(|_| self.film.is_some());
        let overlay = match idea {
            Some(idea) => self.watching(ui, scene, task, idea),
            None if attempt == Attempt::Solved => self.solved(ui, scene, task, game),
            None => self.solving(ui, scene, task, game, attempt),
        };
        self.is_board_clicked = false;
        // It would stand where Next has been all through the lesson.
        let has_card = attempt == Attempt::Solved && self.lesson_ended_by(scene, task).is_some();
        ui.add_space(4.0);
        if !has_card
            && widgets::glyph_button(ui, widgets::BACK, scene.texts.action_back_to_game()).clicked()
        {
            scene.send(Action::Coach(None));
        }
        Some(overlay)
    }

    fn begin_film(&mut self, ui: &Ui, task: &Task) {
        let goes_on = ui.data_mut(|data| data.remove_temp::<u32>(going_on_id())) == Some(task.id);
        self.film = (topic_of(task).is_some() && !goes_on).then(Stopwatch::default);
    }

    fn watching(&mut self, ui: &mut Ui, scene: &Scene, task: &Task, idea: &Idea) -> Overlay {
        let (texts, look) = (scene.texts, scene.settings().look);
        let length = Film::length(idea);
        let watch = self.film.get_or_insert_default();
        let seconds = watch.seconds(ui, scene, length + hand::TAPPING_SECONDS);
        let is_over = seconds >= length;
        heading::show_stars(ui, scene, task, f32::INFINITY);
        let (mood, words) = match is_over && scene.settings().animations {
            true => (Mood::Pleased, texts.lesson_try_it()),
            false => (Mood::Calm, texts.lesson_watch()),
        };
        teacher::show(ui, teacher_of(task), mood, &words, 0.0);
        say(ui, &format!("{} {}", texts.lesson_watch(), texts.idea(idea, look)));

        let onward =
            big_button(ui, drawing!("icons/next"), &texts.lesson_my_turn(), Weight::Leading);
        self.lead_to(Stage::Watching, ui, scene, onward.id);
        let is_in_front =
            onward.has_focus() || ui.memory(|memory| memory.has_focus(widgets::board_id()));
        // An impatient click on the board must not cost the idea.
        let is_clicked = onward.clicked() || (is_over && self.is_board_clicked);
        if is_clicked || (is_in_front && is_plain_key_pressed(ui)) {
            self.film = None;
            ui.ctx().request_repaint();
        }
        if scene.settings().animations {
            self.replay_button(ui, scene);
        }
        map_button(ui, scene);
        widgets::note(ui, texts.task(task, look).1);
        if is_over {
            teacher::point_at(ui, &onward, seconds - length);
        }
        if scene.settings().animations { Film::at(idea, seconds) } else { Film::still(idea) }
            .overlay()
    }

    fn solving(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        task: &Task,
        game: &Game,
        attempt: Attempt,
    ) -> Overlay {
        let (texts, settings) = (scene.texts, scene.settings());
        self.since_solved = Stopwatch::default();
        self.lead_to(Stage::Solving, ui, scene, widgets::board_id());
        let mistake = scene.controller.mistake();
        let (mood, words) = match mistake {
            Some(_) => (Mood::Thinking, texts.lesson_wrong()),
            None if game.ply() >= 2 => (Mood::Pleased, texts.lesson_go_on()),
            None => (Mood::Calm, texts.goal(task)),
        };
        let size = game.position().board().setup().size();
        let detail = match mistake {
            Some(mistake) => texts.mistake(mistake, (!settings.simple_view).then_some(size)),
            None => texts.task(task, settings.look).1,
        };
        heading::show_stars(ui, scene, task, f32::INFINITY);
        teacher::show(ui, teacher_of(task), mood, &words, 0.0);
        say(ui, &format!("{words} {detail}"));

        Item::Hint.show(ui, scene, |ui, label| {
            let button = big_button(ui, drawing!("icons/lightbulb"), &label, Weight::Plain);
            // Somebody who cannot read the reason is shown where help is.
            if mistake.is_some() && ui.is_enabled() && scene.controller.hint().is_none() {
                teacher::point_at(ui, &button, f32::INFINITY);
            }
            button
        });
        if topic_of(task).is_some() {
            self.replay_button(ui, scene);
        }
        map_button(ui, scene);
        if mistake.is_some() {
            widgets::callout(ui, |ui| ui.add(Label::new(detail).wrap()));
        } else {
            widgets::note(ui, detail);
        }
        if ui.button(texts.lesson_skip()).clicked() {
            self.go_on(ui, scene, task);
        }
        let reply = if let Attempt::Wrong(reply) = attempt { reply } else { None };
        // A puzzle is too crowded for a hand.
        let hinted = topic_of(task).and(scene.controller.hint()).and_then(Act::square);
        Overlay {
            line: reply.map(|cell| (task.puzzle.position.to_move().opponent(), vec![cell])),
            shape: task.shape.clone(),
            wrong: game
                .last_move()
                .and_then(Move::cell)
                .filter(|_| matches!(attempt, Attempt::Wrong(_))),
            hand: hinted.map(|cell| Hand { cell, distance: 0.0, strength: 1.0 }),
            ..Overlay::default()
        }
    }

    fn solved(&mut self, ui: &mut Ui, scene: &Scene, task: &Task, game: &Game) -> Overlay {
        let seconds = self.since_solved.seconds(ui, scene, CARD_DELAY + card::SECONDS);
        let cheer = scene.texts.cheer(task);
        heading::show_stars(ui, scene, task, seconds);
        teacher::show(ui, teacher_of(task), Mood::Pleased, &cheer, teacher::hop(seconds));
        say(ui, &cheer);

        let is_new = |badge: &Badge| {
            self.before.as_ref().is_some_and(|before| !before.badges.contains(badge))
        };
        let new_badges: Vec<_> = badges::earned(scene.progress()).filter(is_new).collect();
        match self.lesson_ended_by(scene, task) {
            Some(_) if seconds < CARD_DELAY => {}
            Some(topic) => {
                let onward = card::show(ui, scene, topic, &new_badges, seconds - CARD_DELAY);
                // A new card is measured before it is shown.
                if onward.enabled() {
                    self.lead_to(Stage::Finished, ui, scene, onward.id);
                }
            }
            None => {
                let onward = big_button(
                    ui,
                    drawing!("icons/next"),
                    &scene.texts.action_next(),
                    Weight::Leading,
                );
                self.lead_to(Stage::Solved, ui, scene, onward.id);
                if onward.clicked() {
                    self.go_on(ui, scene, task);
                }
                map_button(ui, scene);
                new_badges.iter().for_each(|&badge| badges::show_new(ui, scene, badge));
                teacher::point_at(ui, &onward, seconds);
            }
        }
        let burst = game.last_move().and_then(Move::cell).map(|cell| (cell, seconds));
        // A click on the solved board must not be refused as a move.
        Overlay { burst, asks_for_square: true, ..Overlay::default() }
    }

    /// Gives a control the keyboard, once in each stage.
    fn lead_to(&mut self, stage: Stage, ui: &Ui, scene: &Scene, control: Id) {
        if !scene.is_behind_dialog && self.focused_for.replace(stage) != Some(stage) {
            ui.memory_mut(|memory| memory.request_focus(control));
        }
    }

    fn replay_button(&mut self, ui: &mut Ui, scene: &Scene) {
        if big_button(ui, drawing!("icons/again"), &scene.texts.lesson_show_me(), Weight::Plain)
            .clicked()
        {
            self.film = Some(Stopwatch::default());
            self.focused_for = None;
            ui.ctx().request_repaint();
        }
    }

    fn later_in_lesson(&self, scene: &Scene, task: &Task) -> Option<&'static Task> {
        let is_replay = self.before.as_ref().is_some_and(|before| before.was_done);
        route::later_in_lesson(task, is_replay, scene.progress())
    }

    /// The lesson that is over once this position is solved.
    fn lesson_ended_by(&self, scene: &Scene, task: &Task) -> Option<Topic> {
        topic_of(task).filter(|_| self.later_in_lesson(scene, task).is_none())
    }

    fn go_on(&self, ui: &Ui, scene: &Scene, task: &Task) {
        let later = self.later_in_lesson(scene, task);
        if let Some(later) = later {
            ui.data_mut(|data| data.insert_temp(going_on_id(), later.id));
        }
        match later.cloned().or_else(|| route::after(task, scene.progress())) {
            Some(next) => scene.send(ModeCommand::Practise(next.into())),
            None => scene.send(Action::Show(Screen::Learn)),
        }
    }
}

/// Where a page tells the next that its position goes on with a lesson, whose idea has been shown.
fn going_on_id() -> Id {
    Id::unique("lesson goes on")
}

fn topic_of(task: &Task) -> Option<Topic> {
    if let Source::Lesson(topic, _) = task.source { Some(topic) } else { None }
}

fn teacher_of(task: &Task) -> Animal {
    topic_of(task).map_or(PUZZLE_TEACHER, |topic| topic.chapter().teacher())
}

fn say(ui: &Ui, text: &str) {
    announce(ui, "verdict", ui.max_rect(), text, Live::Polite);
}

fn map_button(ui: &mut Ui, scene: &Scene) {
    if big_button(ui, drawing!("icons/map"), &scene.texts.lesson_map(), Weight::Plain).clicked() {
        scene.send(Action::Show(Screen::Learn));
    }
}

/// Tab still goes between the buttons.
fn is_plain_key_pressed(ui: &Ui) -> bool {
    let is_plain = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, modifiers, .. } if *key != Key::Tab && modifiers.is_none());
    ui.input(|input| input.events.iter().any(is_plain))
}
