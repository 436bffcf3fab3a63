use std::path::Path;

use bondesjakk_core::{Game, Move, Region};
use controller::Problem;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use save_file::LoadError;

use crate::Failure;
use crate::setup_flags::game_after;

const MAX_OPENINGS: usize = 100_000;

pub enum Openings {
    Listed(Vec<Game>),
    Random { empty: Box<Game>, seed: u64 },
}

impl Openings {
    pub fn new(given: Game, file: Option<&Path>, seed: u64) -> Result<Self, Failure> {
        let Some(path) = file else {
            return Ok(if given.ply() > 0 {
                Self::Listed(vec![given])
            } else {
                Self::Random { empty: given.into(), seed }
            });
        };
        let failed = |error| Failure::Problem(Problem::Load { path: path.to_owned(), error });
        let text = save_file::load_text(path).map_err(failed)?.replace("\r\n", "\n");
        let lines = text
            .split(['\n', '\r'])
            .map(str::trim)
            .zip(1..)
            .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let read = |(moves, line)| {
            game_after(given.position().setup(), moves)
                .map_err(|error| Failure::Opening { line, error })
        };
        let games: Vec<_> = lines.take(MAX_OPENINGS).map(read).collect::<Result<_, _>>()?;
        if games.is_empty() { Err(failed(LoadError::Empty)) } else { Ok(Self::Listed(games)) }
    }

    /// A list starts over when it runs out.
    pub fn get(&self, pair: u32) -> Game {
        match self {
            Self::Listed(games) => games[pair as usize % games.len()].clone(),
            Self::Random { empty, seed } => {
                let (mut game, mut rng) = (Game::clone(empty), ChaCha8Rng::seed_from_u64(*seed));
                rng.set_stream(pair.into());
                let size = game.position().setup().size();
                let near = Region { min: size.centre(), max: size.centre() }
                    .grown(6)
                    .kept_within(size.region());
                for _ in 0..3 {
                    let free = near
                        .cells()
                        .filter(|&cell| game.position().check(cell).is_ok())
                        .choose(&mut rng);
                    let _checked = free.map(|cell| game.play(Move::Place(cell)));
                }
                game
            }
        }
    }
}
