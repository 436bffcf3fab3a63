//! What a picture shows, and how.

use std::num::NonZeroUsize;
use std::time::Duration;

use bondesjakk_formats::{DiagramStyle, Export, MOVE_TIMES, Numbering};
use locale::{Texts, args};

use crate::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// Show only the part of the board round the stones
    #[arg(long)]
    crop: bool,
    /// Black ink on white, for print
    #[arg(long)]
    black_and_white: bool,
    /// The first move that gets a number [default: 1]
    #[arg(long, value_name = "N")]
    numbers_from: Option<NonZeroUsize>,
    /// Count that move as 1
    #[arg(long, requires = "numbers_from")]
    renumber: bool,
    /// Give no move a number
    #[arg(long, conflicts_with = "numbers_from")]
    no_numbers: bool,
    /// The text with each diagram [default: the players' names]
    #[arg(long, value_name = "TEXT")]
    pub caption: Option<String>,
    /// The position after this many moves of the main line [default: the last]
    #[arg(long, value_name = "N")]
    pub after_move: Option<usize>,
    /// Make a .pdf of problems, with the answers on the last page
    #[arg(long, conflicts_with_all = ["numbers_from", "no_numbers"])]
    pub worksheet: bool,
    /// The worksheet's title
    #[arg(long, value_name = "TEXT", requires = "worksheet")]
    pub title: Option<String>,
    /// How long a .gif shows each move [default: 1000]
    #[arg(long, value_name = "MS", value_parser = move_time)]
    pub move_time: Option<Duration>,
}

fn move_time(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().map(Duration::from_millis);
    time.filter(|time| MOVE_TIMES.contains(time)).ok_or_else(|| {
        let [least, most] = [MOVE_TIMES.start(), MOVE_TIMES.end()].map(Duration::as_millis);
        format!("expected a number from {least} to {most}")
    })
}

impl PictureFlags {
    pub fn style(&self) -> DiagramStyle {
        let first = self.numbers_from.map_or(1, NonZeroUsize::get);
        let numbering = if self.no_numbers {
            Numbering::None
        } else if self.renumber {
            Numbering::AnewFrom(first)
        } else {
            Numbering::From(first)
        };
        DiagramStyle { is_cropped: self.crop, is_black_and_white: self.black_and_white, numbering }
    }

    /// Refuses a flag that the format would pay no heed to.
    pub fn check_suit(&self, format: Option<Export>, texts: &Texts) -> Result<(), Failure> {
        let pictures: &[_] = &[Export::Png, Export::Svg, Export::Pdf, Export::Gif];
        let flags = [
            (self.crop, "--crop", pictures),
            (self.black_and_white, "--black-and-white", pictures),
            (self.numbers_from.is_some(), "--numbers-from", pictures),
            (self.no_numbers, "--no-numbers", pictures),
            (self.caption.is_some(), "--caption", pictures),
            (self.after_move.is_some(), "--after-move", pictures),
            (self.worksheet, "--worksheet", &[Export::Pdf]),
            (self.move_time.is_some(), "--move-time", &[Export::Gif]),
        ];
        for (is_given, flag, suited) in flags {
            if is_given && !format.is_some_and(|format| suited.contains(&format)) {
                let extensions: Vec<_> =
                    suited.iter().map(|format| format!(".{}", format.extension())).collect();
                let extensions = extensions.join(" ");
                let message = args::ConvertOnlyPictures { extensions, flag };
                return Err(Failure::Said(texts.convert_only_pictures(message)));
            }
        }
        Ok(())
    }
}
