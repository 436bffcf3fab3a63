//! The card for a finished game. It stands beside the board, so the winning row stays in view.

use coach::Rating;
use controller::Intent;
use egui::accesskit::Live;
use egui::*;
use locale::args;

use crate::action::Page;
use crate::art::shapes::paint_star;
use crate::item::Item;
use crate::outcome::Outcome;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

/// `rating` is the one that the game gave, if it did.
pub fn show(ui: &mut Ui, scene: &Scene, outcome: Outcome, rating: Option<Rating>) {
    let (texts, table) = (scene.texts, scene.table());
    let mut lines = Vec::new();
    match outcome {
        Outcome::PersonWon => lines.push(texts.result_won()),
        Outcome::PeopleLost => lines.push(texts.result_lost()),
        Outcome::Draw => lines.push(texts.result_draw()),
        Outcome::ComputersOnly => {}
    }
    if let Some(rating) = rating {
        lines.push(texts.rated(args::Rated {
            level: rating.suggested_level(),
            points: rating.points.to_string(),
        }));
    }
    widgets::announce(ui, "result", ui.max_rect(), &lines.join(" "), Live::Polite);
    widgets::callout(ui, |ui| {
        if outcome == Outcome::PersonWon {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
            for (x, radius) in [(12.0, 11.0), (40.0, 16.0), (68.0, 11.0)] {
                paint_star(ui.painter(), row.left_center() + vec2(x, 0.0), radius);
            }
        }
        let headline = RichText::new(texts.status(table)).font(theme::bold(20.0));
        ui.add(Label::new(headline.color(palette(ui.visuals()).accent)).wrap());
        for line in lines {
            ui.add(Label::new(line).wrap());
        }
        widgets::wrapped_row(ui, |ui| {
            Item::Rematch.show(ui, scene, widgets::primary_button);
            if Intent::Review.exists_in(table.kind()) {
                Item::Coach(Page::Review).show(ui, scene, |ui, _| ui.button(texts.review_title()));
            }
        });
    });
}
