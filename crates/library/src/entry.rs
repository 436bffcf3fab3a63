//! What the library needs to know of a game.

use bondesjakk_core::{Game, Mark, Move, Outcome, Rule};
use bondesjakk_formats::{Detail, Details};
use club::{Fingerprint, NamedOpening};

use crate::postings::{LARGEST_SIDE, Posting, Visit};
use crate::twin_key::TwinKey;

const MAX_NAME_CHARS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameResult {
    Won(Mark),
    Draw,
    Unfinished,
}

impl GameResult {
    /// In the order of their stored numbers.
    pub const ALL: [Self; 4] =
        [Self::Won(Mark::X), Self::Won(Mark::O), Self::Draw, Self::Unfinished];

    pub(crate) fn of(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, |outcome| outcome.winner().map_or(Self::Draw, Self::Won))
    }

    /// The step that gives a game this result when no row does.
    pub fn ending(self, is_on_time: bool) -> Option<club::Move> {
        match self {
            Self::Won(winner) if is_on_time => Some(club::Move::Timeout(winner.opponent())),
            Self::Won(winner) => Some(club::Move::Resign(winner.opponent())),
            Self::Draw => Some(club::Move::Draw),
            Self::Unfinished => None,
        }
    }

    pub(crate) fn of_number(number: u8) -> Self {
        Self::ALL.get(usize::from(number)).copied().unwrap_or(Self::Unfinished)
    }

    pub(crate) fn number(self) -> u8 {
        match self {
            Self::Won(side) => side.index() as u8,
            Self::Draw => 2,
            Self::Unfinished => 3,
        }
    }
}

pub(crate) fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Exact => 1,
        Rule::Caro => 2,
        Rule::Renju => 3,
        Rule::CaroExact => 4,
    }
}

/// A game that is ready to be stored.
#[derive(Debug, Clone)]
pub struct IndexedGame {
    pub(crate) names: [String; 2],
    pub(crate) event: String,
    /// 0 if unknown.
    pub(crate) year: u16,
    pub(crate) rule: Rule,
    pub(crate) is_rule_guessed: bool,
    pub(crate) result: GameResult,
    /// Its place in [`NamedOpening::ALL`].
    pub(crate) opening: Option<u8>,
    pub(crate) moves: u32,
    /// On the board at the end.
    pub(crate) marks: usize,
    pub(crate) twin_key: TwinKey,
    pub(crate) visits: Vec<Visit>,
    pub(crate) file: String,
}

impl IndexedGame {
    /// `game` stands at the end of its main line, and `file` is the text that it is read from again.
    pub fn new(game: &Game, names: &[String; 2], details: &Details, file: String) -> Self {
        let setup = game.position().setup();
        let result = GameResult::of(game.position().outcome());
        let short = |text: &str| text.trim().chars().take(MAX_NAME_CHARS).collect::<String>();
        let (visits, rule) = (visits(game), rule_number(setup.rule()));
        let known_result = (result != GameResult::Unfinished).then(|| result.number());
        let is_indexed = setup.size().side().is_some_and(|side| side <= LARGEST_SIDE);
        Self {
            names: names.each_ref().map(|name| short(name)),
            event: short(Detail::Event.of(details)),
            year: year_in(Detail::Date.of(details)).unwrap_or(0),
            rule: setup.rule(),
            is_rule_guessed: false,
            result,
            opening: opening_number(game),
            moves: game.history().filter(|played| played.ends_turn()).count() as u32,
            marks: game.position().board().len(),
            twin_key: TwinKey::new(&visits, rule, names, details, known_result, &file),
            visits: if is_indexed { each_position_once(visits) } else { Vec::new() },
            file,
        }
    }

    /// `game` is the number that it shares with its twins.
    pub(crate) fn postings(&self, game: u32) -> impl Iterator<Item = Posting> {
        let (year, rule, result) = (self.year, rule_number(self.rule), self.result.number());
        self.visits.iter().map(move |&visit| Posting { visit, game, year, rule, result })
    }

    pub(crate) fn with_guessed_rule(mut self) -> Self {
        self.twin_key.forget_rule();
        Self { is_rule_guessed: true, ..self }
    }
}

/// The first four figures in a row, as in 2019-08-05 or 5.8.2019.
fn year_in(date: &str) -> Option<u16> {
    let mut numbers = date.split(|letter: char| !letter.is_ascii_digit());
    numbers.find(|number| matches!(number.len(), 4 | 8))?[..4].parse().ok()
}

fn opening_number(game: &Game) -> Option<u8> {
    let [first, second, third] = [0, 1, 2].map(|index| game.move_at(index).and_then(Move::cell));
    let centre = game.position().setup().size().centre();
    let opening = NamedOpening::of([first?, second?, third?], centre)?;
    NamedOpening::ALL.iter().position(|&known| known == opening).map(|index| index as u8)
}

/// The positions of the main line in order, each with the mark that came next.
fn visits(game: &Game) -> Vec<Visit> {
    let start = Fingerprint::of(&game.start());
    let size = game.position().setup().size();
    let (mut position, mut visits) = (start, Vec::with_capacity(game.ply() + 1));
    for played in game.history() {
        let next = played.cell().map(|cell| position.standard_turn().apply(cell, size));
        visits.push(Visit { key: position.key(), next });
        position = position.after(played);
    }
    visits.push(Visit { key: position.key(), next: None });
    visits
}

fn each_position_once(mut visits: Vec<Visit>) -> Vec<Visit> {
    visits.sort_by_key(|visit| (visit.key, visit.next.is_none()));
    visits.dedup_by_key(|visit| visit.key);
    visits
}
