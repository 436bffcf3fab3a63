//! Guess-the-move: the score, and what came of the latest guess.

use bondesjakk_core::{Mark, cell_name};
use club::Game;
use controller::{Guess, Guessing, ModeCommand};
use egui::accesskit::Live;
use egui::*;
use locale::args;

use crate::action::Action;
use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

pub fn show(ui: &mut Ui, scene: &Scene, game: &Game, guessing: &Guessing) -> Overlay {
    let (texts, table) = (scene.texts, scene.table());
    let about = [Some(texts.pairing(table)), texts.occasion(scene.controller.game_table())];
    widgets::note(ui, about.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    widgets::section(ui, texts.guess_side());
    let sides = Mark::ALL.map(|side| (side, texts.mark(side, scene.settings().look)));
    if let Some(side) =
        widgets::chips(ui, guessing.side(), sides).filter(|&side| side != guessing.side())
    {
        scene.send(ModeCommand::Guess(side));
    }
    ui.add_space(4.0);
    let task = if guessing.is_over() {
        texts.guess_over()
    } else {
        texts.guess_task(game.position().board_moves() + 1)
    };
    ui.add(Label::new(RichText::new(task).font(theme::bold(17.0))).wrap());
    let (right, guessed) = guessing.score();
    if let Some(guess) = guessing.latest() {
        verdict(ui, scene, game, guess);
        ui.label(texts.guess_score(args::GuessScore { guessed, right }));
    }
    if guessing.is_over() {
        widgets::wrapped_row(ui, |ui| {
            if widgets::primary_button(ui, texts.guess_again()).clicked() {
                scene.send(ModeCommand::Guess(guessing.side()));
            }
            if ui.button(texts.action_close()).clicked() {
                scene.send(Action::Coach(None));
            }
        });
    }
    let Some(guess) = guessing.latest() else { return Overlay::default() };
    widgets::comment(ui, &guess.comment, 200.0);
    let missed = (!guess.is_right && game.position().board().board().is_free(guess.guessed))
        .then(|| (guess.guessed, "?".into()));
    Overlay { shape: vec![guess.played], tags: missed.into_iter().collect(), ..Overlay::default() }
}

fn verdict(ui: &mut Ui, scene: &Scene, game: &Game, guess: &Guess) {
    let name = |cell| cell_name(cell, game.position().board().setup().size());
    let colours = palette(ui.visuals());
    let (text, ink) = match guess.is_right {
        true => (scene.texts.guess_right(name(guess.played)), colours.accent),
        false => (
            scene.texts.guess_wrong(args::GuessWrong {
                guessed: name(guess.guessed),
                played: name(guess.played),
            }),
            colours.warning,
        ),
    };
    widgets::announce(ui, "guess", ui.max_rect(), &text, Live::Polite);
    ui.add(Label::new(RichText::new(text).color(ink)).wrap());
}
