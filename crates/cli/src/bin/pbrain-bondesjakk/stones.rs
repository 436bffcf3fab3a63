//! The stones that the manager has told us of.

use std::collections::HashSet;

use bondesjakk_core::{Cell, Mark, Region};

use crate::request::Reason;

#[derive(Clone, Default)]
pub struct Stones {
    /// The stones in the order of play, each with whether it is ours. A pass has no square.
    in_order: Vec<(Option<Cell>, bool)>,
    taken: HashSet<Cell>,
}

impl Stones {
    /// Placed in turn, the last by us.
    pub fn in_turn(cells: &[Cell]) -> Self {
        let is_ours = |index: usize| (cells.len() - index) % 2 == 1;
        Self {
            in_order: cells
                .iter()
                .enumerate()
                .map(|(index, &cell)| (Some(cell), is_ours(index)))
                .collect(),
            taken: cells.iter().copied().collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.in_order.is_empty()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.taken.contains(&cell)
    }

    pub fn ends_with_ours(&self) -> bool {
        self.in_order.last().is_some_and(|&(_, ours)| ours)
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.in_order.iter().filter_map(|&(cell, _)| cell).collect()
    }

    pub fn add(&mut self, board: Option<Region>, cell: Cell, ours: bool) -> Result<(), Reason> {
        if !board.ok_or("START must come first")?.contains(cell) {
            return Err("the square is off the board");
        } else if !self.taken.insert(cell) {
            return Err("the square is taken");
        }
        self.in_order.push((Some(cell), ours));
        Ok(())
    }

    pub fn add_pass(&mut self, ours: bool) {
        self.in_order.push((None, ours));
    }

    /// Makes the opponent's stones ours, and ours the opponent's.
    pub fn change_sides(&mut self) {
        self.in_order.iter_mut().for_each(|(_, ours)| *ours = !*ours);
    }

    pub fn remove(&mut self, cell: Cell) -> Result<(), Reason> {
        self.in_order.retain(|stone| stone.0 != Some(cell));
        if self.taken.remove(&cell) { Ok(()) } else { Err("the square is empty") }
    }

    /// The side with no fewer stones moved first, unless passes hide it; then the first stone tells.
    pub fn our_mark(&self) -> Mark {
        let ours = self.in_order.iter().filter(|(_, ours)| *ours).count();
        match (self.in_order.len() - ours).checked_sub(ours) {
            Some(0) if !self.hides_a_pass() => Mark::X,
            Some(1) if !self.hides_a_pass() => Mark::O,
            _ if self.in_order[0].1 => Mark::X,
            _ => Mark::O,
        }
    }

    /// Whether the sides take turns but for once. Managers that keep no order seldom list them so.
    fn hides_a_pass(&self) -> bool {
        self.in_order.windows(2).filter(|pair| pair[0].1 == pair[1].1).count() == 1
    }

    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let us = self.our_mark();
        let mark = |ours| if ours { us } else { us.opponent() };
        self.in_order.iter().filter_map(|&(cell, ours)| Some((cell?, mark(ours)))).collect()
    }
}
