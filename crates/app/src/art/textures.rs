//! Keeps the drawings that have been rendered.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use egui::*;

/// Past this many textures, those that the frame before did not show are dropped.
const MOST_TEXTURES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TextureKey {
    pub name: &'static str,
    pub style_sheet: &'static str,
    pub pixels: [usize; 2],
}

type Render = Arc<dyn Fn() -> Option<ColorImage> + Send + Sync>;

#[derive(Clone, Default)]
struct Textures {
    /// Each with the frame that last showed it.
    ready: HashMap<TextureKey, (TextureHandle, u64)>,
    /// What the first frame asked for, until a thread takes it.
    put_off: HashMap<TextureKey, Render>,
    under_way: HashSet<TextureKey>,
}

fn with_textures<T>(ctx: &Context, work: impl FnOnce(&mut Textures) -> T) -> T {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::unique("drawings"))))
}

/// The window is not shown before its first frame is done, so that frame's drawings are left to a
/// thread, and are none until they are ready. Later ones are rendered at once, or a face would flicker.
pub fn get(
    ctx: &Context,
    key: TextureKey,
    render: impl Fn() -> Option<ColorImage> + Send + Sync + 'static,
) -> Option<TextureId> {
    let frame = ctx.cumulative_frame_nr();
    if frame == 0 {
        with_textures(ctx, |textures| textures.put_off.insert(key, Arc::new(render)));
        return None;
    }
    let (known, is_under_way) = with_textures(ctx, |textures| {
        let known = textures.ready.get_mut(&key).map(|(texture, shown)| {
            *shown = frame;
            texture.id()
        });
        (known, textures.under_way.contains(&key))
    });
    if known.is_some() || is_under_way { known } else { Some(keep(ctx, key, render())) }
}

/// To be called at the end of a frame.
pub fn render_put_off(ctx: &Context) {
    let jobs = with_textures(ctx, |textures| {
        textures.under_way.extend(textures.put_off.keys());
        std::mem::take(&mut textures.put_off)
    });
    if jobs.is_empty() {
        return;
    }
    let shared = ctx.clone();
    let spawned = std::thread::Builder::new().name("drawings".into()).spawn(move || {
        for (key, render) in jobs {
            keep(&shared, key, render());
        }
        shared.request_repaint();
    });
    if spawned.is_err() {
        with_textures(ctx, |textures| textures.under_way.clear());
        ctx.request_repaint();
    }
}

fn keep(ctx: &Context, key: TextureKey, image: Option<ColorImage>) -> TextureId {
    let image = image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT));
    let texture = ctx.load_texture(key.name, image, TextureOptions::LINEAR);
    let (id, frame) = (texture.id(), ctx.cumulative_frame_nr());
    with_textures(ctx, |Textures { ready, under_way, .. }| {
        // While a window is resized, a drawing has a new size in every frame.
        let is_full = ready.len() >= MOST_TEXTURES;
        ready.retain(|other, (_, shown)| {
            let is_earlier_size = other.name == key.name && other.pixels != key.pixels;
            *shown + 1 >= frame || !(is_earlier_size || is_full)
        });
        ready.insert(key, (texture, frame));
        under_way.remove(&key);
    });
    id
}
