use std::sync::atomic::AtomicU64;
use std::thread;
use std::time::Instant;

use bondesjakk_core::Cell;

use crate::arena::{Arena, Square};
use crate::board::Board;
use crate::eval::Candidate;
use crate::lines::threat::FIVE;
use crate::mind::Mind;
use crate::scramble::scramble;
use crate::search::{Clock, Finding, Memory, Noise, Searcher, score};
use crate::{
    Analysis, AnalysisRequest, Limits, Rules, Score, Situation, Stop, Variation, endgame, opening,
};

const MAX_DEPTH: u32 = 60;
const MAX_THREADS: usize = 64;
/// Set aside from the memory for the weights, the tables of shapes and the program itself.
const FIXED_BYTES: usize = 16 << 20;
const SMALLEST_TABLE: usize = 1 << 18;
/// Enough to break ties between moves, and too little to cost strength.
const SLIGHT_NOISE: i32 = 4;

/// How an [`Engine`] is built.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// The most memory to use, in bytes; 64 MB by default. It cannot go below about 12 MB.
    pub memory: usize,
    /// How many threads share a search; one by default.
    pub threads: usize,
    /// Engines with different seeds play different games.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { memory: 64_000_000, threads: 1, seed: 0 }
    }
}

/// A computer player. It remembers its searches, so keep it from move to move.
pub struct Engine {
    pub(crate) options: Options,
    /// The trainer's, in place of the built-in ones.
    pub(crate) on_trial: Option<Mind>,
    /// Made when first needed, and dropped when the solver needs the memory.
    pub(crate) memory: Option<(Memory, (Rules, Skill))>,
}

impl Engine {
    /// An engine with the built-in weights.
    pub fn new(options: Options) -> Self {
        Self { options, on_trial: None, memory: None }
    }

    /// Changes how many threads share a search.
    pub fn set_threads(&mut self, threads: usize) {
        self.options.threads = threads;
    }

    /// Sets up the tables for `rules`, so that the first search need not spend its time on that.
    pub fn prepare(&mut self, rules: Rules) {
        crate::lines::Tables::of(rules);
        self.mind(rules);
        self.keep_memory_for(rules, Skill::Strongest);
        self.memory.iter().for_each(|(memory, _)| memory.table.touch());
    }

    pub(crate) fn mind(&self, rules: Rules) -> Mind {
        self.on_trial.clone().unwrap_or_else(|| Mind::built_in(rules))
    }

    fn keep_memory_for(&mut self, rules: Rules, skill: Skill) {
        let threads = self.options.threads.clamp(1, MAX_THREADS);
        match &mut self.memory {
            Some((memory, known)) if *known == (rules, skill) => memory.share_among(threads),
            _ => {
                self.memory = None;
                self.memory = Some((Memory::new(self.spare_memory(), threads), (rules, skill)));
            }
        }
    }

    pub(crate) fn spare_memory(&self) -> usize {
        self.options.memory.saturating_sub(FIXED_BYTES).clamp(SMALLEST_TABLE, 1 << 30)
    }

    /// Finds the best move. If there is only one worth playing, the answer comes at once.
    pub fn search(&mut self, situation: &Situation, limits: Limits, stop: &Stop) -> Analysis {
        self.think(
            situation,
            Task::a_move(limits, SLIGHT_NOISE, Skill::Strongest),
            stop,
            &mut |_| {},
        )
    }

    /// The same as [`search`](Self::search) without some first moves, and with a report after each iteration.
    pub fn search_and_report(
        &mut self,
        situation: &Situation,
        limits: Limits,
        without: &[Cell],
        stop: &Stop,
        mut report: impl FnMut(Analysis),
    ) -> Analysis {
        let request = AnalysisRequest { without: without.to_vec(), ..AnalysisRequest::best(1) };
        let task = Task::a_move(limits, SLIGHT_NOISE, Skill::Strongest);
        self.think(&situation.narrowed(&request), task, stop, &mut report)
    }

    /// Finds the best few moves, and reports after each iteration. The answer is empty if every
    /// legal move is left out.
    pub fn analyse(
        &mut self,
        situation: &Situation,
        limits: Limits,
        request: &AnalysisRequest,
        stop: &Stop,
        mut report: impl FnMut(Analysis),
    ) -> Analysis {
        let task = Task {
            limits,
            variations: Some(request.variations),
            noise: 0,
            skill: Skill::Strongest,
        };
        if request.without.is_empty() && request.among.is_empty() {
            self.think(situation, task, stop, &mut report)
        } else {
            self.think(&situation.narrowed(request), task, stop, &mut report)
        }
    }

