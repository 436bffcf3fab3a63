//! What the engine makes of one position.

use bondesjakk_core::{Cell, Game};
use bondesjakk_engine::{Engine, Limits, Situation, Stop};

const SEARCH_NODES: u64 = 40_000;
/// For a proof that the search expects, and for one that it does not.
const PROOF_NODES: [u64; 2] = [120_000, 4000];
/// Nobody learns from a longer win.
const PROOF_PLIES: u32 = 21;
/// Between engines a small edge nearly always wins. Between people it takes this much more.
const SOFTENING: f32 = 3.0;
/// Only a proof goes nearer to certainty than this.
const DOUBT: f32 = 0.12;

#[derive(Debug, Clone, Default)]
pub struct Verdict {
    /// For the side to move.
    pub chance: f32,
    pub best: Option<Cell>,
    /// Its proved win.
    pub win: Option<Vec<Cell>>,
    /// Its proved loss, from the longest defence.
    pub loss: Option<Vec<Cell>>,
}

impl Verdict {
    pub fn of(game: &Game, engine: &mut Engine, stop: &Stop) -> Self {
        if let Some(outcome) = game.position().outcome() {
            // A foul is the one ending that the side to move wins.
            if outcome.winner() == Some(game.position().to_move()) {
                return Self { chance: 1.0, win: Some(Vec::new()), ..Self::default() };
            }
            let lost = outcome.winner().is_some();
            return Self {
                chance: if lost { 0.0 } else { 0.5 },
                loss: lost.then(Vec::new),
                ..Self::default()
            };
        }
        let situation = Situation::from(game);
        let analysis = engine.analyse(&situation, Limits::nodes(SEARCH_NODES), 1, stop, |_| {});
        let Some(best) = analysis.variations.first() else {
            return Self { chance: 0.5, ..Self::default() };
        };
        let (chance, plies) = (best.score.chance(), best.score.plies_to_end());
        let mut prove = |depth: u32| {
            let mut limits = Limits::nodes(PROOF_NODES[usize::from(plies.is_none())]);
            limits.depth = Some(depth.min(PROOF_PLIES));
            if chance > 0.5 {
                engine.solve(&situation, limits, stop)
            } else {
                engine.solve_defence(&situation, limits, stop)
            }
            .line()
        };
        // The search's own count gives the shortest line, if it holds.
        let proof = plies
            .filter(|&plies| plies < PROOF_PLIES)
            .and_then(&mut prove)
            .or_else(|| prove(PROOF_PLIES));
        match proof {
            Some(line) if chance > 0.5 => {
                Self { chance: 1.0, best: line.first().copied(), win: Some(line), loss: None }
            }
            Some(line) => Self { chance: 0.0, best: analysis.best(), win: None, loss: Some(line) },
            None => Self { chance: softened(chance), best: analysis.best(), win: None, loss: None },
        }
    }
}

fn softened(chance: f32) -> f32 {
    let [win, loss] = [chance, 1.0 - chance].map(|part| part.powf(1.0 / SOFTENING));
    DOUBT + (1.0 - 2.0 * DOUBT) * win / (win + loss)
}
