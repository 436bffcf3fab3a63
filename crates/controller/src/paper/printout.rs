//! A picture that is ready to be written.

use std::path::Path;

use bondesjakk_core::{Game, Mark};
use bondesjakk_formats::{Animation, Diagram, Export, Loss, Worksheet};
use save_file::{SaveError, disk};
use table::Table;

#[derive(Debug, Clone)]
pub enum Printout {
    Png(Diagram),
    Svg(Diagram),
    Pdf(Vec<Diagram>),
    Gif(Animation),
    Worksheet(Worksheet),
}

impl Printout {
    pub fn format(&self) -> Export {
        match self {
            Self::Png(_) => Export::Png,
            Self::Svg(_) => Export::Svg,
            Self::Pdf(_) | Self::Worksheet(_) => Export::Pdf,
            Self::Gif(_) => Export::Gif,
        }
    }

    /// Names the letters that the font lacks.
    pub fn save(&self, path: &Path) -> Result<Vec<Loss>, SaveError> {
        let (bytes, losses) = match self {
            Self::Png(diagram) => diagram.png()?,
            Self::Svg(diagram) => (diagram.svg()?.into_bytes(), Vec::new()),
            Self::Pdf(diagrams) => Diagram::pdf(diagrams)?,
            Self::Gif(animation) => animation.gif()?,
            Self::Worksheet(worksheet) => worksheet.pdf()?,
        };
        disk::replace(path, &bytes).map(|()| losses)
    }
}

/// The line that a table shows, at its position and with that position's labels. It takes no time in
/// proportion to the rest of the tree. None for Swamp.
pub fn drawn_line(table: &Table) -> Option<Game> {
    let game = table.game().club_game()?;
    let mut line = club::board_line(game);
    line.set_labels(game.record().labels(game.current()).to_vec());
    Some(line)
}

/// X's, then O's.
pub fn names_by_side(table: &Table) -> [String; 2] {
    Mark::ALL.map(|side| table.player_of(side).name.clone())
}
