use bondesjakk_core::cell_name;
use controller::{Choice, FullGame, GameKind, ProgramError};

use super::one_line;
use crate::Texts;

impl Texts {
    pub fn level_in(&self, kind: GameKind, level: u8) -> String {
        match (kind, level) {
            (GameKind::Swamp, 1) => self.level_easy(),
            (GameKind::Swamp, 2) => self.level_medium(),
            (GameKind::Swamp, _) => self.level_hard(),
            _ => self.control_level(level),
        }
    }

    /// As [`level_in`](Self::level_in), and says which of the numbers is weakest and strongest.
    pub fn level_with_note(&self, kind: GameKind, level: u8) -> String {
        match kind {
            GameKind::Five if level == 1 => self.level_beginner(),
            GameKind::Five if level == kind.top_level() => self.level_strongest(level),
            _ => self.level_in(kind, level),
        }
    }

    /// [`level_in`](Self::level_in) Swamp, or else five-in-a-row.
    pub fn level(&self, level: u8, is_swamp: bool) -> String {
        self.level_in(if is_swamp { GameKind::Swamp } else { GameKind::Five }, level)
    }

    pub fn program_error(&self, error: &ProgramError) -> String {
        match error {
            ProgramError::Start(detail) => self.program_start(one_line(detail)) + ".",
            ProgramError::Unsupported => self.program_unsupported(),
            ProgramError::Refused(detail) => self.program_refused(one_line(detail)),
            ProgramError::Timeout => self.program_timeout(),
            ProgramError::Illegal(detail) => self.program_illegal(one_line(detail)),
            ProgramError::Crashed | ProgramError::Stopped => self.program_crashed(),
        }
    }

    pub(super) fn hint(&self, choice: &Choice, game: &FullGame) -> Option<String> {
        Some(self.hint_move(match choice {
            Choice::Square(cell) => cell_name(*cell, game.setup()?.size()),
            Choice::Decision(decision) => self.decision(*decision, Default::default()),
            Choice::Turn(moves) => {
                let FullGame::Swamp { game, .. } = game else { return None };
                let board = game.position().view().board();
                moves
                    .iter()
                    .map(|&played| swamp_game::move_name(played, board))
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        }))
    }
}
