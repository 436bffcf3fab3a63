//! Files of any format, ours or another program's.

use std::path::Path;

use bondesjakk_core::{Setup, cell_name};
use bondesjakk_formats::{
    Detail, Document, Draft, Export, Import, LibraryLetters, Limit, Loss, MAX_BYTES, ReadError,
    TextEncoding, ZIP_EXTENSION, read_moves,
};
use club::SquareRenamer;
use game_record::WalkProgress;
use table::{Details, Game, Player, Table};

use crate::disk;
use crate::error::{LoadError, SaveError};
use crate::own::{EXTENSION, MAX_FILE_BYTES, decode_from, save};
use crate::source::Source;

pub enum Contents {
    Own(Box<Table>),
    Foreign(Vec<Draft>),
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, LoadError> {
    match disk::read(path, MAX_BYTES as u64) {
        Err(LoadError::TooLarge) if format_by_name(path).is_some() || has_zip_name(path) => {
            Err(ReadError::from(Limit::Bytes).into())
        }
        read => read,
    }
}

pub(crate) fn has_zip_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ZIP_EXTENSION))
}

fn format_by_name(path: &Path) -> Option<Import> {
    Import::detect(&[], &path.file_name()?.to_string_lossy())
}

pub enum Recognised {
    Own(Box<Table>),
    Foreign(Import),
}

/// What the bytes show counts for more than the extension.
pub fn recognise(bytes: &[u8], path: &Path) -> Result<Recognised, LoadError> {
    recognise_watched(bytes, path, &WalkProgress::default())
}

fn recognise_watched(
    bytes: &[u8],
    path: &Path,
    progress: &WalkProgress,
) -> Result<Recognised, LoadError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_too_large = bytes.len() as u64 > MAX_FILE_BYTES;
    let own = if is_too_large {
        Err(LoadError::Foreign)
    } else {
        decode_from(bytes, Source::File(progress))
    };
    match (own, Import::detect(bytes, &name)) {
        (Err(LoadError::Foreign), Some(format)) => Ok(Recognised::Foreign(format)),
        _ if is_too_large => Err(LoadError::TooLarge),
        (own, _) => own.map(|table| Recognised::Own(table.into())),
    }
}

pub fn read_any(bytes: &[u8], path: &Path) -> Result<Contents, LoadError> {
    read_any_watched(bytes, path, &WalkProgress::default())
}

/// The same, for a file that may take long.
pub fn read_any_watched(
    bytes: &[u8],
    path: &Path,
    progress: &WalkProgress,
) -> Result<Contents, LoadError> {
    Ok(match recognise_watched(bytes, path, progress)? {
        Recognised::Own(table) => Contents::Own(table),
        Recognised::Foreign(format) => Contents::Foreign(format.read(bytes)?),
    })
}

/// Text of no known format is taken as moves in a game like `usual`.
pub fn read_pasted(text: &str, usual: Setup) -> Result<Contents, LoadError> {
    // The mark says that it is UTF-8 by now, whichever encoding its XML declares.
    let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
    match read_any(marked.as_bytes(), Path::new("")) {
        _ if text.len() as u64 > MAX_FILE_BYTES => Err(LoadError::TooLarge),
        Err(LoadError::Foreign) => Ok(Contents::Foreign(read_moves(text, usual)?)),
        other => other,
    }
}

pub fn replay(draft: &Draft) -> Result<(Table, Vec<Loss>), LoadError> {
    replay_watched(draft, &WalkProgress::default())
}

pub(crate) fn replay_watched(
    draft: &Draft,
    progress: &WalkProgress,
) -> Result<(Table, Vec<Loss>), LoadError> {
    let (Document { game, names, details }, losses) = draft.replay_watched(progress)?;
    let players = names.iter().zip(1..).map(|(name, number)| Player::new(number, name));
    Ok((Table::new(Game::Five(club::from_board_game(game)), players).with_details(details), losses))
}

