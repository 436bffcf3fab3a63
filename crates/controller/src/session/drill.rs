//! Drilling one side of a tree, on a table of its own that holds only the moves so far.

use std::collections::VecDeque;
use std::iter::successors;

use bondesjakk_core::{Cell, Mark, NodeId, cell_name, parse_cells};
use club::{Fingerprint, Move, Turn};
use game_record::Sign;
use store::{DrilledLine, Learning};
use table::{Game, MoveError, Table};

pub struct Drill {
    /// It stands at the position that is shown.
    tree: club::Game,
    table: Table,
    side: Mark,
    day: i32,
    /// The positions of earlier days' misses.
    due: VecDeque<NodeId>,
    /// The positions that are left to go through, the next last.
    open: Vec<NodeId>,
    stage: DrillStage,
    /// Whether the question is one of the due ones.
    is_repeat: bool,
    comment: String,
    mirrored: Option<MirroredAnswer>,
    right: usize,
    asked: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DrillStage {
    Asking,
    /// The tree's move must be played before the line goes on.
    Missed {
        played: Cell,
        answer: Cell,
    },
    EndOfLine,
    Over,
}

/// A right answer that the tree has on another square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MirroredAnswer {
    pub played: Cell,
    pub answer: Cell,
}

impl Drill {
    pub fn side(&self) -> Mark {
        self.side
    }

    pub fn stage(&self) -> DrillStage {
        self.stage
    }

    /// Whether the move was missed on an earlier day.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// How many first answers were right, and how many there have been.
    pub fn score(&self) -> (usize, usize) {
        (self.right, self.asked)
    }

