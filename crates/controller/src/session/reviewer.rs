//! The review of a game, while it is made and afterwards.

use bondesjakk_core::NodeId;
use coach::Puzzle;
use coach::review::{self, Review};
use game_record::Sign;
use table::Table;

use super::workers::Workers;
use crate::job::{Finished, Job, Worker};

#[derive(Default)]
pub struct Reviewer(Option<UnderWay>);

struct UnderWay {
    line: Vec<NodeId>,
    progress: f32,
    first_findings: Option<Box<Reviewed>>,
    job: Job<ReviewEvent>,
}

enum ReviewEvent {
    Progress(f32),
    Findings(Box<Reviewed>),
}

/// A review of a line. A finished one outlasts the study, so that the moves can be tried again.
pub struct Reviewed {
    pub review: Review,
    pub line: Vec<NodeId>,
    /// The number of the move that each remark is about.
    pub numbers: Vec<usize>,
    /// The position that each remark's move leads to.
    nodes: Vec<NodeId>,
    /// The wins that people missed, and not computers.
    pub missed_by_people: Vec<Puzzle>,
}

impl Reviewed {
    pub fn sign(&self, id: NodeId) -> Option<Sign> {
        // A position is always newer than the one before it.
        let index = self.nodes.binary_search(&id).ok()?;
        self.review.remarks[index].grade.as_sign()
    }

    /// The number of the move that leads to a position, if it has a remark.
    pub fn number_of(&self, id: NodeId) -> Option<usize> {
        self.nodes.binary_search(&id).ok().map(|index| self.numbers[index])
    }

    /// The grades, by the positions that their moves lead to.
    pub fn signs(&self) -> impl Iterator<Item = (NodeId, Sign)> {
        self.nodes.iter().filter_map(|&id| Some((id, self.sign(id)?)))
    }
}

impl Reviewer {
    pub fn start(table: &Table, workers: &Workers) -> Self {
        let Some(game) = table.game().club_game() else { return Self(None) };
        let (line, table) = (game.line().to_vec(), table.clone());
        let job = workers.start(move |worker| review_line(table, worker));
        Self(Some(UnderWay { line, progress: 0.0, first_findings: None, job }))
    }

    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(|under_way| under_way.progress)
    }

    pub fn line(&self) -> Option<&[NodeId]> {
        self.0.as_ref().map(|under_way| &under_way.line[..])
    }

    pub fn first_findings(&self) -> Option<&Reviewed> {
        self.0.as_ref()?.first_findings.as_deref()
    }

    /// Gives the review once it is finished.
    pub fn poll(&mut self) -> Option<Reviewed> {
        loop {
            let under_way = self.0.as_mut()?;
            match under_way.job.next()? {
                Ok(ReviewEvent::Progress(part)) => {
                    under_way.progress = under_way.progress.max(part)
                }
                Ok(ReviewEvent::Findings(reviewed)) if reviewed.review.is_final() => {
                    self.0 = None;
                    return Some(*reviewed);
                }
                Ok(ReviewEvent::Findings(reviewed)) => under_way.first_findings = Some(reviewed),
                Err(Finished) => self.0 = None,
            }
        }
    }
}

fn review_line(mut table: Table, worker: &Worker<ReviewEvent>) {
    // Only at the end is it certain who has which side.
    let _ = table.apply(&table::Change::WentToStep(usize::MAX));
    let Some(game) = table.game().club_game() else { return };
    let marks = club::board_line(game);
    let is_on_board =
        |id: &NodeId| game.record().played(*id).and_then(club::Move::on_board).is_some();
    let board_nodes: Vec<_> = game.line().iter().copied().filter(is_on_board).collect();
    let is_persons = |puzzle: &&Puzzle| table.player_of(puzzle.position.to_move()).is_person();
    let send = |review: &Review| {
        let numbers = review::move_numbers(&marks).split_off(review.skipped);
        worker.send(ReviewEvent::Findings(Box::new(Reviewed {
            review: review.clone(),
            line: game.line().to_vec(),
            nodes: numbers.iter().map(|number| board_nodes[number - 1]).collect(),
            numbers,
            missed_by_people: review.missed_wins.iter().filter(is_persons).cloned().collect(),
        })));
    };
    let progress = |part| worker.send(ReviewEvent::Progress(part));
    review::review(&marks, &worker.dropped, progress, send).iter().for_each(send);
}
