//! A hint, with the reason for it.

use bondesjakk_core::cell_name;
use coach::Purpose;
use controller::Controller;
use swamp_game::{MeetingKind, Move, Spot, View};
use table::{Act, Game};

use crate::Texts;

impl Texts {
    /// The hint that stands, if there is one.
    pub fn reasoned_hint(&self, controller: &Controller) -> Option<String> {
        let (hint, reason) = match (controller.table().game(), controller.hint()) {
            (Game::Swamp { game, .. }, Some(Act::Swamp(moves))) => {
                self.race_hint(moves, game.position().view())
            }
            (Game::Five(game), Some(act)) => {
                let position = game.position();
                let played = act.first_club_move()?;
                let board = position.board();
                match (act.square(), position.stage()) {
                    // The star on the board shows where.
                    (Some(cell), None) if controller.settings().simple_view => {
                        return Some(self.purpose(Purpose::of(board, cell)));
                    }
                    (Some(cell), None) => (
                        cell_name(cell, board.setup().size()),
                        self.purpose(Purpose::of(board, cell)),
                    ),
                    (Some(cell), _) => {
                        (cell_name(cell, board.setup().size()), self.purpose_opening())
                    }
                    _ => {
                        let look = controller.settings().look;
                        (self.club_choice(played, position, look), self.purpose_opening())
                    }
                }
            }
            _ => return None,
        };
        Some(format!("{}. {reason}", self.hint_move(hint)))
    }

    fn purpose(&self, purpose: Purpose) -> String {
        match purpose {
            Purpose::Wins => self.purpose_wins(),
            Purpose::StopsFour => self.purpose_stops_four(),
            Purpose::TwoWaysToWin => self.purpose_two_ways(),
            Purpose::TwoThreats => self.purpose_two_threats(),
            Purpose::MakesFour => self.purpose_makes_four(),
            Purpose::StopsThree => self.purpose_stops_three(),
            Purpose::MakesThree => self.purpose_makes_three(),
            Purpose::StopsFork => self.purpose_stops_fork(),
            Purpose::Builds => self.purpose_builds(),
        }
    }

    /// The moves, and the reason.
    fn race_hint(&self, moves: &[Move], view: View) -> (String, String) {
        let made: Vec<_> =
            moves.iter().copied().filter(|&played| played != Move::EndTurn).collect();
        let steps: Vec<_> = made.iter().filter_map(|played| played.step()).collect();
        let hops = view.hops(&steps);
        let has = |kind| hops.iter().filter_map(|hop| hop.meeting).any(|met| met.kind == kind);
        let reason = match made.first() {
            None => return (self.action_end_turn(), self.purpose_wait()),
            Some(Move::Start(_)) => self.purpose_start(),
            _ if steps.iter().any(|step| step.to == Spot::Home) => self.purpose_home(),
            _ if has(MeetingKind::Leap) => self.purpose_leap(),
            _ if has(MeetingKind::Swap) => self.purpose_swap(),
            _ => self.purpose_onward(),
        };
        let words: Vec<_> =
            made.iter().map(|&played| self.race_move(played, view.board())).collect();
        (words.join(", "), reason)
    }
}
