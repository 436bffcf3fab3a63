//! A node's moves, with the network's guess at the work that each of them needs.

use super::state::Solver;
use super::tree::{Edge, Reach};
use crate::eval::Candidate;
use crate::lines::Shape;
use crate::lines::threat::{FIVE, FOUR, THREE};
use crate::search::history::Context;

/// The work for a move that looks best in an even position.
const UNIT: f32 = 100.0;
/// The work for all the answers to a quiet move, once the pass has lost.
const ANSWERS: f32 = 10.0 * UNIT;
/// In log-odds. The network knows games, and is too sure of itself in a composed problem.
const MAX_LEAD: f32 = 5.0;
/// How much of a lead shows in the logarithm of the work.
const TRUST: f32 = 0.55;
/// In log-odds. A lead is not yet a forced win, so the attacker is taken to be this much worse off.
const HANDICAP: f32 = 1.5;
const HISTORY_WEIGHTS: [f32; 3] = [1.8, 1.8, 0.9];
const SEQUEL_BONUS: f32 = 1.5;
/// A four leaves one answer, so it is quick to try.
const FOUR_BONUS: f32 = 1.0;
/// What each logit below the best attack adds to an edge's toll.
const TOLL_A_LOGIT: f32 = 0.5;
/// How many of the best-looking moves are tried, beside threes and fours, when any move is allowed.
const QUIET_MOVES: usize = 12;
/// What the network's opinion of a position costs, in moves made.
const EVALUATION_COST: u64 = 8;

impl Solver<'_> {
    /// Adds the defender's pass, and gives a guess at the work that the real answers will take.
    pub(super) fn add_pass(&mut self) -> u16 {
        self.tree.edges.push(Edge::new(None, [UNIT, UNIT]));
        (ANSWERS * self.ease(false)) as u16
    }

    pub(super) fn add_edges(&mut self, mut moves: Vec<Candidate>, attacking: bool, reach: Reach) {
        let mover = self.board.to_move();
        if self.board.has(mover.opponent(), FIVE) {
            // The network knows no position with a four. So the block looks easy, and is made at once.
            let guess = if attacking { [UNIT, 1.0] } else { [1.0, UNIT] };
            self.tree.edges.extend(moves.iter().map(|block| Edge::new(Some(block.square), guess)));
            return;
        }
        let ease = self.ease(attacking);
        self.rank(&mut moves, attacking);
        if attacking && reach.quiet_moves > 0 && moves.len() > QUIET_MOVES {
            let is_quiet = |candidate: &mut Candidate| {
                self.board.flags(candidate.square, mover) & (FOUR | THREE) == 0
            };
            moves.extract_if(QUIET_MOVES.., is_quiet).for_each(drop);
        }
        let top = moves.first().map_or(0.0, |best| best.logit);
        self.tree.edges.extend(moves.iter().map(|candidate| {
            let gap = top - candidate.logit;
            // An unlikely move is quickly refuted, and takes long to make good.
            let to_refute = UNIT * ease / (1.0 + gap);
            let to_make_good = UNIT / ease * (1.0 + gap * (1.0 + 1.2 * gap));
            let edge = Edge::new(Some(candidate.square), [to_refute, to_make_good]);
            if attacking { edge.with_toll(1.0 + TOLL_A_LOGIT * gap) } else { edge }
        }));
    }

    /// How much easier the side to move has it than in an even position.
    fn ease(&mut self, attacking: bool) -> f32 {
        self.count(EVALUATION_COST);
        let lead = self.evaluator.estimate(&self.board).value.clamp(-MAX_LEAD, MAX_LEAD);
        (TRUST * (lead + if attacking { -HANDICAP } else { HANDICAP })).exp()
    }

    /// Puts the likeliest move first.
    fn rank(&mut self, moves: &mut [Candidate], attacking: bool) {
        self.evaluator.rate(&self.board, moves);
        let context = Context::of(&self.board);
        self.squares.clear();
        if attacking {
            self.note_sequels();
        }
        for candidate in moves.iter_mut() {
            candidate.logit += self.history.bonus(context, candidate.square, HISTORY_WEIGHTS);
            if self.squares.contains(candidate.square) {
                candidate.logit += SEQUEL_BONUS;
            }
            if attacking && self.board.flags(candidate.square, self.board.to_move()) & FOUR != 0 {
                candidate.logit += FOUR_BONUS;
            }
        }
        moves.sort_unstable_by(|a, b| b.logit.total_cmp(&a.logit));
    }

    /// Notes the squares where the attacker makes at least a three with a mark placed in this attack.
    /// Any other threat could as well have been played earlier.
    fn note_sequels(&mut self) {
        let (board, attacker) = (&self.board, self.board.to_move());
        let placed =
            board.marks()[self.marks_at_root..].iter().filter(|&&(_, mark)| mark == attacker);
        for &(square, _) in placed {
            board.visit_neighbours(square, attacker, |other, shape| {
                self.squares.insert_if(other, shape >= Shape::Three);
            });
        }
    }
}
