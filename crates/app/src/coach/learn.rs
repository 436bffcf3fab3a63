//! The rating, the lessons and the puzzles, with how far the user has come.

use coach::{Lesson, Puzzle};
use controller::{AnyGame, Command, Control, Exercise, Player, Progress, Table};
use egui::*;

use crate::action::Action;
use crate::scene::Scene;
use crate::widgets::{self, note, section};

pub fn show(ui: &mut Ui, scene: &Scene) {
    let (texts, progress) = (scene.texts, &scene.settings().progress);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        rating(ui, scene);
        ui.add_space(6.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        section(ui, texts.learn_lessons());
        for exercise in lessons() {
            let done = if progress.has_solved(&exercise.puzzle) {
                texts.learn_done()
            } else {
                String::new()
            };
            row(
                ui,
                scene,
                exercise.lesson.map(|lesson| texts.lesson(lesson).0).unwrap_or_default(),
                done,
                exercise,
            );
        }
        ui.add_space(8.0);
        section(ui, texts.learn_puzzles());
        for group in Puzzle::bundled().chunk_by(|a, b| a.moves == b.moves) {
            group_row(ui, scene, texts.puzzle_title(group[0].moves), group);
        }
        match &progress.own_puzzles()[..] {
            [] => _ = note(ui, texts.learn_own_line()),
            own => group_row(ui, scene, texts.learn_own(), own),
        }
    });
}

fn rating(ui: &mut Ui, scene: &Scene) {
    let (texts, rating) = (scene.texts, scene.settings().progress.rating());
    section(ui, texts.learn_rating());
    if rating.games == 0 {
        note(ui, texts.learn_unrated())
    } else {
        ui.label(texts.learn_rated(rating.games, rating.points.to_string()))
    };
    if widgets::primary_button(ui, texts.learn_play_level(rating.suggested_level())).clicked() {
        let mut players = [
            Player::new(1, ""),
            Player { control: Control::Computer(rating.suggested_level()), ..Player::new(2, "") },
        ];
        // The first move is an advantage, so the sides alternate.
        players.rotate_left(rating.games as usize % 2);
        scene.send(Action::Begin(Table::new(AnyGame::five(Default::default()), players).into()));
    }
}

fn group_row(ui: &mut Ui, scene: &Scene, title: String, group: &[Puzzle]) {
    let progress = &scene.settings().progress;
    let solved = group.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
    let puzzle =
        group.iter().find(|puzzle| !progress.has_solved(puzzle)).unwrap_or(&group[0]).clone();
    row(
        ui,
        scene,
        title,
        scene.texts.learn_solved(group.len(), solved),
        Exercise { puzzle, lesson: None },
    );
}

fn row(ui: &mut Ui, scene: &Scene, title: String, state: String, exercise: Exercise) {
    let label = if state.is_empty() { title.clone() } else { format!("{title}, {state}") };
    let button = Button::new(title)
        .right_text(RichText::new(state).small().weak())
        .min_size(vec2(ui.available_width(), 0.0));
    if ui.add(button).accessible_name(label).clicked() {
        scene.send(Command::Practise(exercise.into()));
    }
}

fn lessons() -> impl Iterator<Item = Exercise> {
    Lesson::ALL
        .into_iter()
        .filter_map(|lesson| Some(Exercise { puzzle: lesson.puzzle()?, lesson: Some(lesson) }))
}

/// The next lesson, or the next unsolved puzzle.
pub fn after(current: &Exercise, progress: &Progress) -> Option<Exercise> {
    let puzzles = Puzzle::bundled()
        .iter()
        .cloned()
        .chain(progress.own_puzzles())
        .map(|puzzle| Exercise { puzzle, lesson: None });
    let mut later = lessons().chain(puzzles).skip_while(|exercise| exercise != current).skip(1);
    later.find(|exercise| exercise.lesson.is_some() || !progress.has_solved(&exercise.puzzle))
}
