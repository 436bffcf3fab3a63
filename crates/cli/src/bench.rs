//! Searches fixed positions. With one thread, the node count changes only when the search does.

use std::time::{Duration, Instant};

use bondesjakk_core::Setup;
use bondesjakk_engine::{Engine, Limits, Stop};
use locale::args;
use serde_json::json;

use crate::setup_flags::game_after;
use crate::{Failure, Output};

const POSITIONS: [&str; 6] = [
    "c3 e4 d6",
    "m12 k10 n9 j12",
    "b8 d9 d6 f7 e11",
    "h2 h4 j3 f5 g6 i6",
    "n4 l5 m7 k3 j6 l8 i4",
    "h8 i9 g9 i7 i8 g8 f7 j8 h10 h6 k9 g5",
];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 14)]
    depth: u32,
    /// Search each position for this long instead
    #[arg(long, value_name = "MS", conflicts_with = "depth")]
    time: Option<u64>,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let limits = options
        .time
        .map_or(Limits::depth(options.depth), |time| Limits::time(Duration::from_millis(time)));
    let build =
        bondesjakk_engine::Options { threads: options.threads.into(), ..Default::default() };
    let (mut nodes, mut seconds) = (0, 0.0);
    for moves in POSITIONS {
        let (game, mut engine) =
            (game_after(Setup::default(), moves).map_err(Failure::Moves)?, Engine::new(build));
        engine.prepare(Setup::default().into());
        let start = Instant::now();
        nodes += engine.search(&(&game).into(), limits, &Stop::new()).nodes;
        seconds += start.elapsed().as_secs_f64();
    }
    let speed = (nodes as f64 / seconds) as u64;
    out.result(&json!({ "nodes": nodes, "seconds": seconds, "nodes_per_second": speed }), |texts| {
        texts.tool_bench(args::ToolBench { nodes, seconds: format!("{seconds:.2}"), speed })
    })
}
