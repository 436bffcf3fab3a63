//! The empty board: squared paper or wood.

use artwork::inks::{Colours, colours};
use bondesjakk_core::{BoardSize, Cell};
use controller::{Look, Settings};
use egui::*;

use super::camera::Lens;
use super::margins;
use crate::art::sprites;

/// How many squares the wood's grain runs before it repeats.
const GRAIN_SQUARES: f64 = 16.0;

pub struct Sheet {
    pub painter: Painter,
    pub lens: Lens,
    pub size: BoardSize,
    pub look: Look,
    pub dark: bool,
    pub colours: Colours,
    /// The visible squares.
    pub squares: Rect,
    /// Where the row numbers end and the column letters begin; none if they are not shown.
    pub ruler_corner: Option<Pos2>,
}

impl Sheet {
    pub fn new(ui: &Ui, settings: &Settings, lens: Lens, size: BoardSize) -> Self {
        let (look, dark) = (settings.look, ui.visuals().dark_mode);
        let squares = lens.region_rect(lens.visible());
        let ruler_corner =
            settings.shows_coordinates().then(|| margins::corner(&lens, size, squares));
        Self {
            painter: ui.painter_at(lens.viewport),
            lens,
            size,
            look,
            dark,
            colours: colours(look, dark),
            squares,
            ruler_corner,
        }
    }

    /// The square that shows at a point, if any does.
    pub fn cell_at(&self, at: Pos2) -> Option<Cell> {
        let covered = self.ruler_corner.is_some_and(|corner| at.x < corner.x || at.y > corner.y);
        Some(self.lens.cell_at(at)).filter(|&cell| !covered && self.size.contains(cell))
    }

    /// The squares with their border.
    pub fn outline(&self) -> Rect {
        let mut outline = self.squares.expand(self.lens.border());
        if self.ruler_corner.is_some() {
            outline.min.x = self.squares.left() - margins::width(&self.lens, self.size);
        }
        outline
    }

    pub fn paint(&self) {
        let outline = self.outline();
        if !outline.contains_rect(self.lens.viewport) {
            let shadow = Shadow {
                offset: [0, 2],
                blur: 10,
                spread: 0,
                color: Color32::from_black_alpha(45),
            };
            self.painter.add(shadow.as_shape(outline, 6));
        }
        self.paint_ground(&self.painter);
        self.paint_grid();
    }

    pub fn paint_ground(&self, painter: &Painter) {
        let outline = self.outline();
        let mut ground = epaint::RectShape::filled(outline, 6, self.colours.ground);
        if self.look == Look::Wood && self.lens.is_playable() {
            let [x, y] = self
                .lens
                .to_board(outline.min)
                .map(|squares| (squares / GRAIN_SQUARES).rem_euclid(1.0) as f32);
            let uv = Rect::from_min_size(
                pos2(x, -y),
                outline.size() / (self.lens.cell_size() * GRAIN_SQUARES as f32),
            );
            ground = ground.with_texture(sprites::grain(painter.ctx()), uv);
        }
        painter.add(ground);
    }

    /// Paper has lines between the squares, wood through them. Far out, only some are drawn.
    fn paint_grid(&self) {
        let (lens, visible) = (&self.lens, self.lens.visible());
        let step = if lens.cell_size() >= 5.0 { 1 } else { lens.step(24.0) };
        let through = self.look == Look::Wood && step == 1;
        let (offset, extra) = if through { (0.5, 0) } else { (0.0, 1) };
        let board = self.size.region();
        let on_grid = |x: i64, y: i64| lens.to_screen(x as f64 + offset, y as f64 + offset);
        let (first, last) = (i64::from(board.min.x), i64::from(board.max.x) + extra);
        let extent =
            Rect::from_two_pos(on_grid(first, first), on_grid(last, last)).intersect(lens.viewport);
        let thickness =
            lens.pixel() * (lens.cell_size() / 45.0 / lens.pixel()).round().clamp(1.0, 3.0);
        let colour = self.colours.line.gamma_multiply(if lens.is_playable() { 1.0 } else { 0.5 });

        let mut mesh = Mesh::default();
        let lines = |min: i32, max: i32| {
            margins::multiples(min.into(), i64::from(max) + extra, step).chain([first, last])
        };
        for x in lines(visible.min.x, visible.max.x).map(|x| on_grid(x, 0).x) {
            mesh.add_colored_rect(
                Rect::from_x_y_ranges(
                    x..=x + thickness,
                    extent.top()..=extent.bottom() + thickness,
                ),
                colour,
            );
        }
        for y in lines(visible.min.y, visible.max.y).map(|y| on_grid(0, y).y) {
            mesh.add_colored_rect(
                Rect::from_x_y_ranges(extent.x_range(), y..=y + thickness),
                colour,
            );
        }
        self.painter.add(mesh);

        if through
            && let Some(side @ 11..=25) = self.size.side().map(i64::from)
            && side % 2 == 1
        {
            let (near, far, middle) = (3, side - 4, side / 2);
            for (x, y) in [(near, near), (near, far), (far, near), (far, far), (middle, middle)] {
                self.painter.circle_filled(
                    on_grid(x, y) + Vec2::splat(thickness / 2.0),
                    lens.cell_size() * 0.085,
                    colour,
                );
            }
        }
    }
}
