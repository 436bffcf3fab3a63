//! A grade for each move of a game, and a reason for each mistake.
//!
//! A line always gets the same review. Every search has a budget of nodes and one thread, and
//! threads share only tasks that know nothing of each other. A review [by another engine](review_by)
//! has no such promise, and is never stored.

mod context;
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

use std::sync::{Mutex, OnceLock};

use bondesjakk_core::Game;
use bondesjakk_engine::{AnalysisRequest, ProgramError, Stop};
use context::Context;
use deep_pass::DeepPass;
use examined_move::ExaminedMove;
use examiner::Examiner;
pub use grade::{Grade, OfferRemark, Reason, Remark};
pub use graded_game::{Defeat, Review};
pub use plain::{Feat, FeatKind, PlainMistake, PlainReview};
pub use reviewed_line::MAX_MOVES;
use reviewed_line::ReviewedLine;
pub use stored::ReviewKey;

use crate::analysis::Analyst;

/// Reviews the game's line to its end; none if stopped. `progress` hears the part that is done, and
/// `first_findings` what a quick look shows.
pub fn review(
    game: &club::Game,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
    first_findings: impl FnOnce(&Review),
) -> Option<Review> {
    run_passes(game, &Context::new(stop, None), progress, first_findings)
}

/// The same with the estimates of `analyst`. The proofs are always our solver's.
pub fn review_by(
    analyst: &mut Analyst,
    game: &club::Game,
    stop: &Stop,
    progress: impl Fn(f32) + Sync,
    first_findings: impl FnOnce(&Review),
) -> Result<Option<Review>, ProgramError> {
    if analyst.is_own() {
        return Ok(review(game, stop, progress, first_findings));
    }
    let (analyst, failure) = (Mutex::new(analyst), OnceLock::new());
    let ask = |game: &Game, request: &AnalysisRequest, nodes| {
        let mut analyst = analyst.lock().ok().filter(|_| failure.get().is_none())?;
        analyst.estimate(game, request, nodes, stop).map_err(|error| failure.set(error)).ok()
    };
    let review = run_passes(game, &Context::new(stop, Some(&ask)), progress, first_findings);
    failure.into_inner().map_or(Ok(review), Err)
}

fn run_passes(
    game: &club::Game,
    context: &Context,
    progress: impl Fn(f32) + Sync,
    first_findings: impl FnOnce(&Review),
) -> Option<Review> {
    let line = ReviewedLine::of(game);
    let game = &line.game;
    let turns = quick_pass::turns(game, &line.placements, context, |part| progress(0.2 * part))?;
    let mut review = Review::new(&line, turns);
    review.is_by_other_engine = context.has_other_engine();
    review.apply_hindsight();
    review.regrade();
    first_findings(&review);

    proof_pass::find_hidden_wins(&mut review, game, context, |part| progress(0.2 + 0.1 * part));
    review.apply_hindsight();
    let winner = match game.position().outcome() {
        Some(outcome) => outcome.winner(),
        None => review.turns.last().and_then(ExaminedMove::winner_after),
    };
    let mut deep_pass = DeepPass { game: game.clone(), examiner: Examiner::deep(context), review };
    let defeat = winner.and_then(|winner| {
        deep_pass.find_defeat(winner.opponent(), |part| progress(0.3 + 0.5 * part))
    });
    deep_pass.check_faults(|part| progress(0.8 + 0.1 * part));
    let DeepPass { mut review, .. } = deep_pass;
    proof_pass::prove_expected_wins(&mut review, game, context);
    let defeat = defeat.map(|defeat| review.visible_defeat(defeat));
    (!context.is_stopped()).then(|| review.finished(defeat, game))
}
