//! A record's comments, labels and signs.

use crate::node::{NodeId, PageNotes};
use crate::notes::{Label, read_labels, write_label};
use crate::record::Record;
use crate::sign::Sign;

impl<M: Copy> Record<M> {
    /// The comment on a position.
    pub fn comment(&self, id: NodeId) -> Option<&str> {
        self.nodes.notes(id)?.comments.get(id.slot())
    }

    /// Sets the comment on a position; an empty text removes it.
    pub fn set_comment(&mut self, id: NodeId, text: String) {
        if let Some(notes) = self.nodes.notes_mut(id) {
            notes.comments.set(id.slot(), &text);
        }
    }

    /// Adds a text to the comment on a position, on a line of its own.
    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        let separator = if self.comment(id).is_some() { "\n" } else { "" };
        if let Some(notes) = self.nodes.notes_mut(id).filter(|_| !text.is_empty()) {
            notes.comments.extend(id.slot(), |comment| comment.extend([separator, text]));
        }
    }

    /// The labels on the board in a position.
    pub fn labels(&self, id: NodeId) -> Vec<Label> {
        self.label_texts(id).map(|(place, text)| Label::new(place.into(), text.into())).collect()
    }

    /// The place and the text of each of those, without copying them.
    pub fn label_texts(&self, id: NodeId) -> impl Iterator<Item = (&str, &str)> {
        let written = self.nodes.notes(id).and_then(|notes| notes.labels.get(id.slot()));
        read_labels(written.unwrap_or_default())
    }

    /// Replaces the labels of a position.
    pub fn set_labels(&mut self, id: NodeId, labels: Vec<Label>) {
        if let Some(notes) = self.nodes.notes_mut(id) {
            notes.labels.set(id.slot(), "");
        }
        labels.iter().for_each(|label| self.add_label(id, &label.place, &label.text));
    }

    /// Adds a label after those that a position has.
    pub fn add_label(&mut self, id: NodeId, place: &str, text: &str) {
        if let Some(notes) = self.nodes.notes_mut(id) {
            notes.labels.extend(id.slot(), |labels| write_label(labels, place, text));
        }
    }

    /// The sign after the move that led to a position.
    pub fn sign(&self, id: NodeId) -> Option<Sign> {
        self.nodes.notes(id)?.signs.get(&id.slot()).copied()
    }

    /// Sets or removes the sign after the move that led to a position.
    pub fn set_sign(&mut self, id: NodeId, sign: Option<Sign>) {
        let Some(notes) = self.nodes.notes_mut(id) else { return };
        match sign {
            Some(sign) => notes.signs.insert(id.slot(), sign),
            None => notes.signs.remove(&id.slot()),
        };
    }

    /// Adds the comment, labels and sign of a position in another record to those of `id`.
    pub fn add_notes<N: Copy>(&mut self, id: NodeId, other: &Record<N>, other_id: NodeId) {
        if let Some(added) = other.comment(other_id) {
            self.add_comment(id, added);
        }
        other.label_texts(other_id).for_each(|(place, text)| self.add_label(id, place, text));
        if let Some(sign) = other.sign(other_id) {
            self.set_sign(id, Some(sign));
        }
    }

    /// About how many bytes all the comments and labels take.
    pub fn text_bytes(&self) -> usize {
        let bytes = |notes: &PageNotes| notes.comments.bytes() + notes.labels.bytes();
        self.nodes.all_notes().map(bytes).sum()
    }
}
