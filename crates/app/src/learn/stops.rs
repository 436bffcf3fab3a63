//! What stands along the path: the chapters' places, the lessons and the finish.

use coach::farm::Mood;
use coach::learn::{Badge, Chapter, Topic};
use egui::accesskit::Role;
use egui::*;

use super::canvas::{Canvas, chapter_colour};
use super::layout::{LABEL_WIDTH, Stop};
use crate::art::animals::portrait;
use crate::art::shapes::OUTLINE;
use crate::art::svg::{Drawing, Paint, drawing};
use crate::art::{hand, stars};
use crate::scene::Scene;
use crate::theme::{self, rgb};
use crate::widgets::people::paint_avatar;

const RADIUS: f32 = 27.0;
const NEXT_RADIUS: f32 = 34.0;
const BUILDING: f32 = 120.0;
const AVATAR: f32 = 40.0;

pub fn show_place(canvas: &Canvas, scene: &Scene, stop: &Stop, chapter: Chapter) {
    let building = match chapter {
        Chapter::Rows => drawing!("scenery/henhouse"),
        Chapter::Threes => drawing!("scenery/pond"),
        Chapter::Forks => drawing!("scenery/barn"),
        Chapter::Rules => drawing!("scenery/haystack"),
        Chapter::Renju => drawing!("scenery/storehouse"),
    };
    show_building(canvas, stop, building, &scene.texts.chapter(chapter), chapter_colour(chapter));
    let is_finished = chapter.topics().iter().all(|&topic| scene.progress().has_finished(topic));
    let mood = if is_finished { Mood::Pleased } else { Mood::Calm };
    let face = Rect::from_center_size(stop.centre + vec2(0.0, -2.0), Vec2::splat(52.0));
    portrait(chapter.teacher(), mood).paint(canvas.ui, canvas.rect(face));
}

pub fn show_finish(canvas: &Canvas, scene: &Scene, stop: &Stop) {
    show_building(
        canvas,
        stop,
        drawing!("scenery/farmhouse"),
        &scene.texts.map_finish(),
        rgb(0x9a6a2f),
    );
    let is_won = scene.progress().has_earned(Badge::Course);
    let cup = Rect::from_center_size(
        stop.centre + vec2(if is_won { 18.0 } else { 0.0 }, -2.0),
        Vec2::splat(48.0),
    );
    drawing!("icons/cup").paint(canvas.ui, canvas.rect(cup));
    if is_won {
        paint_player(canvas, scene, stop.centre + vec2(-26.0, 22.0));
    }
}

/// A building behind the path, and its sign in front.
fn show_building(canvas: &Canvas, stop: &Stop, building: Drawing, name: &str, colour: Color32) {
    let (ui, scale) = (canvas.ui, canvas.scale);
    let middle = stop.centre - vec2(0.0, 10.0 + BUILDING / 2.0);
    canvas.drawing(building, Rect::from_center_size(middle, Vec2::splat(BUILDING)));
    let words = canvas.words(name, 13.0, LABEL_WIDTH - 8.0);
    let top = canvas.at(stop.centre + vec2(0.0, 27.0));
    let sign = Align2::CENTER_TOP.anchor_size(top, words.size() + vec2(14.0, 9.0) * scale);
    ui.painter().rect(
        sign,
        8.0 * scale,
        colour.lerp_to_gamma(OUTLINE, 0.2),
        (2.0 * scale, OUTLINE),
        StrokeKind::Middle,
    );
    ui.painter().galley(top + vec2(0.0, 4.5 * scale), words, Color32::WHITE);
    let response = ui.interact(sign, ui.scope_id().with(stop.along), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, name));
}