    pub(crate) fn think(
        &mut self,
        situation: &Situation,
        task: Task,
        stop: &Stop,
        report: &mut dyn FnMut(Analysis),
    ) -> Analysis {
        let deadline = task.limits.time.and_then(|time| Instant::now().checked_add(time));
        let mut board = Board::new(situation, Arena::new(situation, stop));
        let moves = opening::root_moves(&mut board, situation);
        let wanted = task.variations.unwrap_or(1).max(1);
        if let Some(analysis) = self.without_search(&mut board, situation, &moves, wanted) {
            return analysis;
        }
        let only_move = moves.len() == 1 && task.variations.is_none();
        let depth =
            if only_move { 1 } else { task.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) };
        let mind = self.mind(situation.rules);
        self.keep_memory_for(situation.rules, task.skill);
        let Some((Memory { table, threads, .. }, _)) = &mut self.memory else {
            return Analysis::default();
        };
        let Some((own, helpers)) = threads.split_first_mut() else { return Analysis::default() };
        table.grow_older();

        let (finished, nodes) = (Stop::new(), AtomicU64::new(0));
        let clock =
            Clock::new(deadline, task.limits.nodes.unwrap_or(u64::MAX), [stop, &finished], &nodes);
        let noise = Noise { seed: self.options.seed, points: task.noise };
        let searcher = |memory| {
            Searcher::new(
                board.clone(),
                &mind.weights,
                &mind.tuning,
                table,
                memory,
                clock.clone(),
                noise,
            )
        };
        let finding = thread::scope(|scope| {
            for helper in helpers {
                // A helper that cannot be started only makes the search slower.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    searcher(helper).run(moves.clone(), wanted, depth, &mut |_| {})
                });
            }
            let finding = searcher(own).run(moves.clone(), wanted, depth, &mut |finding| {
                report(analysis(&board.arena, finding))
            });
            finished.set();
            finding
        });
        Analysis { nodes: nodes.into_inner(), ..analysis(&board.arena, &finding) }
    }

    /// The answer when there is no move, a five, or so few squares that all can be tried.
    fn without_search(
        &self,
        board: &mut Board,
        situation: &Situation,
        moves: &[Candidate],
        wanted: usize,
    ) -> Option<Analysis> {
        let wins = |square: Square| board.flags(square, board.to_move()) & FIVE != 0;
        let mut scored: Vec<_> = if moves.iter().all(|candidate| wins(candidate.square)) {
            moves.iter().map(|candidate| (candidate.square, score::win_at(1))).collect()
        } else if board.free_count() <= endgame::MAX_FREE {
            let mut squares: Vec<_> = board.free_squares().collect();
            squares.retain(|&square| {
                board.is_legal(square) && situation.allows(board.arena.cell(square))
            });
            squares.into_iter().map(|square| (square, endgame::score_of(board, square))).collect()
        } else {
            return None;
        };
        scored.sort_by_key(|&(square, score)| {
            (-score, scramble(board.key_after(square) ^ self.options.seed))
        });
        let variation = |&(square, score): &(Square, i32)| Variation {
            moves: vec![board.arena.cell(square)],
            score: Score(score),
        };
        Some(Analysis {
            variations: scored.iter().take(wanted).map(variation).collect(),
            depth: 1,
            nodes: 0,
        })
    }
}

/// Searches of one skill never see the other's memory. A hint would otherwise strengthen a level,
/// and a level's noise would spoil the hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Skill {
    Strongest,
    OfALevel,
}

#[derive(Clone, Copy)]
pub(crate) struct Task {
    pub limits: Limits,
    /// None if only the move matters, not its score.
    pub variations: Option<usize>,
    pub noise: i32,
    pub skill: Skill,
}

impl Task {
    pub fn a_move(limits: Limits, noise: i32, skill: Skill) -> Self {
        Self { limits, variations: None, noise, skill }
    }
}

fn analysis(arena: &Arena, finding: &Finding) -> Analysis {
    let variations = finding.moves.iter().map(|root| Variation {
        moves: root.line.iter().map(|&square| arena.cell(square)).collect(),
        score: Score(root.score),
    });
    Analysis { variations: variations.collect(), depth: finding.depth, nodes: finding.nodes }
}
