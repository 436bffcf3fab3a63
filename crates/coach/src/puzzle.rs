use std::fmt;
use std::sync::LazyLock;

use bondesjakk_core::{BoardSize, Mark, Position, Rule, Setup, cell_name, parse_cells};

/// A position in which the side to move has a proved win. It prints as one line:
/// `moves;side;rule;length;to move;crosses;noughts`, with side 0 for the unbounded board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    /// The winner's moves, the five included.
    pub moves: usize,
}

impl Puzzle {
    /// Those that come with the app, from the shortest.
    pub fn bundled() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!("../../../assets/puzzles.txt").lines().filter_map(Puzzle::parse).collect()
        });
        &ALL
    }

    pub fn parse(line: &str) -> Option<Self> {
        let [moves, side, rule, length, to_move, crosses, noughts] =
            line.split(';').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let size = match side.parse().ok()? {
            0 => BoardSize::UNBOUNDED,
            side => BoardSize::square(side).ok()?,
        };
        let setup = Setup::new(size, Rule::from_key(rule)?, length.parse().ok()?).ok()?;
        let mut marks = Vec::new();
        for (cells, mark) in [(crosses, Mark::X), (noughts, Mark::O)] {
            marks.extend(parse_cells(cells, size).ok()?.into_iter().map(|cell| (cell, mark)));
        }
        let to_move = Mark::ALL.into_iter().find(|mark| mark.to_string() == to_move)?;
        Some(Self {
            position: Position::arranged(setup, &marks, to_move).ok()?,
            moves: moves.parse().ok()?,
        })
    }

    /// Follows from the position, so that progress outlives a change to the collection.
    pub fn id(&self) -> u32 {
        crc32fast::hash(Self { moves: 0, ..self.clone() }.to_string().as_bytes())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, setup) = (&self.position, self.position.setup());
        let [crosses, noughts] = Mark::ALL.map(|mark| {
            position
                .cells_of(mark)
                .into_iter()
                .map(|cell| cell_name(cell, setup.size()))
                .collect::<Vec<_>>()
                .join(" ")
        });
        write!(
            f,
            "{};{};{};{};{};{crosses};{noughts}",
            self.moves,
            setup.size().side().unwrap_or(0),
            setup.rule().key(),
            setup.length(),
            position.to_move()
        )
    }
}
