//! Which exercise this is, and how far its lesson has come.

use coach::learn::{Group, Source, Task};
use egui::accesskit::Role;
use egui::*;
use locale::args;

use crate::art::{sprites, stars};
use crate::scene::Scene;
use crate::theme::{self, palette};

/// How far the lines reach past the mark's square.
const GRID_ARM: f32 = 6.0;

/// The title, with the mark that the pupil plays.
pub fn show(ui: &mut Ui, scene: &Scene, task: &Task) {
    let (mark, look) = (task.puzzle.position.to_move(), scene.settings().look);
    ui.horizontal(|ui| {
        let (_, icon) = ui.allocate_space(Vec2::splat(36.0));
        paint_grid(ui, icon);
        sprites::paint_mark(ui, icon.shrink(GRID_ARM), mark, look);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(RichText::new(place(scene, task)).small().weak()).wrap());
            let title = scene.texts.task(task, look).0;
            ui.add(Label::new(RichText::new(title).font(theme::bold(18.0))).wrap());
        });
    });
}

/// A cross by itself would look like a button that closes the lesson.
fn paint_grid(ui: &Ui, icon: Rect) {
    let stroke = Stroke::new(1.0, palette(ui.visuals()).weak_text);
    let square = icon.shrink(GRID_ARM);
    for corner in [square.min, square.max] {
        ui.painter().vline(corner.x, icon.y_range(), stroke);
        ui.painter().hline(icon.x_range(), corner.y, stroke);
    }
}

fn place(scene: &Scene, task: &Task) -> String {
    let texts = scene.texts;
    let (all, index) = match task.source {
        Source::Lesson(topic, _) => return texts.lesson_number(topic.number()),
        _ if task.day.is_some() => return texts.learn_daily(),
        Source::Puzzle(Group::Own, index) => (scene.progress().own_puzzles().len(), index),
        Source::Puzzle(group, index) => (group.tasks().len(), index),
    };
    texts.puzzle_place(args::PuzzlePlace { all, number: index + 1 })
}

/// A star for each position of a lesson. The present one's pops up when it was solved `seconds` ago.
pub fn show_stars(ui: &mut Ui, scene: &Scene, task: &Task, seconds: f32) {
    let Source::Lesson(topic, current) = task.source else { return };
    let (progress, all) = (scene.progress(), topic.tasks().len());
    let radius = if ui.ctx().content_rect().height() >= 420.0 { 19.0 } else { 12.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 2.9 * radius), Sense::hover());
    response.widget_info(|| {
        let place = scene.texts.lesson_place(args::LessonPlace { all, number: current + 1 });
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("{place}, {}", scene.texts.lesson_stars(progress.stars(topic))),
        )
    });
    let (painter, colours) = (ui.painter(), palette(ui.visuals()));
    for (index, position) in topic.tasks().iter().enumerate() {
        let centre =
            rect.center() + vec2((index as f32 - (all - 1) as f32 / 2.0) * 3.0 * radius, 0.0);
        if index == current {
            painter.circle(centre, 1.33 * radius, colours.accent_wash, (2.0, colours.accent));
        }
        stars::paint_empty(painter, centre, radius, 0.0, ui.visuals().dark_mode);
        if progress.has_done(position) {
            let size = if index == current { stars::pop(seconds) } else { 1.0 };
            stars::paint_earned(painter, centre, radius * size, 0.0);
        }
    }
}
