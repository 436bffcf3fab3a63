//! A game's replay as a GIF. Each frame holds only the pixels that differ from the one before.

use std::ops::RangeInclusive;
use std::time::Duration;

use bondesjakk_core::{Cell, Game, Move, Region};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::board::{Layout, SQUARE, Stones};
use super::diagram::cut_caption;
use super::figure::Picture;
use super::palette::Palette;
use super::raster::{Canvas, scaled};
use super::style::DiagramStyle;
use super::{crop, font};
use crate::{Loss, WriteError};

/// A GIF holds no more moves than this.
pub const MAX_REPLAYED_MOVES: usize = 1000;
/// How long a move can be shown.
pub const MOVE_TIMES: RangeInclusive<Duration> =
    Duration::from_millis(100)..=Duration::from_secs(60);
/// Pixels to a unit. A square is 32 pixels wide.
const SCALE: f32 = 0.8;
const MOST_PIXELS_A_SIDE: f32 = 1000.0;
/// Before the replay begins again.
const REST_AT_END: Duration = Duration::from_secs(3);

/// The moves that led to a game's current position, one at a time.
#[derive(Debug, Clone)]
pub struct Animation {
    game: Game,
    /// How it looks. A crop holds all the moves.
    pub style: DiagramStyle,
    /// It stands above the board.
    pub caption: String,
    /// It is kept within [`MOVE_TIMES`].
    pub move_time: Duration,
}

impl Animation {
    /// In the usual style, with no caption, and at a move a second.
    pub fn of(game: &Game) -> Self {
        let (style, move_time) = (DiagramStyle::default(), Duration::from_secs(1));
        Self { game: game.clone(), style, caption: String::new(), move_time }
    }

    /// The part of the board that it shows, or why it cannot be made.
    pub fn region(&self) -> Result<Region, WriteError> {
        let changed: Vec<_> = self.game.history().filter_map(changed_cell).collect();
        if changed.len() > MAX_REPLAYED_MOVES {
            return Err(WriteError::TooLongReplay);
        }
        let start = self.game.start();
        let cells = start.board().marks().map(|(cell, _)| cell).chain(changed);
        crop::shown_region(start.setup().size(), cells, self.style.is_cropped)
    }

    /// The file, and the letters that the font lacks.
    pub fn gif(&self) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
        let layout = Layout::new(self.region()?, self.style, &cut_caption(&self.caption));
        let mut screen = Screen::new(&layout, self.style);
        let mut game = Game::new(self.game.start());
        let first = layout.draw(&Stones::of(&game));
        let mut frames = vec![screen.update(&first, [0; 2], screen.size)?];
        let mut highlighted = None;
        for played in self.game.history() {
            game.play(played).map_err(|_| WriteError::Encoding)?;
            let Some(cell) = changed_cell(played) else { continue };
            let centres = [cell, highlighted.unwrap_or(cell)].map(|cell| layout.centre(cell));
            let (corner, size) = screen.part_round(centres);
            frames.push(screen.update(&layout.draw(&Stones::of(&game)), corner, size)?);
            highlighted = played.cell().or(highlighted);
        }
        let bytes = self.encode(&screen, frames).map_err(|_| WriteError::Encoding)?;
        Ok((bytes, font::losses(first.texts())))
    }

    fn encode(&self, screen: &Screen, frames: Vec<Frame>) -> Result<Vec<u8>, gif::EncodingError> {
        let [width, height] = screen.size.map(|side| side as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &screen.palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let move_time = self.move_time.clamp(*MOVE_TIMES.start(), *MOVE_TIMES.end());
        let count = frames.len();
        for (mut frame, number) in frames.into_iter().zip(1..) {
            let time = if number == count { move_time + REST_AT_END } else { move_time };
            frame.delay = (time.as_millis() / 10) as u16;
            encoder.write_frame(&frame)?;
        }
        encoder.into_inner()
    }
}

fn changed_cell(played: Move) -> Option<Cell> {
    match played {
        Move::Add(cell, _) | Move::Remove(cell, _) => Some(cell),
        other => other.cell(),
    }
}

/// What a viewer shows after the frames so far.
struct Screen {
    palette: Palette,
    scale: f32,
    size: [usize; 2],
    indices: Vec<u8>,
}

impl Screen {
    fn new(layout: &Layout, style: DiagramStyle) -> Self {
        let scale = SCALE.min(MOST_PIXELS_A_SIDE / layout.size[0].max(layout.size[1]));
        let (palette, size) = (Palette::new(&style.inks()), scaled(layout.size, scale));
        Self { indices: vec![palette.transparent(); size[0] * size[1]], palette, scale, size }
    }

    /// The corner and size, in pixels, of a rectangle that holds two squares.
    fn part_round(&self, [a, b]: [[f32; 2]; 2]) -> ([usize; 2], [usize; 2]) {
        let first = [0, 1].map(|i| ((a[i].min(b[i]) - SQUARE / 2.0) * self.scale).floor() as usize);
        let end = [0, 1].map(|i| ((a[i].max(b[i]) + SQUARE / 2.0) * self.scale).ceil() as usize);
        (first, [0, 1].map(|i| end[i] - first[i]))
    }

    /// The frame that makes this rectangle show the picture.
    fn update(
        &mut self,
        picture: &Picture,
        [left, top]: [usize; 2],
        [width, height]: [usize; 2],
    ) -> Result<Frame<'static>, WriteError> {
        let canvas = Canvas::of_part(picture, self.scale, [left, top], [width, height])?;
        let transparent = self.palette.transparent();
        let mut buffer = Vec::with_capacity(width * height);
        for (row, y) in canvas.pixels().chunks_exact(4 * width).zip(top..) {
            let shown = &mut self.indices[y * self.size[0] + left..];
            for (pixel, shown) in row.chunks_exact(4).zip(shown) {
                let index = self.palette.index_of([pixel[0], pixel[1], pixel[2]]);
                buffer.push(if index == *shown { transparent } else { index });
                *shown = index;
            }
        }
        Ok(Frame {
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(transparent),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }
}
