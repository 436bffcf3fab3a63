//! Marks and wood, painted pixel by pixel at the size they are shown, so that they are sharp at
//! any scale and a board full of them is a single mesh.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use artwork::inks::colours;
use bondesjakk_core::Mark;
use controller::Look;
use egui::*;

/// The board's sprites change with every zoom step, so they are kept apart from the panels'.
#[derive(Debug, Clone, Copy, Hash)]
pub enum Use {
    Board,
    Panel(u32),
}

/// Both marks side by side, each `size` points wide.
pub fn marks(ctx: &Context, usage: Use, look: Look, dark: bool, size: f32) -> TextureId {
    let pixels = ((size * ctx.pixels_per_point()).round() as usize).clamp(2, 1000);
    cached(ctx, Id::unique(("marks", usage)), (look, dark, pixels), TextureOptions::LINEAR, || {
        let inks = colours(look, dark).marks;
        image([2 * pixels, pixels], |x, y| {
            let mark = Mark::ALL[x / pixels];
            let at = (vec2((x % pixels) as f32, y as f32) + Vec2::splat(0.5)) / pixels as f32
                - Vec2::splat(0.5);
            match look {
                Look::Paper => pen(mark, inks[mark.index()], at, pixels as f32),
                Look::Wood => stone(mark, at, pixels as f32),
            }
        })
    })
}

pub fn uv(mark: Mark) -> Rect {
    Rect::from_min_size(pos2(mark.index() as f32 / 2.0, 0.0), vec2(0.5, 1.0))
}

/// A mark outside the board.
pub fn paint_mark(ui: &Ui, rect: Rect, mark: Mark, look: Look) {
    use emath::GuiRounding;
    let dark = ui.visuals().dark_mode;
    let mut rect = rect.round_to_pixels(ui.pixels_per_point());
    if look == Look::Wood {
        ui.painter().rect_filled(rect, 6, colours(look, dark).ground);
        rect = rect.shrink(3.0);
    }
    let texture = marks(ui.ctx(), Use::Panel(rect.width() as u32), look, dark, rect.width());
    ui.painter().image(texture, rect, uv(mark), Color32::WHITE);
}

/// Light and shade to multiply with the wood's colour. It tiles.
pub fn grain(ctx: &Context) -> TextureId {
    const SIZE: [usize; 2] = [512, 64];
    cached(ctx, Id::unique("grain"), (), TextureOptions::LINEAR_REPEAT, || {
        image(SIZE, |x, y| {
            let (u, v) = (x as f32 / SIZE[0] as f32 * TAU, y as f32 / SIZE[1] as f32 * TAU);
            let u = u + 0.03 * (v + 3.0 * u).sin() + 0.012 * (2.0 * v - 7.0 * u).sin();
            let waves =
                [(3.0, 2.0), (11.0, 2.0), (29.0, 2.2), (53.0, 2.0), (89.0, 1.8), (137.0, 1.5)];
            let shade: f32 =
                waves.iter().map(|(rings, depth)| depth * (rings * u + rings).sin()).sum();
            Color32::from_rgb(
                (248.0 + 0.7 * shade) as u8,
                (246.0 + shade) as u8,
                (243.0 + 1.4 * shade) as u8,
            )
        })
    })
}

/// Keeps one texture under `id`, and paints it again when `recipe` changes.
fn cached<R>(
    ctx: &Context,
    id: Id,
    recipe: R,
    options: TextureOptions,
    paint: impl FnOnce() -> ColorImage,
) -> TextureId
where
    R: Clone + PartialEq + Send + Sync + 'static,
{
    match ctx.data(|data| data.get_temp::<(R, TextureHandle)>(id)) {
        Some((known, texture)) if known == recipe => texture.id(),
        _ => {
            let texture = ctx.load_texture("sprite", paint(), options);
            ctx.data_mut(|data| data.insert_temp(id, (recipe, texture.clone())));
            texture.id()
        }
    }
}

fn image(size: [usize; 2], pixel: impl Fn(usize, usize) -> Color32) -> ColorImage {
    ColorImage::new(
        size,
        (0..size[0] * size[1]).map(|index| pixel(index % size[0], index / size[0])).collect(),
    )
}

/// How much of a pixel is inside a shape whose edge is `outside` squares away.
fn coverage(outside: f32, pixels: f32) -> f32 {
    (0.5 - outside * pixels).clamp(0.0, 1.0)
}

/// `at` is measured in squares from the middle of the square.
fn pen(mark: Mark, ink: Color32, at: Vec2, pixels: f32) -> Color32 {
    let from_stroke = match mark {
        Mark::X => {
            let (along, across) = (at.x.abs() + at.y.abs(), at.x.abs() - at.y.abs());
            vec2((along * FRAC_1_SQRT_2 - 0.34).max(0.0), across * FRAC_1_SQRT_2).length()
        }
        Mark::O => (at.length() - 0.27).abs(),
    };
    ink.gamma_multiply(coverage(from_stroke - 0.054f32.max(0.7 / pixels), pixels))
}

fn stone(mark: Mark, at: Vec2, pixels: f32) -> Color32 {
    const RADIUS: f32 = 0.45;
    let from_light = (at - vec2(-0.15, -0.17)).length();
    let shade = match mark {
        Mark::X => 20.0 + 85.0 * (-from_light * from_light * 17.0).exp(),
        Mark::O => 254.0 - 135.0 * from_light * from_light,
    };
    let body =
        Color32::from_gray(shade as u8).gamma_multiply(coverage(at.length() - RADIUS, pixels));
    let shadow = ((0.48 - (at - vec2(0.015, 0.022)).length()) / 0.05).clamp(0.0, 1.0);
    Color32::from_black_alpha((110.0 * shadow) as u8).blend(body)
}
