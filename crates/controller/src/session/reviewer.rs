//! The review of a game, while it is made and afterwards.

use std::sync::mpsc;
use std::time::Duration;

use bondesjakk_core::NodeId;
use coach::Puzzle;
use coach::review::{self, PlainReview, Review, ReviewKey};
use game_record::Sign;
use store_worker::ReviewTask;
use table::Table;

use super::engine_choice::EngineChoice;
use super::workers::Workers;
use crate::event::Problem;
use crate::job::{Finished, Job, Worker};

/// After so long without an answer from the store, the review is made anew.
const STORE_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Reviewer(Option<UnderWay>);

struct UnderWay {
    line: Vec<NodeId>,
    progress: f32,
    plain: Option<Box<PlainReview>>,
    first_findings: Option<Box<Reviewed>>,
    /// Whether the view has gone to a move of its own choosing.
    has_chosen_move: bool,
    job: Job<ReviewEvent>,
}

enum ReviewEvent {
    Plain(Box<PlainReview>),
    ForStore(ReviewTask),
    Progress(f32),
    Findings(Box<Reviewed>),
    Failed(Box<Problem>),
}

/// A review of a line. A finished one outlasts the study, so that the moves can be tried again.
pub struct Reviewed {
    pub review: Review,
    pub plain: PlainReview,
    pub line: Vec<NodeId>,
    /// The number of the move that each remark is about.
    pub numbers: Vec<usize>,
    /// The position that each remark's move leads to.
    nodes: Vec<NodeId>,
    /// The wins that people missed, and not computers.
    pub missed_by_people: Vec<Puzzle>,
}

impl Reviewed {
    /// `table` stands at the end of the line, where it is certain who has which side.
    fn new(table: &Table, game: &club::Game, review: Review, plain: PlainReview) -> Self {
        let is_on_board =
            |id: &NodeId| game.record().played(*id).and_then(club::Move::on_board).is_some();
        let board_nodes: Vec<_> = game.line().iter().copied().filter(is_on_board).collect();
        let is_persons = |puzzle: &&Puzzle| table.player_of(puzzle.position.to_move()).is_person();
        let numbers: Vec<_> = review.remarks.iter().map(|remark| remark.number).collect();
        Self {
            line: game.line().to_vec(),
            nodes: numbers.iter().map(|number| board_nodes[number - 1]).collect(),
            numbers,
            missed_by_people: review.missed_wins.iter().filter(is_persons).cloned().collect(),
            review,
            plain,
        }
    }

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
    pub fn start(table: &Table, engine: EngineChoice, workers: &Workers) -> Self {
        let Some(game) = table.game().club_game() else { return Self(None) };
        let (line, table) = (game.line().to_vec(), table.clone());
        Self(Some(UnderWay {
            line,
            progress: 0.0,
            plain: None,
            first_findings: None,
            has_chosen_move: false,
            job: workers.start(move |worker| review_line(table, &engine, worker)),
        }))
    }

    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(|under_way| under_way.progress)
    }

    pub fn line(&self) -> Option<&[NodeId]> {
        self.0.as_ref().map(|under_way| &under_way.line[..])
    }

    pub fn plain(&self) -> Option<&PlainReview> {
        self.0.as_ref()?.plain.as_deref()
    }

    pub fn first_findings(&self) -> Option<&Reviewed> {
        self.0.as_ref()?.first_findings.as_deref()
    }

    pub fn has_chosen_move(&self) -> bool {
        self.0.as_ref().is_some_and(|under_way| under_way.has_chosen_move)
    }

    pub fn note_chosen_move(&mut self) {
        if let Some(under_way) = &mut self.0 {
            under_way.has_chosen_move = true;
        }
    }

    /// Gives the review once it is finished.
    pub fn poll(&mut self, for_store: &mut Vec<ReviewTask>) -> Option<Result<Reviewed, Problem>> {
        loop {
            let under_way = self.0.as_mut()?;
            match under_way.job.next()? {
                Ok(ReviewEvent::Plain(plain)) => under_way.plain = Some(plain),
                Ok(ReviewEvent::ForStore(task)) => for_store.push(task),
                Ok(ReviewEvent::Progress(part)) => {
                    under_way.progress = under_way.progress.max(part)
                }
                Ok(ReviewEvent::Findings(reviewed)) if reviewed.review.is_final() => {
                    self.0 = None;
                    return Some(Ok(*reviewed));
                }
                Ok(ReviewEvent::Findings(reviewed)) => under_way.first_findings = Some(reviewed),
                Ok(ReviewEvent::Failed(problem)) => {
                    self.0 = None;
                    return Some(Err(*problem));
                }
                Err(Finished) => self.0 = None,
            }
        }
    }
}

fn review_line(mut table: Table, engine: &EngineChoice, worker: &Worker<ReviewEvent>) {
    let _ = table.apply(&table::Change::WentToStep(usize::MAX));
    let Some(game) = table.game().club_game() else { return };
    let plain = PlainReview::of(game);
    worker.send(ReviewEvent::Plain(plain.clone().into()));

    let send = |review: &Review| {
        let reviewed = Reviewed::new(&table, game, review.clone(), plain.clone());
        worker.send(ReviewEvent::Findings(reviewed.into()));
    };
    let progress = |part| worker.send(ReviewEvent::Progress(part));
    if let Some(path) = engine.program.clone() {
        return match review::review_by(
            &mut engine.analyst(1),
            game,
            &worker.dropped,
            progress,
            send,
        ) {
            Ok(review) => review.iter().for_each(send),
            Err(error) => worker.send(ReviewEvent::Failed(Problem::Analyst { path, error }.into())),
        };
    }
    let key = ReviewKey::of(game);
    let of_own_game = stored(key, worker).and_then(|text| Review::from_stored(&text, game));
    if let Some(review) = of_own_game.or_else(|| engine.store.review(game)) {
        return send(&review);
    }
    let Some(review) = review::review(game, &worker.dropped, progress, send) else { return };
    if let Some(text) = review.to_stored(key) {
        worker.send(ReviewEvent::ForStore(ReviewTask::Keep(key, text)));
    }
    send(&review);
}

fn stored(key: ReviewKey, worker: &Worker<ReviewEvent>) -> Option<String> {
    let (reply, answer) = mpsc::channel();
    worker.send(ReviewEvent::ForStore(ReviewTask::Find(key, reply)));
    answer.recv_timeout(STORE_PATIENCE).ok()
}
