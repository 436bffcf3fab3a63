//! Solves renju problems for a second each. A line of the file has the marks, X and O in turn, and
//! after a tab anything. Each win is played out with the model as referee; with `--check`, every
//! reply to its first move must lose too.

use std::time::{Duration, Instant};

use bondesjakk_core::*;
use bondesjakk_engine::{Engine, Limits, Options, Solution, Stop};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: forced_wins FILE [--check]")?;
    let check = std::env::args().any(|argument| argument == "--check");
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5)?;
    let mut engine = Engine::new(Options::default());
    let mut solve = |game: &Game| {
        engine.solve(&game.into(), Limits::time(Duration::from_secs(1)), &Stop::new())
    };
    let (mut total, mut solved, mut false_wins, mut spent) = (0, 0, 0, Duration::ZERO);
    for line in std::fs::read_to_string(path)?.lines() {
        let cells = parse_cells(line.split('\t').next().unwrap_or(line), setup.size())?;
        let mut game = Game::new(Position::composed(setup, cells)?);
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
            sound &= game.play(Move::Place(reply)).is_err()
                || (game.position().outcome().is_none() && solve(&game) != Solution::None);
        }
        (solved, false_wins) = (solved + 1, false_wins + u32::from(!sound));
    }
    println!("{solved} of {total} solved, {false_wins} false, {:.1?} each", spent / total.max(1));
    Ok(())
}
