//! Reads one line of what an engine prints while it thinks.

use super::findings::Claim;
use super::grid::{Point, point};

/// The rest of a longer variation is skipped.
const MAX_MOVES: usize = 60;
/// So many points of evaluation are taken for one step in log-odds, as in Rapfi.
const POINTS_A_LOGIT: f32 = 200.0;
/// Yixin's value for a win.
const WINNING_POINTS: f32 = 10_000.0;

/// A square in an engine's output.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Named {
    Point(Point),
    /// A letter and a number, both counted from 0. Engines differ in which way they run.
    Lettered([i32; 2]),
}

/// For the side to move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Value {
    pub chance: f32,
    pub claim: Option<Claim>,
}

/// The facts on one line. Most lines have only some.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Facts {
    /// Which of the best lines it is about, from 0.
    pub rank: Option<usize>,
    /// How many lines the engine searches.
    pub count: Option<usize>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub value: Option<Value>,
    pub win_rate: Option<f32>,
    pub moves: Vec<Named>,
}

impl Facts {
    /// Takes over what `newer` says, and keeps the rest.
    pub fn update(&mut self, newer: Self) {
        self.rank = newer.rank.or(self.rank);
        self.count = newer.count.or(self.count);
        self.depth = newer.depth.or(self.depth);
        self.nodes = newer.nodes.or(self.nodes);
        self.value = newer.value.or(self.value);
        self.win_rate = newer.win_rate.or(self.win_rate);
        if !newer.moves.is_empty() {
            self.moves = newer.moves;
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Output {
    /// One `INFO` line of a block that describes a variation.
    Info(Facts),
    /// `INFO PV DONE`.
    EndOfBlock,
    /// A line for people to read.
    Message(Facts),
    /// The move, which ends the search.
    Move(Point),
    Other,
}

pub fn read(line: &str) -> Output {
    let line = line.to_ascii_uppercase();
    let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
    match word {
        "INFO" => info(rest.trim()),
        "MESSAGE" | "DETAIL" => Output::Message(message(rest)),
        _ => point(&line).map_or(Output::Other, Output::Move),
    }
}

fn info(text: &str) -> Output {
    let (key, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (mut facts, rest) = (Facts::default(), rest.trim());
    match key {
        "PV" if rest == "DONE" => return Output::EndOfBlock,
        "PV" => facts.rank = rest.parse().ok(),
        "NUMPV" => facts.count = rest.parse().ok(),
        "DEPTH" => facts.depth = depth(rest),
        "TOTALNODES" => facts.nodes = nodes(rest),
        "EVAL" => facts.value = value(rest),
        "WINRATE" => facts.win_rate = rest.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)),
        "BESTLINE" => facts.moves = moves(rest.split_whitespace()),
        _ => return Output::Other,
    }
    Output::Info(facts)
}

/// Engines word these as they like: `DEPTH 9-20 | EVAL 35 | H8 I9`, `DEPTH:9 VAL:35 [H,8]`,
/// `DEPTH 9 MULTIPV 2 EV 35 PV H8 I9`, `(2) 35 | 9-20 | H8 I9` or `REALTIME VAL 35`.
fn message(text: &str) -> Facts {
    let is_gap = |c: char| c.is_whitespace() || "|:=[]".contains(c);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let after = |keys: &[&str]| {
        let key = words.iter().position(|word| keys.contains(word))?;
        words.get(key + 1).copied()
    };
    let numbered = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let mut facts = Facts {
        rank: after(&["MULTIPV"]).and_then(numbered),
        depth: after(&["DEPTH"]).and_then(depth),
        nodes: after(&["N", "NODE", "NODES"]).and_then(nodes),
        value: after(&["EV", "EVAL", "EVALUATION", "VAL", "VALUE"]).and_then(value),
        ..Facts::default()
    };
    if let [first, second, third, ..] = words[..]
        && let Some(rank) = first.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'))
    {
        (facts.rank, facts.value, facts.depth) = (numbered(rank), value(second), depth(third));
    }
    // Other messages name squares too, such as the one that is being searched.
    if facts.value.is_some() || after(&["PV", "BESTLINE"]).is_some() {
        facts.moves = moves(words.iter().copied().skip_while(|word| square(word).is_none()));
    }
    facts
}

/// A second number, after a hyphen, is the depth of the longest line.
fn depth(text: &str) -> Option<u32> {
    text.split('-').next()?.parse().ok()
}

fn nodes(text: &str) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let thousands = ["", "K", "M", "G"].iter().position(|&known| known == unit)?;
    Some((number.parse::<f64>().ok()? * 1000f64.powi(thousands as i32)) as u64)
}

/// Points, or `+M` or `-M` and the plies to the five.
fn value(text: &str) -> Option<Value> {
    let moves = |plies: &str| plies.parse::<u16>().ok().map(|plies| plies.div_ceil(2).into());
    let claim = if let Some(plies) = text.strip_prefix("-M") {
        Claim::Loses(moves(plies))
    } else if let Some(plies) = text.trim_start_matches('+').strip_prefix('M') {
        Claim::Wins(moves(plies))
    } else {
        match text.parse::<f32>().ok().filter(|points| points.is_finite())? {
            points if points >= WINNING_POINTS => Claim::Wins(None),
            points if points <= -WINNING_POINTS => Claim::Loses(None),
            points => {
                let chance = 1.0 / (1.0 + (-points / POINTS_A_LOGIT).exp());
                return Some(Value { chance, claim: None });
            }
        }
    };
    let chance = if matches!(claim, Claim::Wins(_)) { 1.0 } else { 0.0 };
    Some(Value { chance, claim: Some(claim) })
}

fn moves<'a>(words: impl Iterator<Item = &'a str>) -> Vec<Named> {
    words.map_while(square).take(MAX_MOVES).collect()
}

/// `7,7`, `H8` or `H,8`.
fn square(word: &str) -> Option<Named> {
    let letter = word.bytes().next()?;
    if !letter.is_ascii_uppercase() {
        return point(word).map(Named::Point);
    }
    let number: u8 = word[1..].trim_start_matches(',').parse().ok()?;
    Some(Named::Lettered([i32::from(letter - b'A'), i32::from(number) - 1]))
}
