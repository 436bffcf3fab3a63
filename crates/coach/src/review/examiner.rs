//! Asking the engine about positions and moves.

use bondesjakk_core::{Cell, Game, Move};
use bondesjakk_engine::{AnalysisRequest, Engine, Limits, Options, Situation};

use super::context::Context;
use super::verdict::Verdict;
use crate::Outlook;

/// Nobody learns from a longer win.
const PROOF_PLIES: u32 = 41;
/// How many moves that look best may turn out to lose, before the rest are taken to lose too.
const MAX_REFUTED: usize = 3;
/// Behind such a lead there is nearly always a win that is too long to be seen yet. It must be well
/// above the lead that X has from the start in freestyle.
const DECISIVE_POINTS: i32 = 2200;
/// With such a chance, the solver often finds a win that a long search has missed.
const PROMISING: f32 = 0.9;

pub struct Examiner<'a> {
    engine: Engine,
    context: &'a Context<'a>,
    /// Whether it looks harder for a win behind a lead, and takes a decisive lead for one.
    is_deep: bool,
    /// How many nodes its searches have taken.
    pub spent: u64,
}

/// A move, and the verdict on the position after it.
pub struct Alternative {
    pub cell: Cell,
    pub after: Verdict,
}

impl<'a> Examiner<'a> {
    /// For short searches. It is quick to make.
    pub fn small(context: &'a Context<'a>) -> Self {
        Self::with_memory(20_000_000, context)
    }

    pub fn deep(context: &'a Context<'a>) -> Self {
        Self { is_deep: true, ..Self::with_memory(32_000_000, context) }
    }

    /// With more than one thread, a search would not repeat.
    fn with_memory(memory: usize, context: &'a Context<'a>) -> Self {
        let engine = Engine::new(Options { memory, threads: 1, seed: 0 });
        Self { engine, context, is_deep: false, spent: 0 }
    }

    pub fn verdict(&mut self, game: &Game, nodes: u64) -> Verdict {
        if let Some(outcome) = game.position().outcome() {
            return Verdict::settled(match outcome.winner() {
                // A foul is the one ending that the side to move wins.
                Some(winner) if winner == game.position().to_move() => Outlook::Wins(0),
                Some(_) => Outlook::Loses(0),
                None => Outlook::Chance(0.5),
            });
        }
        let situation = Situation::from(game);
        let Some(searched) = self.search(game, Vec::new(), nodes) else {
            return Verdict::settled(Outlook::Chance(0.5));
        };
        match self.proof(&situation, &searched, nodes).map(Verdict::proved) {
            Some(proved) if proved.is_lost => Verdict { best: searched.best, ..proved },
            Some(proved) => proved,
            None => searched,
        }
    }

    /// A proved win for the side to move, whatever a search thinks of the position.
    pub fn win(&mut self, game: &Game, nodes: u64) -> Option<Verdict> {
        if game.position().outcome().is_some() || self.context.is_stopped() {
            return None;
        }
        let limits = Limits { depth: Some(PROOF_PLIES), ..Limits::nodes(nodes) };
        self.engine
            .solve(&Situation::from(game), limits, self.context.stop)
            .line()
            .map(Verdict::proved)
    }

    /// The mover's expected result after `cell`, by a search alone.
    pub fn chance_with(&mut self, game: &Game, cell: Cell, nodes: u64) -> f32 {
        let mut game = game.clone();
        let after = match game.play(Move::Place(cell)).map(|()| game.position().outcome()) {
            Ok(None) => self.search(&game, Vec::new(), nodes),
            Ok(Some(_)) => Some(self.verdict(&game, nodes)),
            Err(_) => Some(Verdict::settled(Outlook::Wins(0))),
        };
        after.map_or(0.5, |after| after.outlook.opposite().unproved().chance())
    }

    /// None if the rules refuse the move. The game is left as it stood.
    pub fn after(&mut self, game: &Game, cell: Cell, nodes: u64) -> Option<Verdict> {
        let mut game = game.clone();
        game.play(Move::Place(cell)).ok()?;
        Some(self.verdict(&game, nodes))
    }

    /// The best move other than `played` that does not lose by force, as a search of `nodes` after it shows.
    pub fn alternative(&mut self, game: &Game, played: Cell, nodes: u64) -> Option<Alternative> {
        let mut without = vec![played];
        while without.len() <= MAX_REFUTED && !self.context.is_stopped() {
            let found = self.search(game, without.clone(), nodes / 2)?;
            let cell = found.best.filter(|_| !found.is_lost)?;
            let after = self.after(game, cell, nodes)?;
            if !after.is_won {
                return Some(Alternative { cell, after });
            }
            without.push(cell);
        }
        None
    }

    fn search(&mut self, game: &Game, without: Vec<Cell>, nodes: u64) -> Option<Verdict> {
        let mut request = AnalysisRequest::best(1);
        request.without = without;
        if self.context.has_other_engine() {
            self.spent += nodes;
            let found = self.context.ask_other_engine(game, &request, nodes)?;
            return Some(Verdict::of_line(found.lines.first()?, found.depth));
        }
        let (situation, limits) = (Situation::from(game), Limits::nodes(nodes));
        let analysis = self.engine.analyse(&situation, limits, &request, self.context.stop, |_| {});
        self.spent += analysis.nodes;
        let best = analysis.variations.first()?;
        let verdict = Verdict::searched(best, analysis.depth);
        let is_decisive = self.is_deep && best.score.points().abs() >= DECISIVE_POINTS;
        Some(if is_decisive { verdict.decided() } else { verdict })
    }

    /// A win for the side that the search favours. It gets less time where the search sees none.
    fn proof(
        &mut self,
        situation: &Situation,
        searched: &Verdict,
        nodes: u64,
    ) -> Option<Vec<Cell>> {
        let budget = if searched.is_won || searched.is_lost {
            nodes.min(200_000) * 2
        } else if self.is_deep && searched.chance() > PROMISING {
            // The solver's nodes are several times quicker than the search's.
            nodes * 2
        } else {
            nodes / 4
        };
        let mut prove = |plies: u32| {
            let mut limits = Limits::nodes(budget);
            limits.depth = Some(plies);
            if searched.chance() > 0.5 {
                self.engine.solve(situation, limits, self.context.stop).line()
            } else {
                self.engine.solve_defence(situation, limits, self.context.stop).line()
            }
        };
        // The search's own count gives the shortest line.
        let counted = match searched.outlook {
            Outlook::Wins(moves) => Some(2 * moves as u32 - 1),
            Outlook::Loses(moves) => Some(2 * moves as u32),
            Outlook::Chance(_) => None,
        };
        prove(counted.unwrap_or(PROOF_PLIES))
    }
}
