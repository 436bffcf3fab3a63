//! Making room in a full tree, by forgetting what is quickly found again.

use super::tree::{Reach, Tree};

/// A try of fewer nodes than this is forgotten. Each is used if the one before freed too little.
const SMALLEST_KEPT: [u32; 3] = [16, 256, 4096];

impl Tree {
    /// Frees half the memory, if it can. Nodes get new indices, and proofs stay whole.
    pub fn thin_out(&mut self, position: u64, reaches: &[Reach]) -> bool {
        SMALLEST_KEPT.into_iter().any(|smallest| {
            let roots = reaches.iter().filter_map(|&reach| self.find(position, reach)).collect();
            let is_kept = self.worth_keeping(roots, smallest);
            self.keep_nodes(&is_kept);
            self.pack_edges();
            self.bytes() <= self.memory / 2
        })
    }

    /// How many nodes each has under it. One that is reached in several ways may count for each.
    fn sizes(&self) -> Vec<u32> {
        let mut sizes = vec![0_u32; self.nodes.len()];
        for index in (0..self.nodes.len()).rev() {
            let below = self.children(index).map(|(_, child)| sizes[child]);
            sizes[index] = below.fold(1, u32::saturating_add);
        }
        sizes
    }

    fn worth_keeping(&self, roots: Vec<usize>, smallest: u32) -> Vec<bool> {
        let sizes = self.sizes();
        let mut is_kept = vec![false; self.nodes.len()];
        // No edge can lead to the first place, so its root must stay there.
        let mut waiting = roots;
        waiting.push(0);
        while let Some(index) = waiting.pop() {
            if std::mem::replace(&mut is_kept[index], true) {
                continue;
            }
            let node = &self.nodes[index];
            let children = self.children(index).map(|(_, child)| child);
            if !node.is_settled() {
                waiting.extend(
                    children.filter(|&at| self.nodes[at].is_settled() || sizes[at] >= smallest),
                );
            } else if node.is_won() && node.attacking {
                waiting.extend(self.winning_move(index).map(|(_, child)| child));
            } else if node.is_won() {
                waiting.extend(children);
            }
        }
        is_kept
    }

    fn keep_nodes(&mut self, is_kept: &[bool]) {
        let mut new_indices = Vec::with_capacity(is_kept.len());
        let mut kept = 0;
        for &is_kept in is_kept {
            new_indices.push(kept);
            kept += u32::from(is_kept);
        }
        for index in (0..self.nodes.len()).filter(|&index| is_kept[index]) {
            for at in self.nodes[index].edges() {
                let edge = self.edges[at];
                let Some(child) = edge.child.map(|child| child.get() as usize) else { continue };
                self.edges[at] = if is_kept[child] {
                    edge.leading_to(new_indices[child])
                } else {
                    edge.forgotten(self.numbers(&edge))
                };
            }
        }
        let mut in_order = is_kept.iter();
        self.nodes.retain(|_| in_order.next() == Some(&true));
        self.by_key.retain(|_, index| {
            let old = *index as usize;
            *index = new_indices[old];
            is_kept[old]
        });
    }

    /// Closes the gaps between the nodes' edges. A refuted node needs none.
    fn pack_edges(&mut self) {
        let mut order: Vec<u32> = (0..self.nodes.len() as u32).collect();
        order.sort_unstable_by_key(|&index| self.nodes[index as usize].edges.start);
        let mut end = 0;
        for index in order {
            let node = &mut self.nodes[index as usize];
            let is_refuted = node.is_settled() && !node.is_won();
            let edges = if is_refuted { 0..0 } else { node.edges() };
            node.edges = end as u32..(end + edges.len()) as u32;
            self.edges.copy_within(edges, end);
            end = node.edges().end;
        }
        self.edges.truncate(end);
    }
}
