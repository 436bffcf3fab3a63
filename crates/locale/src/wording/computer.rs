use bondesjakk_core::cell_name;
use controller::{AnyGame, Choice, ProgramError};

use super::one_line;
use crate::Texts;

impl Texts {
    pub fn level(&self, level: u8, is_swamp: bool) -> String {
        match (is_swamp, level) {
            (true, 1) => self.level_easy(),
            (true, 2) => self.level_medium(),
            (true, _) => self.level_hard(),
            (false, _) => self.control_level(level),
        }
    }

    pub fn program_error(&self, error: &ProgramError) -> String {
        match error {
            ProgramError::Start(detail) => self.program_start(one_line(detail)) + ".",
            ProgramError::Unsupported => self.program_unsupported(),
            ProgramError::Refused(detail) => self.program_refused(one_line(detail)),
            ProgramError::Timeout => self.program_timeout(),
            ProgramError::Illegal(detail) => self.program_illegal(one_line(detail)),
            _ => self.program_crashed(),
        }
    }

    pub(super) fn hint(&self, choice: &Choice, game: &AnyGame) -> Option<String> {
        Some(self.hint_move(match choice {
            Choice::Square(cell) => cell_name(*cell, game.as_five()?.position().setup().size()),
            Choice::Decision(decision) => self.decision(*decision, Default::default()),
            Choice::Turn(moves) => {
                let board = game.as_swamp()?.position().view().board();
                moves
                    .iter()
                    .map(|&played| swamp_game::move_name(played, board))
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        }))
    }
}
