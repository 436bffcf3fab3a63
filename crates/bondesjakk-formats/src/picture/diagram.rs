//! One position as a picture, and many on pages.

use bondesjakk_core::{Game, Region};

use super::board::{Layout, Stones};
use super::figure::Picture;
use super::page::{self, Entry, Grid};
use super::raster::Canvas;
use super::style::DiagramStyle;
use super::{crop, font, pdf, vector};
use crate::{Loss, WriteError};

/// A longer caption is cut.
pub const MAX_CAPTION_CHARS: usize = 200;
/// In one PDF.
pub const MAX_DIAGRAMS: usize = 5000;
const MAX_NAME_CHARS: usize = 28;
/// Pixels to a unit, which keeps a PNG sharp on a dense screen.
const PNG_SCALE: f32 = 2.0;

/// A position with its numbered moves and its labels.
///
/// ```
/// use bondesjakk_formats::{Diagram, Import, Numbering};
///
/// let (document, _) = Import::Moves.read(b"h8 i9 j10")?[0].replay()?;
/// let mut diagram = Diagram::of(&document.game);
/// diagram.style.is_cropped = true;
/// diagram.style.numbering = Numbering::From(3);
/// diagram.caption = "White to move".into();
/// assert!(diagram.svg()?.contains("White to move"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Diagram {
    stones: Stones,
    /// How it looks.
    pub style: DiagramStyle,
    /// It is broken into lines.
    pub caption: String,
}

/// A diagram for the screen.
pub struct Preview {
    /// In pixels, across and down.
    pub size: [usize; 2],
    /// Red, green, blue and alpha, row by row from the top.
    pub pixels: Vec<u8>,
    /// The letters that the font lacks.
    pub losses: Vec<Loss>,
}

/// X's name and O's. It is empty if neither has one.
pub fn players_caption(names: &[String; 2]) -> String {
    if names.iter().all(String::is_empty) {
        return String::new();
    }
    names.each_ref().map(|name| name.chars().take(MAX_NAME_CHARS).collect::<String>()).join(" – ")
}

pub(super) fn cut_caption(caption: &str) -> String {
    let mut letters = caption.chars();
    let start: String = letters.by_ref().take(MAX_CAPTION_CHARS).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

impl Diagram {
    /// The game's current position, in the usual style and with no caption.
    pub fn of(game: &Game) -> Self {
        Self { stones: Stones::of(game), style: DiagramStyle::default(), caption: String::new() }
    }

    /// The part of the board that it shows, or why it cannot be drawn.
    pub fn region(&self) -> Result<Region, WriteError> {
        crop::shown_region(self.stones.size(), self.stones.used_cells(), self.style.is_cropped)
    }

    /// Nothing is lost, since an SVG's viewer has other fonts to take letters from.
    pub fn svg(&self) -> Result<String, WriteError> {
        Ok(vector::write(&self.draw()?))
    }

    /// The file, and the letters that the font lacks.
    pub fn png(&self) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
        let picture = self.draw()?;
        Ok((Canvas::of(&picture, PNG_SCALE)?.png()?, font::losses(picture.texts())))
    }

    /// With `longest_side` pixels across or down.
    pub fn preview(&self, longest_side: u32) -> Result<Preview, WriteError> {
        let picture = self.draw()?;
        let scale = longest_side as f32 / picture.size[0].max(picture.size[1]);
        let canvas = Canvas::of(&picture, scale)?;
        let losses = font::losses(picture.texts());
        Ok(Preview { size: canvas.size(), pixels: canvas.pixels().into(), losses })
    }

    /// A4 pages with six diagrams on each, or one page with one large diagram. Also names the letters
    /// that the font lacks.
    pub fn pdf(diagrams: &[Self]) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
        if diagrams.len() > MAX_DIAGRAMS {
            return Err(WriteError::TooManyDiagrams);
        }
        let grid = if diagrams.len() == 1 { Grid::ONE } else { Grid::SIX };
        let entry = |diagram: &Self| {
            let caption = cut_caption(&diagram.caption);
            let picture = Layout::for_page(diagram.region()?, diagram.style).draw(&diagram.stones);
            Ok(Entry { picture, heading: String::new(), caption })
        };
        let entries: Vec<_> = diagrams.iter().map(entry).collect::<Result<_, WriteError>>()?;
        pdf::write(page::numbered(grid.pages("", entries)), "")
    }

    fn draw(&self) -> Result<Picture, WriteError> {
        Ok(Layout::new(self.region()?, self.style, &cut_caption(&self.caption)).draw(&self.stones))
    }
}
