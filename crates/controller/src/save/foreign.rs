//! Files of any format, ours or another program's.

use std::path::Path;

use bondesjakk_core::Setup;
use bondesjakk_formats::{Document, Draft, Export, Import, Loss, read_moves};

use super::disk;
use super::error::{LoadError, SaveError};
use super::own::{EXTENSION, MAX_FILE_BYTES, decode, save};
use crate::any_game::AnyGame;
use crate::player::Player;
use crate::table::Table;

pub enum Contents {
    Own(Box<Table>),
    Foreign(Vec<Draft>),
}

/// What the bytes show counts for more than the extension.
pub fn read_any(bytes: &[u8], path: &Path) -> Result<Contents, LoadError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    match (decode(bytes), Import::detect(bytes, &extension)) {
        (Err(LoadError::Foreign), Some(format)) => Ok(Contents::Foreign(format.read(bytes)?)),
        (own, _) => own.map(|table| Contents::Own(table.into())),
    }
}

/// Text of no known format is taken as moves in a game like `usual`.
pub fn read_pasted(text: &str, usual: Setup) -> Result<Contents, LoadError> {
    match read_any(text.as_bytes(), Path::new("")) {
        _ if text.len() as u64 > MAX_FILE_BYTES => Err(LoadError::TooLarge),
        Err(LoadError::Foreign) => Ok(Contents::Foreign(vec![read_moves(text, usual)?])),
        other => other,
    }
}

/// One of a file's games, counted from 0; what it lost on the way in; and how many there are.
pub fn load_any(path: &Path, index: usize) -> Result<(Table, Vec<Loss>, usize), LoadError> {
    match read_any(&disk::read(path, MAX_FILE_BYTES)?, path)? {
        Contents::Own(table) if index == 0 => Ok((*table, Vec::new(), 1)),
        Contents::Own(_) => Err(LoadError::FewerGames(1)),
        Contents::Foreign(games) => {
            let (table, losses) =
                replay(games.get(index).ok_or(LoadError::FewerGames(games.len()))?)?;
            Ok((table, losses, games.len()))
        }
    }
}

pub fn replay(draft: &Draft) -> Result<(Table, Vec<Loss>), LoadError> {
    let (Document { game, names }, losses) = draft.replay()?;
    Ok((
        Table::new(
            AnyGame::Five(game),
            names.iter().zip(1..).map(|(name, number)| Player::new(number, name)),
        ),
        losses,
    ))
}

pub fn export(table: &Table, format: Export) -> Result<(Vec<u8>, Vec<Loss>), SaveError> {
    let full_game = table.full_game().club_game().ok_or(SaveError::OnlyFive)?;
    // Who has which side can differ from line to line.
    let mut named = table.clone();
    if matches!(format, Export::Sgf | Export::Psq) {
        named.show_end_of_main_line();
    }
    let names = [0, 1].map(|seat| named.players()[seat].name.clone());
    let (bytes, mut losses) =
        format.write(&Document { game: club::board_tree(full_game).0, names })?;
    if matches!(format, Export::Png | Export::Svg) {
        return Ok((bytes, losses));
    }
    let record = full_game.record();
    if table.time_control().is_some() || table.rules() != Default::default() {
        losses.push(Loss::ClubRules);
    }
    if !table.details().is_empty() {
        losses.push(Loss::Details);
    }
    if record.positions().any(|id| !record.labels(id).is_empty()) {
        losses.push(Loss::Labels);
    }
    Ok((bytes, losses))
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
