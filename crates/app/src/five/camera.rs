//! Which part of the board is in view. Board coordinates are `f64`, where every square of every
//! board is exact; only offsets from the middle of the view become `f32`.

use bondesjakk_core::{BoardSize, Cell, Region};
use egui::{Pos2, Rect, Vec2, pos2};

/// Sizes of a square, in points.
const COMFORTABLE: f64 = 36.0;
const LARGEST: f64 = 200.0;
const LARGEST_WHEN_FITTING: f64 = 64.0;
/// A smaller square cannot be aimed at.
const SMALLEST_PLAYABLE: f64 = 9.0;
/// Room round a fitted board, for its coordinates. It does not grow with the text, nor do the next two.
const MARGIN: f32 = 38.0;
/// The part of the margin that belongs to the board.
const BORDER: f32 = 26.0;
/// In a view that is smaller than this, a fitted board has only its border round it.
const CRAMPED: f32 = 400.0;
/// The largest board that opens whole.
const WHOLE_UP_TO: u32 = 30;

pub struct Camera {
    size: BoardSize,
    centre: [f64; 2],
    zoom: f64,
    /// Whether the whole board is to stay in view as the window changes size.
    whole: bool,
    viewport: Rect,
    pixels_per_point: f64,
    /// How many times larger than usual the text is.
    text_scale: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self::new(BoardSize::default(), None)
    }
}

fn middle(region: Region) -> [f64; 2] {
    [(region.min.x, region.max.x), (region.min.y, region.max.y)]
        .map(|(min, max)| (f64::from(min) + f64::from(max) + 1.0) / 2.0)
}

fn just(cell: Cell) -> Region {
    Region { min: cell, max: cell }
}

/// Keeps off the edges, so that the board fills the view.
fn middle_near(cell: Cell, size: BoardSize) -> [f64; 2] {
    let inset = size.side().map_or(0, |side| (side as i32 / 2 - 1).min(5));
    middle(just(size.region().grown(-inset).nearest(cell)))
}

impl Camera {
    pub fn new(size: BoardSize, last_move: Option<Cell>) -> Self {
        Self {
            size,
            centre: middle_near(last_move.unwrap_or(size.centre()), size),
            zoom: COMFORTABLE,
            whole: size.side().is_some_and(|side| side <= WHOLE_UP_TO),
            viewport: Rect::from_min_size(Pos2::ZERO, Vec2::splat(600.0)),
            pixels_per_point: 1.0,
            text_scale: 1.0,
        }
    }

    pub fn set_viewport(&mut self, viewport: Rect, pixels_per_point: f32, text_scale: f32) {
        self.viewport = viewport;
        self.text_scale = text_scale;
        self.pixels_per_point = pixels_per_point.into();
        if self.whole {
            self.show_whole_board();
        } else if self.board_fits() {
            self.centre = middle(self.size.region());
        }
    }

    pub fn lens(&self) -> Lens {
        // Whole pixels a square keep every line and mark crisp.
        let pixels = self.zoom * self.pixels_per_point;
        let cell_pixels = if pixels >= 4.0 { pixels.floor() } else { pixels };
        Lens {
            viewport: self.viewport,
            centre: self.centre,
            cell_pixels,
            pixels_per_point: self.pixels_per_point,
            text_scale: self.text_scale,
            board: self.size.region(),
        }
    }

    pub fn pan(&mut self, by: Vec2) {
        if self.board_fits() {
            return;
        }
        let cell = f64::from(self.lens().cell_size());
        self.look_at([
            self.centre[0] - f64::from(by.x) / cell,
            self.centre[1] + f64::from(by.y) / cell,
        ]);
    }

    /// Such a board stays in the middle.
    pub fn board_fits(&self) -> bool {
        self.size.side().is_some() && self.zoom <= self.zoom_to_fit(self.size.region())
    }

    /// Keeps what is under `anchor` in place.
    pub fn zoom_by(&mut self, factor: f64, anchor: Option<Pos2>) {
        let anchor = anchor.unwrap_or(self.viewport.center());
        let before = self.lens().to_board(anchor);
        let smallest = (self.zoom_to_fit(self.size.region()) * 0.6).min(COMFORTABLE);
        self.zoom = (self.zoom * factor).clamp(smallest, LARGEST);
        let after = self.lens().to_board(anchor);
        self.look_at([0, 1].map(|axis| self.centre[axis] + before[axis] - after[axis]));
    }

    /// A board without edges has no whole, so it goes back to its origin.
    pub fn show_whole_board(&mut self) {
        self.whole = self.size.side().is_some();
        self.centre = middle(self.size.region());
        self.zoom = if self.whole {
            self.zoom_to_fit(self.size.region()).min(LARGEST)
        } else {
            COMFORTABLE
        };
    }

    pub fn fit(&mut self, marks: Region) {
        let region = marks.grown(2).kept_within(self.size.region());
        let whole_board = self.zoom_to_fit(self.size.region());
        self.zoom =
            self.zoom_to_fit(region).min(LARGEST_WHEN_FITTING.max(whole_board)).min(LARGEST);
        self.look_at(middle(region));
    }

    /// Puts `cell` in the middle, large enough to play beside.
    pub fn jump_to(&mut self, cell: Cell) {
        if !self.lens().is_playable() {
            self.zoom = COMFORTABLE;
        } else if self.whole {
            return;
        }
        self.look_at(middle_near(cell, self.size));
    }

