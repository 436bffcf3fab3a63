//! Where a mark of the defender's could spoil a win. Any other square loses as a pass would.

use bondesjakk_core::Mark;
use foldhash::HashSet;

use super::state::{INNER_NODES, Solver};
use super::tree::Unlisted;
use crate::arena::Square;
use crate::fours::Scope;
use crate::lines::Shape;
use crate::lines::threat::{BUILDS, FIVE, FOUR, JOINS};

pub struct Zone {
    /// The squares of the win, and those where the defender could make a four on the way.
    pub squares: Vec<Square>,
    /// Under caro and renju, a mark further off can matter. Then every square is tried in the end.
    pub is_unsure: bool,
    /// The squares where the defender could make a three on the way, if those are wanted.
    threes: Option<Vec<Square>>,
}

type Moves = Vec<(Option<Square>, usize)>;

impl Zone {
    fn drop_repeats(&mut self) {
        for squares in std::iter::once(&mut self.squares).chain(&mut self.threes) {
            squares.sort_unstable();
            squares.dedup();
        }
    }
}

impl Solver<'_> {
    fn empty_zone(&self, wants_threes: bool) -> Zone {
        let is_unsure = self.board.rules().closable;
        Zone { squares: Vec::new(), is_unsure, threes: wants_threes.then(Vec::new) }
    }

    /// If the attacker would win by fours after a pass: the moves that might stop it, and how soon
    /// the others lose.
    pub(super) fn zone_of_fours(&mut self, plies: u32, rare: bool) -> Option<(Zone, u32)> {
        let mut zone = self.empty_zone(false);
        let length = self.trace_after_a_pass(plies, rare, &mut zone)?;
        zone.drop_repeats();
        Some((zone, length + 1))
    }

    /// The zone of a won node, whose position the board must have. In that proof the defender has
    /// moves to spare, so a square matters already if it brings a four within reach.
    pub(super) fn zone_of_proof(&mut self, index: usize, plies: u32) -> Zone {
        let mut zone = self.empty_zone(true);
        self.walk_proof(index, plies, &mut zone, &mut HashSet::default());
        zone.squares.extend(zone.threes.take().into_iter().flatten());
        zone.drop_repeats();
        zone
    }

    fn walk_proof(&mut self, index: usize, plies: u32, zone: &mut Zone, seen: &mut HashSet<usize>) {
        if !seen.insert(index) {
            return;
        } else if self.clock.has_expired() {
            zone.is_unsure = true;
            return;
        }
        let moves = if self.tree.nodes[index].attacking {
            self.note_attack(index, plies, zone)
        } else {
            self.note_defences(index, plies, zone)
        };
        for (square, child) in moves {
            zone.squares.extend(square);
            self.play(square);
            self.walk_proof(child, plies - 1, zone, seen);
            self.undo(square);
        }
        if zone.squares.len() > 8 * self.board.arena.len() {
            zone.drop_repeats();
        }
    }

    /// Gives the move that the proof goes on with, unless fours end it.
    fn note_attack(&mut self, index: usize, plies: u32, zone: &mut Zone) -> Moves {
        let winning = self.tree.winning_move(index);
        match winning {
            Some((Some(square), _)) => {
                self.note_prospects_of(self.board.to_move().opponent(), zone);
                zone.is_unsure |= self.may_become_foul(square);
            }
            _ => zone.is_unsure |= self.trace(Scope::Promising, plies, zone).is_none(),
        }
        winning.into_iter().collect()
    }

    /// Gives the defences that the proof answers.
    fn note_defences(&mut self, index: usize, plies: u32, zone: &mut Zone) -> Moves {
        let (node, defender) = (&self.tree.nodes[index], self.board.to_move());
        let (has_tried_all, rare) = (node.unlisted == Unlisted::Tried, node.reach.rare);
        self.note_prospects_of(defender, zone);
        let first = zone.squares.len();
        let needed = match self.board.defences(FIVE) {
            Some(blocks) => {
                zone.squares.extend(self.board.with_flag(defender.opponent(), FIVE));
                Some(blocks.iter().collect())
            }
            None => self
                .trace_after_a_pass(plies - 1, rare, zone)
                .map(|_| zone.squares[first..].to_vec()),
        };
        // A defence that is missing may be a foul, which one more mark could make legal.
        let answered: Moves = self.tree.children(index).collect();
        let is_answered = |square| answered.iter().any(|&(defence, _)| defence == Some(square));
        zone.is_unsure |=
            has_tried_all || !needed.is_some_and(|needed| needed.into_iter().all(is_answered));
        answered
    }

    fn note_prospects_of(&self, defender: Mark, zone: &mut Zone) {
        // A square that is forbidden by now may have been allowed before.
        let wanted = match zone.threes {
            _ if self.board.rules().restricts(defender) => JOINS,
            Some(_) => BUILDS,
            None => FOUR,
        };
        self.board.with_flag(defender, wanted).for_each(|square| {
            let best = self.board.shapes(square, defender).into_iter().max();
            if best >= Some(Shape::Four) {
                zone.squares.push(square);
            } else if let (true, Some(threes)) = (best >= Some(Shape::Three), &mut zone.threes) {
                threes.push(square);
            }
        });
    }

    /// Whether the attacker's right to play there may hang on marks far off.
    fn may_become_foul(&self, square: Square) -> bool {
        self.board.rules().restricts(self.board.to_move())
            && self.board.looks_like_two_threes(square)
    }

    fn trace_after_a_pass(&mut self, plies: u32, rare: bool, zone: &mut Zone) -> Option<u32> {
        self.board.pass();
        let mut length = self.trace(Scope::Promising, plies, zone);
        if length.is_none() && rare {
            length = self.trace(Scope::Every, plies, zone);
        }
        self.board.pass();
        length
    }

    /// Plays through a win by fours, and notes its squares and the defender's prospects on the way.
    fn trace(&mut self, scope: Scope, plies: u32, zone: &mut Zone) -> Option<u32> {
        let win = self.fours(scope, plies, INNER_NODES)?;
        let (rules, attacker) = (self.board.rules(), self.board.to_move());
        self.note_prospects_of(attacker.opponent(), zone);
        zone.squares.extend(self.board.spoilers(win.first, attacker, FOUR).iter());
        zone.is_unsure |= win.plies == 1 || self.may_become_foul(win.first);
        self.board.play(win.first);
        let blocks = self.board.defences(FIVE).filter(|_| !rules.closable).unwrap_or_default();
        for block in blocks.iter() {
            if self.board.is_legal(block) {
                self.board.play(block);
                zone.is_unsure |=
                    self.trace(scope.after(win.first), win.plies.saturating_sub(2), zone).is_none();
                self.board.undo();
            } else {
                zone.is_unsure = true;
            }
        }
        self.board.undo();
        Some(win.plies)
    }
}
