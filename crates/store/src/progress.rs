//! What somebody has learnt. The field names are written to disk.

use std::collections::BTreeSet;

use coach::farm::Animal;
use coach::learn::book::BookKey;
use coach::learn::{Aim, Badge, Chapter, Group, Source, Task, Topic};
use coach::{Puzzle, Rating};
use serde::{Deserialize, Serialize};

use crate::book_progress::{BookProgress, ProblemResult};
use crate::ladder::{Ladder, Victory};
use crate::missed_lines::{DrilledLine, MissedLines};

/// The newest are kept.
const OWN_PUZZLES: usize = 100;
const MAX_PUZZLE_BYTES: usize = 1500;
const MAX_SOLVED: usize = 4000;
/// Every day for more than 27 years.
const MAX_DAYS: usize = 10_000;
const MAX_FAILED: usize = 200;
/// A failed puzzle comes back the next day, or when this many others have been solved.
const SOLVED_BEFORE_RETRY: u8 = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Points, and the number of rated games.
    rating: Option<(i32, u32)>,
    solved: BTreeSet<u32>,
    missed_wins: Vec<String>,
    failed: Vec<Failure>,
    /// The latest day whose puzzle was solved.
    daily: Option<i32>,
    missed_lines: MissedLines,
    ladder: Ladder,
    /// The days with a move.
    days: BTreeSet<i32>,
    /// The latest day with a move, and the puzzle that it began with. Learning more must not change it.
    daily_choice: Option<(i32, u32)>,
    #[serde(skip_serializing_if = "BookProgress::is_empty")]
    books: BookProgress,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Failure {
    puzzle: u32,
    day: i32,
    solved_since: u8,
}

/// Every change to the progress but the rating, which comes with a game's result.
#[derive(Debug, Clone, PartialEq)]
pub enum Learning {
    Solved(u32),
    MissedWins(Vec<Puzzle>),
    /// A wrong move or a hint.
    Failed {
        puzzle: u32,
        day: i32,
    },
    /// Solved with neither, so it need not come back.
    Mastered(u32),
    SolvedDaily(i32),
    /// A wrong answer in a drill.
    MissedLine {
        line: DrilledLine,
        day: i32,
    },
    KnewLine {
        position: u64,
        day: i32,
    },
    /// The first move of a day.
    PlayedOn(i32),
    /// It changes nothing if the problem already has a better result.
    InBook {
        book: BookKey,
        problem: u32,
        result: ProblemResult,
    },
}

impl Learning {
    /// What to note of a book's task, in place of `Failed`, `Solved` and `Mastered`. None for any other task.
    pub fn in_book(task: &Task, result: ProblemResult) -> Option<Self> {
        Some(Self::InBook { book: task.book.as_ref()?.book, problem: task.id, result })
    }
}

impl Progress {
    /// Whether nothing is learnt, won or rated. There may be days played.
    pub fn is_empty(&self) -> bool {
        *self
            == Self { days: self.days.clone(), daily_choice: self.daily_choice, ..Self::default() }
    }

    pub fn rating(&self) -> Rating {
        self.rating.map(|(points, games)| Rating { points, games }).unwrap_or_default()
    }

    pub fn victory_over(&self, animal: Animal) -> Option<Victory> {
        self.ladder.victory_over(animal)
    }

    pub fn missed_lines(&self) -> &MissedLines {
        &self.missed_lines
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    pub fn books(&self) -> &BookProgress {
        &self.books
    }

    pub(crate) fn ladder_mut(&mut self) -> &mut Ladder {
        &mut self.ladder
    }

    /// The first position of the course that is not done.
    pub fn next_lesson(&self) -> Option<&'static Task> {
        Topic::all().flat_map(Topic::tasks).find(|task| !self.has_done(task))
    }

    /// One for each of the lesson's positions that is solved.
    pub fn stars(&self, topic: Topic) -> usize {
        topic.tasks().iter().filter(|task| self.has_done(task)).count()
    }

    pub fn has_finished(&self, topic: Topic) -> bool {
        self.stars(topic) == topic.tasks().len()
    }

