//! The problems that the user has collected for a worksheet.

use bondesjakk_formats::DiagramStyle;

use super::sheet_problem::{SheetAnswer, SheetProblem};
use crate::job::{Job, Wake};

pub const MAX_SHEET_PROBLEMS: usize = 300;

/// No problem is in it twice. Answers that are missing are sought one at a time, on a thread.
pub struct SheetSelection {
    pub title: String,
    pub style: DiagramStyle,
    problems: Vec<SheetProblem>,
    /// What was removed last, and where it stood.
    removed: Option<(usize, Vec<SheetProblem>)>,
    search: Option<(SheetProblem, Job<SheetAnswer>)>,
    wake: Wake,
}

impl SheetSelection {
    pub(crate) fn new(wake: Wake) -> Self {
        Self {
            title: String::new(),
            style: DiagramStyle { is_black_and_white: true, ..DiagramStyle::default() },
            problems: Vec::new(),
            removed: None,
            search: None,
            wake,
        }
    }

    pub fn problems(&self) -> &[SheetProblem] {
        &self.problems
    }

    /// Where the problem stands, if it is on the sheet.
    pub fn index_of(&self, wanted: &SheetProblem) -> Option<usize> {
        self.problems.iter().position(|problem| problem.is_like(wanted))
    }

    pub fn is_full(&self) -> bool {
        self.problems.len() >= MAX_SHEET_PROBLEMS
    }

    /// How many answers the solver has yet to look for.
    pub fn answers_sought(&self) -> usize {
        self.problems.iter().filter(|problem| problem.answer == SheetAnswer::Sought).count()
    }

    pub fn can_restore(&self) -> bool {
        self.removed.is_some()
    }

    pub(crate) fn add(&mut self, problems: Vec<SheetProblem>) {
        self.insert(self.problems.len(), problems);
    }

    fn insert(&mut self, index: usize, problems: Vec<SheetProblem>) {
        let mut index = index.min(self.problems.len());
        for problem in problems {
            if !self.is_full() && self.index_of(&problem).is_none() {
                self.problems.insert(index, problem);
                index += 1;
            }
        }
    }

    pub(crate) fn remove(&mut self, index: usize) {
        if index < self.problems.len() {
            self.removed = Some((index, vec![self.problems.remove(index)]));
        }
    }

    pub(crate) fn clear(&mut self) {
        if !self.problems.is_empty() {
            self.removed = Some((0, std::mem::take(&mut self.problems)));
        }
    }

    pub(crate) fn restore(&mut self) {
        if let Some((index, problems)) = self.removed.take() {
            self.insert(index, problems);
        }
    }

    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        if a.max(b) < self.problems.len() {
            self.problems.swap(a, b);
        }
    }

    pub(crate) fn set_caption(&mut self, index: usize, caption: String) {
        if let Some(problem) = self.problems.get_mut(index) {
            problem.caption = caption;
        }
    }

    /// Takes the answer that has been found, and goes on to the next that is missing.
    pub(crate) fn poll(&mut self) {
        if let Some((problem, job)) = &self.search
            && let Some(index) = self.index_of(problem)
        {
            let Some(answer) = job.next() else { return };
            self.problems[index].answer = answer.unwrap_or(SheetAnswer::NotFound);
        }
        let next = self.problems.iter().find(|problem| problem.answer == SheetAnswer::Sought);
        self.search = next.map(|problem| {
            let sought = problem.clone();
            let job = Job::start(&self.wake, move |worker| {
                worker.send(sought.seek_answer(&worker.dropped))
            });
            (problem.clone(), job)
        });
    }
}
