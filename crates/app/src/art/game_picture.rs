use controller::Look;
use egui::{Rect, Ui};
use table::Game;

use super::diagram::Diagram;
use super::race_pictures;

/// A game's position in small, for a list.
pub fn paint(ui: &Ui, rect: Rect, game: &Game, look: Look) {
    match game {
        Game::Five(game) => Diagram::of(game.position().board()).paint(ui, rect, look),
        Game::Swamp { game, .. } => race_pictures::paint_race(ui, rect, game.position().view()),
    }
}
