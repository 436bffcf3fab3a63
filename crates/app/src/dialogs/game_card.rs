//! One game in My games.

use controller::{Intent, LibraryCommand, OwnGame};
use egui::*;
use table::Control;

use crate::art::game_picture;
use crate::scene::Scene;
use crate::widgets;

const PICTURE: f32 = 92.0;

/// Gives the command of the button that was clicked.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    game: &OwnGame,
    is_deleted: bool,
) -> Option<LibraryCommand> {
    let is_open = scene.controller.shown_key() == Some(game.summary.key);
    let card = widgets::card_frame(ui, is_open).inner_margin(7).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let row = ui.horizontal_top(|ui| {
            let (_, picture) = ui.allocate_space(Vec2::splat(PICTURE));
            if let Ok(table) = &game.table {
                game_picture::paint(ui, picture, table.game(), scene.settings().look);
            }
            let words = ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                describe(ui, scene, game, is_open);
                buttons(ui, scene, game, is_deleted)
            });
            words.inner
        });
        row.inner
    });
    card.inner
}

fn describe(ui: &mut Ui, scene: &Scene, game: &OwnGame, is_open: bool) {
    let texts = scene.texts;
    widgets::section(ui, texts.pairing_of(&game.summary.players));
    let mut facts = Vec::from_iter(is_open.then(|| texts.my_games_is_open()));
    facts.push(texts.date(game.summary.time));
    match &game.table {
        Ok(table) => {
            ui.label(texts.own_game_status(&game.summary, table));
            facts.extend(game.summary.is_move_on_its_way.then(|| texts.delivery_on_its_way()));
            facts.push(texts.table_summary(table));
            facts.extend(texts.handicap_summary(table));
        }
        Err(error) => _ = widgets::warning(ui, texts.store_error(error)),
    }
    for player in &game.summary.players {
        if let Control::Computer(level) = player.control {
            facts.push(texts.level_in(game.summary.kind, level));
        }
    }
    let star = if game.summary.is_unsaved { "*" } else { "" };
    facts.extend(game.summary.file.as_deref().map(|path| locale::file_name(path) + star));
    widgets::note(ui, facts.join(" · "));
}

fn buttons(ui: &mut Ui, scene: &Scene, game: &OwnGame, is_deleted: bool) -> Option<LibraryCommand> {
    let (texts, summary, key) = (scene.texts, &game.summary, game.summary.key);
    let mut choices = Vec::new();
    if is_deleted {
        choices.push((texts.my_games_restore(), LibraryCommand::RestoreGame(key)));
    } else {
        if game.table.is_ok() {
            let open =
                if summary.is_under_way() { texts.online_resume() } else { texts.action_open() };
            choices.push((open, LibraryCommand::Open(key)));
            if summary.is_finished && Intent::Review.exists_in(summary.kind) {
                choices.push((texts.review_title(), LibraryCommand::Review(key)));
            }
            choices.push((texts.menu_save_as(), LibraryCommand::SaveAs(key)));
        }
        // The card shows the attempt, and Delete would take the finished game along.
        choices.push(if summary.is_retry {
            (texts.my_games_end_retry(), LibraryCommand::EndRetry(key))
        } else {
            (texts.action_delete(), LibraryCommand::DeleteGame(key))
        });
    }
    // A screen reader must hear which game a button is for.
    let title = format!("{}, {}", texts.pairing_of(&summary.players), texts.date(summary.time));
    widgets::wrapped_row(ui, |ui| {
        let mut chosen = None;
        for (label, command) in choices {
            if ui.button(&label).accessible_name(format!("{label}: {title}")).clicked() {
                chosen = Some(command);
            }
        }
        chosen
    })
}
