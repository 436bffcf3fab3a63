//! What the engine makes of the 26 named openings when play is free from the fourth move. The search
//! takes minutes, so its results are kept in `assets/opening-lines.txt`.

use std::sync::LazyLock;

use bondesjakk_core::{BoardSize, Cell, Game, Move, Position, Rule, Setup, cell_name, parse_cells};
use bondesjakk_engine::{Limits, Stop};
use club::NamedOpening;

use crate::Outlook;

const LINES: &str = include_str!("../../../../assets/opening-lines.txt");
const MARKS: usize = 11;
const NODES_FOR_CHANCE: u64 = 2_400_000;
const NODES_A_MOVE: u64 = 300_000;

#[derive(Debug, Clone, PartialEq)]
pub struct MainLine {
    pub opening: NamedOpening,
    /// X's expected result after the third mark.
    pub chance: f32,
    /// From the first mark, on 15×15.
    pub moves: Vec<Cell>,
}

impl MainLine {
    /// In the order of [`NamedOpening::ALL`].
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<MainLine>> = LazyLock::new(|| {
            NamedOpening::ALL.into_iter().zip(LINES.lines()).filter_map(MainLine::read).collect()
        });
        &ALL
    }

    /// The line as a game of renju, at its third mark.
    pub fn game(&self) -> Option<Game> {
        let mut game = game_of(&self.moves)?;
        game.go_to(3);
        Some(game)
    }

    /// Searches out one line of the file.
    pub fn search(opening: NamedOpening) -> Option<String> {
        let size = BoardSize::default();
        let mut game = game_of(&opening.cells(size.centre()))?;
        let (mut engine, mut chance) = (crate::engine(0), None);
        while game.ply() < MARKS {
            let nodes = if chance.is_none() { NODES_FOR_CHANCE } else { NODES_A_MOVE };
            let analysis = engine.search(&(&game).into(), Limits::nodes(nodes), &Stop::new());
            let best = analysis.variations.first()?;
            chance.get_or_insert(Outlook::from(best.score).opposite().chance());
            game.play(Move::Place(best.moves[0])).ok()?;
        }
        let moves: Vec<_> =
            game.history().filter_map(Move::cell).map(|cell| cell_name(cell, size)).collect();
        Some(format!("{} {:.0} {}", opening.ascii_name(), 100.0 * chance?, moves.join(" ")))
    }

    fn read((opening, line): (NamedOpening, &str)) -> Option<Self> {
        let (percent, moves) = line.strip_prefix(opening.ascii_name())?.trim().split_once(' ')?;
        let moves = parse_cells(moves, BoardSize::default()).ok()?;
        Some(Self { opening, chance: percent.parse::<f32>().ok()? / 100.0, moves })
    }
}

fn game_of(cells: &[Cell]) -> Option<Game> {
    let mut game = Game::new(Position::new(Setup::new(BoardSize::default(), Rule::Renju, 5).ok()?));
    cells.iter().try_for_each(|&cell| game.play(Move::Place(cell))).ok()?;
    Some(game)
}

#[test]
fn every_opening_has_a_legal_line_that_begins_with_it() {
    assert_eq!(MainLine::all().len(), NamedOpening::ALL.len());
    for line in MainLine::all() {
        assert_eq!(line.moves[..3], line.opening.cells(BoardSize::default().centre()));
        assert_eq!(line.game().unwrap().line_len(), MARKS);
    }
}