    /// The tree's comments on the latest answer and the reply to it.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The latest answer, if it was such a one.
    pub fn mirrored(&self) -> Option<MirroredAnswer> {
        self.mirrored
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.stage, DrillStage::Asking | DrillStage::Missed { .. })
    }

    /// From the position that is shown, or from the start if the side has no move after it. None
    /// if it has none at all.
    pub(super) fn new(
        tree: &club::Game,
        side: Mark,
        due: &[DrilledLine],
        day: i32,
    ) -> Option<Self> {
        let mut drill = Self {
            tree: tree.clone(),
            table: Table::default(),
            side,
            day,
            due: VecDeque::new(),
            open: Vec::new(),
            stage: DrillStage::Over,
            is_repeat: false,
            comment: String::new(),
            mirrored: None,
            right: 0,
            asked: 0,
        };
        for line in due {
            if drill.go_to_line(line) && !drill.answers().is_empty() {
                drill.due.push_back(drill.tree.current());
            }
        }
        let first = [tree.current(), NodeId::START].into_iter().find_map(|root| {
            drill.open = vec![root];
            drill.next_question(NodeId::START)
        })?;
        drill.open.push(first);
        drill.next_line();
        Some(drill)
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn next_line(&mut self) {
        self.comment.clear();
        self.mirrored = None;
        let repeat = self.due.pop_front();
        self.is_repeat = repeat.is_some();
        match repeat.or_else(|| self.next_question(NodeId::START)) {
            Some(question) => self.show(question, DrillStage::Asking),
            None => self.stage = DrillStage::Over,
        }
    }

    /// Gives what there is to remember of it.
    pub(super) fn answer(&mut self, cell: Cell) -> Result<Option<Learning>, MoveError> {
        let board = self.tree.position().board();
        let name = cell_name(cell, board.setup().size());
        board.check(cell).map_err(|why| MoveError::Square { name, why })?;
        let here = Fingerprint::of(board);
        let key_after = |cell| here.after(bondesjakk_core::Move::Place(cell)).key();
        let answers = self.answers();
        let &(_, answer) = answers.first().ok_or(MoveError::GameOver)?;
        // A square that gives the same position in a mirror is right too.
        let alike = answers.iter().filter(|&&(_, known)| key_after(known) == key_after(cell));
        let (chosen, known) = alike.min_by_key(|&&(_, known)| known != cell).copied().unzip();
        self.mirrored = known
            .filter(|&known| known != cell)
            .map(|answer| MirroredAnswer { played: cell, answer });

        let is_first_try = self.stage == DrillStage::Asking;
        let (position, day) = (here.key(), self.day);
        let learnt = match chosen {
            _ if !is_first_try => None,
            Some(_) => self.is_repeat.then_some(Learning::KnewLine { position, day }),
            None => Some(Learning::MissedLine { line: self.drilled_line(position), day }),
        };
        self.asked += usize::from(is_first_try);
        self.right += usize::from(is_first_try && chosen.is_some());
        match chosen {
            Some(id) => self.go_on_from(id),
            None => self.stage = DrillStage::Missed { played: cell, answer },
        }
        Ok(learnt)
    }

    fn go_on_from(&mut self, answered: NodeId) {
        self.open.extend((!self.is_repeat).then_some(answered));
        self.tree.go_to_node(answered);
        let question = if self.is_repeat { None } else { self.next_question(answered) };
        let shown = self.tree.current();
        let record = self.tree.record();
        let since =
            successors(Some(shown), |&id| record.parent(id)).take_while(|&id| id >= answered);
        let mut comments: Vec<_> = since.filter_map(|id| record.comment(id)).collect();
        comments.reverse();
        self.comment = comments.join("\n");
        if question.is_some() {
            return self.show(shown, DrillStage::Asking);
        }
        let later = self.next_question(NodeId::START);
        self.open.extend(later);
        let is_over = later.is_none() && self.due.is_empty();
        self.show(shown, if is_over { DrillStage::Over } else { DrillStage::EndOfLine });
    }

    /// Goes through the open positions that follow `within`, up to one where the side has a move.
    fn next_question(&mut self, within: NodeId) -> Option<NodeId> {
        while let Some(&id) = self.open.last()
            && self.tree.record().route(within, id).back == 0
        {
            self.open.pop();
            self.tree.go_to_node(id);
            let record = self.tree.record();
            let others: Vec<_> =
                record.children(id).filter(|&id| self.own_square(id).is_none()).collect();
            self.open.extend(others.into_iter().rev());
            if !self.answers().is_empty() {
                return Some(id);
            }
        }
        None
    }

    /// The side's moves in the position, but for those that the tree marks as bad.
    fn answers(&self) -> Vec<(NodeId, Cell)> {
        let record = self.tree.record();
        let is_bad =
            |id| matches!(record.sign(id), Some(Sign::Doubtful | Sign::Bad | Sign::VeryBad));
        let sound = record.children(self.tree.current()).filter(|&id| !is_bad(id));
        sound.filter_map(|id| Some((id, self.own_square(id)?))).collect()
    }

    /// The square of a continuation, if the side chooses it. A kept fifth move is the other's choice.
    fn own_square(&self, child: NodeId) -> Option<Cell> {
        match self.tree.record().played(child)? {
            Move::Place(cell) if self.tree.position().board().to_move() == self.side => Some(cell),
            _ => None,
        }
    }

    fn show(&mut self, id: NodeId, stage: DrillStage) {
        self.tree.go_to_node(id);
        (self.table, self.stage) = (Table::new(Game::Five(self.tree.line_to(id)), []), stage);
    }

    fn drilled_line(&self, position: u64) -> DrilledLine {
        let size = self.tree.position().board().setup().size();
        let squares = self.tree.history().filter_map(Move::cell).map(|cell| cell_name(cell, size));
        DrilledLine { position, moves: squares.collect::<Vec<_>>().join(" ") }
    }

    /// Whether the tree has the line, in any turn or mirror.
    fn go_to_line(&mut self, line: &DrilledLine) -> bool {
        let size = self.tree.position().board().setup().size();
        let Ok(cells) = parse_cells(&line.moves, size) else { return false };
        Turn::all().any(|turn| {
            let record = self.tree.record();
            let Some(id) = cells.iter().try_fold(NodeId::START, |from, &cell| {
                table::position_after_mark(record, from, turn.apply(cell, size))
            }) else {
                return false;
            };
            self.tree.go_to_node(id);
            self.pass_choices();
            Fingerprint::of(self.tree.position().board()).key() == line.position
        })
    }

    /// Goes on past the opening's swaps, to where the next mark is placed.
    fn pass_choices(&mut self) {
        let is_choice = |played: Move| played.on_board().is_none();
        while self.answers().is_empty() && self.tree.move_at(self.tree.ply()).is_some_and(is_choice)
        {
            self.tree.go_to(self.tree.ply() + 1);
        }
    }
}
