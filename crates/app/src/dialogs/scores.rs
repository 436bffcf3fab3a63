//! The rating graph and the head-to-head scores.

use controller::GamePage;
use egui::accesskit::Role;
use egui::*;
use locale::args;
use store::{Rivalry, Whose};

use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const MOST_SCORES: usize = 50;

pub fn show(ui: &mut Ui, scene: &Scene, page: &GamePage) {
    let texts = scene.texts;
    if page.listing.whose != Whose::Everybody {
        let rating = scene.progress().rating();
        widgets::section(ui, texts.learn_rating());
        if rating.games == 0 {
            widgets::note(ui, texts.learn_unrated());
        } else {
            ui.label(texts.learn_rated(args::LearnRated {
                games: rating.games,
                points: rating.points.to_string(),
            }));
        }
        if !page.ratings.is_empty() {
            let mut points = page.ratings.clone();
            // The graph begins where everybody does, if it reaches that far back.
            if rating.games as usize == points.len() {
                points.insert(0, coach::Rating::default().points);
            }
            graph(ui, scene, &points);
        }
        ui.add_space(6.0);
    }
    widgets::section(ui, texts.my_games_head_to_head());
    if page.scores.is_empty() {
        widgets::note(ui, texts.my_games_empty());
    }
    for score in page.scores.iter().take(MOST_SCORES) {
        row(ui, scene, score);
    }
}

fn row(ui: &mut Ui, scene: &Scene, score: &Rivalry) {
    let texts = scene.texts;
    let wins: Vec<_> = score.players.iter().map(|(_, wins)| wins.to_string()).collect();
    let mut detail = texts.game_kind(score.kind);
    if score.draws > 0 {
        detail = format!("{detail} · {}", texts.score_draws(score.draws));
    }
    widgets::card_frame(ui, false).inner_margin(Margin::symmetric(10, 6)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let words = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(texts.rivals(score));
                widgets::note(ui, detail);
            })
        };
        let figures =
            |ui: &mut Ui| ui.label(RichText::new(wins.join(" – ")).font(theme::bold(19.0)));
        Sides::new().height(34.0).shrink_left().wrap().show(ui, words, figures);
    });
}

fn graph(ui: &mut Ui, scene: &Scene, ratings: &[i32]) {
    let (Some(&low), Some(&high)) = (ratings.iter().min(), ratings.iter().max()) else { return };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 130.0), Sense::hover());
    let label = scene
        .texts
        .my_games_graph(args::MyGamesGraph { high: high.to_string(), low: low.to_string() });
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
    widgets::paint_card(ui, rect, false);
    let (colours, painter) = (palette(ui.visuals()), ui.painter());
    let plot = rect.shrink(16.0).with_min_x(rect.left() + 52.0);
    let (bottom, top) =
        ((low as f32 / 100.0).floor() * 100.0, (high as f32 / 100.0).floor() * 100.0 + 100.0);
    let y = |points: f32| remap(points, bottom..=top, plot.bottom()..=plot.top());
    for points in [bottom, bottom.midpoint(top), top] {
        painter.hline(plot.x_range(), y(points), Stroke::new(1.0, colours.outline));
        let at = pos2(plot.left() - 8.0, y(points));
        painter.text(
            at,
            Align2::RIGHT_CENTER,
            points,
            FontId::proportional(12.0),
            colours.weak_text,
        );
    }
    let step = plot.width() / (ratings.len() - 1).max(1) as f32;
    let place =
        |(index, &points): (usize, &i32)| pos2(plot.left() + step * index as f32, y(points as f32));
    let places: Vec<_> = ratings.iter().enumerate().map(place).collect();
    for pair in places.windows(2) {
        painter.line_segment([pair[0], pair[1]], Stroke::new(2.0, colours.accent));
    }
    for &place in places.iter().filter(|_| step > 12.0).chain(places.last()) {
        painter.circle_filled(place, 3.5, colours.accent);
    }
}
