//! The JSON of lfz084's renju tools: `defaultSettings`, and a list of `puzzles` that override them.

use std::collections::BTreeSet;

use bondesjakk_core::{BoardSize, Cell, Mark, Position, Rule, Setup, cell_name, parse_cell};
use coach::learn::book::Goal;
use serde_json::Value;

use crate::error::{BookError, Flaw};
use crate::limits::{self, MAX_PROBLEMS};
use crate::problem::{Contents, Problem, ProblemKind, Unsupported};
use crate::question::Question;

/// Squares are named as on a board of this side. A smaller board is its upper left corner.
const FULL_SIDE: u32 = 15;
/// Stands for a pass among the `stones`.
const PASS: &str = "a0";
/// Room for every square and a pass for each, with spaces between.
const MAX_SQUARES_BYTES: usize = 2_000;
const MAX_LABELS: usize = 225;

const COVER: u64 = 0;
const FREE_PLAY: u64 = 96;
/// The number of marks is added to it.
const LIMITED_MARKS: u64 = 160;
const FIRST_QUESTION: u64 = 192;
/// The modes from [`FIRST_QUESTION`] on.
const QUESTIONS: [Question; 20] = [
    Question::InComment,
    Question::InComment,
    Question::OpenThrees,
    Question::RevivedThrees,
    Question::ClosedThrees,
    Question::OpenFours,
    Question::ClosedFours,
    Question::Fouls,
    Question::DoubleThrees,
    Question::DoubleFours,
    Question::Overlines,
    Question::TrapDefences,
    Question::ThreatsOfFours,
    Question::ThreatsOfFourThree,
    Question::ThreatsOfDoubleFour,
    Question::DefencesToFours,
    Question::CountersToFours,
    Question::DoubleThreats,
    Question::DoubleDefences,
    Question::FourThreesInTwo,
];

pub fn read(text: &str) -> Result<Contents, BookError> {
    let file: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => BookError::Truncated,
        false => BookError::Syntax { line: error.line(), column: error.column() },
    })?;
    let puzzles = file["puzzles"].as_array().ok_or(BookError::NotABook)?;
    if puzzles.len() > MAX_PROBLEMS {
        return Err(BookError::TooManyProblems);
    }
    let defaults = &file["defaultSettings"];
    let title = limits::title(defaults["title"].as_str().unwrap_or_default());
    let mut contents = Contents { title, ..Contents::default() };
    for own in puzzles {
        let fields = Fields { own, defaults };
        if !own.is_object() {
            contents.problems.push(Err(Flaw::BadField("puzzles")));
        } else if fields.number("mode") != Ok(Some(COVER)) {
            contents.problems.push(fields.problem());
        } else if contents.comment.is_empty() {
            contents.comment = fields.comment();
        }
    }
    Ok(contents)
}

struct Fields<'a> {
    own: &'a Value,
    defaults: &'a Value,
}

