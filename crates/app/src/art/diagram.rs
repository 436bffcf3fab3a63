//! Small pictures of five-in-a-row: for choices, rules and the list of games.

use artwork::inks::colours;
use bondesjakk_core::{Cell, Mark, Outcome, Position, Region};
use controller::Look;
use egui::emath::GuiRounding;
use egui::*;

use super::{shapes, sprites};

/// How many squares a side a picture of a game has.
const FEWEST_SQUARES: i32 = 7;
const MOST_SQUARES: i32 = 19;

pub struct Diagram {
    region: Region,
    marks: Vec<(Cell, Mark)>,
    /// The ends of a row that is ringed.
    row: Option<(Cell, Cell)>,
    forbidden: Vec<Cell>,
    stars: Vec<Cell>,
}

impl Diagram {
    /// From a square of text. `X` and `O` are marks, `#` is an X in the ringed row, `!` is forbidden
    /// and `*` has a star.
    pub fn drawn(rows: &[&str]) -> Self {
        let last = rows.len() as i32 - 1;
        let cells_with = |wanted: &str| {
            let mut cells = Vec::new();
            for (row, y) in rows.iter().rev().zip(0..) {
                let signs = row.chars().zip(0..).filter(|&(sign, _)| wanted.contains(sign));
                cells.extend(signs.map(|(_, x)| Cell::new(x, y)));
            }
            cells
        };
        let marked = |signs, mark| cells_with(signs).into_iter().map(move |cell| (cell, mark));
        let ringed = cells_with("#");
        Self {
            region: Region { min: Cell::new(0, 0), max: Cell::new(last, last) },
            marks: marked("X#", Mark::X).chain(marked("O", Mark::O)).collect(),
            row: ringed.first().copied().zip(ringed.last().copied()),
            forbidden: cells_with("!"),
            stars: cells_with("*"),
        }
    }

    /// The part of the board where the game was played, or else where it was won.
    pub fn of(position: &Position) -> Self {
        let size = position.setup().size();
        let row = match position.outcome() {
            Some(Outcome::Won(_, row)) => Some((row.from, row.to)),
            _ => None,
        };
        let span = |region: &Region| {
            let along = |min: i32, max: i32| i64::from(max) - i64::from(min) + 1;
            along(region.min.x, region.max.x).max(along(region.min.y, region.max.y))
        };
        let marks = position.board().marks().map(|(cell, _)| cell);
        let played = Region::around(marks.take(1000));
        let wanted = played.as_ref().map_or(0, span) + 2;
        let won = row.and_then(|(from, to)| Region::around([from, to]));
        let subject = played.filter(|_| wanted <= MOST_SQUARES.into()).or(won).or(played);
        let subject = subject.unwrap_or(size.region());
        let side = wanted
            .clamp(FEWEST_SQUARES.into(), MOST_SQUARES.into())
            .min(span(&size.region())) as i32;
        let board = size.region();
        let start = |min: i32, max: i32| {
            (min.midpoint(max) - (side - 1) / 2).clamp(board.min.x, board.max.x - (side - 1))
        };
        let min =
            Cell::new(start(subject.min.x, subject.max.x), start(subject.min.y, subject.max.y));
        let region = Region { min, max: Cell::new(min.x + side - 1, min.y + side - 1) };
        let marks = position.board().marks_in(region).collect();
        Self { region, marks, row, forbidden: Vec::new(), stars: Vec::new() }
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, look: Look) {
        let dark = ui.visuals().dark_mode;
        let inks = colours(look, dark);
        let count = self.region.max.x - self.region.min.x + 1;
        let pixels = ui.pixels_per_point();
        let square = ((rect.width() - 2.0) / count as f32 * pixels).floor() / pixels;
        let grid = Rect::from_center_size(rect.center(), Vec2::splat(square * count as f32));
        let grid = grid.round_to_pixels(pixels);
        let painter = ui.painter_at(rect);
        let centre = |cell: Cell| {
            let (x, y) = (cell.x - self.region.min.x, self.region.max.y - cell.y);
            grid.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * square
        };
        let stroke = Stroke::new(1.0 / pixels, inks.line.gamma_multiply(0.8));
        painter.rect(grid, 3, inks.ground, stroke, StrokeKind::Middle);
        let (first, offset) = if look == Look::Wood { (0, 0.5) } else { (1, 0.0) };
        for line in (first..count).map(|index| (index as f32 + offset) * square) {
            painter.hline(grid.x_range(), grid.top() + line, stroke);
            painter.vline(grid.left() + line, grid.y_range(), stroke);
        }
        if let Some((from, to)) = self.row {
            let outline = shapes::capsule(centre(from), centre(to), square * 0.58);
            painter.add(Shape::convex_polygon(
                outline,
                inks.highlight.gamma_multiply(0.55),
                Stroke::new(1.5, inks.highlight),
            ));
        }
        let texture = sprites::marks(
            ui.ctx(),
            sprites::Use::Panel((square * pixels) as u32),
            look,
            dark,
            square,
        );
        for &(cell, mark) in &self.marks {
            let place = Rect::from_center_size(centre(cell), Vec2::splat(square));
            painter.image(texture, place, sprites::uv(mark), Color32::WHITE);
        }
        for &cell in &self.forbidden {
            shapes::paint_no_entry(&painter, centre(cell), square * 0.32, &inks);
        }
        for &cell in &self.stars {
            shapes::paint_star(&painter, centre(cell), square * 0.46);
        }
    }
}
