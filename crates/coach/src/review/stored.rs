//! A finished review as text, so that it is made only once.

use std::hash::{DefaultHasher, Hash, Hasher};

use bondesjakk_core::{Cell, Line, Mark, Threat, ThreatKind};
use serde::{Deserialize, Serialize};

use super::examined_move::ExaminedMove;
use super::graded_game::{Defeat, Review};
use super::opening::{Comparison, OpeningVerdict};
use super::placement::Placement;
use super::reviewed_line::ReviewedLine;
use super::verdict::Verdict;
use crate::Outlook;

/// Raise it whenever a change here or in the engine gives other reviews. A new release does the same.
const REVIEWER: u32 = 2;

/// Stands for all that a review depends on: the rules, the start, the line and the reviewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ReviewKey(pub i64);

impl ReviewKey {
    /// Another build may hash differently, and then only makes the review again.
    pub fn of(game: &club::Game) -> Self {
        let (start, mut hasher) = (game.start(), DefaultHasher::new());
        let board = start.board();
        (REVIEWER, env!("CARGO_PKG_VERSION")).hash(&mut hasher);
        format!("{:?}", (board.setup(), start.rules())).hash(&mut hasher);
        (Mark::ALL.map(|mark| board.cells_of(mark)), board.to_move()).hash(&mut hasher);
        (0..game.line_len()).for_each(|step| game.move_at(step).hash(&mut hasher));
        Self(hasher.finish().cast_signed())
    }
}

impl Review {
    /// A line with a checksum of the key and the findings, and then the findings as RON. None for
    /// another engine's review, which the key does not stand for.
    pub fn to_stored(&self, key: ReviewKey) -> Option<String> {
        if self.is_by_other_engine {
            return None;
        }
        let stored = StoredReview {
            turns: self.turns.iter().map(StoredTurn::from).collect(),
            defeat: self.defeat.map(|defeat| match defeat {
                Defeat::By(index) => StoredDefeat::By(index),
                Defeat::FromTheStart(loser) => StoredDefeat::FromTheStart(loser.index()),
            }),
        };
        let findings = ron::to_string(&stored).ok()?;
        Some(format!("{}\n{findings}", checksum(key, &findings)))
    }

    /// None if the text is damaged, or is about anything else than this game's line.
    pub fn from_stored(text: &str, game: &club::Game) -> Option<Self> {
        let (sum, findings) = text.split_once('\n')?;
        if sum != checksum(ReviewKey::of(game), findings) {
            return None;
        }
        let StoredReview { turns, defeat } = ron::from_str(findings).ok()?;
        let line = ReviewedLine::of(game);
        if turns.len() != line.placements.len() {
            return None;
        }
        let defeat = match defeat {
            Some(StoredDefeat::By(index)) => Some(Defeat::By(turns.get(index).and(Some(index))?)),
            Some(StoredDefeat::FromTheStart(side)) => {
                Some(Defeat::FromTheStart(*Mark::ALL.get(side)?))
            }
            None => None,
        };
        let turns = turns.into_iter().zip(&line.placements);
        let turns: Option<_> = turns.map(|(turn, placed)| turn.restore(placed)).collect();
        Some(Self::new(&line, turns?).finished(defeat, &line.game))
    }
}

fn checksum(key: ReviewKey, findings: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&key.0.to_le_bytes());
    hasher.update(findings.as_bytes());
    format!("{:08x}", hasher.finalize())
}

#[derive(Serialize, Deserialize)]
struct StoredReview {
    turns: Vec<StoredTurn>,
    defeat: Option<StoredDefeat>,
}

/// Here and below, a side is its index.
#[derive(Serialize, Deserialize)]
enum StoredDefeat {
    By(usize),
    FromTheStart(usize),
}

#[derive(Serialize, Deserialize)]
struct StoredTurn {
    side: usize,
    before: StoredVerdict,
    after: StoredVerdict,
    ignored: Option<StoredThreat>,
    is_checked: bool,
    opening: Option<StoredOpening>,
}