impl Fields<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        [&self.own[name], &self.defaults[name]].into_iter().find(|value| !value.is_null())
    }

    fn number(&self, name: &'static str) -> Result<Option<u64>, Flaw> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let quoted = || value.as_str().filter(|text| text.len() < 20)?.trim().parse().ok();
        let with_point = || value.as_f64().filter(|real| *real >= 0.0 && real.fract() == 0.0);
        with_point().map(|real| real as u64).or_else(quoted).map(Some).ok_or(Flaw::BadField(name))
    }

    fn problem(&self) -> Result<Problem, Flaw> {
        let position = self.position()?;
        let size = position.setup().size();
        let kind = self.kind(&position)?;
        Ok(Problem {
            title: limits::title(self.own["title"].as_str().unwrap_or_default()),
            comment: self.comment(),
            labels: self.labels(size)?,
            ..Problem::new(position, kind)?
        })
    }

    /// The tools show it as HTML, and the books use that for line breaks and links.
    fn comment(&self) -> String {
        let html = limits::comment(self.get("comment").and_then(Value::as_str).unwrap_or_default());
        let mut text = html.replace("</a>", "");
        for line_break in ["<br>", "<br/>", "<br />"] {
            text = text.replace(line_break, "\n");
        }
        while let Some(start) = text.find("<a ")
            && let Some(length) = text[start..].find('>')
        {
            text.replace_range(start..=start + length, "");
        }
        text.trim().into()
    }

    fn setup(&self) -> Result<Setup, Flaw> {
        let rule = match self.number("rule")? {
            Some(0) => Rule::Freestyle,
            Some(2) | None => Rule::Renju,
            Some(_) => return Err(Flaw::BadField("rule")),
        };
        let side = self.number("size")?.unwrap_or(FULL_SIDE.into());
        let side = u32::try_from(side).ok().filter(|&side| side <= FULL_SIDE);
        let setup = side.and_then(|side| Setup::new(BoardSize::square(side).ok()?, rule, 5).ok());
        setup.ok_or(Flaw::BadField("size"))
    }

    fn position(&self) -> Result<Position, Flaw> {
        let setup = self.setup()?;
        let size = setup.size();
        let in_turn = self.squares("stones", size)?.into_iter().zip(Mark::ALL.into_iter().cycle());
        let mut marks: Vec<_> = in_turn.filter_map(|(cell, mark)| Some((cell?, mark))).collect();
        for (name, mark) in [("blackStones", Mark::X), ("whiteStones", Mark::O)] {
            marks.extend(self.squares(name, size)?.into_iter().flatten().map(|cell| (cell, mark)));
        }
        marks.sort_unstable_by_key(|&(cell, mark)| (cell, mark.index()));
        marks.dedup();
        if let Some(pair) = marks.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Flaw::TwoMarks(cell_name(pair[0].0, size)));
        }
        let to_move = match self.number("side")? {
            Some(1) => Mark::X,
            Some(2) => Mark::O,
            Some(_) => return Err(Flaw::BadField("side")),
            None if marks.is_empty() => return Err(Flaw::NoMarks),
            None => return Err(Flaw::UnknownSide),
        };
        Position::arranged(setup, &marks, to_move).map_err(|_| Flaw::BadField("stones"))
    }

    fn kind(&self, position: &Position) -> Result<ProblemKind, Flaw> {
        let mode = self.number("mode")?.unwrap_or(FREE_PLAY);
        let goal = match mode {
            32 => Goal::Fours,
            64 => Goal::Threats,
            67 => Goal::ThreeMoves,
            FREE_PLAY => Goal::Win,
            LIMITED_MARKS => return Ok(ProblemKind::Unsupported(Unsupported::MarksNotGiven)),
            163..=165 => Goal::Marks((mode - LIMITED_MARKS) as u8),
            _ => {
                let index =
                    mode.checked_sub(FIRST_QUESTION).and_then(|at| usize::try_from(at).ok());
                return match index.and_then(|index| QUESTIONS.get(index)) {
                    Some(&question) => self.question(question, position),
                    None => Ok(ProblemKind::Unsupported(Unsupported::Mode(mode))),
                };
            }
        };
        Ok(ProblemKind::Win { goal, line: Vec::new() })
    }

    fn question(&self, question: Question, position: &Position) -> Result<ProblemKind, Flaw> {
        let size = position.setup().size();
        let mut answer: BTreeSet<_> =
            self.squares("options", size)?.into_iter().flatten().collect();
        if answer.is_empty() && question == Question::Fouls {
            answer.extend(position.fouls_in(size.region()));
        }
        Ok(match answer.is_empty() {
            true => ProblemKind::Unsupported(Unsupported::Squares(question)),
            false => ProblemKind::Squares { question, answer },
        })
    }

    /// Names that run together, as in `H8I9`. None is a pass.
    fn squares(&self, name: &'static str, size: BoardSize) -> Result<Vec<Option<Cell>>, Flaw> {
        let Some(value) = self.get(name) else { return Ok(Vec::new()) };
        let text = value.as_str().filter(|text| text.len() <= MAX_SQUARES_BYTES);
        let mut words = Vec::<String>::new();
        for letter in text.ok_or(Flaw::BadField(name))?.chars() {
            match words.last_mut() {
                _ if letter.is_whitespace() || letter == ',' => {}
                Some(word) if letter.is_ascii_digit() => word.push(letter),
                _ => words.push(letter.into()),
            }
        }
        let read = |word: &String| match word.eq_ignore_ascii_case(PASS) {
            true => Ok(None),
            false => square(word, size).map(Some),
        };
        words.iter().map(read).collect()
    }

    /// Each is a square and a text, as in `E12,A`.
    fn labels(&self, size: BoardSize) -> Result<Vec<(Cell, String)>, Flaw> {
        let Some(labels) = self.own.get("labels").filter(|labels| !labels.is_null()) else {
            return Ok(Vec::new());
        };
        let labels = labels.as_array().filter(|labels| labels.len() <= MAX_LABELS);
        let read = |label: &Value| {
            let parts = label.as_str().and_then(|label| label.split_once(','));
            let (name, text) = parts.ok_or(Flaw::BadField("labels"))?;
            Ok((square(name, size)?, limits::title(text)))
        };
        labels.ok_or(Flaw::BadField("labels"))?.iter().map(read).collect()
    }
}

fn square(name: &str, size: BoardSize) -> Result<Cell, Flaw> {
    let rows_below = (FULL_SIDE - size.side().unwrap_or(FULL_SIDE)) as i32;
    parse_cell(name, BoardSize::default())
        .filter(|&cell| BoardSize::default().contains(cell))
        .map(|cell| Cell::new(cell.x, cell.y - rows_below))
        .filter(|&cell| size.contains(cell))
        .ok_or_else(|| Flaw::BadSquare(name.chars().take(24).collect()))
}
