use bondesjakk_core::cell_name;
use coach::analysis::Claim;
use controller::ProgramError;
use table::{Act, FARMER_LEVEL, Game, GameKind};

use super::plain_text::one_line;
use crate::Texts;

impl Texts {
    pub fn level_in(&self, kind: GameKind, level: u8) -> String {
        match (kind, level) {
            (GameKind::Swamp, 1) => self.level_easy(),
            (GameKind::Swamp, 2) => self.level_medium(),
            (GameKind::Swamp, _) => self.level_hard(),
            (GameKind::Five, FARMER_LEVEL) => self.level_full(),
            _ => self.control_level(level),
        }
    }

    pub fn program_error(&self, error: &ProgramError) -> String {
        match error {
            ProgramError::Start(detail) => self.program_start(one_line(detail)) + ".",
            ProgramError::Unsupported => self.program_unsupported(),
            ProgramError::Refused(detail) => self.program_refused(one_line(detail)),
            ProgramError::Timeout => self.program_timeout(),
            ProgramError::Illegal(detail) => self.program_illegal(one_line(detail)),
            ProgramError::NoAnalysis => self.program_no_analysis(),
            ProgramError::Crashed | ProgramError::Stopped => self.program_crashed(),
        }
    }

    /// A forced result that an engine sees, worded so that nobody takes it for a proof.
    pub fn claim(&self, claim: Claim) -> String {
        match claim {
            Claim::Wins(Some(moves)) => self.claim_wins_in(moves),
            Claim::Loses(Some(moves)) => self.claim_loses_in(moves),
            Claim::Wins(None) => self.claim_wins(),
            Claim::Loses(None) => self.claim_loses(),
        }
    }

    pub(super) fn hint(&self, act: &Act, game: &Game) -> Option<String> {
        Some(self.hint_move(match (act, game) {
            (Act::Swamp(moves), Game::Swamp { game, .. }) => {
                let board = game.position().view().board();
                let names = moves.iter().map(|&played| swamp_game::move_name(played, board));
                names.collect::<Vec<_>>().join(" ")
            }
            _ => match act.square() {
                Some(cell) => cell_name(cell, game.setup()?.size()),
                None => self.club_choice(
                    act.first_club_move()?,
                    game.club_game()?.position(),
                    Default::default(),
                ),
            },
        }))
    }
}