pub fn show_lesson(
    canvas: &Canvas,
    scene: &Scene,
    stop: &Stop,
    topic: Topic,
    is_next: bool,
) -> Response {
    let (ui, scale, colours) = (canvas.ui, canvas.scale, canvas.colours());
    let (title, earned) = (scene.texts.topic(topic).0, scene.progress().stars(topic));
    let radius = if is_next { NEXT_RADIUS } else { RADIUS };
    let words = canvas.words(&title, 12.5, LABEL_WIDTH);
    let label_top = canvas.at(stop.centre + vec2(0.0, radius + 23.0));
    let mut area = canvas.rect(stop.room());
    if is_next {
        area.min.y = canvas.rect(room_of_player(stop)).top();
    }
    area.max.y = label_top.y + words.size().y + 2.0;

    let response = ui.interact(area, Id::unique(("lesson", topic.number())), Sense::click());
    response.widget_info(|| {
        let label = if earned == 0 {
            title.clone()
        } else {
            format!("{title}, {}", scene.texts.lesson_stars(earned))
        };
        WidgetInfo::labeled(Role::Button, true, label)
    });
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(if is_next {
            scene.texts.lesson_next()
        } else {
            scene.texts.lesson_number(topic.number())
        });
    });
    if !ui.is_rect_visible(area) {
        return response;
    }
    let (face, ink) = match is_next || earned > 0 {
        true => (chapter_colour(topic.chapter()), Color32::WHITE),
        false => (colours.stone, colours.on_stone),
    };
    if is_next {
        canvas.circle(stop.centre, radius + 14.0, Color32::WHITE.gamma_multiply(0.3));
        canvas.circle(stop.centre, radius + 8.0, Color32::WHITE);
    }
    let lift = if response.is_pointer_button_down_on() {
        0.0
    } else if response.hovered() {
        5.0
    } else {
        3.0
    };
    let top = stop.centre - vec2(0.0, lift);
    paint_button(canvas, stop.centre, top, radius, face);
    ui.painter().text(
        canvas.at(top),
        Align2::CENTER_CENTER,
        topic.number(),
        theme::bold(radius * 0.85 * scale),
        ink,
    );
    for (index, side) in [-1.0_f32, 0.0, 1.0].into_iter().enumerate() {
        let centre = canvas.at(stop.centre + vec2(22.0 * side, radius + 10.0 - 6.0 * side.abs()));
        if index < earned {
            stars::paint_earned(ui.painter(), centre, 11.0 * scale, -0.3 * side);
        } else {
            stars::paint_empty(
                ui.painter(),
                centre,
                9.5 * scale,
                -0.3 * side,
                ui.visuals().dark_mode,
            );
        }
    }
    ui.painter().galley(label_top, words, colours.label);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A thick round button, whose face has its middle at `top`.
fn paint_button(canvas: &Canvas, centre: Pos2, top: Pos2, radius: f32, face: Color32) {
    let base = centre + vec2(0.0, 3.0);
    canvas.circle(base, radius + 2.0, OUTLINE);
    canvas.circle(top, radius + 2.0, OUTLINE);
    canvas.circle(base, radius, face.lerp_to_gamma(OUTLINE, 0.38));
    canvas.circle(top, radius, face);
    let shine = (0..=8).map(|step| top + Vec2::angled(3.55 + 0.1 * step as f32) * (radius - 5.0));
    let stroke = (3.0 * canvas.scale, face.lerp_to_gamma(Color32::WHITE, 0.5));
    canvas.ui.painter().line(shine.map(|point| canvas.at(point)).collect(), stroke);
}

/// What the player and the hand cover at the next lesson.
pub fn room_of_player(stop: &Stop) -> Rect {
    Rect::from_min_max(
        stop.centre - vec2(46.0, NEXT_RADIUS + AVATAR + 16.0),
        stop.centre + vec2(60.0, 46.0),
    )
}

/// The player stands on the next lesson, and a hand has been tapping it for `seconds`.
pub fn paint_next_step(canvas: &Canvas, scene: &Scene, stop: &Stop, seconds: f32) {
    paint_player(canvas, scene, stop.centre - vec2(0.0, NEXT_RADIUS - 4.0));
    hand::paint_tapping(
        canvas.ui,
        canvas.at(stop.centre + vec2(29.0, -4.0)),
        44.0 * canvas.scale,
        seconds,
    );
}

/// The avatar in a pin whose point is at `foot`.
fn paint_player(canvas: &Canvas, scene: &Scene, foot: Pos2) {
    let centre = foot - vec2(0.0, AVATAR / 2.0 + 13.0);
    for (grown, colour) in [(2.0, OUTLINE), (0.0, Color32::WHITE)] {
        canvas.circle(centre, AVATAR / 2.0 + 3.0 + grown, colour);
        let point = [vec2(-12.0 - grown, -15.0), vec2(12.0 + grown, -15.0), vec2(0.0, 1.4 * grown)];
        let corners = point.map(|corner| canvas.at(foot + corner));
        canvas.ui.painter().add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
    let rect = canvas.rect(Rect::from_center_size(centre, Vec2::splat(AVATAR)));
    paint_avatar(canvas.ui, rect, scene.controller.profiles().chosen());
}
