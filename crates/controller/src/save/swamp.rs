//! The board, dice and moves of Swamp in a file.

use game_record::{MAX_MOVES, NodeId, Record};
use swamp_board::{Board, Colour, Hex, PlacedHex, Players, Rotation};
use swamp_game::{Die, Game, Move, Race, Rolls};

use super::error::{Flaw, LoadError};
use super::fields::rows;
use super::schema;
use crate::games::FullGame;
use crate::games::MoveError;

pub fn write_header(race: &Race, number: Option<u64>) -> schema::Game {
    schema::Game::Swamp {
        board: number,
        hexes: rows(hex_words(race)),
        seed: race.rolls().seed(),
        rolls: rows(roll_words(race)),
    }
}

pub fn hex_words(race: &Race) -> Vec<String> {
    race.view().board().hexes().iter().map(hex_word).collect()
}

pub fn roll_words(race: &Race) -> impl Iterator<Item = String> {
    race.rolls().seen().iter().map(|roll| roll.iter().map(|die| die.letter()).collect())
}

pub fn race(
    hexes: &[String],
    seed: u64,
    rolls: &[String],
    players: usize,
) -> Result<Race, LoadError> {
    const ENOUGH_HEXES: usize = 100;
    let hexes = read_words(hexes, ENOUGH_HEXES, read_hex)
        .map_err(|number| LoadError::Flaw(Flaw::Hex(number)))?;
    let board = Board::new(&hexes).map_err(|mix| LoadError::Flaw(Flaw::Mix(mix.found)))?;
    let rolls = read_words(rolls, MAX_MOVES, read_roll)
        .map_err(|number| LoadError::Flaw(Flaw::Roll(number)))?;
    let players = Players::new(players).ok_or(LoadError::Flaw(Flaw::PlayerCount))?;
    Ok(Race::new(board, players, Rolls::resumed(seed, rolls)))
}

/// `tree` is the moves as they were read, and the position to show.
pub fn replay(
    race: Race,
    number: Option<u64>,
    tree: Result<(Record<Move>, NodeId), LoadError>,
) -> Result<FullGame, LoadError> {
    let board = race.view().board().clone();
    let (record, current) = tree.map_err(|error| match error {
        LoadError::Unreadable { text, .. } if text.to_lowercase().starts_with("start-") => {
            LoadError::Flaw(Flaw::Start)
        }
        other => other,
    })?;
    let game = Game::replay(race, record, current).map_err(|illegal| LoadError::Illegal {
        number: illegal.number,
        in_variation: illegal.in_variation,
        why: MoveError::Race(illegal.refusal),
    })?;
    // The hexes are the board; the number is only shown, and only if it is true.
    Ok(FullGame::Swamp { game, number: number.filter(|&number| Board::numbered(number) == board) })
}

/// The error is the number of the word that cannot be read.
fn read_words<T>(
    rows: &[String],
    limit: usize,
    read: fn(&str) -> Option<T>,
) -> Result<Vec<T>, usize> {
    let words = rows.iter().flat_map(|row| row.split_whitespace());
    words
        .zip(1..)
        .map(|(word, number)| read(word).filter(|_| number <= limit).ok_or(number))
        .collect()
}

fn hex_word(hex: &PlacedHex) -> String {
    let colours: String = hex.hex().colours().iter().map(|colour| colour.letter()).collect();
    format!("{colours}/{}", hex.rotation().sixths())
}

fn read_hex(word: &str) -> Option<(Hex, Rotation)> {
    let (colours, rotation) = word.split_once('/')?;
    let colours: Vec<_> = colours.chars().map(Colour::from_letter).collect::<Option<_>>()?;
    Some((Hex::new(&colours).ok()?, Rotation::new(rotation.parse().ok()?)?))
}

fn read_roll(word: &str) -> Option<[Die; 3]> {
    word.chars().map(Die::from_letter).collect::<Option<Vec<_>>>()?.try_into().ok()
}
