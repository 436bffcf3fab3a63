//! Problems to solve on paper, with the answers on the last page.

use bondesjakk_core::{Cell, Game, Move, Position, Region, cell_name};

use super::board::{Layout, Stones};
use super::diagram::{MAX_DIAGRAMS, cut_caption};
use super::page::{self, BOTTOM, Entry, GAP, Grid, LEADING, MARGIN, Page, WIDTH};
use super::style::{DiagramStyle, Numbering};
use super::{crop, font, pdf};
use crate::{Loss, WriteError};

/// Of the list of answers: the heights of text to try, and its columns.
const LIST_HEIGHTS: [f32; 3] = [10.0, 8.5, 7.0];
const LIST_COLUMNS: usize = 2;
const MOST_LINES_AN_ANSWER: usize = 6;

/// All its words come from the caller.
#[derive(Debug, Clone)]
pub struct Worksheet {
    /// It stands on every page of problems.
    pub title: String,
    /// Such as `Answers`.
    pub answers_title: String,
    /// They get numbers from 1.
    pub problems: Vec<WorksheetProblem>,
    /// Its numbering is not used: a problem has no numbers, and an answer's begin at 1.
    pub style: DiagramStyle,
}

/// One position of a [`Worksheet`].
#[derive(Debug, Clone)]
pub struct WorksheetProblem {
    /// What the solver sees.
    pub position: Position,
    /// Short texts on squares, which the caption may speak of.
    pub labels: Vec<(Cell, String)>,
    /// Such as `Black to move`.
    pub task: String,
    /// It stands under the diagram.
    pub caption: String,
    /// The moves of both sides.
    pub answer: Vec<Cell>,
    /// It follows the answer's moves, or says why there are none.
    pub answer_note: String,
}

impl WorksheetProblem {
    /// The part of the board that has room for the answer too, or why it cannot be drawn.
    pub fn region(&self, is_cropped: bool) -> Result<Region, WriteError> {
        let marks = self.position.board().marks().map(|(cell, _)| cell);
        let labelled = self.labels.iter().map(|&(cell, _)| cell);
        let cells = marks.chain(labelled).chain(self.answer.iter().copied());
        crop::shown_region(self.position.setup().size(), cells, is_cropped)
    }

    fn answer_text(&self) -> String {
        let moves = self.answer.iter().map(|&cell| cell_name(cell, self.position.setup().size()));
        moves.chain([self.answer_note.clone()]).collect::<Vec<_>>().join(" ")
    }

    fn stones(&self) -> Stones {
        let labels = self.labels.iter().cloned().collect();
        Stones { position: self.position.clone(), moves: Vec::new(), labels }
    }

    fn answered(&self) -> Game {
        let mut game = Game::new(self.position.clone());
        for &cell in &self.answer {
            if game.play(Move::Place(cell)).or_else(|_| game.play(Move::Foul(cell))).is_err() {
                break;
            }
        }
        game
    }
}

impl Worksheet {
    /// A4 pages with six problems on each. Up to twelve answers are diagrams, and more are a list of
    /// moves. Also names the letters that the font lacks.
    pub fn pdf(&self) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
        if self.problems.len() > MAX_DIAGRAMS {
            return Err(WriteError::TooManyDiagrams);
        }
        let title = cut_caption(&self.title);
        let mut pages = Grid::SIX.pages(&title, self.entries(Self::problem_entry)?);
        let roomiest = [Grid::SIX, Grid::NINE, Grid::TWELVE]
            .into_iter()
            .find(|grid| self.problems.len() <= grid.places());
        pages.extend(match roomiest {
            Some(grid) => grid.pages(&self.answers_title, self.entries(Self::answer_entry)?),
            None => self.shortest_answer_list(),
        });
        pdf::write(page::numbered(pages), &title)
    }

    fn entries(
        &self,
        entry: fn(&Layout, &WorksheetProblem, usize) -> Entry,
    ) -> Result<Vec<Entry>, WriteError> {
        let style = DiagramStyle { numbering: Numbering::From(1), ..self.style };
        let numbered = self.problems.iter().zip(1..).map(|(problem, number)| {
            Ok(entry(&Layout::for_page(problem.region(style.is_cropped)?, style), problem, number))
        });
        numbered.collect()
    }

    fn problem_entry(layout: &Layout, problem: &WorksheetProblem, number: usize) -> Entry {
        Entry {
            heading: format!("{number}. {}", problem.task),
            picture: layout.draw(&problem.stones()),
            caption: cut_caption(&problem.caption),
        }
    }

    fn answer_entry(layout: &Layout, problem: &WorksheetProblem, number: usize) -> Entry {
        Entry {
            heading: format!("{number}."),
            picture: layout.draw(&if problem.answer.is_empty() {
                problem.stones()
            } else {
                Stones::of(&problem.answered())
            }),
            caption: problem.answer_text(),
        }
    }

    /// In the largest text that takes the fewest pages.
    fn shortest_answer_list(&self) -> Vec<Page> {
        let lists = LIST_HEIGHTS.into_iter().map(|height| self.answer_list(height));
        lists.min_by_key(Vec::len).unwrap_or_default()
    }

    fn answer_list(&self, height: f32) -> Vec<Page> {
        let column_width = (WIDTH + GAP) / LIST_COLUMNS as f32;
        let indent = font::width(&format!("{}0.", self.problems.len()), height);
        let (mut pages, mut page) = (Vec::new(), Page::new(&self.answers_title));
        let (mut column, mut y) = (0, page.top);
        for (problem, number) in self.problems.iter().zip(1..) {
            let room = column_width - GAP - indent;
            let lines = font::lines(&problem.answer_text(), height, room, MOST_LINES_AN_ANSWER);
            let needed = LEADING * height * lines.len().max(1) as f32;
            if y + needed > BOTTOM {
                (column, y) = ((column + 1) % LIST_COLUMNS, page.top);
                if column == 0 {
                    pages.push(std::mem::replace(&mut page, Page::new(&self.answers_title)));
                }
            }
            let left = MARGIN + column_width * column as f32;
            page.write_from_left(format!("{number}."), [left, y], height);
            for (index, line) in lines.into_iter().enumerate() {
                let top = y + LEADING * height * index as f32;
                page.write_from_left(line, [left + indent, top], height);
            }
            y += needed + 0.25 * height;
        }
        pages.push(page);
        pages
    }
}
