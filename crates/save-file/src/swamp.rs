//! The board, dice and moves of Swamp in a file.

use game_record::{NodeId, Record};
use swamp_board::{Board, Players};
use swamp_game::{Move, Race, RaceRules};
use table::race_text::{hex_words, roll_words};
use table::{Game, MoveError};

use crate::error::{Flaw, LoadError};
use crate::fields::rows;
use crate::schema;

pub fn write_header(race: &Race, number: Option<u64>) -> schema::Game {
    schema::Game::Swamp {
        board: number,
        rules: match race.view().rules() {
            RaceRules::Classic => schema::SwampRules::Classic,
            RaceRules::Lively => schema::SwampRules::Lively,
        },
        hexes: rows(hex_words(race)),
        seed: race.rolls().seed(),
        rolls: rows(roll_words(race)),
    }
}

pub fn read_rules(rules: schema::SwampRules) -> RaceRules {
    match rules {
        schema::SwampRules::Classic => RaceRules::Classic,
        schema::SwampRules::Lively => RaceRules::Lively,
    }
}

/// Whether versions 2 and 3 can hold the race: classic, for two or three, and not played on.
pub fn fits_version_2(game: &swamp_game::Game) -> bool {
    let (view, record) = (game.position().view(), game.record());
    let is_played_on = record.positions().any(|id| record.played(id) == Some(Move::PlayOn));
    view.rules() == RaceRules::Classic && view.players() != Players::Four && !is_played_on
}

/// `tree` is the moves as they were read, and the position to show.
pub fn replay(
    race: Race,
    number: Option<u64>,
    tree: Result<(Record<Move>, NodeId), LoadError>,
) -> Result<Game, LoadError> {
    let board = race.view().board().clone();
    let (record, current) = tree.map_err(|error| match error {
        LoadError::Unreadable { text, .. } if text.to_lowercase().starts_with("start-") => {
            LoadError::Flaw(Flaw::Start)
        }
        other => other,
    })?;
    let game =
        swamp_game::Game::replay(race, record, current).map_err(|illegal| LoadError::Illegal {
            number: illegal.number,
            in_variation: illegal.in_variation,
            why: MoveError::Race(illegal.refusal),
        })?;
    // The hexes are the board; the number is only shown, and only if it is true.
    Ok(Game::Swamp { game, number: number.filter(|&number| Board::numbered(number) == board) })
}
