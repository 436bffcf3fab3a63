//! All that is stored about the position that is shown, and about its line.

use std::collections::{BTreeMap, BTreeSet};

use bondesjakk_core::{Cell, NodeId, Position, Region};
use club::{Game, Turn};
use coach::Outlook;
use coach::analysis::Line;

use crate::carry::{MOST_SQUARES, MOST_STEPS};
use crate::finding::Finding;
use crate::findings::Findings;
use crate::key::PositionKey;

/// On a large board, the squares so near the latest marks are looked up.
const REACH: i32 = 4;
const LATEST_MARKS: usize = 30;
/// A list has no room for more alternatives to one move.
const MOST_ALTERNATIVES: usize = 12;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recalled {
    pub position: Option<Finding>,
    /// The position's own best move first, and then the others from the best.
    pub lines: Vec<RecalledLine>,
    /// The line's moves and their alternatives that are proved to win or lose, for who makes them.
    pub proved_moves: BTreeMap<NodeId, Outlook>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct RecalledLine {
    pub line: Line,
    pub depth: u32,
}

impl RecalledLine {
    /// The line, and the same line from each square that mirrors its first.
    pub fn in_every_mirror(&self, position: &Position) -> Vec<Line> {
        let plain = Line { mirrors: Vec::new(), ..self.line.clone() };
        let size = position.setup().size();
        let keeps_marks = |turn: &Turn| {
            let board = position.board();
            board.marks().all(|(cell, mark)| board.get(turn.apply(cell, size)) == Some(mark))
        };
        let mirrored = self.line.mirrors.iter().filter_map(|&first| {
            let mut turns = Turn::all().filter(|turn| turn.apply(plain.moves[0], size) == first);
            let turn = turns.find(keeps_marks)?;
            let moves = plain.moves.iter().map(|&cell| turn.apply(cell, size)).collect();
            Some(Line { moves, ..plain.clone() })
        });
        mirrored.chain([plain.clone()]).collect()
    }
}

/// A win that a square is known to give is stored for the position too.
pub fn recall(findings: &Findings, game: &Game) -> Recalled {
    if game.line_len() > MOST_STEPS {
        return Recalled::default();
    }
    let proved_moves = proved_moves(findings, game);
    if game.position().ending().is_some() {
        return Recalled { proved_moves, ..Recalled::default() };
    }
    let key = PositionKey::of(game.position());
    let mut moves = known_moves(findings, game, key);
    let mut position = findings.get(key);
    if let Some(own) = &position {
        add_first_move(&mut moves, own);
    }
    moves.sort_by(|a, b| b.0.worth().total_cmp(&a.0.worth()));
    match moves.first().filter(|(best, _)| matches!(best.outlook, Outlook::Wins(_))) {
        Some((win, _)) if key.can_be_proved() => {
            findings.keep(key, win);
            position = findings.get(key).or(Some(win.clone()));
        }
        // A deep search knows better than the quick look that another square may have had.
        _ => {
            let best = position.as_ref().and_then(|finding| finding.line.first());
            let is_best = |known: &(Finding, Vec<Cell>)| {
                !known.0.is_proved() && best.is_some_and(|best| begins_at(known, best))
            };
            moves.sort_by_key(|known| !is_best(known));
        }
    }
    let line = |(Finding { outlook, depth, line }, mirrors)| RecalledLine {
        line: Line { moves: line, outlook, claim: None, mirrors },
        depth,
    };
    Recalled { position, lines: moves.into_iter().map(line).collect(), proved_moves }
}

/// A position's own line may lead to one that nothing is stored for, as a refutation does.
fn add_first_move(moves: &mut Vec<(Finding, Vec<Cell>)>, own: &Finding) {
    let Some(first) = own.line.first() else { return };
    match moves.iter().position(|known| begins_at(known, first)) {
        Some(index) if own.is_proved() && !moves[index].0.is_proved() => {
            moves[index] = (own.clone(), Vec::new())
        }
        Some(_) => {}
        None => moves.push((own.clone(), Vec::new())),
    }
}

fn begins_at((known, mirrors): &(Finding, Vec<Cell>), cell: &Cell) -> bool {
    known.line[0] == *cell || mirrors.contains(cell)
}

/// Each with the other squares that are the same move in a mirror.
fn known_moves(findings: &Findings, game: &Game, key: PositionKey) -> Vec<(Finding, Vec<Cell>)> {
    let position = game.position().board();
    let mut by_position = BTreeMap::<_, Vec<Cell>>::new();
    for cell in squares(game, position).into_iter().filter(|&cell| position.check(cell).is_ok()) {
        by_position.entry(key.after(cell).number()).or_default().push(cell);
    }
    let known = |mut cells: Vec<Cell>| {
        let first = cells.remove(0);
        Some((findings.get(key.after(first))?.before(first), cells))
    };
    by_position.into_values().filter_map(known).collect()
}

fn squares(game: &Game, position: &Position) -> BTreeSet<Cell> {
    let size = position.setup().size();
    if size.region().area() <= MOST_SQUARES {
        return size.region().cells().collect();
    }
    let latest = game.history().rev().filter_map(club::Move::cell);
    let marks = latest.chain(position.board().marks().map(|(cell, _)| cell)).chain([size.centre()]);
    let round = |cell| Region { min: cell, max: cell }.grown(REACH).cells();
    marks.take(LATEST_MARKS).flat_map(round).collect()
}

fn proved_moves(findings: &Findings, game: &Game) -> BTreeMap<NodeId, Outlook> {
    let (mut walker, record, mut proved) = (game.clone(), game.record(), BTreeMap::new());
    for (step, &on_line) in game.line().iter().enumerate() {
        walker.go_to(step);
        let key = PositionKey::of(walker.position());
        for id in record.children(walker.current()).take(MOST_ALTERNATIVES).chain([on_line]) {
            let Some(cell) = record.played(id).and_then(club::Move::cell) else { continue };
            proved.extend(
                findings.proof(key.after(cell)).map(|proof| (id, proof.before(cell).outlook)),
            );
        }
    }
    proved
}
