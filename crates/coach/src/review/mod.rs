//! A grade for each move of a game, and a reason for each mistake.
//!
//! A line always gets the same review. Every search has a budget of nodes and one thread, and
//! threads share only tasks that know nothing of each other.

mod deep_pass;
mod examined_move;
mod examiner;
mod grade;
mod graded_game;
mod opening;
mod parallel;
mod placement;
mod plain;
mod proof_pass;
mod quick_pass;
mod reviewed_line;
mod stored;
mod verdict;

use bondesjakk_engine::Stop;
use deep_pass::DeepPass;
use examined_move::ExaminedMove;
use examiner::Examiner;
pub use grade::{Grade, OfferRemark, Reason, Remark};
pub use graded_game::{Defeat, Review};
pub use plain::{Feat, FeatKind, PlainMistake, PlainReview};
pub use reviewed_line::MAX_MOVES;
use reviewed_line::ReviewedLine;
pub use stored::ReviewKey;

/// Reviews the game's line to its end; none if stopped. `progress` hears the part that is done, and
/// `first_findings` what a quick look shows.
pub fn review(
    game: &club::Game,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
    first_findings: impl FnOnce(&Review),
) -> Option<Review> {
    let line = ReviewedLine::of(game);
    let game = &line.game;
    let turns = quick_pass::turns(game, &line.placements, stop, |part| progress(0.2 * part))?;
    let mut review = Review::new(&line, turns);
    review.apply_hindsight();
    review.regrade();
    first_findings(&review);

    proof_pass::find_hidden_wins(&mut review, game, stop, |part| progress(0.2 + 0.1 * part));
    review.apply_hindsight();
    let winner = match game.position().outcome() {
        Some(outcome) => outcome.winner(),
        None => review.turns.last().and_then(ExaminedMove::winner_after),
    };
    let mut deep_pass = DeepPass { game: game.clone(), examiner: Examiner::large(stop), review };
    let defeat = winner.and_then(|winner| {
        deep_pass.find_defeat(winner.opponent(), |part| progress(0.3 + 0.5 * part))
    });
    deep_pass.check_faults(|part| progress(0.8 + 0.1 * part));
    let DeepPass { mut review, .. } = deep_pass;
    proof_pass::prove_expected_wins(&mut review, game, stop);
    let defeat = defeat.map(|defeat| review.visible_defeat(defeat));
    (!stop.is_set()).then(|| review.finished(defeat, game))
}
