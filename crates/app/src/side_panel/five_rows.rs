use club::{Choice, Game, opening_choices};
use controller::{Command, GoCommand};

use super::opening_notes;
use crate::scene::Scene;
use crate::widgets::move_list::{ListedMove, MoveNote, Rows, columns_for};

/// The steps of the line that are not moves on the board, in order. Finding them takes a walk
/// along the whole line, so they are kept between frames.
#[derive(Default)]
pub struct Choices {
    steps: Vec<usize>,
    in_opening: Vec<Choice>,
    revision: Option<u64>,
}

/// The moves on the board for the list: X's on the left and O's on the right.
pub struct MoveRows<'a> {
    game: &'a Game,
    choices: &'a [usize],
    in_opening: &'a [Choice],
}

impl Choices {
    pub fn rows<'a>(&'a mut self, game: &'a Game, scene: &Scene) -> MoveRows<'a> {
        let revision = Some(scene.controller.revision());
        if self.revision != revision {
            self.revision = revision;
            let is_choice = |&step: &usize| {
                game.move_at(step).is_some_and(|played| played.on_board().is_none())
            };
            self.steps = (0..game.line_len()).filter(is_choice).collect();
            self.in_opening = opening_choices(game);
        }
        MoveRows { game, choices: &self.steps, in_opening: &self.in_opening }
    }
}

impl MoveRows<'_> {
    fn step_of(&self, index: usize) -> usize {
        let mut step = index;
        for &choice in self.choices {
            if choice > step {
                break;
            }
            step += 1;
        }
        step
    }
}

impl Rows for MoveRows<'_> {
    fn columns(&self) -> usize {
        columns_for(self.game.position().board().setup().size())
    }

    fn len(&self) -> usize {
        self.game.line_len() - self.choices.len()
    }

    fn current(&self) -> Option<usize> {
        self.game.position().board_moves().checked_sub(1)
    }

    fn entry(&self, index: usize, scene: &Scene) -> Option<ListedMove> {
        let played = self.game.move_at(self.step_of(index))?;
        let size = self.game.position().board().setup().size();
        let text = scene.texts.step(played, size, scene.settings().look);
        Some(ListedMove::new(index + 1, text, Command::Go(GoCommand::ToMove(index + 1))))
    }

    fn note(&self, index: usize, scene: &Scene) -> Option<MoveNote> {
        let cell = self.game.move_at(self.step_of(index))?.cell();
        let is_last = index + 1 == self.len();
        opening_notes::note(scene, self.game, self.in_opening, index + 1, cell, is_last)
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.panel_no_moves()
    }
}
