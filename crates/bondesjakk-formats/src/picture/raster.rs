//! Figures as pixels.

use ab_glyph::{Font, point};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::figure::{BASELINE, Colour, Figure, Picture, STROKE_WIDTH};
use super::font::{self, FONT};
use crate::WriteError;

/// A picture's pixels, or a rectangle of them.
pub struct Canvas {
    pixmap: Pixmap,
    /// Pixels to a unit.
    scale: f32,
    /// The picture's pixel that is the first of this canvas.
    corner: [f32; 2],
}

/// In pixels. It is rounded down, so that the picture's ground covers them all.
pub fn scaled(size: [f32; 2], scale: f32) -> [usize; 2] {
    size.map(|side| (side * scale) as usize)
}

impl Canvas {
    pub fn of(picture: &Picture, scale: f32) -> Result<Self, WriteError> {
        Self::of_part(picture, scale, [0; 2], scaled(picture.size, scale))
    }

    /// `corner` and `size` are in pixels.
    pub fn of_part(
        picture: &Picture,
        scale: f32,
        corner: [usize; 2],
        size: [usize; 2],
    ) -> Result<Self, WriteError> {
        let pixmap = Pixmap::new(size[0] as u32, size[1] as u32).ok_or(WriteError::Encoding)?;
        let mut canvas = Self { pixmap, scale, corner: corner.map(|at| at as f32) };
        picture.figures.iter().for_each(|figure| canvas.draw(figure));
        Ok(canvas)
    }

    pub fn size(&self) -> [usize; 2] {
        [self.pixmap.width() as usize, self.pixmap.height() as usize]
    }

    /// Red, green, blue and alpha.
    pub fn pixels(&self) -> &[u8] {
        self.pixmap.data()
    }

    pub fn png(&self) -> Result<Vec<u8>, WriteError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        let written =
            encoder.write_header().and_then(|mut png| png.write_image_data(self.pixels()));
        written.map_err(|_| WriteError::Encoding)?;
        Ok(bytes)
    }

    fn draw(&mut self, figure: &Figure) {
        match *figure {
            Figure::Block { corner: [x, y], size: [width, height], colour } => {
                self.fill(Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect), colour)
            }
            Figure::Disc { centre, radius, colour } => {
                if self.is_within_reach(centre, radius) {
                    self.fill(PathBuilder::from_circle(centre[0], centre[1], radius), colour)
                }
            }
            Figure::Strokes { ref points, colour } => {
                self.fill(outline(points, self.scale), colour)
            }
            Figure::Text { centre, height, ref text, colour } => {
                // No letter is twice as wide as it is high.
                if self.is_within_reach(centre, height * text.len() as f32) {
                    self.write(centre, height * self.scale, text, colour)
                }
            }
        }
    }

    fn pixel_of(&self, at: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| at[axis] * self.scale - self.corner[axis])
    }

    fn is_within_reach(&self, centre: [f32; 2], reach: f32) -> bool {
        let reach = reach * self.scale + 1.0;
        let mut axes = self.pixel_of(centre).into_iter().zip(self.size());
        axes.all(|(at, side)| (-reach..side as f32 + reach).contains(&at))
    }

    fn fill(&mut self, path: Option<Path>, [r, g, b]: Colour) {
        let Some(path) = path else { return };
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, 255);
        let transform = Transform::from_scale(self.scale, self.scale)
            .post_translate(-self.corner[0], -self.corner[1]);
        self.pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }

    /// `height` is in pixels.
    fn write(&mut self, centre: [f32; 2], height: f32, text: &str, colour: Colour) {
        let ([x, y], [columns, rows]) = (self.pixel_of(centre), self.size());
        let font_scale = height * FONT.height_unscaled() / font::units_per_em();
        let mut left = x - font::width(text, height) / 2.0;
        for letter in text.chars() {
            let origin = point(left, y + BASELINE * height);
            let glyph = FONT.glyph_id(letter).with_scale_and_position(font_scale, origin);
            left += height * font::advance(letter);
            let Some(outline) = FONT.outline_glyph(glyph) else { continue };
            let (corner, pixels) = (outline.px_bounds().min, self.pixmap.data_mut());
            outline.draw(|column, row, cover| {
                let (x, y) = (corner.x + column as f32, corner.y + row as f32);
                if (0.0..columns as f32).contains(&x) && (0.0..rows as f32).contains(&y) {
                    let pixel = &mut pixels[4 * (y as usize * columns + x as usize)..][..3];
                    for (under, over) in pixel.iter_mut().zip(colour) {
                        *under = mix(*under, over, cover.min(1.0));
                    }
                }
            });
        }
    }
}

pub fn mix(under: u8, over: u8, cover: f32) -> u8 {
    (f32::from(under) + (f32::from(over) - f32::from(under)) * cover).round() as u8
}

fn outline(points: &[[f32; 2]], scale: f32) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    let pen = Stroke { width: STROKE_WIDTH, line_cap, line_join, ..Stroke::default() };
    path.finish()?.stroke(&pen, scale)
}
