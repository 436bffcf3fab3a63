//! Checking every position of a tree. What has been checked is stored, so a check that was stopped
//! goes on where it was.

use bondesjakk_core::{Cell, NodeId};
use bondesjakk_engine::{Engine, ProgramError, Stop};
use club::Game;
use coach::Outlook;
use coach::analysis::{Analyst, Effort, check};

use crate::carry::prove_from_continuations;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::key::PositionKey;

/// A move looks bad if it gives away so much of the expected result, and leaves less than an even game.
const BAD_FALL: f32 = 0.3;
const MOST_LISTED: usize = 1000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct TreeReport {
    pub checked: usize,
    pub positions: usize,
    /// In the order of the tree.
    pub refutations: Vec<Refutation>,
    /// How many more there are than the list has room for.
    pub unlisted: usize,
    pub is_complete: bool,
}

/// A move that loses or looks bad, in a position that is not known to be lost anyway.
#[derive(Debug, Clone, PartialEq)]
pub struct Refutation {
    /// The position after the move.
    pub node: NodeId,
    /// For the side that made the move.
    pub outlook: Outlook,
    /// The opponent's best play from there.
    pub line: Vec<Cell>,
}

/// A position on the way from the start to the one that is being checked.
struct Visit {
    node: NodeId,
    /// None after a resignation or the like, which says nothing of the position.
    finding: Option<Finding>,
    /// How long the list was when the visit began.
    listed_before: usize,
}

struct Walk<'a> {
    findings: &'a Findings,
    game: Game,
    solver: Engine,
    stop: &'a Stop,
    path: Vec<Visit>,
    report: TreeReport,
}

/// `hear` gets the report after each position.
pub fn check_tree(
    findings: &Findings,
    analyst: &mut Analyst,
    game: &Game,
    effort: Effort,
    stop: &Stop,
    mut hear: impl FnMut(&TreeReport),
) -> Result<TreeReport, ProgramError> {
    let report = TreeReport { positions: game.record().len() + 1, ..TreeReport::default() };
    let solver = coach::engine(0);
    let mut walk = Walk { findings, game: game.clone(), solver, stop, path: Vec::new(), report };
    for (node, depth) in game.record().positions_from(NodeId::START) {
        walk.go_back_to(depth);
        walk.game.go_to_node(node);
        let finding = walk.examine(analyst, effort)?;
        if stop.is_set() {
            return Ok(walk.report);
        }
        walk.path.push(Visit { node, finding, listed_before: walk.report.refutations.len() });
        walk.report.checked += 1;
        hear(&walk.report);
    }
    walk.go_back_to(0);
    Ok(TreeReport { is_complete: !stop.is_set(), ..walk.report })
}

impl Walk<'_> {
    fn examine(
        &mut self,
        analyst: &mut Analyst,
        effort: Effort,
    ) -> Result<Option<Finding>, ProgramError> {
        match self.game.last_move() {
            Some(played) if played.breaks_off() => return Ok(None),
            // The marks are the same, but without the opening rule they have another value.
            Some(club::Move::Waive { .. }) => {}
            Some(played) if played.on_board().is_none() => {
                return Ok(self.path.last().and_then(|visit| visit.finding.clone()));
            }
            Some(played) if played.cell().is_none() && self.game.position().ending().is_some() => {
                return Ok(None);
            }
            _ => {}
        }
        let key = PositionKey::of(self.game.position());
        if let Some(known) = self.findings.checked(key) {
            return Ok(Some(known));
        }
        let Some(found) = check(analyst, &self.game, effort, self.stop)? else { return Ok(None) };
        let finding = Finding { outlook: found.outlook, depth: found.depth, line: found.line };
        self.findings.keep_with_first_move(key, &finding);
        self.findings.keep_checked(key, &finding);
        Ok(self.findings.checked(key).or(Some(finding)))
    }

    /// Ends the visits whose continuations are all checked.
    fn go_back_to(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(visit) = self.path.pop()
        {
            self.conclude(visit);
        }
    }

    fn conclude(&mut self, Visit { node, finding, listed_before }: Visit) {
        let Some(mut finding) = finding else { return };
        self.game.go_to_node(node);
        if !finding.is_proved() {
            let proof =
                prove_from_continuations(self.findings, &self.game, &mut self.solver, self.stop);
            finding = proof.unwrap_or(finding);
        }
        let (record, list) = (self.game.record(), &mut self.report.refutations);
        if matches!(finding.outlook, Outlook::Loses(_)) {
            // The moves from here are not to blame.
            let later = list.split_off(listed_before);
            list.extend(
                later.into_iter().filter(|listed| record.parent(listed.node) != Some(node)),
            );
        }
        let before = self.path.last().and_then(|visit| visit.finding.as_ref());
        let is_mark = self.game.last_move().and_then(club::Move::cell).is_some();
        let outlook = finding.outlook.opposite();
        if !is_mark || !before.is_some_and(|before| is_refuted(before.outlook, outlook)) {
            return;
        }
        if list.len() < MOST_LISTED {
            list.insert(listed_before, Refutation { node, outlook, line: finding.line });
        } else {
            self.report.unlisted += 1;
        }
    }
}

/// Both are for the side that moves.
fn is_refuted(before: Outlook, after: Outlook) -> bool {
    match (before, after) {
        (Outlook::Loses(_), _) => false,
        (_, Outlook::Loses(_)) => true,
        _ => after.chance() < 0.5 && before.chance() - after.chance() >= BAD_FALL,
    }
}
