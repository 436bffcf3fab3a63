//! Looking at a game rather than playing it: the review, live analysis and the tree.

use std::time::Duration;

use bondesjakk_core::{Game, NodeId};
use bondesjakk_engine::{Analysis, Limits};
use coach::review::{self, Review};

use super::Controller;
use crate::job::{Finished, Job};
use crate::{Achievement, AnyGame, Event, Setting, Ui};

const LINES: usize = 3;
/// After this the lines rarely change, and the fan can rest.
const ANALYSIS_TIME: Duration = Duration::from_secs(30);
pub const MAX_COMMENT_CHARS: usize = 20_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Study {
    /// Stops the computer and the clocks. The user moves for both sides, and new moves are variations.
    Begin,
    /// Goes back to playing, and stops all analysis.
    End,
    Review,
    Analyse(bool),
    GoTo(NodeId),
    /// Goes to the position after this many moves of the reviewed line.
    GoToReviewed(usize),
    /// Takes back the latest move, and plays on from there.
    TryAgain,
    Promote,
    Delete,
    Comment(String),
}

enum News {
    Progress(f32),
    Done(Review),
}

#[derive(Default)]
pub struct Studies {
    pub active: bool,
    analysing: bool,
    /// For the position on the table, or none. The job is dropped when it ends.
    analysis: Option<(Analysis, Option<Job<Analysis>>)>,
    reviewing: Option<(f32, Job<News>)>,
    review: Option<Review>,
    reviewed_line: Vec<NodeId>,
}

impl Studies {
    pub fn forget_position(&mut self) {
        self.analysis = None;
    }

    pub fn is_busy(&self) -> bool {
        self.reviewing.is_some() || matches!(self.analysis, Some((_, Some(_))))
    }

    /// A reviewed game stays the main line, whatever is tried afterwards.
    pub fn keeps_main_line(&self) -> bool {
        self.active || self.review.is_some()
    }
}

impl Controller {
    pub fn is_studying(&self) -> bool {
        self.studies.active
    }

    pub fn is_analysing(&self) -> bool {
        self.studies.analysing
    }

    /// Always of the position on the table.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.studies.analysis.as_ref().map(|(analysis, _)| analysis)
    }

    /// From 0 to 1, while a review is being made.
    pub fn review_progress(&self) -> Option<f32> {
        self.studies.reviewing.as_ref().map(|(progress, _)| *progress)
    }

    pub fn review(&self) -> Option<&Review> {
        self.studies.review.as_ref()
    }

    /// The number of moves to the position, if it is on the reviewed line.
    pub fn reviewed_ply(&self) -> Option<usize> {
        let game = self.table.game.as_five()?;
        (game.ply() == 0 || self.studies.reviewed_line.get(game.ply() - 1) == Some(&game.current()))
            .then_some(game.ply())
    }

    pub(super) fn study(&mut self, study: Study, ui: &mut dyn Ui) {
        let AnyGame::Five(game) = &mut self.table.game else { return };
        let studies = &mut self.studies;
        match study {
            Study::Begin => (studies.active, self.helped) = (true, true),
            Study::End => {
                (studies.active, studies.analysing, studies.analysis, studies.reviewing) =
                    (false, false, None, None);
                self.pause_if_looking_back();
            }
            Study::Analyse(on) => {
                (studies.analysing, studies.analysis, self.helped) = (on, None, self.helped || on)
            }
            Study::Review
                if studies.reviewed_line == game.line()
                    && (studies.review.is_some() || studies.reviewing.is_some()) => {}
            Study::Review => {
                (studies.review, studies.reviewed_line, self.helped) =
                    (None, game.line().into(), true);
                let game = game.clone();
                let job = Job::start(&self.wake, move |worker| {
                    let review = review::review(&game, &worker.dropped, |part| {
                        worker.send(News::Progress(part))
                    });
                    review.into_iter().for_each(|review| worker.send(News::Done(review)));
                });
                studies.reviewing = Some((0.0, job));
            }
            Study::GoTo(id) => {
                game.go_to_node(id);
                self.browsed(ui);
            }
            Study::GoToReviewed(ply) => {
                game.go_to_node(studies.reviewed_line.last().copied().unwrap_or(NodeId::START));
                game.go_to(ply);
                self.browsed(ui);
            }
            Study::TryAgain => {
                self.go_to(self.table.game.ply().saturating_sub(1), ui);
                self.study(Study::End, ui);
            }
            Study::Promote => self.edit(Game::promote, ui),
            Study::Delete => {
                (studies.review, studies.reviewing, studies.reviewed_line) =
                    (None, None, Vec::new());
                self.edit(Game::delete, ui);
            }
            Study::Comment(text) => {
                game.set_comment(text);
                self.origin.unsaved = true;
                self.store();
            }
        }
    }

    fn edit(&mut self, change: fn(&mut Game), ui: &mut dyn Ui) {
        if let AnyGame::Five(game) = &mut self.table.game {
            change(game);
            self.origin.unsaved = true;
            self.browsed(ui);
        }
    }

    pub(super) fn keep_analysing(&mut self) {
        let wanted = self.studies.analysing && self.studies.analysis.is_none();
        let Some(game) =
            self.table.game.as_five().filter(|game| wanted && game.position().outcome().is_none())
        else {
            return;
        };
        let situation = game.into();
        let job = Job::start(&self.wake, move |worker| {
            let last = coach::engine(0).analyse(
                &situation,
                Limits::time(ANALYSIS_TIME),
                LINES,
                &worker.dropped,
                |so_far| worker.send(so_far),
            );
            worker.send(last);
        });
        self.studies.analysis = Some((Analysis::default(), Some(job)));
    }

    pub(super) fn take_findings(&mut self, ui: &mut dyn Ui) {
        while let Some((analysis, job)) = &mut self.studies.analysis
            && let Some(news) = job.as_ref().and_then(|job| job.next().transpose())
        {
            match news {
                Ok(deeper) => *analysis = deeper,
                Err(Finished) => *job = None,
            }
        }
        while let Some((progress, job)) = &mut self.studies.reviewing
            && let Some(news) = job.next().transpose()
        {
            match news {
                Ok(News::Progress(part)) => *progress = progress.max(part),
                Ok(News::Done(review)) => self.finish_review(review, ui),
                Err(Finished) => self.studies.reviewing = None,
            }
        }
    }

    fn finish_review(&mut self, review: Review, ui: &mut dyn Ui) {
        let is_own = |puzzle: &&coach::Puzzle| {
            self.played_here && self.table.players[puzzle.position.to_move().index()].is_person()
        };
        let missed: Vec<_> = review.missed_wins.iter().filter(is_own).cloned().collect();
        if !missed.is_empty() {
            self.set(Setting::Achieved(Achievement::MissedWins(missed)), ui);
        }
        let losing = review.losing.map(|index| review.skipped + index + 1);
        (self.studies.review, self.studies.reviewing) = (Some(review), None);
        losing.into_iter().for_each(|ply| self.study(Study::GoToReviewed(ply), ui));
        self.tell(Event::Reviewed, ui);
    }
}
