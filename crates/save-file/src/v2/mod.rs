//! Version 2, whose moves hold all that decides a game, and the versions that only add to it: 3 has
//! a handicap, 4 has Swamp's lively rules, fourth player and playing on, and 5 has packed trees.

mod packed;
mod schema;
mod tree;

use club::{Fouls, Rules};
pub use schema::{FARMER_VERSION, File, HANDICAP_VERSION, LIVELY_VERSION, PACKED_VERSION, VERSION};
use table::{Game, Table};
use tree::Tree;

use crate::error::{Flaw, LoadError, SaveError};
use crate::source::Source;
use crate::{five, handicap, players, swamp};

const OPENINGS: [(schema::Opening, club::Opening); 9] = [
    (schema::Opening::Free, club::Opening::Free),
    (schema::Opening::Pro, club::Opening::Pro),
    (schema::Opening::LongPro, club::Opening::LongPro),
    (schema::Opening::Swap, club::Opening::Swap),
    (schema::Opening::Swap2, club::Opening::Swap2),
    (schema::Opening::Rif, club::Opening::Rif),
    (schema::Opening::Yamaguchi, club::Opening::Yamaguchi),
    (schema::Opening::Soosorv8, club::Opening::Soosorv8),
    (schema::Opening::Taraguchi10, club::Opening::Taraguchi10),
];

/// It is refused if its tree would unpack to more than `most_bytes`.
pub fn write(table: &Table, source: Source) -> Result<File, SaveError> {
    let (game, set_up, tree) = match table.game() {
        Game::Five(game) => {
            let setup = game.position().board().setup();
            let tree = tree::write(game, |played| club::move_name(played, setup.size()), source)?;
            (five::write_header(setup), five::write_set_up(game.start().board()), tree)
        }
        Game::Swamp { game, number } => {
            let board = game.position().view().board();
            let tree = tree::write(game, |played| swamp_game::move_name(played, board), source)?;
            (swamp::write_header(game.position(), *number), None, tree)
        }
    };
    let rules = table.rules();
    let opening = OPENINGS.into_iter().find(|&(_, opening)| opening == rules.opening);
    Ok(File {
        version: if tree.packed.is_some() { PACKED_VERSION } else { version_for(table) },
        game,
        players: table.players().iter().map(players::write_player).collect(),
        draws: table.earlier_draws(),
        opening: opening.map(|(written, _)| written).unwrap_or_default(),
        fouls_lose: rules.fouls == Fouls::Lose,
        clock: table.time_control().map(players::write_clock),
        handicap: table.handicap().map(handicap::write),
        details: table.details().clone(),
        set_up,
        moves: tree.moves,
        comments: tree.comments,
        labels: tree.labels,
        signs: tree.signs,
        current: tree.current,
        packed: tree.packed,
    })
}

/// The oldest that can hold the table, so that earlier releases open what they can.
fn version_for(table: &Table) -> u32 {
    match table.game().race() {
        Some(race) if !swamp::fits_version_2(race) => LIVELY_VERSION,
        _ if table.handicap().is_some() => HANDICAP_VERSION,
        _ if table.players().iter().any(|player| player.control.is_farmer()) => FARMER_VERSION,
        _ => VERSION,
    }
}

pub fn read(file: File, source: Source) -> Result<Table, LoadError> {
    let opening = OPENINGS.into_iter().find(|&(written, _)| written == file.opening);
    let fouls = if file.fouls_lose { Fouls::Lose } else { Fouls::Refused };
    let rules = Rules::new(opening.map(|(_, opening)| opening).unwrap_or_default(), fouls);
    let tree = Tree {
        moves: file.moves,
        comments: file.comments,
        labels: file.labels,
        signs: file.signs,
        current: file.current,
        packed: file.packed,
    };
    let game = match file.game {
        crate::schema::Game::FiveInARow { size, rule, length } => {
            let board = five::start(five::setup(size, rule, length)?, file.set_up)?;
            let size = board.setup().size();
            let is_on_board = |square: &str| {
                bondesjakk_core::parse_cell(square, size).is_some_and(|cell| size.contains(cell))
            };
            let is_packed = tree.packed.is_some();
            let start =
                club::Position::new(board, rules).map_err(|_| LoadError::Flaw(Flaw::ClubRules))?;
            let (record, current) =
                tree.read(|word| club::parse_move(word, size), is_on_board, source)?;
            Game::Five(match source {
                Source::File(progress) => five::replay(start, record, current, progress)?,
                Source::Store if is_packed => club::Game::from_legal(start, record, current),
                Source::Store => five::replay(start, record, current, &Default::default())?,
            })
        }
        crate::schema::Game::Swamp { .. } if file.set_up.is_some() => {
            return Err(LoadError::Flaw(Flaw::SetUp));
        }
        crate::schema::Game::Swamp { .. } if rules != Rules::default() => {
            return Err(LoadError::Flaw(Flaw::ClubRules));
        }
        crate::schema::Game::Swamp { board, rules, hexes, seed, rolls } => {
            let rules = swamp::read_rules(rules);
            let race = table::race_text::race(&hexes, seed, &rolls, file.players.len(), rules)?;
            let read_move = |word: &str| swamp_game::parse_move(word, race.view().board());
            let tree = tree.read(read_move, |_| true, source);
            swamp::replay(race, board, tree)?
        }
    };
    let table =
        players::seat(game, file.players, file.draws, file.clock)?.with_details(file.details);
    match &file.handicap {
        None => Ok(table),
        Some(_) if file.version < HANDICAP_VERSION => {
            Err(LoadError::Flaw(Flaw::HandicapNeedsVersion(HANDICAP_VERSION)))
        }
        Some(saved) => handicap::read(table, saved),
    }
}
