//! Finding the problems in the games of an SGF file.

use std::iter::successors;
use std::ops::ControlFlow;

use bondesjakk_core::{Cell, Game, Mark, Move, NodeId, Position, Record, parse_cell};
use bondesjakk_formats::{Detail, Document, Import};
use coach::learn::book::Goal;
use game_record::Sign;

use crate::error::{BookError, Flaw};
use crate::limits::{self, MAX_PROBLEMS};
use crate::problem::{Contents, Problem, ProblemKind};

/// Words in a comment that say who is to move: X's, then O's.
const SIDE_WORDS: [[&str; 4]; 2] = [
    ["black to play", "black to move", "黑先", "黒先"],
    ["white to play", "white to move", "白先", "白番"],
];
const FOURS_WORD: &str = "vcf";
const THREATS_WORD: &str = "vct";

pub fn read(bytes: &[u8]) -> Result<Contents, BookError> {
    let mut contents = Contents::default();
    let names_o = bytes.windows(5).any(|property| property.eq_ignore_ascii_case(b"PL[W]"));
    let mut games = 0;
    let read = Import::Sgf.read_each(bytes, |draft, _| {
        match draft.replay() {
            Ok((document, _)) => add_game(document, names_o, games == 0, &mut contents),
            Err(error) => contents.problems.push(Err(Flaw::Sgf(error))),
        }
        games += 1;
        match contents.problems.len() > MAX_PROBLEMS {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    read.map_err(BookError::Sgf)?;
    if contents.problems.len() > MAX_PROBLEMS {
        return Err(BookError::TooManyProblems);
    }
    Ok(contents)
}

/// `names_o` says whether the file gives the move to O anywhere.
fn add_game(document: Document, names_o: bool, is_first: bool, contents: &mut Contents) {
    let Document { mut game, details, .. } = document;
    let title = limits::title(Detail::Title.of(&details));
    let starts = starts(&game);
    let is_collection = starts.len() > 1;
    let preface = limits::comment(game.record().comment(NodeId::START).unwrap_or_default());
    if is_first {
        let event = limits::title(Detail::Event.of(&details));
        contents.title = if is_collection && !title.is_empty() { title.clone() } else { event };
    }
    if is_first && is_collection && starts[0] != NodeId::START {
        contents.comment.clone_from(&preface);
    }
    for start in starts {
        game.go_to_node(start);
        let mut comment = limits::comment(game.record().comment(start).unwrap_or_default());
        if comment.is_empty() && !is_collection {
            comment.clone_from(&preface);
        }
        let own_text = format!("{title}\n{comment}").to_lowercase();
        let goal = goal_in(&own_text).or_else(|| goal_in(&preface.to_lowercase()));
        let problem = problem_at(&game, &own_text, goal.unwrap_or(Goal::Win), names_o);
        let title = if is_collection { String::new() } else { title.clone() };
        contents.problems.push(problem.map(|problem| Problem { title, comment, ..problem }));
    }
}

/// Every set-up position. A game without one has its problem where a comment sets the task, or
/// else after its last move.
fn starts(game: &Game) -> Vec<NodeId> {
    let record = game.record();
    let is_edit = |id| record.played(id).is_some_and(Move::is_edit);
    let has_set_up = !game.start().board().is_empty();
    let is_set_up = |&id: &NodeId| {
        (is_edit(id) || (id == NodeId::START && has_set_up))
            && !record.children(id).next().is_some_and(is_edit)
    };
    let mut starts: Vec<_> = record.positions().filter(is_set_up).take(MAX_PROBLEMS + 1).collect();
    if starts.is_empty() {
        let sets_task = |&id: &NodeId| {
            let text = limits::comment(record.comment(id).unwrap_or_default()).to_lowercase();
            goal_in(&text).is_some() || side_in(&text).is_some()
        };
        let moves = || record.continuation(NodeId::START);
        let last = moves().filter(|&id| record.played(id).and_then(Move::cell).is_some()).last();
        starts.push(moves().find(sets_task).or(last).unwrap_or(NodeId::START));
    }
    starts
}

/// A text that speaks of both fours and threats asks for no more than a win.
fn goal_in(text: &str) -> Option<Goal> {
    if text.contains(THREATS_WORD) {
        Some(Goal::Win)
    } else {
        text.contains(FOURS_WORD).then_some(Goal::Fours)
    }
}

fn side_in(text: &str) -> Option<Mark> {
    let is_named = |mark: Mark| SIDE_WORDS[mark.index()].iter().any(|word| text.contains(word));
    Mark::ALL.into_iter().find(|&mark| is_named(mark) && !is_named(mark.opponent()))
}

fn problem_at(game: &Game, text: &str, goal: Goal, names_o: bool) -> Result<Problem, Flaw> {
    let (record, start, here) = (game.record(), game.current(), game.position());
    // The reader of SGF puts in a pass if the other side begins after an edit.
    let pass = record.children(start).next().filter(|&id| record.played(id) == Some(Move::Pass));
    let has_moves = record.children(pass.unwrap_or(start)).any(|id| placed(record, id).is_some());
    let follows_edit = record.played(start).is_some_and(Move::is_edit);
    let to_move = match side_in(text) {
        _ if pass.is_some() => here.to_move().opponent(),
        _ if has_moves => here.to_move(),
        Some(side) => side,
        // The reader keeps `PL` only at the start of a game.
        None if follows_edit && names_o => side_by_count(here)?,
        None => here.to_move(),
    };
    let marks: Vec<_> = here.board().marks().collect();
    let position = Position::arranged(here.setup(), &marks, to_move).ok();
    let position = position.filter(|_| here.outcome().is_none()).ok_or(Flaw::GameOver)?;
    let line = composers_line(record, pass.unwrap_or(start), &position);
    let label = |label: &game_record::Label| {
        Some((parse_cell(&label.place, here.setup().size())?, limits::title(&label.text)))
    };
    Ok(Problem {
        labels: record.labels(start).iter().filter_map(label).collect(),
        ..Problem::new(position, ProblemKind::Win { goal, line })?
    })
}

fn side_by_count(position: &Position) -> Result<Mark, Flaw> {
    let [crosses, noughts] = Mark::ALL.map(|mark| position.cells_of(mark).len());
    match crosses.checked_sub(noughts) {
        Some(0) => Ok(Mark::X),
        Some(1) => Ok(Mark::O),
        _ => Err(Flaw::UnknownSide),
    }
}

fn placed(record: &Record<Move>, id: NodeId) -> Option<Cell> {
    if let Move::Place(cell) = record.played(id)? { Some(cell) } else { None }
}

/// The first line in which no move of the pupil's is marked as bad. Empty if the pupil loses in it.
fn composers_line(record: &Record<Move>, start: NodeId, position: &Position) -> Vec<Cell> {
    let is_bad = |id| matches!(record.sign(id), Some(Sign::Doubtful | Sign::Bad | Sign::VeryBad));
    let next = |&(id, is_pupils_turn): &(NodeId, bool)| {
        let child = record.children(id).find(|&child| !(is_pupils_turn && is_bad(child)))?;
        Some((child, !is_pupils_turn))
    };
    let steps = successors(Some((start, true)), next).skip(1);
    let mut end = position.clone();
    let line = steps.map_while(|(id, _)| placed(record, id));
    let line = line.take_while(|&cell| end.place(cell).is_ok()).collect();
    let is_lost = end.outcome().is_some_and(|end| end.winner() != Some(position.to_move()));
    if is_lost { Vec::new() } else { line }
}
