//! The lessons, the puzzles and the rating, with how far the user has come.

use coach::learn::{Chapter, Group, Task, Topic};
use controller::{ModeCommand, today};
use egui::*;
use locale::args;
use table::{Control, Game, Player, Table};

use crate::action::Action;
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::{self, note, section};

#[derive(Default)]
pub struct LearnPage {}

impl LearnPage {
    pub fn hear(&mut self, _: &controller::Event) {}

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        show(ui, scene);
    }
}

fn show(ui: &mut Ui, scene: &Scene) {
    if widgets::glyph_button(ui, widgets::BACK, scene.texts.action_back_to_game()).clicked() {
        scene.send(Action::Coach(None));
    }
    widgets::scrolling(ui, "learn", ui.available_height().max(120.0), |ui| {
        ui.set_width(ui.available_width() - 4.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        for_today(ui, scene);
        ui.add_space(8.0);
        lessons(ui, scene);
        ui.add_space(8.0);
        puzzles(ui, scene);
        ui.add_space(8.0);
        rating(ui, scene);
    });
}

fn for_today(ui: &mut Ui, scene: &Scene) {
    let (texts, progress) = (scene.texts, scene.progress());
    if let Some(next) = progress.next_lesson() {
        let has_begun = Topic::all().flat_map(Topic::tasks).any(|task| progress.has_done(task));
        let label = if has_begun { texts.learn_go_on() } else { texts.learn_begin() };
        if ui.vertical_centered_justified(|ui| widgets::primary_button(ui, label)).inner.clicked() {
            practise(scene, next);
        }
    }
    let today = today();
    if let Some(daily) = progress.daily_puzzle(today) {
        row(
            ui,
            scene,
            texts.learn_daily(),
            progress.has_solved_daily(today).then(|| texts.learn_done()),
            &daily,
        );
    }
    let due = progress.due_again(today);
    if let Some(first) = due.first() {
        row(ui, scene, texts.learn_again(), Some(due.len().to_string()), first);
    }
}

fn lessons(ui: &mut Ui, scene: &Scene) {
    section(ui, scene.texts.learn_lessons());
    for &chapter in Chapter::ALL {
        ui.add_space(3.0);
        note(ui, scene.texts.chapter(chapter));
        for &topic in chapter.topics() {
            set_row(ui, scene, scene.texts.topic(topic).0, topic.tasks());
        }
    }
}

fn puzzles(ui: &mut Ui, scene: &Scene) {
    let texts = scene.texts;
    section(ui, texts.learn_puzzles());
    for group in Group::bundled() {
        set_row(ui, scene, texts.group(group), group.tasks());
    }
    match &scene.progress().own_tasks()[..] {
        [] => _ = note(ui, texts.learn_own_line()),
        own => set_row(ui, scene, texts.group(Group::Own), own),
    }
}

fn rating(ui: &mut Ui, scene: &Scene) {
    let (texts, rating) = (scene.texts, scene.progress().rating());
    section(ui, texts.learn_rating());
    if rating.games == 0 {
        note(ui, texts.learn_unrated())
    } else {
        ui.label(texts.learn_rated(args::LearnRated {
            games: rating.games,
            points: rating.points.to_string(),
        }))
    };
    if ui.button(texts.learn_play_level(rating.suggested_level())).clicked() {
        let name = scene.controller.profiles().chosen().map_or("", |person| &person.name);
        let mut players = [
            Player::new(1, name),
            Player { control: Control::Computer(rating.suggested_level()), ..Player::new(2, "") },
        ];
        // The first move is an advantage, so the sides alternate.
        players.rotate_left(rating.games as usize % 2);
        scene.send(Action::Begin(Table::new(Game::five(Default::default()), players).into()));
    }
}

fn set_row(ui: &mut Ui, scene: &Scene, title: String, tasks: &[Task]) {
    let progress = scene.progress();
    let state = match tasks.iter().filter(|task| progress.has_done(task)).count() {
        0 => None,
        done if done == tasks.len() => Some(scene.texts.learn_done()),
        done => {
            Some(scene.texts.learn_solved(args::LearnSolved { all: tasks.len(), solved: done }))
        }
    };
    if let Some(task) = tasks.iter().find(|task| !progress.has_done(task)).or(tasks.first()) {
        row(ui, scene, title, state, task);
    }
}

fn row(ui: &mut Ui, scene: &Scene, title: String, state: Option<String>, task: &Task) {
    let label = state.as_ref().map_or(title.clone(), |state| format!("{title}, {state}"));
    let state =
        RichText::new(state.unwrap_or_default()).small().color(palette(ui.visuals()).accent);
    let button = Button::new(title.atom_shrink(true)).right_text(state).wrap();
    if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(label).clicked() {
        practise(scene, task);
    }
}

fn practise(scene: &Scene, task: &Task) {
    scene.send(ModeCommand::Practise(task.clone().into()));
}
