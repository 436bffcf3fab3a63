//! A profile's own picture, cut round at the size that it is shown.

use std::collections::HashMap;
use std::io::Cursor;

use egui::emath::GuiRounding;
use egui::*;
use image::imageops::FilterType;
use image::{ImageFormat, ImageReader, Limits};
use store::Picture;

/// No picture is read or rendered wider or higher than this.
const MOST_PIXELS: u32 = 512;
/// Past this many textures, those that the frame before did not show are dropped.
const MOST_TEXTURES: usize = 64;

/// By checksum and size, each with the frame that last showed it. A damaged picture has none.
#[derive(Clone, Default)]
struct Textures(HashMap<(u32, u32), (Option<TextureHandle>, u64)>);

/// Says whether the picture could be read.
pub fn paint(ui: &Ui, rect: Rect, picture: &Picture) -> bool {
    let scale = ui.pixels_per_point();
    let side = ((rect.width() * scale).round() as u32).clamp(1, MOST_PIXELS);
    let Some(texture) = texture(ui.ctx(), picture, side) else { return false };
    let rect =
        Rect::from_min_size(rect.min.round_to_pixels(scale), rect.size().round_to_pixels(scale));
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    ui.painter().image(texture, rect, whole, Color32::WHITE);
    true
}

fn texture(ctx: &Context, picture: &Picture, side: u32) -> Option<TextureId> {
    let (id, frame) = (Id::unique("profile pictures"), ctx.cumulative_frame_nr());
    let key = (picture.checksum(), side);
    let known = ctx.data_mut(|data| {
        let (texture, shown) = data.get_temp_mut_or_default::<Textures>(id).0.get_mut(&key)?;
        *shown = frame;
        Some(texture.as_ref().map(TextureHandle::id))
    });
    known.unwrap_or_else(|| {
        let texture = render(picture, side)
            .map(|image| ctx.load_texture("profile picture", image, TextureOptions::LINEAR));
        ctx.data_mut(|data| {
            let Textures(textures) = data.get_temp_mut_or_default(id);
            if textures.len() >= MOST_TEXTURES {
                textures.retain(|_, (_, shown)| *shown + 1 >= frame);
            }
            textures.insert(key, (texture.clone(), frame));
        });
        texture.map(|texture| texture.id())
    })
}

fn render(picture: &Picture, side: u32) -> Option<ColorImage> {
    // The decoder would fill in a picture that is cut short with grey.
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    if !picture.bytes().ends_with(&END_OF_IMAGE) {
        return None;
    }
    let mut reader = ImageReader::with_format(Cursor::new(picture.bytes()), ImageFormat::Jpeg);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MOST_PIXELS), Some(MOST_PIXELS));
    reader.limits(limits);
    let square = reader.decode().ok()?.resize_exact(side, side, FilterType::Triangle).into_rgb8();
    let radius = side as f32 / 2.0;
    let pixels = square.enumerate_pixels().map(|(x, y, pixel)| {
        let distance = (vec2(x as f32, y as f32) + Vec2::splat(0.5 - radius)).length();
        let [red, green, blue] = pixel.0;
        Color32::from_rgb(red, green, blue)
            .gamma_multiply((radius + 0.5 - distance).clamp(0.0, 1.0))
    });
    Some(ColorImage::new([side as usize; 2], pixels.collect()))
}

#[test]
fn a_picture_is_round_and_a_damaged_one_is_not_shown() {
    let mut file = Cursor::new(Vec::new());
    let white = image::RgbImage::from_pixel(16, 16, image::Rgb([255; 3]));
    white.write_to(&mut file, ImageFormat::Jpeg).unwrap();
    let round = render(&Picture::new(file.get_ref()).unwrap(), 22).unwrap();
    assert_eq!((round[(0, 0)], round[(11, 11)]), (Color32::TRANSPARENT, Color32::WHITE));
    let whole = file.get_ref();
    for damaged in [&whole[..whole.len() - 3], &whole[40..]] {
        assert!(render(&Picture::new(damaged).unwrap(), 22).is_none());
    }
}