    /// Brings `cell` into view, moving as little as it can.
    pub fn reveal(&mut self, cell: Cell) {
        let lens = self.lens();
        if !lens.visible().contains(cell) {
            return self.look_at(middle(just(cell)));
        }
        let centre = lens.rect(cell).center();
        let inside = self
            .viewport
            .shrink((MARGIN + lens.cell_size() / 2.0).min(self.viewport.size().min_elem() / 2.0));
        if !self.whole && !inside.contains(centre) {
            self.pan(inside.clamp(centre) - centre);
        }
    }

    fn look_at(&mut self, centre: [f64; 2]) {
        let board = self.size.region();
        self.centre = if self.board_fits() {
            middle(board)
        } else {
            centre.map(|value| value.clamp(board.min.x.into(), f64::from(board.max.x) + 1.0))
        };
        self.whole = false;
    }

    fn zoom_to_fit(&self, region: Region) -> f64 {
        // The margin widens more slowly than the view, so that a larger view never has a smaller board.
        let spare = self.viewport.size().min_elem() * self.text_scale - CRAMPED;
        let margin = f64::from((BORDER + spare / 4.0).clamp(BORDER, MARGIN) / self.text_scale);
        let along = |points: f32, min: i32, max: i32| {
            (f64::from(points) - 2.0 * margin).max(30.0) / (f64::from(max) - f64::from(min) + 1.0)
        };
        // Long row numbers need more room.
        let digits =
            region.max.y.unsigned_abs().max(region.min.y.unsigned_abs()).max(10).ilog10() - 1;
        along(
            self.viewport.width() - 20.0 * digits as f32 / self.text_scale,
            region.min.x,
            region.max.x,
        )
        .min(along(self.viewport.height(), region.min.y, region.max.y))
    }
}

/// One frame's mapping between squares and points. Square (x, y) spans x to x + 1 and y to y + 1.
#[derive(Clone, Copy)]
pub struct Lens {
    pub viewport: Rect,
    centre: [f64; 2],
    cell_pixels: f64,
    pixels_per_point: f64,
    text_scale: f32,
    board: Region,
}

impl Lens {
    pub fn cell_size(&self) -> f32 {
        (self.cell_pixels / self.pixels_per_point) as f32
    }

    /// The room round the squares that belongs to the board.
    pub fn border(&self) -> f32 {
        BORDER / self.text_scale
    }

    /// What the coordinates are multiplied by. They grow with the text as far as the border has room.
    pub fn ruler_scale(&self) -> f32 {
        (1.33 / self.text_scale).min(1.0)
    }

    /// One pixel, in points.
    pub fn pixel(&self) -> f32 {
        self.pixels_per_point.recip() as f32
    }

    pub fn is_playable(&self) -> bool {
        f64::from(self.cell_size()) >= SMALLEST_PLAYABLE
    }

    /// Lands on a whole pixel.
    pub fn to_screen(self, x: f64, y: f64) -> Pos2 {
        let middle = self.viewport.center();
        let snapped = |middle: f32, cells: f64| {
            let pixels = f64::from(middle) * self.pixels_per_point + cells * self.cell_pixels;
            // Not one half, which a centred board hits exactly, leaving each line to rounding errors.
            ((pixels + 0.4375).floor() / self.pixels_per_point) as f32
        };
        pos2(snapped(middle.x, x - self.centre[0]), snapped(middle.y, self.centre[1] - y))
    }

    pub fn to_board(self, at: Pos2) -> [f64; 2] {
        let offset = at - self.viewport.center();
        let cells = |points: f32| f64::from(points) * self.pixels_per_point / self.cell_pixels;
        [self.centre[0] + cells(offset.x), self.centre[1] - cells(offset.y)]
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        self.region_rect(just(cell))
    }

    pub fn region_rect(&self, Region { min, max }: Region) -> Rect {
        let top_left = self.to_screen(min.x.into(), f64::from(max.y) + 1.0);
        Rect::from_min_max(top_left, self.to_screen(f64::from(max.x) + 1.0, min.y.into()))
    }

    /// The square under a point; it may be off the board.
    pub fn cell_at(&self, at: Pos2) -> Cell {
        let [x, y] = self.to_board(at);
        Cell::new(x.floor() as i32, y.floor() as i32)
    }

    /// The squares of the board that are at least partly in view.
    pub fn visible(&self) -> Region {
        let (min, max) =
            (self.cell_at(self.viewport.left_bottom()), self.cell_at(self.viewport.right_top()));
        Region { min, max }.kept_within(self.board)
    }

    /// The smallest of 1, 2, 5, 10, 20… squares that spans `points`.
    pub fn step(&self, points: f32) -> i64 {
        let mut steps = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
        steps.find(|&step| step as f32 * self.cell_size() >= points).unwrap_or(i64::from(i32::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_far_corner_is_exact_at_every_zoom_and_scale() {
        for size in [BoardSize::square(1_000_000).unwrap(), BoardSize::UNBOUNDED] {
            for pixels_per_point in [1.0, 1.25, 2.0] {
                let mut camera = Camera::new(size, Some(size.region().max));
                camera.set_viewport(
                    Rect::from_min_max(pos2(0.0, 33.5), pos2(777.0, 701.0)),
                    pixels_per_point,
                    1.0,
                );
                camera.zoom_by(0.3, None);
                for _ in 0..12 {
                    camera.zoom_by(1.27, Some(camera.lens().rect(size.region().max).center()));
                    let lens = camera.lens();
                    assert!(lens.visible().contains(size.region().max));
                    for cell in lens.visible().cells() {
                        let inner = lens.rect(cell).shrink(1.0);
                        assert_eq!([lens.cell_at(inner.min), lens.cell_at(inner.max)], [cell; 2]);
                        assert!((lens.rect(cell).width() - lens.cell_size()).abs() < 1e-3);
                    }
                }
            }
        }
    }
}
