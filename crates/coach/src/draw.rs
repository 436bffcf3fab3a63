//! The computer's answer to the offer of a draw.

use bondesjakk_core::{Game, Mark};
use bondesjakk_engine::AnalysisRequest;
use bondesjakk_engine::{Engine, Limits, Stop};

const NODES: u64 = 120_000;
/// With fewer marks an even game still has plenty of play, unless they fill a third of the board.
const LONG_GAME_MARKS: u64 = 40;
/// With a better chance than this it plays on.
const CONTENT: f32 = 0.55;

/// It accepts when it sees itself lose by force, or when a long game gives it no edge.
pub fn accepts_draw(engine: &mut Engine, game: &Game, side: Mark, stop: &Stop) -> bool {
    let position = game.position();
    let analysis =
        engine.analyse(&game.into(), Limits::nodes(NODES), &AnalysisRequest::best(1), stop, |_| {});
    let Some(best) = analysis.variations.first() else { return true };
    let chance =
        if position.to_move() == side { best.score.chance() } else { 1.0 - best.score.chance() };
    if best.score.plies_to_end().is_some() {
        return chance < 0.5;
    }
    let marks = position.board().len() as u64;
    let is_long = marks >= LONG_GAME_MARKS.min(position.setup().size().region().area() / 3);
    is_long && chance <= CONTENT
}
