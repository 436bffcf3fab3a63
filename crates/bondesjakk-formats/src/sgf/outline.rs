//! Where the games are in a tree. Programs merge games that begin alike into one tree, and give
//! each its players and its result in the branch where it parts from the others.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

/// From a `(` to its `)`. The offsets are those of the brackets. A library has millions.
struct Branch {
    /// The whole tree is its own parent.
    parent: u32,
    open: u32,
    close: u32,
    /// The `(` of its first branch.
    fork: Option<NonZeroU32>,
    has_names: bool,
    has_result: bool,
    has_occasion: bool,
}

#[derive(Default)]
pub struct Outline {
    branches: Vec<Branch>,
    current: Option<usize>,
}

/// The way through the text to one of the games.
pub struct Route {
    /// In the order of the text: at the first offset, the reading goes on from the second.
    pub jumps: Vec<(usize, usize)>,
    /// Where its own branch begins.
    pub own_from: usize,
    /// At most this much of the text is read.
    pub bytes: usize,
}

/// A branch that is a game, unless all of it belongs to other games.
#[derive(Default)]
struct Candidate {
    /// Whether a line ends in it, and not in another game.
    has_own_line: bool,
    /// The branches in it where only other games end.
    left_out: Vec<usize>,
}

impl Branch {
    fn describes_game(&self) -> bool {
        self.has_names || self.has_result
    }
}

impl Outline {
    pub fn open(&mut self, offset: usize) {
        if let Some(parent) = self.current {
            let fork = &mut self.branches[parent].fork;
            *fork = fork.or(NonZeroU32::new(offset as u32));
        }
        self.branches.push(Branch {
            parent: self.current.unwrap_or(0) as u32,
            open: offset as u32,
            close: offset as u32,
            fork: None,
            has_names: false,
            has_result: false,
            has_occasion: false,
        });
        self.current = Some(self.branches.len() - 1);
    }

    pub fn close(&mut self, offset: usize) {
        if let Some(index) = self.current {
            self.branches[index].close = offset as u32;
            self.current = self.parent(index);
        }
    }

    pub fn property(&mut self, name: &str, value: &str) {
        let Some(index) = self.current.filter(|_| !value.trim().is_empty()) else { return };
        let branch = &mut self.branches[index];
        match name {
            "PB" | "PW" => branch.has_names = true,
            "RE" => branch.has_result = true,
            "GN" | "EV" | "DT" | "RO" => branch.has_occasion = true,
            _ => {}
        }
    }

    /// A route to each game; none if the tree is one game, or was never closed.
    pub fn merged_games(&self) -> Option<impl Iterator<Item = Route>> {
        let says_nothing = |branch: &Branch| !branch.describes_game() && !branch.has_occasion;
        if self.branches.iter().skip(1).all(says_nothing) {
            return None;
        }
        let mut games = self.candidates();
        let is_one_game = match games.keys().collect::<Vec<_>>()[..] {
            // The only description stands late in the main line.
            [&root, &late] => {
                let is_first = |index: usize| self.parent(index) == Some(index - 1);
                !self.branches[root].describes_game() && (1..=late).all(is_first)
            }
            _ => false,
        };
        games.retain(|&index, game| game.has_own_line || self.branches[index].has_result);
        (games.len() > 1 && !is_one_game && self.current.is_none())
            .then(|| games.into_iter().map(|(index, game)| self.route(index, &game.left_out)))
    }

    /// For each branch, the one where its game is described. That is the whole tree for a line
    /// with no description, so that it is kept too.
    fn owners(&self) -> Vec<usize> {
        let mut owners: Vec<usize> = Vec::with_capacity(self.branches.len());
        for (index, branch) in self.branches.iter().enumerate() {
            let outer = self.parent(index).map_or(index, |parent| owners[parent]);
            let is_in_game = outer > 0 || self.branches[outer].describes_game();
            let begins_game =
                branch.has_names || (!is_in_game && (branch.has_result || branch.has_occasion));
            owners.push(if begins_game { index } else { outer });
        }
        owners
    }

    /// By branch.
    fn candidates(&self) -> BTreeMap<usize, Candidate> {
        let owners = self.owners();
        let mut has_own_line: Vec<_> =
            self.branches.iter().map(|branch| branch.fork.is_none()).collect();
        for index in (0..self.branches.len()).rev() {
            if let Some(parent) = self.parent(index).filter(|_| owners[index] != index) {
                has_own_line[parent] |= has_own_line[index];
            }
        }
        let mut games = BTreeMap::<_, Candidate>::new();
        for index in 0..self.branches.len() {
            let begins_game = owners[index] == index;
            if begins_game {
                games.entry(index).or_default().has_own_line = has_own_line[index];
            }
            if let Some(parent) = self.parent(index)
                && (has_own_line[parent] || owners[parent] == parent)
                && (begins_game || !has_own_line[index])
            {
                games.entry(owners[parent]).or_default().left_out.push(index);
            }
        }
        games
    }

    fn parent(&self, index: usize) -> Option<usize> {
        (index > 0).then(|| self.branches[index].parent as usize)
    }

    fn route(&self, mut index: usize, left_out: &[usize]) -> Route {
        let own = &self.branches[index];
        let (mut jumps, mut bytes) = (Vec::new(), own.close - own.open);
        while let Some(outer) = self.parent(index) {
            let (branch, parent) = (&self.branches[index], &self.branches[outer]);
            let fork = parent.fork.map_or(branch.open, u32::from);
            jumps.push((fork as usize, branch.open as usize + 1));
            bytes += fork - parent.open;
            index = outer;
        }
        jumps.reverse();
        let inner = left_out.iter().map(|&inner| &self.branches[inner]);
        jumps.extend(inner.map(|inner| (inner.open as usize, inner.close as usize + 1)));
        Route { jumps, own_from: own.open as usize, bytes: bytes as usize }
    }
}
