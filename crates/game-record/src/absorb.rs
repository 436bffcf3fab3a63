//! Adding what one record has to another, when they have no common past.

use std::collections::HashSet;

use crate::node::NodeId;
use crate::notes::Label;
use crate::record::{Record, RecordFull};

/// Stands between two texts on one place of the board.
const LABEL_SEPARATOR: char = '/';

impl<M: Copy + PartialEq> Record<M> {
    /// Adds the lines and notes of `other` that this record lacks, and says whether there were any.
    /// New lines come after those that are there, and a move that has a sign keeps it.
    pub fn absorb(&mut self, other: &Self) -> Result<bool, RecordFull> {
        let mut has_grown = false;
        let mut open = vec![(NodeId::START, NodeId::START)];
        while let Some((own, theirs)) = open.pop() {
            has_grown |= self.absorb_notes(own, other, theirs);
            // A variation may begin with the same move as the main line, so each is matched once.
            let mut unmatched: Vec<_> = self.children(own).collect();
            for child in other.children(theirs) {
                let Some(played) = other.played(child) else { continue };
                let known = unmatched.iter().position(|&id| self.played(id) == Some(played));
                has_grown |= known.is_none();
                let id = match known {
                    Some(index) => unmatched.remove(index),
                    None => self.append(own, played)?,
                };
                open.push((id, child));
            }
        }
        Ok(has_grown)
    }

    /// Adds the notes of a position in `other` that those of `id` lack, and says whether there were any.
    pub fn absorb_notes(&mut self, id: NodeId, other: &Self, other_id: NodeId) -> bool {
        let comment = other
            .comment(other_id)
            .and_then(|added| longer_comment(self.comment(id).unwrap_or_default(), added));
        let labels = more_labels(&self.labels(id), &other.labels(other_id));
        let sign = other.sign(other_id).filter(|_| self.sign(id).is_none());
        let has_grown = comment.is_some() || labels.is_some() || sign.is_some();
        if let Some(comment) = comment {
            self.set_comment(id, comment);
        }
        if let Some(labels) = labels {
            self.set_labels(id, labels);
        }
        if sign.is_some() {
            self.set_sign(id, sign);
        }
        has_grown
    }
}

/// `own` and then the lines of `added` that it lacks. None if it lacks none.
fn longer_comment(own: &str, added: &str) -> Option<String> {
    let known: HashSet<_> = own.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let new_lines: Vec<_> = added.lines().filter(|line| !known.contains(line.trim())).collect();
    let new_text = new_lines.join("\n");
    match (own, new_text.trim()) {
        (_, "") => None,
        ("", _) => Some(added.into()),
        (_, new_text) => Some(format!("{own}\n{new_text}")),
    }
}

/// A place that has a label gets both texts, since a comment may speak of either. None if nothing is new.
fn more_labels(own: &[Label], added: &[Label]) -> Option<Vec<Label>> {
    let mut labels = own.to_vec();
    for label in added {
        let here = labels.iter().filter(|known| known.place == label.place);
        let known: Vec<_> = here.flat_map(|known| known.text.split(LABEL_SEPARATOR)).collect();
        let new_parts: Vec<_> =
            label.text.split(LABEL_SEPARATOR).filter(|part| !known.contains(part)).collect();
        match own.iter().position(|known| known.place == label.place) {
            _ if new_parts.is_empty() => {}
            Some(index) => {
                for part in new_parts {
                    labels[index].text.push(LABEL_SEPARATOR);
                    labels[index].text.push_str(part);
                }
            }
            None => labels.push(label.clone()),
        }
    }
    (labels != own).then_some(labels)
}
