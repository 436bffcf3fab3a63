//! The figures of a board: its lines, coordinates, stones and labels, under a caption.

use std::collections::{BTreeMap, HashMap};

use bondesjakk_core::{BoardSize, Cell, Game, Mark, Position, Region, column_name, row_name};

use super::crop::sides;
use super::figure::{Figure, Picture};
use super::font;
use super::label::{self, fitting};
use super::style::{DiagramStyle, Inks};
use crate::framing;

pub const SQUARE: f32 = 40.0;
/// Round the squares. It holds the coordinates, and one line of caption.
pub const BORDER: f32 = 50.0;
const EDGE_WIDTH: f32 = 2.0;
const CAPTION_HEIGHT: f32 = 19.0;
const CAPTION_LEADING: f32 = 25.0;
const CAPTION_LINES: usize = 6;

/// What stands on the board.
#[derive(Debug, Clone)]
pub struct Stones {
    pub position: Position,
    /// The squares that were played, in order, each with the number of its move. A pass has a number too.
    pub moves: Vec<(Cell, usize)>,
    pub labels: BTreeMap<Cell, String>,
}

impl Stones {
    pub fn of(game: &Game) -> Self {
        let numbered = game.history().zip(1..);
        let labels = framing::labels(game, game.current());
        Self {
            position: game.position().clone(),
            moves: numbered.filter_map(|(played, number)| Some((played.cell()?, number))).collect(),
            labels: labels.map(|(cell, text)| (cell, text.into())).collect(),
        }
    }

    pub fn size(&self) -> BoardSize {
        self.position.setup().size()
    }

    pub fn used_cells(&self) -> impl Iterator<Item = Cell> {
        self.position.board().marks().map(|(cell, _)| cell).chain(self.labels.keys().copied())
    }
}

/// Where everything lies in a picture of a part of the board.
pub struct Layout {
    region: Region,
    style: DiagramStyle,
    caption: Vec<String>,
    /// The room above the squares.
    top: f32,
    coordinate_height: f32,
    number_height: f32,
    pub size: [f32; 2],
}

impl Layout {
    pub fn new(region: Region, style: DiagramStyle, caption: &str) -> Self {
        let [width, height] = sides(region).map(|count| SQUARE * count as f32);
        let caption = font::lines(caption, CAPTION_HEIGHT, width + BORDER, CAPTION_LINES);
        let top = BORDER + CAPTION_LEADING * caption.len().saturating_sub(1) as f32;
        let size = [width + 2.0 * BORDER, top + height + BORDER];
        Self { region, style, caption, top, coordinate_height: 15.0, number_height: 17.0, size }
    }

