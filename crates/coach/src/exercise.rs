//! Judging a pupil's move in a puzzle or lesson.

use bondesjakk_engine::AnalysisRequest;
use std::time::Duration;

use bondesjakk_core::{Cell, Game};
use bondesjakk_engine::{Limits, Situation, Stop};

const PROOF_TIME: Duration = Duration::from_millis(2500);
const SEARCH_NODES: u64 = 250_000;
/// An open three wins within this many plies.
const THREAT_PLIES: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// Stop a four or an open three.
    Defend,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// The move wins, and this defence holds out longest.
    GoOn(Cell),
    /// This reply spoils it.
    Wrong(Option<Cell>),
}

/// `game` stands after the pupil's move.
pub fn judge(game: &Game, goal: Goal, stop: &Stop) -> Judgement {
    if let Some(outcome) = game.position().outcome() {
        return if outcome.winner().is_some() { Judgement::Solved } else { Judgement::Wrong(None) };
    }
    let (mut engine, situation) = (crate::engine(0), Situation::from(game));
    if goal == Goal::Defend {
        let win = engine.solve(&situation, Limits::depth(THREAT_PLIES), stop).line();
        return win.map_or(Judgement::Solved, |line| Judgement::Wrong(line.first().copied()));
    }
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
    defence.map_or(Judgement::Wrong(analysis.best()), Judgement::GoOn)
}
