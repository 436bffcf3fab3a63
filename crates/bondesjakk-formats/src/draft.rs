//! A game as a file tells it.

use std::borrow::Cow;

use bondesjakk_core::{BoardSize, Cell, MAX_LINE_MOVES, MAX_MOVES, Mark, Move, Rule};
use game_record::Sign;

use crate::draft_notes::{DraftNotes, NoteKind};
use crate::rule_names::{rule_named, says_more_than_rule};
use crate::{Detail, Limit, Loss, ReadError};

/// The position before the first move. The position after the nth node is n.
pub(crate) const ROOT: u32 = 0;

/// The side is none where the format leaves it to the order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Mark(Cell, Option<Mark>),
    Pass(Option<Mark>),
    /// The square is to hold this mark, or nothing.
    Edit(Cell, Option<Mark>),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Node {
    pub parent: u32,
    pub step: Step,
}

/// A game that is read, but not yet checked against the rules. Nodes are in depth-first order.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    pub(crate) names: [String; 2],
    pub(crate) summary: String,
    /// A list, since a map for each game of a database would take too much room.
    pub(crate) details: Vec<(Cow<'static, str>, String)>,
    pub(crate) size: BoardSize,
    pub(crate) length: Option<u8>,
    /// Only a first guess, unless the file names or implies it.
    pub(crate) rule: Rule,
    pub(crate) names_rule: bool,
    pub(crate) set_up: Vec<(Cell, Mark)>,
    pub(crate) first: Option<Mark>,
    pub(crate) nodes: Vec<Node>,
    /// How many nodes the main line has, if it ends where a variation goes on.
    pub(crate) main_line: Option<usize>,
    pub(crate) notes: DraftNotes,
    /// How the main line ends, if the moves do not show it.
    pub(crate) ending: Option<Move>,
    /// The game had a winner. Unless the moves show who, the side to move gave no move in time.
    pub(crate) is_forfeited: bool,
    /// Whether a variation that goes on after a foul is kept, as an analysis that has overlooked it.
    pub(crate) plays_past_fouls: bool,
    pub(crate) losses: Vec<Loss>,
    /// Why it cannot be replayed, though the rest of its file can.
    pub(crate) flaw: Option<Box<ReadError>>,
}

impl Draft {
    /// X's, then O's; empty if unknown.
    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// The title, event and date, as far as the file has them.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The length of the main line.
    pub fn moves(&self) -> usize {
        let in_a_row =
            self.nodes.iter().zip(ROOT..).take_while(|(node, before)| node.parent == *before);
        // With neither a move nor an ending, there is no main line for a variation to leave.
        let stated = self.main_line.filter(|&moves| moves > 0 || self.ending.is_some());
        stated.unwrap_or_else(|| in_a_row.count())
    }

    /// Whether the file or its format says anything about the rule.
    pub fn tells_rule(&self) -> bool {
        self.names_rule || self.rule != Rule::default()
    }

    /// Why it cannot be replayed, if that was seen while it was read.
    pub fn flaw(&self) -> Option<&ReadError> {
        self.flaw.as_deref()
    }

    pub(crate) fn under(rule: Rule) -> Self {
        Self { rule, names_rule: true, ..Self::default() }
    }

    pub(crate) fn flawed(error: ReadError) -> Self {
        Self { flaw: Some(error.into()), ..Self::default() }
    }

    /// The position after the latest node.
    pub(crate) fn latest(&self) -> u32 {
        self.nodes.len() as u32
    }

    pub(crate) fn add(&mut self, parent: u32, step: Step) -> Result<u32, ReadError> {
        if self.nodes.len() >= MAX_MOVES {
            return Err(Limit::Moves.into());
        }
        self.nodes.push(Node { parent, step });
        Ok(self.latest())
    }

    /// Adds a step after the latest, in a game of one line.
    pub(crate) fn push(&mut self, step: Step) -> Result<(), ReadError> {
        if self.nodes.len() >= MAX_LINE_MOVES {
            return Err(Limit::LineMoves.into());
        }
        self.add(self.latest(), step).map(drop)
    }

    pub(crate) fn place(&mut self, cell: Cell) -> Result<(), ReadError> {
        self.push(Step::Mark(cell, None))
    }

    pub(crate) fn remark(&mut self, position: u32, text: &str) {
        if !text.is_empty() {
            self.notes.add(position, NoteKind::Comment, text);
        }
    }

    pub(crate) fn label(&mut self, position: u32, cell: Cell, text: &str) {
        self.notes.add(position, NoteKind::label(cell), text);
    }

    pub(crate) fn sign(&mut self, position: u32, sign: Sign) {
        self.notes.add(position, NoteKind::Sign(sign), sign.text());
    }

    pub(crate) fn detail(&mut self, detail: Detail, value: &str) {
        self.detail_by_key(detail.key().into(), value);
    }

    /// The names, details, comments and labels.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        let details = self.details.iter().map(|(_, value)| value);
        let notes = self.notes.iter().map(|(_, _, text)| text);
        self.names.iter().chain(details).map(String::as_str).chain(notes)
    }

    pub(crate) fn has_detail(&self, detail: Detail) -> bool {
        self.details.iter().any(|(key, _)| key == detail.key())
    }

    /// A second value goes after the first.
    pub(crate) fn detail_by_key(&mut self, key: Cow<'static, str>, value: &str) {
        const MAX_DETAILS: usize = 100;
        let value = value.trim();
        if value.is_empty() || value == "?" {
            return;
        }
        match self.details.iter().position(|(known, _)| *known == key) {
            Some(index) => self.details[index].1.extend([" ", value]),
            None if self.details.len() < MAX_DETAILS => self.details.push((key, value.into())),
            None => self.lose(Loss::Details),
        }
    }

    /// Takes the rule that `name` stands for, and keeps the name if it says more than that.
    pub(crate) fn name_rule(&mut self, name: &str) {
        if let Some(rule) = rule_named(name) {
            (self.rule, self.names_rule) = (rule, true);
        }
        self.name_opening_rule(name);
    }

    pub(crate) fn name_opening_rule(&mut self, name: &str) {
        if says_more_than_rule(name) {
            self.detail(Detail::OpeningRule, name);
        }
    }

    pub(crate) fn lose(&mut self, loss: Loss) {
        if !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    /// Keeps the first.
    pub(crate) fn fail(&mut self, error: ReadError) {
        self.flaw.get_or_insert(error.into());
    }

    pub(crate) fn finish(&mut self) {
        let value = |detail: Detail| {
            self.details.iter().find(|(key, _)| key == detail.key()).map(|(_, value)| &value[..])
        };
        let parts = [Detail::Title, Detail::Event, Detail::Date].map(value);
        self.summary = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        self.nodes.shrink_to_fit();
        self.notes.finish();
        self.details.shrink_to_fit();
    }
}
