//! A draft's comments, labels and signs. A library may have one for each of millions of moves, so
//! the texts share one string.

use bondesjakk_core::Cell;
use game_record::Sign;

#[derive(Debug, Clone, Copy)]
pub(crate) enum NoteKind {
    Comment,
    /// With its column and row. No format that has labels has a larger board.
    Label(u8, u8),
    Sign(Sign),
}

impl NoteKind {
    pub fn label(cell: Cell) -> Self {
        Self::Label(cell.x as u8, cell.y as u8)
    }
}

#[derive(Debug, Clone, Copy)]
struct Note {
    position: u32,
    kind: NoteKind,
    start: u32,
    end: u32,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct DraftNotes {
    notes: Vec<Note>,
    texts: String,
}

impl DraftNotes {
    pub fn add(&mut self, position: u32, kind: NoteKind, text: &str) {
        let start = self.texts.len() as u32;
        self.texts.push_str(text);
        self.notes.push(Note { position, kind, start, end: self.texts.len() as u32 });
    }

    /// Gives the notes that were added with no text one each, in order. The others keep theirs.
    pub fn fill_in<T: AsRef<str>>(&mut self, mut texts: impl Iterator<Item = T>) {
        let known = std::mem::take(&mut self.texts);
        for note in &mut self.notes {
            let start = self.texts.len() as u32;
            match &known[note.start as usize..note.end as usize] {
                "" => self.texts.push_str(texts.next().as_ref().map_or("", T::as_ref)),
                text => self.texts.push_str(text),
            }
            (note.start, note.end) = (start, self.texts.len() as u32);
        }
        self.notes.retain(|note| note.start < note.end);
    }

    /// Puts them in the order of their positions. Those of one position keep theirs.
    pub fn finish(&mut self) {
        self.notes.sort_unstable_by_key(|note| (note.position, note.start));
        self.notes.shrink_to_fit();
        self.texts.shrink_to_fit();
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, NoteKind, &str)> {
        let text = |note: &Note| &self.texts[note.start as usize..note.end as usize];
        self.notes.iter().map(move |note| (note.position, note.kind, text(note)))
    }
}
