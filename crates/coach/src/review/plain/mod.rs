//! What a beginner can see in a game: threes and fours that were made, stopped and ignored. It
//! takes no search.

mod feat;
mod mistake;
mod standing_threats;

use bondesjakk_core::Mark;
use club::{Game, Move};
pub use feat::{Feat, FeatKind};
pub use mistake::PlainMistake;
use standing_threats::StandingThreats;

use super::placement::Aim;
use super::reviewed_line::MAX_MOVES;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PlainReview {
    /// The seat that lost. In a line with no result, the one that can no longer stop a row.
    pub loser: Option<usize>,
    /// The loser's last.
    pub mistake: Option<PlainMistake>,
    /// By seat: the best thing that the player did.
    pub feats: [Option<Feat>; 2],
    /// By seat: the number of the player's last move that had no threat to answer.
    pub last_free_moves: [Option<usize>; 2],
}

impl PlainReview {
    /// Of the game's line, to its end.
    pub fn of(game: &Game) -> Self {
        let (mut game, steps) = (game.clone(), game.line_len());
        let first = steps.saturating_sub(MAX_MOVES);
        game.go_to(first);
        let mut threats = StandingThreats::all(game.position().board());
        let (mut review, mut mistakes) = (Self::default(), [None, None]);
        for step in first..steps {
            let (before, played) = (game.position(), game.move_at(step));
            let is_turn = matches!(played, Some(Move::Place(_) | Move::Foul(_) | Move::Pass));
            let seat = before.seat_to_act().filter(|_| is_turn && is_for_own_side(before));
            let (board, number) = (before.board().clone(), before.board_moves() + 1);
            game.go_to(step + 1);
            let threats_before = threats.clone();
            if let Some(cell) = played.and_then(changed_square) {
                threats.follow(game.position().board(), cell);
            }
            let Some(seat) = seat else { continue };
            let turn = mistake::PlayedTurn {
                number,
                cell: played.and_then(Move::cell),
                before: &board,
                threats_before: &threats_before,
                after: game.position().board(),
                threats_after: &threats,
            };
            review.note(&turn, seat);
            mistakes[seat] = turn.mistake(seat).or(mistakes[seat].take());
        }
        let end = game.position();
        let loser = match end.board().outcome() {
            Some(outcome) => outcome.winner().map(Mark::opponent),
            None => threats.doomed_side(end.board()),
        };
        review.loser = loser.map(|side| end.seat_of(side));
        review.mistake = review.loser.and_then(|seat| mistakes[seat].take());
        review
    }

    fn note(&mut self, turn: &mistake::PlayedTurn, seat: usize) {
        if turn.threats_before.most_urgent(turn.before.to_move().opponent()).is_empty() {
            self.last_free_moves[seat] = Some(turn.number);
        }
        // Of two alike, the earlier is the less likely to be a move in a lost game.
        let best = self.feats[seat].as_ref().map(|feat| feat.kind);
        if let Some(feat) = Feat::of(turn).filter(|feat| Some(feat.kind) > best) {
            self.feats[seat] = Some(feat);
        }
    }
}

/// Before a swap nobody has a side, and a kept offer is the opponent's mark.
fn is_for_own_side(position: &club::Position) -> bool {
    matches!(Aim::at(position), None | Some(Aim::Strength(_)))
}

fn changed_square(played: Move) -> Option<bondesjakk_core::Cell> {
    match played {
        Move::Add(cell, _) | Move::Remove(cell, _) => Some(cell),
        _ => played.cell(),
    }
}
