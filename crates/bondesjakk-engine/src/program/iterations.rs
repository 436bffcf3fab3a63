//! Puts an engine's output together into whole iterations of its search.

use bondesjakk_core::{Cell, Position};

use super::findings::{Claim, ProgramAnalysis, ProgramLine};
use super::grid::Grid;
use super::output::{Facts, Named, Output};
use crate::AnalysisRequest;

/// Which way an engine's letters and numbers run across the protocol's board.
#[derive(Debug, Clone, Copy)]
pub struct Lettering {
    letter_is_row: bool,
    number_rises: bool,
}

impl Lettering {
    /// Yixin's own comes first.
    pub const ALL: [Self; 4] = [
        Self { letter_is_row: true, number_rises: false },
        Self { letter_is_row: false, number_rises: true },
        Self { letter_is_row: false, number_rises: false },
        Self { letter_is_row: true, number_rises: true },
    ];

    pub fn cell(self, named: Named, grid: Grid) -> Cell {
        grid.cell(match named {
            Named::Point(point) => point,
            Named::Lettered([letter, number]) => {
                let number = if self.number_rises { number } else { grid.side - 1 - number };
                if self.letter_is_row { [number, letter] } else { [letter, number] }
            }
        })
    }
}

pub struct Iterations<'a> {
    position: &'a Position,
    request: &'a AnalysisRequest,
    grid: Grid,
    lettering: Lettering,
    /// An engine that writes `INFO` blocks only repeats them in its messages.
    writes_blocks: bool,
    /// Likewise, one that numbers its lines repeats the best.
    numbers_lines: bool,
    /// What has been said of the line that is being described.
    draft: Facts,
    /// The lines of the iteration that is under way, and its depth.
    unfinished: Vec<ProgramLine>,
    unfinished_depth: u32,
    /// The first square of the latest best line, as it was written.
    pub best_as_named: Option<Named>,
    pub has_heard_a_value: bool,
    /// The last whole iteration.
    pub analysis: ProgramAnalysis,
}

impl<'a> Iterations<'a> {
    pub fn new(
        position: &'a Position,
        request: &'a AnalysisRequest,
        grid: Grid,
        lettering: Lettering,
    ) -> Self {
        Self {
            position,
            request,
            grid,
            lettering,
            writes_blocks: false,
            numbers_lines: false,
            draft: Facts::default(),
            unfinished: Vec::new(),
            unfinished_depth: 0,
            best_as_named: None,
            has_heard_a_value: false,
            analysis: ProgramAnalysis::default(),
        }
    }

    /// Whether the output ends an iteration.
    pub fn hear(&mut self, output: Output) -> bool {
        match output {
            Output::Info(facts) => {
                self.writes_blocks |= facts.rank.is_some();
                self.draft.update(facts);
                false
            }
            Output::EndOfBlock => {
                let block = std::mem::take(&mut self.draft);
                self.add(&block)
            }
            Output::Message(_) if self.writes_blocks => false,
            Output::Message(facts) if facts.rank.is_some() => {
                self.numbers_lines = true;
                self.add(&facts)
            }
            Output::Message(facts) => {
                let is_news = facts.value.is_some() || !facts.moves.is_empty();
                self.analysis.nodes = facts.nodes.unwrap_or(self.analysis.nodes);
                self.draft.update(facts);
                is_news && !self.numbers_lines && self.add_draft()
            }
            Output::Move(_) | Output::Other => false,
        }
    }

    /// `played` is the engine's answer.
    pub fn finish(&mut self, played: Named) {
        if self.draft.moves.is_empty() && !self.writes_blocks && !self.numbers_lines {
            self.draft.moves.push(played);
            self.add_draft();
        }
        if !self.unfinished.is_empty() && self.unfinished.len() >= self.analysis.lines.len() {
            self.end_iteration();
        }
        self.analysis.played = self.legal_moves(&[played]).first().copied();
    }

    fn add_draft(&mut self) -> bool {
        self.add(&Facts { count: Some(1), ..self.draft.clone() })
    }

    fn add(&mut self, facts: &Facts) -> bool {
        let Some(value) = facts.value else { return false };
        self.has_heard_a_value = true;
        self.analysis.nodes = facts.nodes.unwrap_or(self.analysis.nodes);
        let (rank, wanted) = (facts.rank.unwrap_or(0), self.request.variations.max(1));
        // An engine that has fewer lines than were asked for just begins again.
        let mut has_ended = rank == 0 && self.end_iteration();
        if rank == 0 {
            self.best_as_named = facts.moves.first().copied();
        }
        let moves = self.legal_moves(&facts.moves);
        if !moves.is_empty() && self.unfinished.len() < wanted {
            let chance = facts.win_rate.filter(|_| value.claim.is_none()).unwrap_or(value.chance);
            self.unfinished.push(ProgramLine { moves, chance, claim: value.claim });
            self.unfinished_depth = facts.depth.unwrap_or(self.unfinished_depth);
        }
        if rank.saturating_add(1) >= facts.count.unwrap_or(wanted).min(wanted) {
            has_ended |= self.end_iteration();
        }
        has_ended
    }

    /// An engine that sorts its lines as it goes may name one twice. The iteration before fills the gap.
    fn end_iteration(&mut self) -> bool {
        let count = self.unfinished.len();
        if count == 0 {
            return false;
        }
        let mut lines: Vec<ProgramLine> = Vec::new();
        for line in self.unfinished.drain(..).chain(self.analysis.lines.drain(..)) {
            if lines.len() < count && lines.iter().all(|known| known.moves[0] != line.moves[0]) {
                lines.push(line);
            }
        }
        lines.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        (self.analysis.lines, self.analysis.depth) = (lines, self.unfinished_depth);
        true
    }

    /// As far as the rules allow them. None if the first was left out.
    fn legal_moves(&self, named: &[Named]) -> Vec<Cell> {
        let mut position = self.position.clone();
        let cells = named.iter().map(|&named| self.lettering.cell(named, self.grid));
        let moves: Vec<_> = cells.take_while(|&cell| position.place(cell).is_ok()).collect();
        if moves.first().is_some_and(|&first| self.request.allows(first)) {
            moves
        } else {
            Vec::new()
        }
    }
}

/// A quick win is the best, and a quick loss the worst.
fn worth(line: &ProgramLine) -> f32 {
    let haste = |moves: Option<usize>| moves.map_or(0.0, |moves| 1.0 / (1.0 + moves as f32));
    match line.claim {
        Some(Claim::Wins(moves)) => 2.0 + haste(moves),
        Some(Claim::Loses(moves)) => -1.0 - haste(moves),
        None => line.chance,
    }
}
