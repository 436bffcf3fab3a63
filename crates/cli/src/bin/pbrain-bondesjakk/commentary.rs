//! What is printed during a search, in Yixin-Board's extension.

use std::io::Write;
use std::time::Instant;

use bondesjakk_core::{Cell, Region};
use bondesjakk_engine::{Analysis, Score, Stop, Variation};

use crate::extension::Detail;

/// The value that Yixin-Board knows as a win.
const WINNING_POINTS: i32 = 10_000;
/// The rest of a longer line is left out.
const MAX_MOVES: usize = 30;
const LETTERS: i32 = 26;

pub struct Commentary {
    board: Region,
    detail: Detail,
    /// Set when nobody is listening any more.
    stop: Stop,
    began: Instant,
    told: Vec<Variation>,
}

impl Commentary {
    pub fn new(board: Region, detail: Detail, stop: &Stop) -> Self {
        Self { board, detail, stop: stop.clone(), began: Instant::now(), told: Vec::new() }
    }

    pub fn tell(&mut self, analysis: Analysis) {
        let Some(best) = analysis.variations.first() else { return };
        let mut lines = Vec::new();
        for (rank, variation) in analysis.variations.iter().enumerate() {
            if self.detail.blocks {
                lines.push(self.block(&analysis, rank, variation));
            }
            lines.push(self.message(&analysis, rank, variation));
        }
        if self.detail.realtime {
            let was_lost =
                |cell| self.told.iter().any(|old| old.moves[0] == cell && is_lost(old.score));
            let lost =
                analysis.variations.iter().filter(|it| is_lost(it.score) && !was_lost(it.moves[0]));
            lines
                .extend(lost.map(|it| format!("MESSAGE REALTIME LOSE {}", points(&it.moves[..1]))));
            lines.push(format!("MESSAGE REALTIME BEST {}", points(&best.moves[..1])));
            lines.push(format!("MESSAGE REALTIME VAL {}", number(best.score)));
            lines.push(format!("MESSAGE REALTIME PV {}", self.names(&best.moves)));
        }
        self.print(&lines);
        self.told = analysis.variations;
    }

    /// The last word, if the search has changed its mind since its last iteration.
    pub fn conclude(&mut self, analysis: &Analysis) {
        if analysis.variations != self.told {
            self.tell(analysis.clone());
        }
    }

    pub fn tell_balance(&mut self, moves: &[Cell], value: i32, depth: u32) {
        let mut lines = vec![format!("MESSAGE depth {depth} ev {value} pv {}", self.names(moves))];
        if self.detail.realtime {
            lines.push(format!("MESSAGE REALTIME BEST {}", points(&moves[..1])));
        }
        self.print(&lines);
    }

    fn message(&self, analysis: &Analysis, rank: usize, variation: &Variation) -> String {
        let Analysis { depth, nodes, .. } = analysis;
        let (value, moves) = (evaluation(variation.score), self.names(&variation.moves));
        let (number, time) = (rank + 1, self.began.elapsed().as_millis());
        format!("MESSAGE depth {depth} multipv {number} ev {value} n {nodes} tm {time} pv {moves}")
    }

    fn block(&self, analysis: &Analysis, rank: usize, variation: &Variation) -> String {
        let facts = [
            ("PV", rank.to_string()),
            ("NUMPV", analysis.variations.len().to_string()),
            ("DEPTH", analysis.depth.to_string()),
            ("TOTALNODES", analysis.nodes.to_string()),
            ("TOTALTIME", self.began.elapsed().as_millis().to_string()),
            ("EVAL", evaluation(variation.score)),
            ("WINRATE", format!("{:.4}", variation.score.chance())),
            ("BESTLINE", points(&variation.moves)),
            ("PV", "DONE".into()),
        ];
        facts.map(|(key, value)| format!("INFO {key} {value}")).join("\n")
    }

    /// As on Yixin-Board's own board, where the first coordinate is the row from the top.
    fn names(&self, moves: &[Cell]) -> String {
        if self.board.max.y >= LETTERS {
            return points(moves);
        }
        let name = |cell: &Cell| {
            format!("{}{}", char::from(b'A' + cell.y as u8), self.board.max.x + 1 - cell.x)
        };
        moves.iter().take(MAX_MOVES).map(name).collect::<Vec<_>>().join(" ")
    }

    fn print(&self, lines: &[String]) {
        if writeln!(std::io::stdout(), "{}", lines.join("\n")).is_err() {
            self.stop.set();
        }
    }
}

fn points(moves: &[Cell]) -> String {
    let points = moves.iter().take(MAX_MOVES).map(|cell| format!("{},{}", cell.x, cell.y));
    points.collect::<Vec<_>>().join(" ")
}

fn is_lost(score: Score) -> bool {
    score.is_proved() && score.points() < 0
}

/// Points, or the plies to a five.
fn evaluation(score: Score) -> String {
    match score.plies_to_end() {
        Some(plies) => format!("{}M{plies}", if score.points() > 0 { '+' } else { '-' }),
        None => score.points().to_string(),
    }
}

fn number(score: Score) -> i32 {
    score.points().clamp(-WINNING_POINTS, WINNING_POINTS)
}