fn document(table: &Table, format: Export) -> Result<Document, SaveError> {
    let game = table.game().club_game().ok_or(SaveError::OnlyFive)?;
    // Who has which side can differ from line to line.
    let mut named = table.clone();
    if matches!(format, Export::Sgf | Export::Psq | Export::Lib) {
        named.show_end_of_main_line();
    }
    let names = bondesjakk_core::Mark::ALL.map(|side| named.player_of(side).name.clone());
    let details =
        if format == Export::Sgf { details_with_opening(&named) } else { table.details().clone() };
    let mut document = Document { game: club::board_tree(game).0, names, details };
    if let Some(relocation) = format.relocation(&document.game) {
        let renamer = SquareRenamer::new(game, relocation.size, |cell| relocation.moved(cell));
        rename_squares(&mut document, |text| renamer.rename(text));
    }
    Ok(document)
}

fn rename_squares(Document { game, details, .. }: &mut Document, renamed: impl Fn(&str) -> String) {
    let record = game.record();
    let comments: Vec<_> =
        record.positions().filter_map(|id| Some((id, renamed(record.comment(id)?)))).collect();
    for (id, comment) in comments {
        game.go_to_node(id);
        game.set_comment(comment);
    }
    if let Some(offers) = details.get_mut(Detail::Offers.key()) {
        *offers = renamed(offers);
    }
}

/// None if the game is the same RenLib library in every encoding, or cannot be one.
pub fn library_letters(table: &Table) -> Option<LibraryLetters> {
    let letters = LibraryLetters::of(&document(table, Export::Lib).ok()?);
    (!letters.is_empty()).then_some(letters)
}

/// The same game, to be exported to RenLib in this encoding.
pub fn with_library_encoding(table: Table, encoding: TextEncoding) -> Table {
    let mut details = table.details().clone();
    details.insert(Detail::RenLibEncoding.key().into(), encoding.name().into());
    table.with_details(details)
}

pub fn export(table: &Table, format: Export) -> Result<(Vec<u8>, Vec<Loss>), SaveError> {
    let (bytes, mut losses) = format.write(&document(table, format)?)?;
    let is_picture = format.is_picture();
    if !is_picture && (table.time_control().is_some() || table.rules() != Default::default()) {
        losses.push(Loss::ClubRules);
    }
    if !is_picture && table.handicap().is_some() {
        losses.push(Loss::Handicap);
    }
    Ok((bytes, losses))
}

/// No other format has steps for a club opening, so its name and its offers become details.
fn details_with_opening(table: &Table) -> Details {
    let mut details = table.details().clone();
    let Some(game) = table.game().club_game() else { return details };
    let size = game.position().board().setup().size();
    let offered = |played| match played {
        club::Move::Offer(cell) => Some(cell_name(cell, size)),
        _ => None,
    };
    let offers: Vec<_> = game.record().main_line().filter_map(offered).collect();
    if !offers.is_empty() {
        details.insert(Detail::Offers.key().into(), offers.join(" "));
    }
    let opening = table.rules().opening;
    if opening != club::Opening::Free {
        details.entry(Detail::OpeningRule.key().into()).or_insert(opening.key().into());
    }
    details
}

/// The other program's format that a file's name asks for.
pub fn format_named_by(path: &Path) -> Option<Export> {
    Export::from_extension(&path.extension()?.to_string_lossy())
}

/// Writes in the format that the extension names, and says what it leaves out.
pub fn save_as(table: &Table, path: &Path) -> Result<Vec<Loss>, SaveError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    match Export::from_extension(&extension) {
        Some(format) => export(table, format)
            .and_then(|(bytes, losses)| disk::replace(path, &bytes).map(|()| losses)),
        None if extension.eq_ignore_ascii_case(EXTENSION) => save(table, path).map(|()| Vec::new()),
        None => Err(SaveError::UnknownFormat),
    }
}
