//! A4 pages, in points from the upper left corner.

use super::figure::{Figure, Picture};
use super::font;
use super::style::BLACK;

pub const A4: [f32; 2] = [595.28, 841.89];
pub const MARGIN: f32 = 42.0;
/// Between the margins.
pub const WIDTH: f32 = A4[0] - 2.0 * MARGIN;
/// The page's number stands below this.
pub const BOTTOM: f32 = A4[1] - 48.0;
/// From one line to the next, in heights of the text.
pub const LEADING: f32 = 1.3;
pub const GAP: f32 = 14.0;
const TITLE_HEIGHT: f32 = 17.0;

pub struct Page {
    pub pictures: Vec<Placed>,
    /// The page's own texts, which lie over the pictures.
    pub words: Picture,
    /// Where the room under the title begins.
    pub top: f32,
}

pub struct Placed {
    pub picture: Picture,
    pub corner: [f32; 2],
    pub scale: f32,
}

impl Page {
    /// An empty title takes no room.
    pub fn new(title: &str) -> Self {
        let words = Picture { size: A4, figures: Vec::new() };
        let mut page = Self { pictures: Vec::new(), words, top: MARGIN };
        let lines = font::lines(title, TITLE_HEIGHT, WIDTH, 2);
        if !lines.is_empty() {
            page.top = page.write_centred(lines, [A4[0] / 2.0, MARGIN], TITLE_HEIGHT) + GAP;
        }
        page
    }

    /// `at` is the middle of the upper edge. Gives the lower edge.
    pub fn write_centred(&mut self, lines: Vec<String>, [x, mut y]: [f32; 2], height: f32) -> f32 {
        for text in lines {
            let centre = [x, y + LEADING * height / 2.0];
            self.words.figures.push(Figure::Text { centre, height, text, colour: BLACK });
            y += LEADING * height;
        }
        y
    }

    pub fn write_from_left(&mut self, line: String, [x, y]: [f32; 2], height: f32) {
        let middle = x + font::width(&line, height) / 2.0;
        self.write_centred(vec![line], [middle, y], height);
    }
}

/// Gives each page its number, if there are several.
pub fn numbered(mut pages: Vec<Page>) -> Vec<Page> {
    let count = pages.len();
    for (page, number) in pages.iter_mut().zip(1..).filter(|_| count > 1) {
        page.write_centred(vec![format!("{number} / {count}")], [A4[0] / 2.0, BOTTOM + 12.0], 8.5);
    }
    pages
}

/// A picture with a line above it and a caption below.
pub struct Entry {
    pub heading: String,
    pub picture: Picture,
    pub caption: String,
}

/// How pages are shared out between pictures.
pub struct Grid {
    columns: usize,
    rows: usize,
    text_height: f32,
    most_caption_lines: usize,
    /// So that a small crop does not get huge stones.
    largest_scale: f32,
}

impl Grid {
    pub const ONE: Self =
        Self { columns: 1, rows: 1, text_height: 13.0, most_caption_lines: 4, largest_scale: 0.9 };
    pub const SIX: Self =
        Self { columns: 2, rows: 3, text_height: 9.5, most_caption_lines: 5, largest_scale: 0.45 };
    pub const NINE: Self = Self { rows: 3, ..Self::TWELVE };
    pub const TWELVE: Self =
        Self { columns: 3, rows: 4, text_height: 8.0, most_caption_lines: 3, largest_scale: 0.35 };

    pub fn places(&self) -> usize {
        self.columns * self.rows
    }

    /// There is at least one, and each has the title.
    pub fn pages(&self, title: &str, entries: Vec<Entry>) -> Vec<Page> {
        let count = entries.len().div_ceil(self.places()).max(1);
        let mut entries = entries.into_iter();
        (0..count)
            .map(|_| self.page(title, entries.by_ref().take(self.places()).collect()))
            .collect()
    }

    fn page(&self, title: &str, entries: Vec<Entry>) -> Page {
        let mut page = Page::new(title);
        let width = (WIDTH + GAP) / self.columns as f32 - GAP;
        let height = (BOTTOM - page.top + GAP) / self.rows as f32 - GAP;
        let heading_height = 1.15 * self.text_height;
        let caption = |entry: &Entry| {
            font::lines(&entry.caption, self.text_height, width, self.most_caption_lines)
        };
        // Boards of one size are equally large all over the page.
        let caption_lines = entries.iter().map(|entry| caption(entry).len()).max().unwrap_or(0);
        let has_headings = entries.iter().any(|entry| !entry.heading.is_empty());
        let above = if has_headings { LEADING * heading_height + 2.0 } else { 0.0 };
        let room = height - above - LEADING * self.text_height * caption_lines as f32 - 2.0;
        for (index, entry) in entries.into_iter().enumerate() {
            let middle = MARGIN + (width + GAP) * (index % self.columns) as f32 + width / 2.0;
            let top = page.top + (height + GAP) * (index / self.columns) as f32;
            let [across, down] = entry.picture.size;
            let scale = self.largest_scale.min(width / across).min(room / down);
            let heading = font::lines(&entry.heading, heading_height, width, 1);
            page.write_centred(heading, [middle, top], heading_height);
            let below = top + above + scale * down + 2.0;
            page.write_centred(caption(&entry), [middle, below], self.text_height);
            let corner = [middle - scale * across / 2.0, top + above];
            page.pictures.push(Placed { picture: entry.picture, corner, scale });
        }
        page
    }
}
