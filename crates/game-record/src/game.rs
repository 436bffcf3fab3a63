use std::iter::successors;

use crate::check::IllegalMove;
use crate::node::NodeId;
use crate::notes::Label;
use crate::position::Position;
use crate::progress::WalkProgress;
use crate::record::{MAX_LINE_MOVES, Record, RecordFull};
use crate::sign::Sign;

/// Why [`Game::play`] did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PlayError<R> {
    /// The rules do not allow the move.
    #[error("{0}")]
    Refused(R),
    /// The record has no room for it.
    #[error(transparent)]
    Full(#[from] RecordFull),
}

/// A record in which every move is legal, a line through it, and the position somewhere on
/// that line.
#[derive(Debug, Clone)]
pub struct Game<P: Position> {
    position: P,
    record: Record<P::Move>,
    line: Vec<NodeId>,
    ply: usize,
}

impl<P: Position> Game<P> {
    /// A game with no moves.
    pub fn new(start: P) -> Self {
        Self { position: start, record: Record::default(), line: Vec::new(), ply: 0 }
    }

    /// Replays every line of `record` through the rules, and stops at `current`.
    pub fn replay(
        mut start: P,
        record: Record<P::Move>,
        current: NodeId,
    ) -> Result<Self, IllegalMove<P::Move, P::Refusal>> {
        match record.first_illegal_move(&mut start, &WalkProgress::default()) {
            Ok(Some(illegal)) => Err(illegal),
            // Nobody else has the progress, so it cannot have been cancelled.
            _ => Ok(Self::from_legal(start, record, current)),
        }
    }

    /// For a record whose every line is known to be legal from `start`. It stops at `current`.
    pub fn from_legal(start: P, record: Record<P::Move>, current: NodeId) -> Self {
        let mut game = Self { position: start, record, line: Vec::new(), ply: 0 };
        game.go_to_node(current);
        game
    }

    /// The position before the first move, and the record.
    pub fn into_parts(mut self) -> (P, Record<P::Move>) {
        self.go_to(0);
        (self.position, self.record)
    }

    /// Plays a move. It becomes the main continuation; moves that were undone stay as a variation.
    pub fn play(&mut self, played: P::Move) -> Result<(), PlayError<P::Refusal>> {
        self.play_aside(played)?;
        self.record.promote(self.current());
        Ok(())
    }

    /// Plays a move, as a variation if the position already has a continuation.
    pub fn play_aside(&mut self, played: P::Move) -> Result<(), PlayError<P::Refusal>> {
        self.position.play(played).map_err(PlayError::Refused)?;
        let parent = self.current();
        let known = self.record.children(parent).find(|&id| self.record.played(id) == Some(played));
        let id = match known {
            Some(id) => Ok(id),
            None if self.ply >= MAX_LINE_MOVES => Err(RecordFull),
            None => self.record.append(parent, played),
        };
        let id = id.inspect_err(|_| self.position.take_back(played))?;
        if self.line.get(self.ply) != Some(&id) {
            self.line.truncate(self.ply);
            self.line.push(id);
            self.line.extend(self.record.continuation(id));
        }
        self.ply += 1;
        Ok(())
    }

    /// Goes back or forward to the position after `ply` moves, or to the end of the line.
    pub fn go_to(&mut self, ply: usize) {
        while self.ply > ply
            && let Some(played) = self.last_move()
        {
            self.position.take_back(played);
            self.ply -= 1;
        }
        while self.ply < ply
            && let Some(played) = self.move_at(self.ply)
            && self.position.play(played).is_ok()
        {
            self.ply += 1;
        }
    }

    /// Leaves any variation, and goes to the last position of the main line.
    pub fn go_to_end_of_main_line(&mut self) {
        self.go_to_node(self.record.continuation(NodeId::START).last().unwrap_or(NodeId::START));
    }

    /// Goes to any position in the record. One that it does not have is ignored.
    pub fn go_to_node(&mut self, id: NodeId) {
        if !self.record.contains(id) {
            return;
        }
        let mut path: Vec<_> = successors(Some(id), |&id| self.record.parent(id)).collect();
        path.pop();
        path.reverse();
        let ply = path.len();
        let shared = path.iter().zip(&self.line).take_while(|(a, b)| a == b).count();
        self.go_to(shared);
        path.extend(self.record.continuation(id));
        self.line = path;
        self.go_to(ply);
    }

    /// The record's names for the positions after each move of the line.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// Whether the position is off the main line.
    pub fn is_in_variation(&self) -> bool {
        !self
            .record
            .continuation(NodeId::START)
            .take(self.ply)
            .eq(self.line[..self.ply].iter().copied())
    }

    /// Makes the moves that led to the position the main line.
    pub fn promote(&mut self) {
        for &id in &self.line[..self.ply] {
            self.record.promote(id);
        }
    }

    /// Puts a move after `rank` of its alternatives.
    pub(crate) fn set_rank(&mut self, id: NodeId, rank: usize) {
        let Some(parent) = self.record.parent(id) else { return };
        let others = self.record.children(parent).filter(|&other| other != id);
        let before: Vec<_> = others.take(rank).collect();
        self.record.promote(id);
        for &other in before.iter().rev() {
            self.record.promote(other);
        }
    }

    /// Removes the latest move and all that follows it. The other positions keep their names.
    pub fn delete(&mut self) {
        let Some(before) = self.ply.checked_sub(1) else { return };
        let doomed = self.current();
        self.go_to(before);
        self.record.delete(doomed);
        self.line.truncate(before);
        self.line.extend(self.record.continuation(self.current()));
    }

    /// The position before the first move.
    pub fn start(&self) -> P
    where
        P: Clone,
    {
        let mut position = self.position.clone();
        for played in self.history().rev() {
            position.take_back(played);
        }
        position
    }

    /// A game of only the moves that lead to a position, without their notes. It stands at its end.
    pub fn line_to(&self, id: NodeId) -> Self
    where
        P: Clone,
    {
        let (mut record, mut end) = (Record::default(), NodeId::START);
        for played in self.record.moves_to(id) {
            // They are no more than this record has.
            end = record.append(end, played).unwrap_or(end);
        }
        Self::from_legal(self.start(), record, end)
    }

    /// The position after [`ply`](Self::ply) moves.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// Every move and comment.
    pub fn record(&self) -> &Record<P::Move> {
        &self.record
    }

    /// The record's name for the position.
    pub fn current(&self) -> NodeId {
        self.ply.checked_sub(1).map_or(NodeId::START, |last| self.line[last])
    }

    /// How many moves led to the position.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// How many moves the line has, those that can be redone included.
    pub fn line_len(&self) -> usize {
        self.line.len()
    }

    /// A move of the line, counted from 0.
    pub fn move_at(&self, index: usize) -> Option<P::Move> {
        self.record.played(*self.line.get(index)?)
    }

    /// The move that led to the position.
    pub fn last_move(&self) -> Option<P::Move> {
        self.record.played(self.current())
    }

    /// The moves that led to the position.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = P::Move> {
        (0..self.ply).filter_map(|index| self.move_at(index))
    }

    /// Comments on the position; an empty text removes the comment.
    pub fn set_comment(&mut self, text: String) {
        self.record.set_comment(self.current(), text);
    }

    /// Replaces the position's labels.
    pub fn set_labels(&mut self, labels: Vec<Label>) {
        self.record.set_labels(self.current(), labels);
    }

    /// Sets or removes the sign after any move of the record.
    pub fn set_sign(&mut self, id: NodeId, sign: Option<Sign>) {
        self.record.set_sign(id, sign);
    }
}
