//! A lesson or a puzzle while it is being solved.

use bondesjakk_core::cell_name;
use club::Game;
use controller::{Attempt, Command};
use egui::accesskit::Live;
use egui::*;

use super::learn;
use crate::action::{Action, Page};
use crate::art::sprites;
use crate::item::Item;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;
use crate::widgets::announce;

pub fn show(ui: &mut Ui, scene: &Scene, game: &Game) -> Option<Overlay> {
    let (exercise, attempt) = scene.controller.exercise()?;
    let texts = scene.texts;
    let mark = exercise.puzzle.position.to_move();
    let look = scene.settings().look;
    let colours = palette(ui.visuals());
    let (title, task) = match exercise.lesson {
        Some(lesson) => texts.lesson(lesson),
        None => (
            texts.puzzle_title(exercise.puzzle.moves),
            texts.puzzle_task(texts.mark(mark, look).to_lowercase()),
        ),
    };
    widgets::note(ui, texts.table_summary(scene.table()));
    ui.horizontal(|ui| {
        let (_, icon) = ui.allocate_space(Vec2::splat(28.0));
        sprites::paint_mark(ui, icon, mark, look);
        ui.label(RichText::new(title).font(theme::bold(17.0)));
    });
    ui.add(Label::new(&task).wrap());
    let reply = if let Attempt::Wrong(reply) = attempt { reply } else { None };
    let (verdict, colour) = match attempt {
        Attempt::Solved => (texts.puzzle_solved(), colours.accent),
        Attempt::Wrong(_) => (texts.puzzle_wrong(), colours.warning),
        Attempt::Open if game.ply() > 0 && game.ply().is_multiple_of(2) => {
            (texts.puzzle_right(), colours.accent)
        }
        Attempt::Open => (String::new(), colours.text),
    };
    let detail = reply
        .map(|cell| texts.puzzle_reply(cell_name(cell, game.position().board().setup().size())))
        .unwrap_or_default();
    announce(
        ui,
        "verdict",
        ui.max_rect(),
        &if game.ply() == 0 { task } else { format!("{verdict} {detail}") },
        Live::Polite,
    );
    ui.label(RichText::new(verdict).font(theme::bold(17.0)).color(colour));
    widgets::note(ui, detail);
    ui.horizontal(|ui| {
        match attempt {
            Attempt::Wrong(_) => Item::Undo
                .show(ui, scene, |ui, _| widgets::primary_button(ui, texts.action_try_again())),
            Attempt::Open => Item::Hint.show(ui, scene, |ui, label| ui.button(label)),
            Attempt::Solved => {}
        }
        let next = if attempt == Attempt::Solved {
            widgets::primary_button(ui, texts.action_next())
        } else {
            ui.button(texts.action_next())
        };
        if next.clicked() {
            let next = learn::after(exercise, &scene.settings().progress);
            scene.send(next.map_or(Action::Coach(Some(Page::Learn)), |next| {
                Command::Practise(next.into()).into()
            }));
        }
    });
    if ui.button(texts.action_all_puzzles()).clicked() {
        scene.send(Action::Coach(Some(Page::Learn)));
    }
    Some(Overlay { line: reply.map(|cell| (mark.opponent(), vec![cell])), ..Overlay::default() })
}