#[derive(Serialize, Deserialize)]
struct StoredVerdict {
    outlook: Outlook,
    is_lost: bool,
    is_won: bool,
    best: Option<Square>,
    proof: Vec<Square>,
    depth: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredThreat {
    is_four: bool,
    /// Its place in [`Line::ALL`].
    line: usize,
    marks: Vec<Square>,
    squares: Vec<Square>,
    blocks: Vec<Square>,
}

#[derive(Serialize, Deserialize)]
enum StoredOpening {
    Preparation,
    Evenness(StoredComparison),
    Strength(StoredComparison),
    Keeping { kept: StoredComparison, offer: StoredComparison },
}

#[derive(Serialize, Deserialize)]
struct StoredComparison {
    chosen: Square,
    achieved: f32,
    possible: f32,
    better: Option<Square>,
}

type Square = (i32, i32);

fn square(cell: Cell) -> Square {
    (cell.x, cell.y)
}

fn cell((x, y): Square) -> Cell {
    Cell::new(x, y)
}

fn squares(cells: &[Cell]) -> Vec<Square> {
    cells.iter().copied().map(square).collect()
}

fn cells(squares: Vec<Square>) -> Vec<Cell> {
    squares.into_iter().map(cell).collect()
}

impl From<&ExaminedMove> for StoredTurn {
    fn from(turn: &ExaminedMove) -> Self {
        let threat = |threat: &Threat| StoredThreat {
            is_four: threat.kind == ThreatKind::Four,
            line: Line::ALL.iter().take_while(|&&line| line != threat.line).count(),
            marks: squares(&threat.marks),
            squares: squares(&threat.squares),
            blocks: squares(&threat.blocks),
        };
        let opening = |opening: &OpeningVerdict| match *opening {
            OpeningVerdict::Preparation => StoredOpening::Preparation,
            OpeningVerdict::Evenness(choice) => StoredOpening::Evenness(choice.into()),
            OpeningVerdict::Strength(choice) => StoredOpening::Strength(choice.into()),
            OpeningVerdict::Keeping { kept, offer } => {
                StoredOpening::Keeping { kept: kept.into(), offer: offer.into() }
            }
        };
        Self {
            side: turn.mark.index(),
            before: (&turn.before).into(),
            after: (&turn.after).into(),
            ignored: turn.ignored.as_ref().map(threat),
            is_checked: turn.is_checked,
            opening: turn.opening.as_ref().map(opening),
        }
    }
}

impl StoredTurn {
    fn restore(self, placed: &Placement) -> Option<ExaminedMove> {
        let mark = *Mark::ALL.get(self.side)?;
        let ignored = match self.ignored {
            Some(threat) => Some(Threat {
                mark: mark.opponent(),
                kind: if threat.is_four { ThreatKind::Four } else { ThreatKind::OpenThree },
                line: *Line::ALL.get(threat.line)?,
                marks: cells(threat.marks),
                squares: cells(threat.squares),
                blocks: cells(threat.blocks),
            }),
            None => None,
        };
        let opening = |opening| match opening {
            StoredOpening::Preparation => OpeningVerdict::Preparation,
            StoredOpening::Evenness(choice) => OpeningVerdict::Evenness(choice.into()),
            StoredOpening::Strength(choice) => OpeningVerdict::Strength(choice.into()),
            StoredOpening::Keeping { kept, offer } => {
                OpeningVerdict::Keeping { kept: kept.into(), offer: offer.into() }
            }
        };
        Some(ExaminedMove {
            number: placed.number,
            cell: placed.cell,
            mark,
            seat: placed.seat,
            before: self.before.into(),
            after: self.after.into(),
            ignored,
            is_checked: self.is_checked,
            opening: self.opening.map(opening),
        })
    }
}

impl From<&Verdict> for StoredVerdict {
    fn from(&Verdict { outlook, is_lost, is_won, best, ref proof, depth }: &Verdict) -> Self {
        Self { outlook, is_lost, is_won, best: best.map(square), proof: squares(proof), depth }
    }
}

impl From<StoredVerdict> for Verdict {
    fn from(StoredVerdict { outlook, is_lost, is_won, best, proof, depth }: StoredVerdict) -> Self {
        Self { outlook, is_lost, is_won, best: best.map(cell), proof: cells(proof), depth }
    }
}

impl From<Comparison> for StoredComparison {
    fn from(Comparison { chosen, achieved, possible, better }: Comparison) -> Self {
        Self { chosen: square(chosen), achieved, possible, better: better.map(square) }
    }
}

impl From<StoredComparison> for Comparison {
    fn from(StoredComparison { chosen, achieved, possible, better }: StoredComparison) -> Self {
        Self { chosen: cell(chosen), achieved, possible, better: better.map(cell) }
    }
}
