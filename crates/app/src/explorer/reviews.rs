//! The reviews of many games, as they get ready.

use bondesjakk_core::Mark;
use controller::{BatchReview, LibraryCommand, MOST_GAMES_TO_REVIEW, ReviewedGame};
use egui::*;
use locale::args;

use crate::action::Action;
use crate::scene::Scene;
use crate::widgets;

/// Gives whether the page stays.
pub fn show(ui: &mut Ui, scene: &Scene, batch: &BatchReview) -> bool {
    let texts = scene.texts;
    let goes_back = widgets::header(ui, texts.batch_title(), texts.sheet_back()).clicked();
    if goes_back {
        scene.send(Action::PageTurned);
    }
    let (done, games) = (batch.reviewed.len() + batch.skipped, batch.games.len());
    let label = widgets::note(ui, texts.batch_progress(args::BatchProgress { done, games }));
    if games == MOST_GAMES_TO_REVIEW {
        widgets::note(ui, texts.batch_limit(texts.grouped(games)));
    }
    if batch.skipped > 0 {
        widgets::warning(ui, texts.archive_skipped(batch.skipped));
    }
    if done < games {
        ui.add(ProgressBar::new(done as f32 / games as f32).desired_height(6.0))
            .labelled_by(label.id);
        let label = if batch.is_running() { texts.batch_stop() } else { texts.batch_go_on() };
        if ui.button(label).clicked() {
            scene.send(LibraryCommand::KeepReviewing(!batch.is_running()));
        }
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for game in &batch.reviewed {
        let (title, rest) = (texts.pairing_of(&game.players), verdict(scene, game));
        if widgets::two_line_row(ui, &title, &rest, false).clicked() {
            scene.send(LibraryCommand::OpenReviewed(game.id));
        }
    }
    !goes_back
}

fn verdict(scene: &Scene, game: &ReviewedGame) -> String {
    let texts = scene.texts;
    let losing = game.losing_move.iter().map(|(number, square)| {
        texts.batch_losing_move(args::BatchLosingMove { number: *number, square })
    });
    let of_side = |side: Mark| {
        let percent = locale::percent(game.accuracy[side.index()]?);
        Some(texts.batch_side(args::BatchSide {
            mistakes: game.mistakes[side.index()],
            percent,
            side,
        }))
    };
    losing.chain(Mark::ALL.into_iter().filter_map(of_side)).collect::<Vec<_>>().join(" · ")
}
