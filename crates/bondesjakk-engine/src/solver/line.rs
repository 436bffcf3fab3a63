//! From a proof to one line of play.

use bondesjakk_core::Cell;

use super::state::{INNER_NODES, Solver};
use crate::arena::Square;
use crate::fours::{Scope, Win};
use crate::lines::threat::{FIVE, FOUR, JOINS, OPEN_FOUR};

/// Ample for finding again a win that has been found once.
const RETRACE_NODES: u64 = 200_000;

impl Solver<'_> {
    pub(super) fn line(&mut self, mut node: usize, plies: u32) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        loop {
            let next = if self.tree.nodes[node].attacking {
                self.tree.winning_move(node)
            } else {
                let defences = self.tree.children(node).filter(|(square, _)| square.is_some());
                defences.max_by_key(|&(_, child)| self.tree.nodes[child].plies)
            };
            let Some((Some(square), child)) = next else { break };
            self.add(square, &mut line);
            node = child;
        }
        if !self.tree.nodes[node].attacking {
            let square = self.last_resort()?;
            self.add(square, &mut line);
        }
        let left = plies.saturating_sub(line.len() as u32);
        let is_plain = self.fours(Scope::Promising, left, RETRACE_NODES).is_some();
        line.extend(
            self.finish_by_fours(if is_plain { Scope::Promising } else { Scope::Every }, left)?,
        );
        Some(line)
    }

    /// Plays out the shortest win by fours that is quickly found.
    pub(super) fn finish_by_fours(&mut self, mut scope: Scope, plies: u32) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        let mut win = self.shortest(scope, plies)?;
        while win.plies > 1 {
            self.add(win.first, &mut line);
            scope = scope.after(win.first);
            let mut blocks = self.board.defences(FIVE)?;
            blocks.retain(|block| self.board.is_legal(block));
            if blocks.is_empty() {
                blocks.push(self.last_resort()?);
            }
            let outcomes = blocks.iter().map(|block| {
                self.board.play(block);
                let next = self.shortest(scope, win.plies - 2);
                self.board.undo();
                Some((block, next?))
            });
            let (block, next) = outcomes
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .max_by_key(|(_, next)| next.plies)?;
            self.add(block, &mut line);
            win = next;
        }
        line.push(self.board.arena.cell(win.first));
        Some(line)
    }

    fn shortest(&mut self, scope: Scope, plies: u32) -> Option<Win> {
        let mut win = self.fours(scope, plies, RETRACE_NODES)?;
        while win.plies > 3
            && let Some(shorter) = self.fours(scope, win.plies - 2, 2 * INNER_NODES)
        {
            win = shorter;
        }
        Some(win)
    }

    /// A legal move for a defender who has none that helps: where a person would try.
    fn last_resort(&mut self) -> Option<Square> {
        let attacker = self.board.to_move().opponent();
        let flagged = [FIVE, OPEN_FOUR, FOUR, JOINS]
            .into_iter()
            .flat_map(|flag| self.board.with_flag(attacker, flag));
        let squares: Vec<_> = flagged.chain(self.board.free_squares()).collect();
        squares.into_iter().find(|&square| self.board.is_legal(square))
    }

    fn add(&mut self, square: Square, line: &mut Vec<Cell>) {
        line.push(self.board.arena.cell(square));
        self.board.play(square);
    }
}
