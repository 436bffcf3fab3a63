//! The rules of each game, with a picture for each.

use bondesjakk_core::Rule;
use egui::*;
use swamp_game::RaceTopic;
use table::GameKind;

use crate::art::diagram::Diagram;
use crate::art::rule_pictures;
use crate::scene::Scene;
use crate::widgets;

const FIVE: [&str; 7] =
    [".......", ".....#.", "..O.#..", "..O#O..", "..#O...", ".#.....", "......."];

fn picture_of(rule: Rule) -> [&'static str; 7] {
    match rule {
        Rule::Freestyle => {
            [".......", "..O....", "...OO..", "######.", ".O.O...", ".......", "......."]
        }
        Rule::Exact => {
            [".......", "XXXXXX.", "..O.O..", "...O.O.", "..O..O.", ".#####.", "......."]
        }
        Rule::Caro => [".......", "OXXXXXO", "..O....", "....O..", "..O..O.", "O#####.", "......."],
        Rule::CaroExact => {
            ["OXXXXXO", "..O....", "XXXXXX.", "....O..", "..O..O.", "O#####.", "......."]
        }
        Rule::Renju => {
            [".......", "...X...", "...X.O.", ".XX!...", "....O..", "..O..O.", "......."]
        }
    }
}

pub fn show(ui: &mut Ui, scene: &Scene, kind: &mut GameKind) {
    let kinds = [GameKind::Five, GameKind::Swamp].map(|kind| (kind, scene.texts.game_kind(kind)));
    *kind = widgets::chips(ui, *kind, kinds).unwrap_or(*kind);
    if *kind == GameKind::Swamp { swamp(ui, scene) } else { five(ui, scene) }
}

/// The rule and the opening of the game on the table come first.
fn five(ui: &mut Ui, scene: &Scene) {
    let (texts, look) = (scene.texts, scene.settings().look);
    let setup = scene.game().setup().unwrap_or_default();
    let rule = |ui: &mut Ui, rule: Rule| {
        let length = if rule == setup.rule() { setup.length() } else { 5 };
        let mut text = texts.rule_line(rule, length);
        if rule == Rule::Renju {
            text = format!("{text} {}", texts.help_renju());
        }
        pictured(ui, Some(texts.rule(rule)), text, |ui, rect| {
            Diagram::drawn(&picture_of(rule)).paint(ui, rect, look)
        });
    };
    let opening = |ui: &mut Ui, opening: club::Opening| {
        let (name, line) = texts.opening(opening);
        ui.add_space(4.0);
        widgets::section(ui, texts.opening_named(name));
        ui.label(line);
    };
    pictured(ui, Some(texts.help_five_title()), texts.help_five(), |ui, rect| {
        Diagram::drawn(&FIVE).paint(ui, rect, look)
    });
    rule(ui, setup.rule());
    let current = scene.table().rules().opening;
    if current != club::Opening::Free {
        opening(ui, current);
    }
    ui.separator();
    for other in Rule::ALL.into_iter().filter(|&other| other != setup.rule()) {
        rule(ui, other);
    }
    for &other in
        club::Opening::ALL.iter().filter(|other| ![current, club::Opening::Free].contains(other))
    {
        opening(ui, other);
    }
}

fn swamp(ui: &mut Ui, scene: &Scene) {
    use RaceTopic::*;
    let texts = scene.texts;
    let topics = |ui: &mut Ui, topics: &[RaceTopic]| {
        for &topic in topics {
            let (title, text) = texts.race_topic(topic);
            pictured(ui, Some(title), text, |ui, rect| {
                rule_pictures::paint_topic(ui, rect, topic, swamp_board::Colour::Blue)
            });
        }
    };
    pictured(ui, None, texts.lesson_start(), rule_pictures::paint_course);
    topics(ui, &[Colour, Star, Swap, Home]);
    ui.separator();
    widgets::section(ui, texts.help_lively());
    topics(ui, &[Leap, Pair, CatchUp]);
    ui.separator();
    ui.label(texts.lesson_end());
    ui.label(format!("{} {}", texts.race_fewer_dice(), texts.help_swamp_dice()));
}

fn pictured(ui: &mut Ui, title: Option<String>, text: String, paint: impl FnOnce(&Ui, Rect)) {
    let side = if ui.available_width() < 420.0 { 86.0 } else { 114.0 };
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(side));
        paint(ui, rect);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.add_space(6.0);
            if let Some(title) = title {
                widgets::section(ui, title);
            }
            ui.label(text);
        });
    });
    ui.add_space(4.0);
}
