//! Taking every line of a record through the rules.

use crate::node::NodeId;
use crate::position::Position;
use crate::progress::{Cancelled, WalkProgress};
use crate::record::Record;

/// A move in a record that the rules refuse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("move {number} is illegal: {refusal}")]
pub struct IllegalMove<M, R> {
    /// Counted from 1 at the start of the game.
    pub number: usize,
    /// The move.
    pub played: M,
    /// Why it is refused.
    pub refusal: R,
    /// Whether the move is off the main line.
    pub in_variation: bool,
}

impl<M: Copy> Record<M> {
    /// The first move that the rules refuse, with the main line first. If there is none, `start`
    /// is left as it was.
    pub fn first_illegal_move<P: Position<Move = M>>(
        &self,
        start: &mut P,
        progress: &WalkProgress,
    ) -> Result<Option<IllegalMove<M, P::Refusal>>, Cancelled> {
        let mut path = Vec::new();
        let mut in_variation = false;
        for (done, (id, number)) in self.positions_from(NodeId::START).enumerate() {
            progress.step(done, self.len())?;
            let Some(played) = self.played(id) else { continue };
            in_variation |= path.len() >= number;
            path.drain(number - 1..).rev().for_each(|made| start.take_back(made));
            if let Err(refusal) = start.play(played) {
                return Ok(Some(IllegalMove { number, played, refusal, in_variation }));
            }
            path.push(played);
        }
        path.into_iter().rev().for_each(|made| start.take_back(made));
        Ok(None)
    }
}
