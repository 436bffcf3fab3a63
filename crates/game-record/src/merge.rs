//! Joining two records that have grown apart from a common one.

use crate::node::NodeId;
use crate::notes::Label;
use crate::record::{Record, RecordFull};

/// One position as each of the three records has it, if it does.
#[derive(Clone, Copy)]
struct Versions {
    base: Option<NodeId>,
    ours: Option<NodeId>,
    theirs: Option<NodeId>,
}

struct Merge<'a, M> {
    base: &'a Record<M>,
    ours: &'a Record<M>,
    theirs: &'a Record<M>,
}

impl<M: Copy + PartialEq> Record<M> {
    /// A record with what each side has done since `base`. A line that one side deleted stays if the
    /// other has worked on it. Where both chose a main continuation, theirs comes first.
    pub fn merge(base: &Self, ours: &Self, theirs: &Self) -> Result<Self, RecordFull> {
        let merge = Merge { base, ours, theirs };
        let start = Some(NodeId::START);
        let mut merged = Self::default();
        let mut open = vec![(NodeId::START, Versions { base: start, ours: start, theirs: start })];
        while let Some((id, versions)) = open.pop() {
            merge.write_notes(&mut merged, id, versions);
            for (played, child) in merge.continuations(versions) {
                open.push((merged.append(id, played)?, child));
            }
        }
        Ok(merged)
    }
}

impl<M: Copy + PartialEq> Merge<'_, M> {
    fn continuations(&self, at: Versions) -> Vec<(M, Versions)> {
        let mut base = Children::of(self.base, at.base);
        let mut ours = Children::of(self.ours, at.ours);
        let mut theirs = Children::of(self.theirs, at.theirs);
        let ours_lead = ours.first() != base.first() && theirs.first() == base.first();
        let order =
            if ours_lead { [ours.moves(), theirs.moves()] } else { [theirs.moves(), ours.moves()] };
        let mut continuations = Vec::new();
        for played in order.concat() {
            let (ours, theirs) = (ours.take(played), theirs.take(played));
            let base = ours.or(theirs).and_then(|_| base.take(played));
            let versions = match (base, ours, theirs) {
                (_, None, None) => continue,
                (Some(old), Some(kept), None) if is_same(self.base, old, self.ours, kept) => {
                    continue;
                }
                (Some(old), None, Some(kept)) if is_same(self.base, old, self.theirs, kept) => {
                    continue;
                }
                (_, Some(_), Some(_)) => Versions { base, ours, theirs },
                // Only one side has the line, so all of it counts as that side's work.
                _ => Versions { base: None, ours, theirs },
            };
            continuations.push((played, versions));
        }
        continuations
    }

    fn write_notes(&self, merged: &mut Record<M>, id: NodeId, at: Versions) {
        let sources = [(self.base, at.base), (self.ours, at.ours), (self.theirs, at.theirs)];
        let [base, ours, theirs] =
            sources.map(|(record, id)| id.and_then(|id| record.comment(id)).unwrap_or_default());
        merged.set_comment(id, merge_text(base, ours, theirs));

        let [base, ours, theirs] = sources.map(|(record, id)| id.and_then(|id| record.sign(id)));
        merged.set_sign(
            id,
            if ours == base { theirs } else { ours.or(theirs.filter(|_| theirs != base)) },
        );

        let [base, ours, theirs] =
            sources.map(|(record, id)| id.map_or(Vec::new(), |id| record.labels(id)));
        merged.set_labels(id, merge_labels(&base, &ours, &theirs));
    }
}

/// The continuations from one position that have not been matched yet.
struct Children<M> {
    left: Vec<Option<(M, NodeId)>>,
    /// The lists have much the same order, so a search begins after the last match.
    next: usize,
    unmatched: usize,
}

impl<M: Copy + PartialEq> Children<M> {
    fn of(record: &Record<M>, parent: Option<NodeId>) -> Self {
        let children = parent.into_iter().flat_map(|parent| record.children(parent));
        let left: Vec<_> = children.map(|id| Some((record.played(id)?, id))).collect();
        Self { unmatched: left.len(), left, next: 0 }
    }

    fn first(&self) -> Option<M> {
        self.left.first().copied().flatten().map(|(played, _)| played)
    }

    fn moves(&self) -> Vec<M> {
        self.left.iter().flatten().map(|&(played, _)| played).collect()
    }

    fn take(&mut self, wanted: M) -> Option<NodeId> {
        if self.unmatched == 0 {
            return None;
        }
        let is_it = |&index: &usize| self.left[index].is_some_and(|(played, _)| played == wanted);
        let index = (self.next..self.left.len()).chain(0..self.next).find(is_it)?;
        self.next = index + 1;
        self.unmatched -= 1;
        self.left[index].take().map(|(_, id)| id)
    }
}

/// Whether two positions have the same notes, and the same lines after them.
fn is_same<M: Copy + PartialEq>(one: &Record<M>, a: NodeId, other: &Record<M>, b: NodeId) -> bool {
    let mut open = vec![(a, b)];
    while let Some((a, b)) = open.pop() {
        let is_alike = one.played(a) == other.played(b)
            && one.comment(a) == other.comment(b)
            && one.label_texts(a).eq(other.label_texts(b))
            && one.sign(a) == other.sign(b)
            && one.children(a).count() == other.children(b).count();
        if !is_alike {
            return false;
        }
        open.extend(one.children(a).zip(other.children(b)));
    }
    true
}

fn merge_labels(base: &[Label], ours: &[Label], theirs: &[Label]) -> Vec<Label> {
    let added: Vec<_> = ours.iter().filter(|label| !base.contains(label)).collect();
    let stays = |label: &&Label| {
        let is_removed = base.contains(label) && !ours.contains(label);
        !is_removed && added.iter().all(|ours| ours.place != label.place)
    };
    theirs.iter().filter(stays).chain(added.iter().copied()).cloned().collect()
}

/// A text with what each side has written since `base`. Where both changed it, it has their lines
/// and then the lines that we added.
pub fn merge_text(base: &str, ours: &str, theirs: &str) -> String {
    if ours == base || ours == theirs {
        return theirs.into();
    }
    if theirs == base {
        return ours.into();
    }
    let has_line = |text: &str, line: &str| text.lines().any(|other| other == line);
    let kept = theirs.lines().filter(|line| !has_line(base, line) || has_line(ours, line));
    let added = ours.lines().filter(|line| !has_line(base, line) && !has_line(theirs, line));
    kept.chain(added).collect::<Vec<_>>().join("\n")
}