    /// For a page, where the picture is small and its caption stands outside it.
    pub fn for_page(region: Region, style: DiagramStyle) -> Self {
        let usual = Self::new(region, style, "");
        let top = BORDER / 3.0;
        let size = [usual.size[0], usual.size[1] - usual.top + top];
        Self { top, coordinate_height: 21.0, number_height: 21.0, size, ..usual }
    }

    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        let [column, row] = [cell.x - self.region.min.x, self.region.max.y - cell.y];
        [BORDER + SQUARE * (column as f32 + 0.5), self.top + SQUARE * (row as f32 + 0.5)]
    }

    pub fn draw(&self, stones: &Stones) -> Picture {
        let inks = self.style.inks();
        let mut figures =
            vec![Figure::Block { corner: [0.0; 2], size: self.size, colour: inks.ground }];
        self.add_grid(&mut figures, stones.size(), &inks);
        self.add_stones(&mut figures, stones, &inks);
        self.add_labels(&mut figures, stones, &inks);
        figures.extend(self.caption.iter().enumerate().map(|(index, line)| Figure::Text {
            centre: [self.size[0] / 2.0, BORDER / 2.0 + CAPTION_LEADING * index as f32],
            height: CAPTION_HEIGHT,
            text: line.clone(),
            colour: inks.stones[0],
        }));
        Picture { size: self.size, figures }
    }

    /// The board's edges are thicker, and where the board goes on the lines run out past the last crossing.
    fn add_grid(&self, figures: &mut Vec<Figure>, size: BoardSize, inks: &Inks) {
        let (Region { min, max }, board, colour) = (self.region, size.region(), inks.line);
        let overhang = |is_edge| if is_edge { EDGE_WIDTH / 2.0 } else { 0.4 * SQUARE };
        let thickness = |is_edge| if is_edge { EDGE_WIDTH } else { 1.0 };
        let ([left, bottom], [right, top]) = (self.centre(min), self.centre(max));
        let (left, right) =
            (left - overhang(min.x == board.min.x), right + overhang(max.x == board.max.x));
        let (top, bottom) =
            (top - overhang(max.y == board.max.y), bottom + overhang(min.y == board.min.y));
        for y in min.y..=max.y {
            let at = self.centre(Cell::new(min.x, y))[1];
            let wide = thickness(y == board.min.y || y == board.max.y);
            figures.extend([
                Figure::Block {
                    corner: [left, at - wide / 2.0],
                    size: [right - left, wide],
                    colour,
                },
                fitting([BORDER - 18.0, at], row_name(y, size), self.coordinate_height, colour),
            ]);
        }
        for x in min.x..=max.x {
            let at = self.centre(Cell::new(x, min.y))[0];
            let wide = thickness(x == board.min.x || x == board.max.x);
            figures.extend([
                Figure::Block {
                    corner: [at - wide / 2.0, top],
                    size: [wide, bottom - top],
                    colour,
                },
                fitting(
                    [at, self.size[1] - BORDER + 16.0],
                    column_name(x, size),
                    self.coordinate_height,
                    colour,
                ),
            ]);
        }
    }

    fn add_stones(&self, figures: &mut Vec<Figure>, stones: &Stones, inks: &Inks) {
        let move_numbers: HashMap<Cell, usize> = stones.moves.iter().copied().collect();
        let last = stones.moves.last().map(|&(cell, _)| cell);
        for mark in Mark::ALL {
            let (fill, ink) = (inks.stones[mark.index()], inks.stones[mark.opponent().index()]);
            for cell in stones.position.cells_of(mark) {
                let (centre, is_last) = (self.centre(cell), last == Some(cell));
                let (rim, rim_colour) = match inks.last_move {
                    Some(colour) if is_last => (3.0, colour),
                    Some(_) => (1.0, inks.stones[0]),
                    // On white paper the rim is all that there is of a white stone.
                    None => (1.6, inks.stones[0]),
                };
                figures.extend([
                    Figure::Disc { centre, radius: 19.0, colour: rim_colour },
                    Figure::Disc { centre, radius: 19.0 - rim, colour: fill },
                ]);
                let move_number = move_numbers.get(&cell);
                match move_number.and_then(|&number| self.style.numbering.number_of(number)) {
                    _ if stones.labels.contains_key(&cell) => {}
                    Some(number) => {
                        figures.push(fitting(centre, number.to_string(), self.number_height, ink))
                    }
                    None if is_last && inks.last_move.is_none() => {
                        figures.push(Figure::Disc { centre, radius: 5.0, colour: ink })
                    }
                    None => {}
                }
            }
        }
    }

    fn add_labels(&self, figures: &mut Vec<Figure>, stones: &Stones, inks: &Inks) {
        for (&cell, text) in &stones.labels {
            let centre = self.centre(cell);
            let (ink, ground) = match stones.position.board().get(cell) {
                Some(mark) => (inks.stones[mark.opponent().index()], inks.stones[mark.index()]),
                None => {
                    // It hides the lines behind the label.
                    figures.push(Figure::Disc { centre, radius: 16.0, colour: inks.ground });
                    (inks.stones[0], inks.ground)
                }
            };
            figures.extend(label::figures(centre, text, ink, ground));
        }
    }
}
