//! Whether a pupil's move still wins by force.

use bondesjakk_engine::AnalysisRequest;
use std::time::Duration;

use bondesjakk_core::{Cell, Game};
use bondesjakk_engine::{Limits, Situation, Stop};

const PROOF_TIME: Duration = Duration::from_millis(2500);
const SEARCH_NODES: u64 = 150_000;

/// The defence that holds out longest if the move wins, or else the reply that spoils it. `game`
/// stands after the pupil's move, and is not over.
pub fn best_defence(game: &Game, stop: &Stop) -> Result<Cell, Option<Cell>> {
    let (mut engine, situation) = (crate::engine(0), Situation::from(game));
    // The search also sees wins that begin with a quiet move, and counts the plies more exactly.
    let analysis = engine.analyse(
        &situation,
        Limits::nodes(SEARCH_NODES),
        &AnalysisRequest::best(1),
        stop,
        |_| {},
    );
    let decided = analysis.variations.first().filter(|best| best.score.plies_to_end().is_some());
    let defence = match decided {
        Some(best) => analysis.best().filter(|_| best.score.chance() < 0.5),
        None => engine
            .solve_defence(&situation, Limits::time(PROOF_TIME), stop)
            .line()
            .and_then(|line| line.first().copied()),
    };
    defence.ok_or(analysis.best())
}
