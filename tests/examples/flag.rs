//! Level 8 plays itself at a minute each, polled as a busy window would. Nobody may lose on time.
//! Usage: flag GAMES [SECONDS EACH] [BOARD SIDE]

use std::sync::Arc;
use std::time::Duration;

use bondesjakk_core::{BoardSize, Rule, Setup};
use controller::*;
use table::*;

const PACE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(50);

/// Gives the least time that a player had left, and the number of moves.
fn play(seed: u64, seconds: u64, side: u32) -> (Duration, usize) {
    let ui = &mut Recorder::default();
    let mut controller = Controller::start(
        Options { seed: Some(seed), pace: PACE, ..Options::default() },
        Arc::new(|| {}),
    );
    let setup = Setup::new(BoardSize::square(side).unwrap(), Rule::Renju, 5).unwrap();
    let players =
        [1, 2].map(|seat| Player { control: Control::Computer(8), ..Player::new(seat, "") });
    let clock = TimeControl { initial: Duration::from_secs(seconds), increment: Duration::ZERO };
    // An even opening makes for long games.
    let table = Table::new(Game::five(setup), players)
        .with_rules(club::Opening::Taraguchi10.into(), Some(clock));
    controller.handle(PlayCommand::New(table.into()), ui);
    while controller.table().ending().is_none() {
        assert!(!controller.is_paused());
        std::thread::sleep(FRAME);
        controller.poll(ui);
    }
    let table = controller.table();
    let least = table.players().iter().map(|player| player.time_left).min().unwrap();
    (least, table.game().board_moves())
}

fn main() {
    let argument =
        |index, usual| std::env::args().nth(index).map_or(usual, |text| text.parse().unwrap());
    let (games, seconds, side) = (argument(1, 100), argument(2, 60), argument(3, 15) as u32);
    let mut results = Vec::new();
    // Many at once, so that each has only a part of a core.
    for seeds in (0..games).collect::<Vec<u64>>().chunks(25) {
        std::thread::scope(|scope| {
            let start = |&seed| scope.spawn(move || play(seed, seconds, side));
            let threads: Vec<_> = seeds.iter().map(start).collect();
            results.extend(threads.into_iter().map(|thread| thread.join().unwrap()));
        });
    }
    let lost = results.iter().filter(|(left, _)| left.is_zero()).count();
    let least = results.iter().map(|&(left, _)| left).min().unwrap();
    let longest = results.iter().map(|&(_, moves)| moves).max().unwrap();
    println!(
        "{lost} of {games} lost on time; the least left was {least:.1?}, the longest game {longest} moves"
    );
}
