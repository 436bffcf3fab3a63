//! Positions that a record reaches in more than one way.

use std::collections::BTreeSet;

use bondesjakk_core::NodeId;
use game_record::{Cancelled, WalkProgress};

use crate::fingerprint::Fingerprint;
use crate::moves::Move;
use crate::position::Game;

/// A key in two halves, so that an entry takes twelve bytes and not sixteen.
type Key = [u32; 2];

/// A record's positions by their keys. It may name positions that have been deleted since.
#[derive(Debug, Clone, Default)]
pub struct Transpositions {
    sorted: Vec<(Key, NodeId)>,
    /// The record's newest position when `sorted` was made.
    newest: Option<NodeId>,
    added: BTreeSet<(Key, NodeId)>,
}

impl Transpositions {
    /// Walks the whole tree. Only positions straight after a mark count.
    pub fn of(game: &Game, progress: &WalkProgress) -> Result<Self, Cancelled> {
        let record = game.record();
        let mut sorted = Vec::with_capacity(record.len());
        let mut open = vec![(NodeId::START, Fingerprint::of(game.start().board()))];
        while let Some((id, before)) = open.pop() {
            for child in record.children(id) {
                let played = record.played(child).and_then(Move::on_board);
                let after = played.map_or(before, |played| before.after(played));
                if played.is_some_and(|played| played.cell().is_some()) {
                    progress.step(sorted.len(), record.len())?;
                    sorted.push((key_of(&after), child));
                }
                open.push((child, after));
            }
        }
        sorted.sort_unstable();
        Ok(Self { sorted, newest: Some(record.newest()), added: BTreeSet::new() })
    }

    /// Takes in the positions of the game's line that the record has got since the walk.
    pub fn add_line(&mut self, game: &Game) {
        let mut here = Fingerprint::of(game.start().board());
        for &id in game.line() {
            let Some(played) = game.record().played(id).and_then(Move::on_board) else { continue };
            here = here.after(played);
            if played.cell().is_some() && Some(id) > self.newest {
                self.added.insert((key_of(&here), id));
            }
        }
    }

    /// The places on other lines that have the game's position. Its own line may have it twice, as
    /// before and after a resignation or two passes.
    pub fn on_other_lines(&self, game: &Game) -> impl Iterator<Item = NodeId> + use<'_> {
        let own_line: BTreeSet<_> = game.line().iter().copied().collect();
        let here = Fingerprint::of(game.position().board());
        self.places_of(&here).filter(move |id| !own_line.contains(id))
    }

    /// Each place in the record that has this position, in any turn or mirror.
    pub fn places_of(&self, position: &Fingerprint) -> impl Iterator<Item = NodeId> + use<'_> {
        let key = key_of(position);
        let first = self.sorted.partition_point(|&(other, _)| other < key);
        let is_same = move |&&(other, _): &&(Key, NodeId)| other == key;
        let added = self.added.range((key, NodeId::START)..).take_while(is_same);
        self.sorted[first..].iter().take_while(is_same).chain(added).map(|&(_, id)| id)
    }
}

fn key_of(position: &Fingerprint) -> Key {
    let key = position.key();
    [(key >> 32) as u32, key as u32]
}
