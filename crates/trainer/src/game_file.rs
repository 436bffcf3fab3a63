//! The text file that holds self-play games, one a line.
//!
//! A move of the opening is a square: `h8`. A searched move goes on with each candidate and its
//! score, the best first: `i9:j9:-35:i9:-60`. A candidate may have the expected answers after it:
//! `j9,k10,g7:-35`. A shard starts with a header, `# renju 15`; a file without one is from 15×15.

use std::io::Write;
use std::path::{Path, PathBuf};

use bondesjakk_core::{BoardSize, Cell, Game, Move, cell_name, parse_cell};
use bondesjakk_engine::{Analysis, Variation, lab};
use clap::ValueEnum;

use crate::outcome::Outcome;
use crate::variant::Variant;

/// Further along its line, a candidate's search is too shallow to learn from.
pub const KEPT_ANSWERS: usize = 2;

/// A move, and what the search thought of the position before it.
#[derive(Debug, Clone, PartialEq)]
pub struct RecordedTurn {
    pub played: Cell,
    /// The best first; none in the opening.
    pub scored: Vec<ScoredMove>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ScoredMove {
    pub cell: Cell,
    /// The moves that the search expected next, for the two sides in turn.
    pub answers: Vec<Cell>,
    pub points: i32,
}

impl RecordedTurn {
    pub fn best(&self) -> Option<(Cell, i32)> {
        self.scored.first().map(|best| (best.cell, best.points))
    }
}

pub fn scored_moves(analysis: &Analysis) -> Vec<ScoredMove> {
    let scored = |variation: &Variation| ScoredMove {
        cell: variation.moves[0],
        answers: variation.moves[1..].iter().copied().take(KEPT_ANSWERS).collect(),
        points: lab::points(variation.score),
    };
    analysis.variations.iter().map(scored).collect()
}

#[derive(Debug, PartialEq)]
pub struct GameFile {
    /// The rule, if the file names it.
    pub variant: Option<Variant>,
    pub size: BoardSize,
    pub games: Vec<Vec<RecordedTurn>>,
}

/// The moves of an opening, which have no scores.
pub fn opening_turns(game: &Game) -> Vec<RecordedTurn> {
    let cells = game.history().filter_map(Move::cell);
    cells.map(|played| RecordedTurn { played, scored: Vec::new() }).collect()
}

pub fn shard_path(folder: &Path, variant: Variant, seed: u64, number: usize) -> PathBuf {
    folder.join(format!("{}-{seed}-{number:06}.txt", variant.name()))
}

/// The file gets its name only when it is whole.
pub fn write_shard(path: &Path, variant: Variant, size: BoardSize, lines: &[String]) -> Outcome {
    let folder = path.parent().ok_or("a shard needs a folder")?;
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(header_line(variant, size).as_bytes())?;
    file.write_all(lines.concat().as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn header_line(variant: Variant, size: BoardSize) -> String {
    format!("# {} {}\n", variant.name(), size.side().unwrap_or_default())
}

pub fn game_line(turns: &[RecordedTurn], size: BoardSize) -> String {
    let word = |turn: &RecordedTurn| {
        let mut word = cell_name(turn.played, size);
        for ScoredMove { cell, answers, points } in &turn.scored {
            let line = std::iter::once(cell).chain(answers).map(|&cell| cell_name(cell, size));
            word += &format!(":{}:{points}", line.collect::<Vec<_>>().join(","));
        }
        word
    };
    turns.iter().map(word).collect::<Vec<_>>().join(" ") + "\n"
}

pub fn read(path: &Path) -> Outcome<GameFile> {
    let parsed = std::fs::read_to_string(path).map_err(Into::into).and_then(|text| parse(&text));
    parsed.map_err(|error| format!("{}: {error}", path.display()).into())
}

pub fn parse(text: &str) -> Outcome<GameFile> {
    let mut file = GameFile { variant: None, size: BoardSize::default(), games: Vec::new() };
    for (index, line) in text.lines().enumerate() {
        if let Some(header) = line.strip_prefix("# ").filter(|_| index == 0) {
            let (rule, side) =
                header.split_once(' ').ok_or("the header needs a rule and a size")?;
            file.variant = Some(Variant::from_str(rule, false)?);
            file.size = BoardSize::square(side.parse()?)?;
            continue;
        }
        let turns: Option<_> =
            line.split_whitespace().map(|word| parse_turn(word, file.size)).collect();
        file.games.push(turns.ok_or_else(|| format!("line {} is not a game", index + 1))?);
    }
    Ok(file)
}

fn parse_turn(word: &str, size: BoardSize) -> Option<RecordedTurn> {
    let cell = |name| parse_cell(name, size).filter(|&cell| size.contains(cell));
    let mut parts = word.split(':');
    let mut turn = RecordedTurn { played: cell(parts.next()?)?, scored: Vec::new() };
    while let Some(line) = parts.next() {
        let mut cells = line.split(',').map(cell);
        turn.scored.push(ScoredMove {
            cell: cells.next()??,
            answers: cells.collect::<Option<_>>()?,
            points: parts.next()?.parse().ok()?,
        });
    }
    Some(turn)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_is_written_as_it_was_read() {
        let text = "# exact 20\nt20 i9:j9:-35:i9,k10,g7:-60 h8:h8:12\n";
        let file = parse(text).unwrap();
        assert_eq!(file.games[0][1].scored.len(), 2);
        assert_eq!(file.games[0][1].scored[1].answers.len(), 2);
        let header = header_line(file.variant.unwrap(), file.size);
        assert_eq!(header + &game_line(&file.games[0], file.size), text);
    }

    #[test]
    fn a_candidate_without_a_score_is_refused_by_its_line() {
        let error = parse("h8\nh8 i9:j9\n").unwrap_err();
        assert_eq!(error.to_string(), "line 2 is not a game");
    }
}
