//! The drawings that a page can show, as files.

use artwork::animals::portrait;
use artwork::frogs::{self, Pose};
use artwork::scenery::SCENERY;
use artwork::{Drawing, drawing, phrases, terrain};
use coach::farm::{Character, Mood};
use protocol::Phrase;
use swamp_board::{Colour, Players};

pub const RAFT: Drawing = drawing!("swamp/raft");
pub const LILY_PAD: Drawing = drawing!("swamp/lily-pad");
pub const FLAG: Drawing = drawing!("swamp/flag");
pub const CUP: Drawing = drawing!("icons/cup");
pub const UNDO: Drawing = drawing!("icons/undo");
pub const HINT: Drawing = drawing!("icons/lightbulb");
pub const AGAIN: Drawing = drawing!("icons/again");
pub const NEXT: Drawing = drawing!("icons/next");

pub fn file_name(drawing: Drawing) -> String {
    let variant = crc32fast::hash(drawing.style_sheet.as_bytes());
    format!("{}-{variant:x}.svg", drawing.name.replace('/', "-"))
}

/// The drawing with its style sheet in it.
pub fn file(name: &str) -> Option<String> {
    let drawing = all().find(|&drawing| file_name(drawing) == name)?;
    let (body, _) = drawing.source.rsplit_once("</svg>")?;
    Some(format!("{body}<style>{}</style></svg>", drawing.style_sheet))
}

fn all() -> impl Iterator<Item = Drawing> {
    let of_seats = (0..Players::MOST).flat_map(|seat| {
        let poses = [Pose::Sitting, Pose::Cheering].map(|pose| frogs::frog(seat, pose));
        poses.into_iter().chain([LILY_PAD, FLAG].map(|drawing| frogs::in_colour_of(seat, drawing)))
    });
    let portraits =
        Character::all().flat_map(|character| Mood::ALL.map(|mood| portrait(character, mood)));
    [RAFT, CUP, UNDO, HINT, AGAIN, NEXT]
        .into_iter()
        .chain(Colour::ALL.map(terrain::drawing))
        .chain(SCENERY.map(|(drawing, ..)| drawing))
        .chain(Phrase::ALL.into_iter().filter_map(phrases::picture))
        .chain(of_seats)
        .chain(portraits)
}
