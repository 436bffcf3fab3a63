//! The drawings under `assets/farm`, rendered at the size that they are shown.

use std::collections::HashMap;

use egui::emath::GuiRounding;
use egui::*;
use resvg::{tiny_skia, usvg};

/// No drawing is rendered wider or higher than this.
const MOST_PIXELS: f32 = 2048.0;
/// Past this many textures, those that the frame before did not show are dropped.
const MOST_TEXTURES: usize = 128;

/// An SVG file that is compiled in.
#[derive(Debug, Clone, Copy)]
pub struct Drawing {
    pub name: &'static str,
    pub source: &'static str,
    /// Shows and hides parts of it.
    pub style_sheet: &'static str,
}

/// The drawing in `assets/farm/NAME.svg`.
macro_rules! drawing {
    ($name:literal) => {
        $crate::art::svg::Drawing {
            name: $name,
            source: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../assets/farm/",
                $name,
                ".svg"
            )),
            style_sheet: "",
        }
    };
}
pub(crate) use drawing;

#[derive(Clone, PartialEq, Eq, Hash)]
struct TextureKey {
    name: &'static str,
    style_sheet: &'static str,
    pixels: [usize; 2],
}

/// Each with the frame that last showed it.
#[derive(Clone, Default)]
struct Textures(HashMap<TextureKey, (TextureHandle, u64)>);

impl Drawing {
    /// Stretches it to fill `rect`. Each new size is rendered anew, so animate its place and not its size.
    pub fn paint(self, ui: &Ui, rect: Rect) {
        self.paint_tinted(ui, rect, Color32::WHITE);
    }

    pub fn paint_tinted(self, ui: &Ui, rect: Rect, tint: Color32) {
        self.paint_with(ui.painter(), rect, tint);
    }

    pub fn paint_with(self, painter: &Painter, rect: Rect, tint: Color32) {
        self.paint_part(painter, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
    }

    /// With left and right swapped.
    pub fn paint_mirrored(self, painter: &Painter, rect: Rect, tint: Color32) {
        self.paint_part(painter, rect, Rect::from_min_max(pos2(1.0, 0.0), pos2(0.0, 1.0)), tint);
    }

    fn paint_part(self, painter: &Painter, rect: Rect, uv: Rect, tint: Color32) {
        if !painter.is_visible() || !painter.clip_rect().intersects(rect) {
            return;
        }
        let scale = painter.pixels_per_point();
        let rect = Rect::from_min_size(
            rect.min.round_to_pixels(scale),
            rect.size().round_to_pixels(scale),
        );
        let pixels = (rect.size() * scale).round().clamp(Vec2::ONE, Vec2::splat(MOST_PIXELS));
        let texture = self.texture(painter.ctx(), [pixels.x as usize, pixels.y as usize]);
        painter.image(texture, rect, uv, tint);
    }

    fn texture(self, ctx: &Context, pixels: [usize; 2]) -> TextureId {
        let (id, frame) = (Id::unique("drawings"), ctx.cumulative_frame_nr());
        let key = TextureKey { name: self.name, style_sheet: self.style_sheet, pixels };
        let known = ctx.data_mut(|data| {
            let (texture, shown) = data.get_temp_mut_or_default::<Textures>(id).0.get_mut(&key)?;
            *shown = frame;
            Some(texture.id())
        });
        known.unwrap_or_else(|| {
            let blank = || ColorImage::filled([1, 1], Color32::TRANSPARENT);
            let image = self.render(pixels).unwrap_or_else(blank);
            let texture = ctx.load_texture(self.name, image, TextureOptions::LINEAR);
            ctx.data_mut(|data| {
                let Textures(textures) = data.get_temp_mut_or_default(id);
                // While a window is resized, a drawing has a new size in every frame.
                textures.retain(|other, (_, shown)| other.name != key.name || *shown + 1 >= frame);
                if textures.len() >= MOST_TEXTURES {
                    textures.retain(|_, (_, shown)| *shown + 1 >= frame);
                }
                textures.insert(key, (texture.clone(), frame));
            });
            texture.id()
        })
    }

    /// None if the file is no SVG, which a test rules out.
    pub fn render(self, pixels: [usize; 2]) -> Option<ColorImage> {
        let options =
            usvg::Options { style_sheet: Some(self.style_sheet.into()), ..Default::default() };
        let tree = usvg::Tree::from_str(self.source, &options, &usvg::Resolvers::default()).ok()?;
        let mut canvas = tiny_skia::Pixmap::new(pixels[0] as u32, pixels[1] as u32)?;
        let stretch = tiny_skia::Transform::from_scale(
            pixels[0] as f32 / tree.size().width(),
            pixels[1] as f32 / tree.size().height(),
        );
        resvg::render(&tree, stretch, &mut canvas.as_mut());
        Some(ColorImage::from_rgba_premultiplied(pixels, canvas.data()))
    }
}
