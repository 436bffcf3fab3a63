//! The puzzles' own place on the map.

use coach::farm::{Animal, Mood};
use coach::learn::{Group, Task};
use controller::{ModeCommand, today};
use egui::accesskit::Role;
use egui::*;
use locale::args;

use super::canvas::colours;
use crate::art::animals::portrait;
use crate::art::shapes::GOLD;
use crate::art::svg::{Paint, drawing};
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{Weight, big_button};

const COLUMNS: usize = 3;
const TILE_HEIGHT: f32 = 42.0;
const GAP: f32 = 5.0;

/// Gives its first button.
pub fn show(ui: &mut Ui, scene: &Scene) -> Option<Response> {
    let (texts, progress, today) = (scene.texts, scene.progress(), today());
    yard(ui, scene);
    let daily = progress.daily_puzzle(today).map(|daily| {
        let response = match progress.has_solved_daily(today) {
            true => big_button(
                ui,
                drawing!("icons/thumbs-up"),
                &texts.map_daily_solved(),
                Weight::Plain,
            ),
            false => big_button(ui, drawing!("icons/puzzle"), &texts.learn_daily(), Weight::Plain),
        };
        practise_on_click(scene, &response, &[daily]);
        response
    });
    let due = progress.due_again(today);
    if let Some(first) = due.first() {
        let label = format!("{} ({})", texts.learn_again(), due.len());
        let response = big_button(ui, drawing!("icons/again"), &label, Weight::Plain);
        practise_on_click(scene, &response, std::slice::from_ref(first));
    }
    let own = progress.own_tasks();
    if !own.is_empty() {
        let label = format!("{} ({})", texts.group(Group::Own), solved_of(scene, &own).1);
        let response = big_button(ui, drawing!("icons/magnifier"), &label, Weight::Plain);
        practise_on_click(scene, &response, &own);
    }
    groups(ui, scene);
    if own.is_empty() {
        crate::widgets::note(ui, texts.learn_own_line());
    }
    daily
}

/// The picture at the top, with the title.
fn yard(ui: &mut Ui, scene: &Scene) {
    let colours = colours(ui.visuals());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::hover());
    let title = scene.texts.learn_puzzles();
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, &title));
    ui.painter().rect_filled(rect, 10, colours.meadow);
    let standing = |right: f32, size: f32| {
        Align2::RIGHT_BOTTOM.anchor_size(rect.right_bottom() - vec2(right, 2.0), Vec2::splat(size))
    };
    drawing!("scenery/tractor").paint_tinted(ui, standing(4.0, 76.0), colours.light);
    portrait(Animal::Pig, Mood::Calm).paint(ui, standing(78.0, 46.0).translate(vec2(0.0, -4.0)));
    let at = rect.left_center() + vec2(12.0, 0.0);
    ui.painter().text(at, Align2::LEFT_CENTER, title, theme::bold(20.0), colours.label);
}

/// A tile for each group, with a bar for how much of it is solved.
fn groups(ui: &mut Ui, scene: &Scene) {
    let colours = palette(ui.visuals());
    let rows = Group::bundled().count().div_ceil(COLUMNS);
    let pitch = vec2((ui.available_width() + GAP) / COLUMNS as f32, TILE_HEIGHT + GAP);
    let (id, area) =
        ui.allocate_space(pitch * vec2(COLUMNS as f32, rows as f32) - Vec2::splat(GAP));
    for (index, group) in Group::bundled().enumerate() {
        let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * pitch;
        let rect = Rect::from_min_size(area.min + place, pitch - Vec2::splat(GAP));
        let (title, (share, count)) = (scene.texts.group(group), solved_of(scene, group.tasks()));
        let response = ui.interact(rect, id.with(index), Sense::click());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{title}, {count}")));
        let edge = if response.hovered() { colours.accent } else { colours.outline };
        ui.painter().rect(rect, 9, colours.card, (1.0, edge), StrokeKind::Inside);
        let short =
            if let Group::WinIn(moves) = group { scene.texts.map_win_in(moves) } else { title };
        ui.painter().text(
            rect.center() - vec2(0.0, 5.0),
            Align2::CENTER_CENTER,
            short,
            theme::bold(12.5),
            colours.text,
        );
        let mut bar = Rect::from_center_size(
            rect.center_bottom() - vec2(0.0, 10.0),
            vec2(rect.width() - 18.0, 6.0),
        );
        ui.painter().rect_filled(bar, 3, colours.control);
        if share > 0.0 {
            bar.set_width((bar.width() * share).max(6.0));
            ui.painter().rect_filled(bar, 3, if share < 1.0 { colours.accent } else { GOLD });
        }
        practise_on_click(scene, &response, group.tasks());
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(count);
    }
}

/// As a share, and in words.
fn solved_of(scene: &Scene, tasks: &[Task]) -> (f32, String) {
    let (all, solved) =
        (tasks.len(), tasks.iter().filter(|task| scene.progress().has_done(task)).count());
    (solved as f32 / all.max(1) as f32, scene.texts.learn_solved(args::LearnSolved { all, solved }))
}

fn practise_on_click(scene: &Scene, button: &Response, tasks: &[Task]) {
    if button.clicked()
        && let Some(task) = scene.progress().first_to_do(tasks)
    {
        scene.send(ModeCommand::Practise(task.clone().into()));
    }
}
