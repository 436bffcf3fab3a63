//! The drawings under `assets/farm`, rendered at the size that they are shown.

pub use artwork::{Drawing, drawing};
use egui::emath::GuiRounding;
use egui::*;
use resvg::{tiny_skia, usvg};

use super::textures::{self, TextureKey};

/// No drawing is rendered wider or higher than this.
const MOST_PIXELS: f32 = 2048.0;

pub trait Paint: Copy {
    fn drawing(self) -> Drawing;

    /// Stretches it to fill `rect`. Each new size is rendered anew, so animate its place and not its size.
    fn paint(self, ui: &Ui, rect: Rect) {
        self.paint_tinted(ui, rect, Color32::WHITE);
    }

    fn paint_tinted(self, ui: &Ui, rect: Rect, tint: Color32) {
        self.paint_with(ui.painter(), rect, tint);
    }

    fn paint_with(self, painter: &Painter, rect: Rect, tint: Color32) {
        paint_part(
            self.drawing(),
            painter,
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            tint,
        );
    }

    /// With left and right swapped.
    fn paint_mirrored(self, painter: &Painter, rect: Rect, tint: Color32) {
        paint_part(
            self.drawing(),
            painter,
            rect,
            Rect::from_min_max(pos2(1.0, 0.0), pos2(0.0, 1.0)),
            tint,
        );
    }

    /// For a square drawing that is zoomed or moves smoothly.
    fn paint_scaled(self, painter: &Painter, rect: Rect, tint: Color32) {
        if painter.clip_rect().intersects(rect)
            && let Some(texture) = self.square_texture(painter, rect.width())
        {
            painter.image(texture, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
        }
    }

    /// At least `side` points wide. The sizes go in steps, so that zooming renders only a few.
    fn square_texture(self, painter: &Painter, side: f32) -> Option<TextureId> {
        const STEPS_PER_DOUBLING: f32 = 3.0;
        let steps = ((side * painter.pixels_per_point()).log2() * STEPS_PER_DOUBLING).ceil();
        let pixels = Vec2::splat((steps / STEPS_PER_DOUBLING).exp2());
        painter.is_visible().then(|| texture(self.drawing(), painter.ctx(), pixels))?
    }

    /// None if the file is no SVG, which a test rules out.
    fn render(self, pixels: [usize; 2]) -> Option<ColorImage> {
        let options = usvg::Options {
            style_sheet: Some(self.drawing().style_sheet.into()),
            ..Default::default()
        };
        let tree =
            usvg::Tree::from_str(self.drawing().source, &options, &usvg::Resolvers::default())
                .ok()?;
        let mut canvas = tiny_skia::Pixmap::new(pixels[0] as u32, pixels[1] as u32)?;
        let stretch = tiny_skia::Transform::from_scale(
            pixels[0] as f32 / tree.size().width(),
            pixels[1] as f32 / tree.size().height(),
        );
        resvg::render(&tree, stretch, &mut canvas.as_mut());
        Some(ColorImage::from_rgba_premultiplied(pixels, canvas.data()))
    }
}

impl Paint for Drawing {
    fn drawing(self) -> Drawing {
        self
    }
}

fn paint_part(drawing: Drawing, painter: &Painter, rect: Rect, uv: Rect, tint: Color32) {
    if !painter.is_visible() || !painter.clip_rect().intersects(rect) {
        return;
    }
    let scale = painter.pixels_per_point();
    let rect =
        Rect::from_min_size(rect.min.round_to_pixels(scale), rect.size().round_to_pixels(scale));
    if let Some(texture) = texture(drawing, painter.ctx(), rect.size() * scale) {
        painter.image(texture, rect, uv, tint);
    }
}

fn texture(drawing: Drawing, ctx: &Context, pixels: Vec2) -> Option<TextureId> {
    let pixels = pixels.round().clamp(Vec2::ONE, Vec2::splat(MOST_PIXELS));
    let pixels = [pixels.x as usize, pixels.y as usize];
    let key = TextureKey { name: drawing.name, style_sheet: drawing.style_sheet, pixels };
    textures::get(ctx, key, move || drawing.render(pixels))
}
