//! The next opponent, the next lesson and today's puzzle.

use coach::farm::Mood;
use controller::{ModeCommand, today};
use egui::accesskit::Role;
use egui::*;

use crate::action::{Action, Screen};
use crate::art::animals::portrait;
use crate::art::svg::{Drawing, Paint, drawing};
use crate::item::Item;
use crate::scene::Scene;
use crate::start::{NextGame, games};
use crate::theme::{self, palette};
use crate::widgets;

/// With less room than this, the three stand above each other.
const SIDE_BY_SIDE: f32 = 480.0;

struct Card {
    picture: Drawing,
    caption: String,
    title: String,
    fill: Color32,
}

/// Gives the opponent's button.
pub fn show(ui: &mut Ui, scene: &Scene) -> Response {
    if ui.available_width() < SIDE_BY_SIDE {
        let first = opponent(ui, scene, false);
        lesson(ui, scene, false);
        puzzle(ui, scene, false);
        return first;
    }
    ui.columns_const(|[left, middle, right]| {
        let first = opponent(left, scene, true);
        lesson(middle, scene, true);
        puzzle(right, scene, true);
        first
    })
}

fn opponent(ui: &mut Ui, scene: &Scene, is_upright: bool) -> Response {
    let (texts, animal) = (scene.texts, scene.progress().ladder().next_opponent());
    let with_head_start = NextGame::with_same_head_start(scene);
    let card = Card {
        picture: portrait(animal, Mood::Pleased),
        caption: match with_head_start {
            Some(_) => texts.home_next_with_head_start(),
            None => texts.ladder_next(),
        },
        title: texts.ladder_play(texts.animal(animal)),
        fill: palette(ui.visuals()).gold_wash,
    };
    let button = card.show(ui, is_upright);
    if button.clicked() {
        match with_head_start {
            Some(game) => game.begin(scene),
            None => games::begin_against(scene, animal),
        }
    }
    button
}

fn lesson(ui: &mut Ui, scene: &Scene, is_upright: bool) {
    let (texts, task) = (scene.texts, scene.progress().next_lesson());
    let card = Card {
        picture: drawing!("icons/map"),
        caption: texts.home_next_lesson(),
        title: task.map_or_else(
            || texts.home_course_done(),
            |task| texts.task(task, scene.settings().look).0,
        ),
        fill: palette(ui.visuals()).accent_wash,
    };
    if card.show_if_learning(ui, scene, is_upright) {
        match task {
            Some(task) => scene.send(ModeCommand::Practise(task.clone().into())),
            None => scene.send(Action::Show(Screen::Learn)),
        }
    }
}

fn puzzle(ui: &mut Ui, scene: &Scene, is_upright: bool) {
    let (texts, today) = (scene.texts, today());
    let Some(task) = scene.progress().daily_puzzle(today) else { return };
    let (picture, title) = if scene.progress().has_solved_daily(today) {
        (drawing!("badges/puzzles"), texts.home_puzzle_done())
    } else {
        (drawing!("icons/puzzle"), texts.task(&task, scene.settings().look).0)
    };
    let fill = palette(ui.visuals()).sky_wash;
    if (Card { picture, caption: texts.learn_daily(), title, fill })
        .show_if_learning(ui, scene, is_upright)
    {
        scene.send(ModeCommand::Practise(task.into()));
    }
}

impl Card {
    /// Greyed out while a lesson cannot be opened. Says whether it was clicked.
    fn show_if_learning(self, ui: &mut Ui, scene: &Scene, is_upright: bool) -> bool {
        ui.add_enabled_ui(Item::Learn.is_enabled(scene), |ui| self.show(ui, is_upright))
            .inner
            .clicked()
    }

    /// An upright card has its picture above its words, and another has it in front.
    fn show(self, ui: &mut Ui, is_upright: bool) -> Response {
        const MARGIN: f32 = 10.0;
        let (colours, width) = (palette(ui.visuals()), ui.available_width());
        let side = if is_upright {
            (0.135 * ui.ctx().content_rect().height()).clamp(64.0, 150.0).round()
        } else {
            56.0
        };
        let room = width - 2.0 * MARGIN - if is_upright { 0.0 } else { side + MARGIN };
        let lay_out = |text: &str, font| {
            let mut job = text::LayoutJob::simple(text.into(), font, colours.text, room);
            job.halign = if is_upright { Align::Center } else { Align::Min };
            ui.painter().layout_job(job)
        };
        let caption = lay_out(&self.caption, FontId::proportional(13.0));
        let title = lay_out(&self.title, theme::bold(if width < 200.0 { 15.0 } else { 18.0 }));
        let words = caption.size().y + title.size().y;
        // The three are equally high, with room for a title of two lines.
        let height =
            if is_upright { side + words.max(54.0) } else { side.max(words) } + 2.0 * MARGIN;
        let (rect, button) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        let label = format!("{}: {}", self.caption, self.title);
        button.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label));

        let frame = widgets::card_frame(ui, button.hovered()).fill(self.fill).corner_radius(14);
        ui.painter().add(frame.paint(rect.shrink(1.0)));
        let (centre, at) = if is_upright {
            let below = (rect.top() + MARGIN + side + rect.bottom() - words) / 2.0;
            (rect.center_top() + vec2(0.0, MARGIN + side / 2.0), pos2(rect.center().x, below))
        } else {
            let middle = rect.left_center();
            (
                middle + vec2(MARGIN + side / 2.0, 0.0),
                middle + vec2(side + 2.0 * MARGIN, -words / 2.0),
            )
        };
        self.picture.paint(ui, Rect::from_center_size(centre, Vec2::splat(side)));
        ui.painter().galley(at + vec2(0.0, caption.size().y), title, colours.text);
        ui.painter().galley(at, caption, colours.text);
        button.on_hover_cursor(CursorIcon::PointingHand)
    }
}
