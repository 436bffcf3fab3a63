//! What a lesson shows on the board before it asks for anything.

use std::sync::LazyLock;

use bondesjakk_core::{BoardSize, Cell, Mark, Position, parse_cell, parse_cells};

use super::topic::Topic;

/// `topic;crosses;noughts;steps`, with commas between the steps. The rule, the board and the side
/// to move are those of the lesson.
const IDEAS: &str = include_str!("../../../../assets/lesson-ideas.txt");

/// A position, and what is shown in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Idea {
    /// The pupil is to move.
    pub start: Position,
    pub steps: Vec<IdeaStep>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum IdeaStep {
    /// These marks are the ones to look at.
    Frame(Vec<Cell>),
    /// The side to move plays here.
    Play(Cell),
    /// The side that is not to move would win with these moves, if nothing were done. The sides take turns.
    Threat(Vec<Cell>),
    /// The side to move may play here, but it only looks like a win.
    Vain(Cell),
    /// Renju forbids the side to move this square.
    Forbidden(Cell),
}

impl Idea {
    /// Each step, with the position that it is shown in.
    pub fn positions(&self) -> impl Iterator<Item = (&IdeaStep, Position)> {
        self.steps.iter().scan(self.start.clone(), |position, step| {
            let before = position.clone();
            if let IdeaStep::Play(cell) = *step {
                position.place(cell).ok()?;
            }
            Some((step, before))
        })
    }

    /// Where a [threat](IdeaStep::Threat) in `position` leads. None if a move of it is not allowed.
    pub fn after_threat(position: &Position, line: &[Cell]) -> Option<Position> {
        let marks: Vec<_> = position.board().marks().collect();
        let threatener = position.to_move().opponent();
        let mut position = Position::arranged(position.setup(), &marks, threatener).ok()?;
        line.iter().try_for_each(|&cell| position.place(cell)).ok()?;
        Some(position)
    }

    fn parse(line: &str, lesson: &Position) -> Option<Self> {
        let [crosses, noughts, steps] = line.split(';').collect::<Vec<_>>()[..] else {
            return None;
        };
        let size = lesson.setup().size();
        let mut marks = Vec::new();
        for (cells, mark) in [(crosses, Mark::X), (noughts, Mark::O)] {
            marks.extend(parse_cells(cells, size).ok()?.into_iter().map(|cell| (cell, mark)));
        }
        Some(Self {
            start: Position::arranged(lesson.setup(), &marks, lesson.to_move()).ok()?,
            steps: steps.split(',').map(|step| parse_step(step, size)).collect::<Option<_>>()?,
        })
    }
}

fn parse_step(text: &str, size: BoardSize) -> Option<IdeaStep> {
    let (word, squares) = text.split_once(' ')?;
    match word {
        "frame" => parse_cells(squares, size).ok().map(IdeaStep::Frame),
        "play" => parse_cell(squares, size).map(IdeaStep::Play),
        "threat" => parse_cells(squares, size).ok().map(IdeaStep::Threat),
        "vain" => parse_cell(squares, size).map(IdeaStep::Vain),
        "forbidden" => parse_cell(squares, size).map(IdeaStep::Forbidden),
        _ => None,
    }
}

fn read_idea(topic: Topic) -> Option<(Topic, Idea)> {
    let name = format!("{topic:?};");
    let line = IDEAS.lines().find_map(|line| line.strip_prefix(&name))?;
    Some((topic, Idea::parse(line, &topic.tasks().first()?.puzzle.position)?))
}

impl Topic {
    pub fn idea(self) -> Option<&'static Idea> {
        static ALL: LazyLock<Vec<(Topic, Idea)>> =
            LazyLock::new(|| Topic::all().filter_map(read_idea).collect());
        ALL.iter().find(|(topic, _)| *topic == self).map(|(_, idea)| idea)
    }
}
