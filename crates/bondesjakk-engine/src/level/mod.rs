//! Eight strengths. All but the top one play some of their moves as a beginner would.

mod beginner;

use std::time::Duration;

use beginner::Attention;
use bondesjakk_core::Cell;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::arena::Arena;
use crate::board::Board;
use crate::engine::{Skill, Task};
use crate::{Engine, Limits, Situation, Stop};

/// On a slow machine, a level's nodes give way to this.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5);

struct Style {
    /// How often it moves as a beginner.
    lapses: f64,
    attention: Attention,
    nodes: u64,
    /// The same for a winning length that has no network.
    pattern_nodes: u64,
    /// The error in its evaluations, in points.
    noise: i32,
}

const CARELESS: Attention = Attention { fours: 0.85, threes: 0.35 };
const CASUAL: Attention = Attention { fours: 0.95, threes: 0.7 };
const CAREFUL: Attention = Attention { fours: 1.0, threes: 0.9 };

/// Ratings rest on these strengths, so the nodes must be fitted again whenever the engine gets
/// stronger. `docs/engine.md` has the method, and each level's score against the one below.
const STYLES: [Style; 8] = [
    Style { lapses: 1.0, attention: CARELESS, nodes: 0, pattern_nodes: 0, noise: 0 },
    Style { lapses: 0.82, attention: CASUAL, nodes: 25, pattern_nodes: 30, noise: 200 },
    Style { lapses: 0.6, attention: CAREFUL, nodes: 55, pattern_nodes: 60, noise: 150 },
    Style { lapses: 0.36, attention: CAREFUL, nodes: 135, pattern_nodes: 450, noise: 100 },
    Style { lapses: 0.18, attention: CAREFUL, nodes: 1050, pattern_nodes: 6000, noise: 50 },
    Style { lapses: 0.065, attention: CAREFUL, nodes: 2500, pattern_nodes: 35_000, noise: 20 },
    Style { lapses: 0.02, attention: CAREFUL, nodes: 6000, pattern_nodes: 140_000, noise: 8 },
    Style { lapses: 0.0, attention: CAREFUL, nodes: 9000, pattern_nodes: 400_000, noise: 4 },
];

/// A strength from 1, for a child's first game, to 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The strongest.
    pub const TOP: Self = Self(STYLES.len() as u8);

    /// None unless `number` is 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    /// From 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl Engine {
    /// The move of a player at `level`; none only if there is no legal move.
    pub fn play(&mut self, situation: &Situation, level: Level, stop: &Stop) -> Option<Cell> {
        let style = &STYLES[usize::from(level.0) - 1];
        let mut rng = ChaCha8Rng::seed_from_u64(self.options.seed);
        rng.set_stream(situation.marks.len() as u64);
        if rng.random_bool(style.lapses) {
            let mut board = Board::new(situation, Arena::new(situation, stop));
            if let Some(cell) = beginner::choose(&mut board, situation, style.attention, &mut rng) {
                return Some(cell);
            }
        }
        // Strong levels would otherwise open alike every time.
        let noise = if situation.marks.len() < 4 { style.noise.max(60) } else { style.noise };
        let nodes = if situation.rules.has_network() { style.nodes } else { style.pattern_nodes };
        let limits = Limits { time: Some(LONGEST_THOUGHT), ..Limits::nodes(nodes) };
        self.think(situation, Task::a_move(limits, noise, Skill::OfALevel), stop, &mut |_| {})
            .best()
    }
}
