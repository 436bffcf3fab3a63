//! The solver's look for wins that the search has not seen, or has seen without a line to show.

use bondesjakk_core::Game;

use super::context::Context;
use super::examined_move::ExaminedMove;
use super::examiner::Examiner;
use super::grade::{self, Grade};
use super::graded_game::Review;
use super::parallel;

/// For the position after each move that seems to hold.
const HIDDEN_WIN_NODES: u64 = 40_000;
/// For the position after a fault that seems to lose.
const EXPECTED_WIN_NODES: u64 = 400_000;
/// So many of the latest such faults get that much.
const MOST_EXPECTED_WINS: usize = 4;

/// Keeps a move that loses by force from passing for a good one.
pub fn find_hidden_wins(
    review: &mut Review,
    game: &Game,
    context: &Context,
    progress: impl Fn(f32) + Sync,
) {
    let seems_to_hold = |turn: &ExaminedMove| turn.winner_after().is_none();
    let indexes = review.ordinary_turns(seems_to_hold);
    prove(review, game, &indexes, HIDDEN_WIN_NODES, context, progress);
}

/// Gives the faults that seem to lose a line to show, where one can be found.
pub fn prove_expected_wins(review: &mut Review, game: &Game, context: &Context) {
    let lacks_line = |turn: &ExaminedMove| {
        turn.after.is_won && turn.after.win().is_none() && grade::remark(turn).grade > Grade::Good
    };
    let indexes = review.ordinary_turns(lacks_line);
    let latest = &indexes[indexes.len().saturating_sub(MOST_EXPECTED_WINS)..];
    prove(review, game, latest, EXPECTED_WIN_NODES, context, |_| {});
}

/// Looks for the opponent's win after each of these turns.
fn prove(
    review: &mut Review,
    game: &Game,
    indexes: &[usize],
    nodes: u64,
    context: &Context,
    progress: impl Fn(f32) + Sync,
) {
    let wins = parallel::map(indexes, progress, |&index| {
        let mut game = game.clone();
        game.go_to(review.turns[index].number);
        Examiner::deep(context).win(&game, nodes)
    });
    for (&index, win) in indexes.iter().zip(wins) {
        if let Some(win) = win {
            review.set_after(index, win);
        }
    }
}
