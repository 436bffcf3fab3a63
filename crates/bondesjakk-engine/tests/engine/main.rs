#[cfg(unix)]
mod analysing;
mod playing;
#[cfg(unix)]
mod programs;
mod solving;

use bondesjakk_core::*;
use bondesjakk_engine::{Engine, Options};

fn engine(seed: u64) -> Engine {
    let mut options = Options::default();
    (options.seed, options.memory) = (seed, 20 << 20);
    Engine::new(options)
}

/// A side of 0 is the unbounded board.
fn game(side: u32, rule: Rule, length: u8, moves: &str) -> Game {
    let size = BoardSize::square(side).unwrap_or(BoardSize::UNBOUNDED);
    let mut game = Game::new(Position::new(Setup::new(size, rule, length).unwrap()));
    for cell in parse_cells(moves, size).unwrap() {
        game.play(Move::Place(cell)).unwrap();
    }
    game
}

fn winner(game: &Game) -> Option<Mark> {
    game.position().outcome()?.winner()
}
