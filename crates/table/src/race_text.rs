//! The hexes and rolls of a race as words, which files and the network both use.

use game_record::MAX_LINE_MOVES;
use swamp_board::{Board, Colour, Hex, PlacedHex, Players, Rotation};
use swamp_game::{Die, Race, RaceRules, Rolls};

/// Why words make no race.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RaceFlaw {
    /// The hex with this number is not one.
    Hex(usize),
    /// How many hexes have three, four and five areas.
    Mix([usize; 3]),
    /// The roll with this number is not three dice.
    Roll(usize),
    PlayerCount,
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
    rules: RaceRules,
) -> Result<Race, RaceFlaw> {
    const ENOUGH_HEXES: usize = 100;
    let hexes = read_words(hexes, ENOUGH_HEXES, read_hex).map_err(RaceFlaw::Hex)?;
    let board = Board::new(&hexes).map_err(|mix| RaceFlaw::Mix(mix.found))?;
    let rolls = read_words(rolls, MAX_LINE_MOVES, read_roll).map_err(RaceFlaw::Roll)?;
    let players = Players::new(players).ok_or(RaceFlaw::PlayerCount)?;
    Ok(Race::with_rules(board, players, Rolls::resumed(seed, rolls), rules))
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
