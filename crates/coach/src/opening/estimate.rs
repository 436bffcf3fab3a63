//! What the engine makes of a position with few marks.

use bondesjakk_core::{Cell, Game, Mark, Position};
use bondesjakk_engine::{AnalysisRequest, Engine, Limits, Situation, Stop};

/// An engine, and the flag that tells it to answer at once.
pub struct Estimator<'a> {
    pub engine: &'a mut Engine,
    pub stop: &'a Stop,
}

/// A move, and X's expected result after it.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub cell: Cell,
    pub chance: f32,
}

/// How far a chance is from an even game.
pub fn imbalance(chance: f32) -> f32 {
    (chance - 0.5).abs()
}

/// None if the square is not allowed.
pub fn after(position: &Position, cell: Cell) -> Option<Position> {
    let mut position = position.clone();
    position.place(cell).ok()?;
    Some(position)
}

/// The item with the lowest cost; the first of equals.
pub fn cheapest<T>(
    items: impl IntoIterator<Item = T>,
    mut cost: impl FnMut(&T) -> f32,
) -> Option<T> {
    let costed = items.into_iter().map(|item| (cost(&item), item));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

impl Estimator<'_> {
    /// X's expected result.
    pub fn chance(&mut self, position: &Position, nodes: u64) -> f32 {
        self.search(position, 1, nodes).first().map_or(0.5, |best| best.chance)
    }

    /// Up to `count` moves of which no two are alike, the best for the side to move first.
    pub fn best_moves(&mut self, position: &Position, count: usize, nodes: u64) -> Vec<Candidate> {
        let found = self.search(position, count * twins_per_move(position), nodes);
        let mut distinct: Vec<Candidate> = Vec::new();
        for candidate in found {
            let is_twin =
                |known: &Candidate| club::are_alike(position.board(), known.cell, candidate.cell);
            if distinct.len() < count && !distinct.iter().any(is_twin) {
                distinct.push(candidate);
            }
        }
        distinct
    }

    /// X's expected result with 1 to `most` offers. O keeps the worst of them.
    pub fn chances_by_offers(&mut self, position: &Position, most: u8, nodes: u64) -> Vec<f32> {
        let best = self.best_moves(position, most.into(), nodes);
        (0..usize::from(most)).map(|index| best.get(index).map_or(0.0, |nth| nth.chance)).collect()
    }

    fn search(&mut self, position: &Position, lines: usize, nodes: u64) -> Vec<Candidate> {
        let situation = Situation::from(&Game::new(position.clone()));
        let request = AnalysisRequest::best(lines);
        let analysis =
            self.engine.analyse(&situation, Limits::nodes(nodes), &request, self.stop, |_| {});
        let for_x = |for_mover: f32| {
            if position.to_move() == Mark::X { for_mover } else { 1.0 - for_mover }
        };
        let variations = analysis.variations.iter();
        variations
            .map(|line| Candidate { cell: line.moves[0], chance: for_x(line.score.chance()) })
            .collect()
    }
}

/// How many squares a move in general position is alike to, itself included.
fn twins_per_move(position: &Position) -> usize {
    let board = position.board();
    let Some(marks) = bondesjakk_core::Region::around(board.marks().map(|(cell, _)| cell)) else {
        return 1;
    };
    // The marks of an opening that lie further apart are not worth the search for a symmetry.
    if marks.area() > 81 {
        return 1;
    }
    let off_every_axis = Cell::new(marks.max.x + 1, marks.max.y + 10);
    marks.grown(20).cells().filter(|&cell| club::are_alike(board, off_every_axis, cell)).count()
}
