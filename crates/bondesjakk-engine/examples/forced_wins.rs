//! Solves renju problems for a second each, or as long as `--time=MS` says.
//! A line of the file has the marks, X and O in turn, and
//! after a tab anything. Or it has X's marks, O's marks and the side to move (`x` or `o`), with tabs
//! between them. Each win is played out with the model as referee; with `--check`, every reply to its
//! first move must lose too.

use std::time::{Duration, Instant};

use bondesjakk_core::*;
use bondesjakk_engine::{Engine, Limits, Options, Solution, Stop};

/// As much as the app gives its solver.
const MEMORY: usize = 400_000_000;

type Failure = Box<dyn std::error::Error>;

fn problem(line: &str, setup: Setup) -> Result<Game, Failure> {
    let fields: Vec<&str> = line.split('\t').collect();
    let [x, o, side @ ("x" | "o"), ..] = fields[..] else {
        let marks_in_turn = parse_cells(fields[0], setup.size())?;
        return Ok(Game::new(Position::composed(setup, marks_in_turn)?));
    };
    let mut marks = Vec::new();
    for (text, mark) in [(x, Mark::X), (o, Mark::O)] {
        marks.extend(parse_cells(text, setup.size())?.into_iter().map(|cell| (cell, mark)));
    }
    let to_move = if side == "x" { Mark::X } else { Mark::O };
    Ok(Game::new(Position::arranged(setup, &marks, to_move)?))
}

fn main() -> Result<(), Failure> {
    let path = std::env::args().nth(1).ok_or("usage: forced_wins FILE [--time=MS] [--check]")?;
    let check = std::env::args().any(|argument| argument == "--check");
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5)?;
    let time =
        std::env::args().find_map(|argument| Some(argument.strip_prefix("--time=")?.parse()));
    let limits = Limits::time(Duration::from_millis(time.unwrap_or(Ok(1000))?));
    let mut engine = Engine::new(Options { memory: MEMORY, ..Options::default() });
    let mut solve = |game: &Game| engine.solve(&game.into(), limits, &Stop::new());
    let (mut total, mut solved, mut false_wins, mut spent) = (0, 0, 0, Duration::ZERO);
    let mut unconfirmed = 0;
    for line in std::fs::read_to_string(path)?.lines() {
        let mut game = problem(line, setup)?;
        let (attacker, start) = (game.position().to_move(), Instant::now());
        let solution = solve(&game);
        (total, spent) = (total + 1, spent + start.elapsed());
        let Solution::Win(moves) = solution else {
            println!("problem {total}: {solution:?}");
            continue;
        };
        let legal = moves.iter().all(|&cell| game.play(Move::Place(cell)).is_ok());
        let mut sound =
            legal && game.position().outcome().and_then(Outcome::winner) == Some(attacker);
        for reply in setup.size().region().cells().filter(|_| check) {
            game.go_to(1);
            if game.play(Move::Place(reply)).is_ok() {
                let after = solve(&game);
                sound &= game.position().outcome().is_none() && after != Solution::None;
                unconfirmed += u32::from(after == Solution::Unknown);
            }
        }
        if !sound {
            println!("problem {total}: a false win");
        }
        (solved, false_wins) = (solved + 1, false_wins + u32::from(!sound));
    }
    println!("{solved} of {total} solved, {false_wins} false, {:.1?} each", spent / total.max(1));
    if check {
        println!("{unconfirmed} replies were not settled in the time");
    }
    Ok(())
}
