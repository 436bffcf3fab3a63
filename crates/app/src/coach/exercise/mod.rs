//! A lesson or a puzzle while it is being solved.

mod route;

use club::Game;
use coach::learn::{Group, Source, Task, Topic};
use controller::{Attempt, ModeCommand};
use egui::accesskit::Live;
use egui::*;
use locale::args;

use crate::action::{Action, Screen};
use crate::art::sprites;
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, announce};

#[derive(Default)]
pub struct ExercisePage {}

impl ExercisePage {
    pub fn hear(&mut self, _: &controller::Event) {}

    /// The user has chosen a square that the page asked for.
    pub fn point(&mut self, _: bondesjakk_core::Cell) {}

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) -> Option<Overlay> {
        show(ui, scene, game)
    }
}

fn show(ui: &mut Ui, scene: &Scene, game: &Game) -> Option<Overlay> {
    if widgets::glyph_button(ui, widgets::BACK, scene.texts.action_back_to_game()).clicked() {
        scene.send(Action::Coach(None));
    }
    let (task, attempt) = (scene.controller.task()?, scene.controller.attempt()?);
    let (mark, look) = (task.puzzle.position.to_move(), scene.settings().look);
    let (title, assignment) = scene.texts.task(task, look);
    widgets::note(
        ui,
        format!("{}\n{}", place(scene, task), scene.texts.table_summary(scene.table())),
    );
    ui.horizontal(|ui| {
        let (_, icon) = ui.allocate_space(Vec2::splat(28.0));
        sprites::paint_mark(ui, icon, mark, look);
        ui.add(Label::new(RichText::new(title).font(theme::bold(17.0))).wrap());
    });
    ui.add(Label::new(&assignment).wrap());
    // Above the verdict, so that they stay put.
    buttons(ui, scene, task, attempt);
    let spoken = verdict(ui, scene, game, attempt).unwrap_or(assignment);
    announce(ui, "verdict", ui.max_rect(), &spoken, Live::Polite);
    let reply = if let Attempt::Wrong(reply) = attempt { reply } else { None };
    Some(Overlay {
        line: reply.map(|cell| (mark.opponent(), vec![cell])),
        shape: task.shape.clone(),
        ..Overlay::default()
    })
}

fn place(scene: &Scene, task: &Task) -> String {
    let texts = scene.texts;
    match task.source {
        Source::Lesson(topic, index) => {
            let lesson = Topic::all().take_while(|&earlier| earlier != topic).count() + 1;
            texts.lesson_place(args::LessonPlace {
                all: topic.tasks().len(),
                lesson,
                number: index + 1,
            })
        }
        _ if task.day.is_some() => texts.learn_daily(),
        Source::Puzzle(Group::Own, index) => texts.puzzle_place(args::PuzzlePlace {
            all: scene.progress().own_puzzles().len(),
            number: index + 1,
        }),
        Source::Puzzle(group, index) => {
            texts.puzzle_place(args::PuzzlePlace { all: group.tasks().len(), number: index + 1 })
        }
    }
}

/// Gives what it says, if there is anything to say yet.
fn verdict(ui: &mut Ui, scene: &Scene, game: &Game, attempt: Attempt) -> Option<String> {
    let (texts, colours) = (scene.texts, palette(ui.visuals()));
    let mistake = scene.controller.mistake();
    let (headline, colour) = match attempt {
        Attempt::Solved => (texts.puzzle_solved(), colours.accent),
        _ if mistake.is_some() => (texts.puzzle_wrong(), colours.warning),
        Attempt::Open if game.ply() > 0 && game.ply().is_multiple_of(2) => {
            (texts.puzzle_right(), colours.accent)
        }
        _ => return None,
    };
    let size = game.position().board().setup().size();
    let reason = mistake.map(|mistake| texts.mistake(mistake, size));
    widgets::card_frame(ui, false).stroke(Stroke::new(2.0, colour)).inner_margin(8).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui.label(RichText::new(&headline).font(theme::bold(17.0)).color(colour));
            if let Some(reason) = &reason {
                ui.label(reason);
            }
        },
    );
    Some(format!("{headline} {}", reason.unwrap_or_default()))
}

fn buttons(ui: &mut Ui, scene: &Scene, task: &Task, attempt: Attempt) {
    let texts = scene.texts;
    widgets::wrapped_row(ui, |ui| {
        let next = if attempt == Attempt::Solved {
            widgets::primary_button(ui, texts.action_next())
        } else {
            ui.button(texts.action_next())
        };
        if next.clicked() {
            match route::after(task, scene.progress()) {
                Some(next) => scene.send(ModeCommand::Practise(next.into())),
                None => scene.send(Action::Show(Screen::Learn)),
            }
        }
        Item::Hint.show(ui, scene, |ui, label| ui.button(label));
        if ui.button(texts.action_all_puzzles()).clicked() {
            scene.send(Action::Show(Screen::Learn));
        }
    });
}
