//! The card that ends a lesson, with its stars and any new badge.

use coach::farm::Mood;
use coach::learn::{Badge, Topic};
use controller::ModeCommand;
use egui::accesskit::{Live, Role};
use egui::*;

use super::teacher;
use crate::action::{Action, Screen};
use crate::art::animals::portrait;
use crate::art::stars;
use crate::art::svg::{Paint, drawing};
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, Weight, announce, badges, big_button};

/// How long its stars and its hand keep moving.
pub const SECONDS: f32 = crate::art::hand::TAPPING_SECONDS;
const WIDTH: f32 = 290.0;
const MARGIN: i8 = 14;
const STAR_INTERVAL: f32 = 0.28;

/// Lies over the board, and has been there for `seconds`. Gives the button that leads on.
pub fn show(ui: &Ui, scene: &Scene, topic: Topic, new_badges: &[Badge], seconds: f32) -> Response {
    let (ctx, colours) = (ui.ctx(), palette(ui.visuals()));
    let window = ctx.content_rect().shrink(4.0);
    let board = ctx.read_response(widgets::board_id()).map_or(window, |board| board.rect);
    let is_roomy = window.height() >= 560.0;
    let area = Area::new(Id::unique("lesson card")).pivot(Align2::CENTER_CENTER).fade_in(false);
    let shown = area.fixed_pos(board.center()).constrain_to(window).show(ctx, |ui| {
        let frame = Frame::new().fill(colours.panel).corner_radius(18).inner_margin(MARGIN);
        let shadow =
            Shadow { offset: [0, 6], blur: 30, spread: 4, color: Color32::from_black_alpha(90) };
        let card = frame.stroke((3.0, crate::art::shapes::GOLD)).shadow(shadow).show(ui, |ui| {
            ui.set_width(WIDTH);
            let room = window.height() - 2.0 * f32::from(MARGIN) - 6.0;
            widgets::scrolling(ui, "card", room, |ui| {
                praise(ui, scene, topic, is_roomy, seconds);
                new_badges.iter().for_each(|&badge| badges::show_new(ui, scene, badge));
                buttons(ui, scene, topic)
            })
        });
        let top = card.response.rect.center_top() + vec2(0.0, 70.0);
        stars::paint_burst(
            &ctx.layer_painter(ui.layer_id()),
            top,
            260.0,
            seconds - 3.0 * STAR_INTERVAL,
        );
        teacher::point_at(ui, &card.inner, seconds);
        card.inner
    });
    shown.inner
}

fn praise(ui: &mut Ui, scene: &Scene, topic: Topic, is_roomy: bool, seconds: f32) {
    let (texts, earned) = (scene.texts, scene.progress().stars(topic));
    let radius = if is_roomy { 34.0 } else { 22.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), radius * 2.6), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, texts.lesson_stars(earned)));
    for (index, side) in [-1.0_f32, 0.0, 1.0].into_iter().enumerate() {
        let centre = rect.center() + vec2(2.3 * side, 0.3 * side.abs()) * radius;
        let (radius, tilt) = (radius * (1.15 - 0.25 * side.abs()), 0.25 * side);
        stars::paint_empty(ui.painter(), centre, radius, tilt, ui.visuals().dark_mode);
        let age = seconds - STAR_INTERVAL * index as f32;
        if index < earned && age > 0.0 {
            stars::paint_earned(ui.painter(), centre, radius * stars::pop(age), tilt);
        }
    }
    let headline = if earned == topic.tasks().len() {
        texts.lesson_finished()
    } else {
        texts.lesson_more_stars()
    };
    ui.vertical_centered(|ui| {
        if is_roomy {
            let (_, face) = ui.allocate_space(Vec2::splat(120.0));
            let face = face.translate(vec2(0.0, -teacher::hop(seconds) * face.height()));
            portrait(topic.chapter().teacher(), Mood::Pleased).paint(ui, face);
        }
        ui.add(Label::new(RichText::new(&headline).font(theme::bold(21.0))).wrap());
    });
    announce(
        ui,
        "finished",
        rect,
        &format!("{headline} {}", texts.lesson_stars(earned)),
        Live::Polite,
    );
    ui.add_space(2.0);
}

fn buttons(ui: &mut Ui, scene: &Scene, topic: Topic) -> Response {
    let (texts, progress) = (scene.texts, scene.progress());
    let begin = |topic: Topic| {
        if let Some(task) = progress.first_to_do(topic.tasks()) {
            scene.send(ModeCommand::Practise(task.clone().into()));
        }
    };
    let onward = topic.next().map(|next| {
        let button = big_button(ui, drawing!("icons/next"), &texts.lesson_next(), Weight::Leading);
        if button.clicked() {
            begin(next);
        }
        button
    });
    let map = ui.columns_const(|[left, right]| {
        if big_button(left, drawing!("icons/again"), &texts.lesson_again(), Weight::Plain).clicked()
        {
            begin(topic);
        }
        let weight = if onward.is_some() { Weight::Plain } else { Weight::Leading };
        big_button(right, drawing!("icons/map"), &texts.lesson_map(), weight)
    });
    if map.clicked() {
        scene.send(Action::Show(Screen::Learn));
    }
    onward.unwrap_or(map)
}