    /// Where a lesson or a group of puzzles is taken up: at the first that is not done, or else from the start.
    pub fn first_to_do<'a>(&self, tasks: &'a [Task]) -> Option<&'a Task> {
        tasks.iter().find(|task| !self.has_done(task)).or(tasks.first())
    }

    /// It fits what was learnt when the day began.
    pub fn daily_puzzle(&self, day: i32) -> Option<Task> {
        let chosen = self.daily_choice.filter(|&(chosen_on, _)| chosen_on == day);
        let task = chosen
            .and_then(|(_, id)| Group::bundled().flat_map(Group::tasks).find(|task| task.id == id))
            .or_else(|| Task::of_day(day, |task| self.has_done(task)))?;
        Some(Task { day: Some(day), ..task.clone() })
    }

    pub fn days_played(&self) -> usize {
        self.days.len()
    }

    pub fn has_played_on(&self, day: i32) -> bool {
        self.days.contains(&day)
    }

    pub fn has_earned(&self, badge: Badge) -> bool {
        let is_beaten = |animal| self.victory_over(animal).is_some();
        let is_finished = |topic| self.has_finished(topic);
        match badge {
            Badge::FirstWin => Animal::ALL.into_iter().any(is_beaten),
            Badge::Farm => Animal::ALL.into_iter().all(is_beaten),
            Badge::FirstLesson => Topic::all().any(is_finished),
            Badge::Chapter => {
                Chapter::ALL.iter().any(|chapter| chapter.topics().iter().copied().all(is_finished))
            }
            Badge::Course => Topic::all().all(is_finished),
            Badge::Puzzles => {
                let in_lessons: usize = Topic::all().map(|topic| self.stars(topic)).sum();
                self.solved_count() >= in_lessons + Badge::PUZZLES_TO_SOLVE
            }
            Badge::Week => self.days_played() >= Badge::DAYS_OF_WEEK,
            Badge::Month => self.days_played() >= Badge::DAYS_OF_MONTH,
        }
    }

    /// How many lessons and puzzles are solved.
    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// The wins that reviews have found missed in the user's games.
    pub fn own_puzzles(&self) -> Vec<Puzzle> {
        self.missed_wins.iter().filter_map(|line| Puzzle::parse(line)).collect()
    }

    pub fn has_done(&self, task: &Task) -> bool {
        match &task.book {
            Some(terms) => self.books.result(terms.book, task.id) > Some(ProblemResult::Tried),
            None => self.solved.contains(&task.id),
        }
    }

    pub fn has_solved_daily(&self, day: i32) -> bool {
        self.daily == Some(day)
    }

    /// [`own_puzzles`](Self::own_puzzles), ready to be practised.
    pub fn own_tasks(&self) -> Vec<Task> {
        let task = |(index, puzzle)| Task::new(puzzle, Aim::Win, Source::Puzzle(Group::Own, index));
        self.own_puzzles().into_iter().enumerate().map(task).collect()
    }

    /// The failed puzzles that it is time to try again, the oldest first.
    pub fn due_again(&self, today: i32) -> Vec<Task> {
        let is_due = |failure: &&Failure| {
            failure.day != today || failure.solved_since >= SOLVED_BEFORE_RETRY
        };
        let own = self.own_tasks();
        let find = |failure: &Failure| {
            let is_it = |task: &&Task| task.id == failure.puzzle;
            let bundled = Group::bundled().flat_map(Group::tasks).find(is_it);
            bundled.or_else(|| own.iter().find(is_it)).cloned()
        };
        self.failed.iter().filter(is_due).filter_map(find).collect()
    }

    /// `score` is 0 for a loss and 1 for a win.
    pub(crate) fn count_game(&mut self, level: u8, score: f64) -> Rating {
        let rating = self.rating().after(level, score);
        self.rating = Some((rating.points, rating.games));
        rating
    }

    /// Adds what the same person has learnt elsewhere. The rating that rests on more games stands.
    pub(crate) fn absorb(&mut self, other: Self) {
        if other.rating().games > self.rating().games {
            self.rating = other.rating;
        }
        self.ladder.absorb(other.ladder);
        self.missed_lines.absorb(other.missed_lines);
        self.books.absorb(other.books);
        self.solved.extend(other.solved);
        for line in other.missed_wins {
            if !self.missed_wins.contains(&line) {
                self.missed_wins.push(line);
            }
        }
        for failure in other.failed {
            if self.failed.iter().all(|known| known.puzzle != failure.puzzle) {
                self.failed.push(failure);
            }
        }
        self.daily = self.daily.max(other.daily);
        self.daily_choice = self.daily_choice.max(other.daily_choice);
        self.days.extend(other.days);
    }

    pub fn learn(&mut self, learning: Learning) {
        match learning {
            Learning::Solved(id) => {
                if self.solved.len() < MAX_SOLVED {
                    self.solved.insert(id);
                }
                for failure in self.failed.iter_mut().filter(|failure| failure.puzzle != id) {
                    failure.solved_since = failure.solved_since.saturating_add(1);
                }
            }
            Learning::MissedWins(puzzles) => {
                for line in puzzles.iter().map(Puzzle::to_string) {
                    if line.len() <= MAX_PUZZLE_BYTES && !self.missed_wins.contains(&line) {
                        self.missed_wins.push(line);
                    }
                }
                self.missed_wins.drain(..self.missed_wins.len().saturating_sub(OWN_PUZZLES));
            }
            Learning::Failed { puzzle, day } => {
                self.failed.retain(|failure| failure.puzzle != puzzle);
                self.failed.push(Failure { puzzle, day, solved_since: 0 });
                self.failed.drain(..self.failed.len().saturating_sub(MAX_FAILED));
            }
            Learning::Mastered(puzzle) => self.failed.retain(|failure| failure.puzzle != puzzle),
            Learning::MissedLine { line, day } => self.missed_lines.note_miss(line, day),
            Learning::KnewLine { position, day } => {
                self.missed_lines.note_right_answer(position, day)
            }
            Learning::SolvedDaily(day) => self.daily = Some(day),
            Learning::InBook { book, problem, result } => self.books.note(book, problem, result),
            Learning::PlayedOn(day) => {
                self.daily_choice = self.daily_puzzle(day).map(|task| (day, task.id));
                if self.days.len() < MAX_DAYS {
                    self.days.insert(day);
                }
            }
        }
    }
}

#[test]
fn absorbing_keeps_the_days_of_both_and_the_latest_daily_puzzle() {
    let read = |text| ron::from_str::<Progress>(text).unwrap();
    let mut own = read("(days: [1, 2], daily_choice: Some((2, 7)))");
    own.absorb(read("(days: [2, 3], daily_choice: Some((3, 5)))"));
    assert_eq!(own, read("(days: [1, 2, 3], daily_choice: Some((3, 5)))"));
}
