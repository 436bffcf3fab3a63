//! Self-play that can be stopped at any moment and started again.
//!
//! A shard's number and the seed decide its games. It gets its name only when it is whole, so a
//! later run plays just the shards that are missing.

use std::path::PathBuf;

use bondesjakk_core::BoardSize;

use crate::contestant::Contestant;
use crate::outcome::Outcome;
use crate::self_play::{self, DeepSearch};
use crate::variant::Variant;
use crate::{game_file, games, parallel};

/// One round of shards in so many is played on the large board, except under renju.
const LARGE_BOARD_EVERY: usize = 6;
const LARGE_SIDE: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The players take a shard each in turn
    #[arg(required = true, value_parser = Contestant::parse)]
    players: Vec<Contestant>,
    /// The folder for the shards
    #[arg(short, long)]
    output: PathBuf,
    /// Use a new one when the players change
    #[arg(long)]
    seed: u64,
    /// Stop when there are so many shards from this seed
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    shards: usize,
    /// The games in a shard
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[command(flatten)]
    deep_search: DeepSearch,
}

pub fn run(options: &Options) -> Outcome {
    for shard in 0..options.shards {
        let player = &options.players[shard % options.players.len()];
        let size = board_size(player.variant, shard / options.players.len())?;
        let path = game_file::shard_path(&options.output, player.variant, options.seed, shard);
        if path.exists() {
            continue;
        }
        let lines = parallel::map(options.games, options.threads, |game| {
            let mut rng = games::generator(options.seed, shard * options.games + game);
            let turns = self_play::play(player, size, Some(options.deep_search), &mut rng);
            game_file::game_line(&turns, size)
        });
        game_file::write_shard(&path, player.variant, size, &lines)?;
        println!("{}", path.display());
    }
    Ok(())
}

fn board_size(variant: Variant, round: usize) -> Outcome<BoardSize> {
    let is_large = variant != Variant::Renju && round % LARGE_BOARD_EVERY == LARGE_BOARD_EVERY - 1;
    Ok(if is_large { BoardSize::square(LARGE_SIDE)? } else { BoardSize::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_run_plays_the_missing_shard_again_and_leaves_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        let mut options = Options {
            players: vec![Contestant::parse("nodes=50").unwrap()],
            output: folder.path().into(),
            seed: 7,
            shards: 2,
            games: 2,
            threads: 1,
            deep_search: DeepSearch { share: 0.5, nodes: 400, moves: 3 },
        };
        run(&options).unwrap();
        let [first, second] =
            [0, 1].map(|shard| folder.path().join(format!("freestyle-7-00000{shard}.txt")));
        let played = std::fs::read_to_string(&second).unwrap();
        let games = game_file::parse(&played).unwrap().games;
        assert!(games.iter().flatten().any(|turn| turn.scored.len() == 3));

        std::fs::write(&first, "left alone").unwrap();
        std::fs::remove_file(&second).unwrap();
        options.threads = 2;
        run(&options).unwrap();
        assert_eq!(std::fs::read_to_string(&first).unwrap(), "left alone");
        assert_eq!(std::fs::read_to_string(&second).unwrap(), played);
    }
}
