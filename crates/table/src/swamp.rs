//! All that the controller knows of Swamp alone.

use swamp_game::{Game, Move, Race, Rolls, parse_move};

use crate::kind::Ending;
use crate::move_error::MoveError;
use crate::played::{MoveSummary, Stride};
use crate::race_text;
use crate::referee::Referee;

impl Referee for Race {
    type Before = Stride;

    fn seat_to_act(&self) -> Option<usize> {
        (!self.view().is_over()).then(|| self.view().seat())
    }

    /// Playing on is the whole table's choice, and no one seat's.
    fn seat_entitled_to(&self, played: Move) -> Option<usize> {
        self.seat_to_act().filter(|_| played != Move::PlayOn)
    }

    fn ending(&self) -> Option<Ending> {
        self.view().winner().filter(|_| self.view().is_over()).map(Ending::Winner)
    }

    fn explain(&self, _: Move, why: swamp_game::RaceRefusal) -> MoveError {
        MoveError::Race(why)
    }

    fn note(&self, played: Move) -> Stride {
        let view = self.view();
        Stride {
            seat: view.seat(),
            played,
            hop: played.step().and_then(|step| view.hop(step)),
            first_of_turn: !view.has_stepped(),
        }
    }

    fn summary(&self, strides: Vec<Stride>) -> Option<MoveSummary> {
        Some(MoveSummary::Raced(strides))
    }
}

pub fn read_typed(game: &Game, text: &str) -> Result<Vec<Move>, MoveError> {
    let words = text.split([',', ';']).flat_map(str::split_whitespace);
    let read = |word: &str| {
        parse_move(word, game.position().view().board())
            .ok_or_else(|| MoveError::RaceNotation(word.chars().take(24).collect()))
    };
    words.map(read).collect()
}

/// Whether the player can do nothing but end the turn.
pub fn is_stuck(game: &Game) -> bool {
    let view = game.position().view();
    view.is_under_way() && view.steps().next().is_none()
}

/// A fresh race on the same board.
pub fn again(game: &Game, dice_seed: u64) -> Game {
    let view = game.position().view();
    let rolls = Rolls::new(dice_seed);
    Game::new(Race::with_rules(view.board().clone(), view.players(), rolls, view.rules()))
}

/// The same race with other dice. None if they do not fit its moves.
pub fn with_rolls(game: &Game, rolls: &[String]) -> Option<Game> {
    let (race, view) = (game.position(), game.position().view());
    let (hexes, seed) = (race_text::hex_words(race), race.rolls().seed());
    let race = race_text::race(&hexes, seed, rolls, view.players().count(), view.rules()).ok()?;
    Game::replay(race, game.record().clone(), game.current()).ok()
}
