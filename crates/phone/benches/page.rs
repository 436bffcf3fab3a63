//! The size of a first load, and the time from a tap to the mark on the other screens, in Chromium
//! on loopback. `tests/real/browsers.sh bench` runs it.

#[allow(dead_code)]
#[path = "../tests/phone"]
mod rig {
    pub mod browser;
    pub mod client;
    pub mod host;
}

use std::time::{Duration, SystemTime};

use bondesjakk_core::{BoardSize, Rule, Setup};
use controller::online::Sitter;
use rig::browser::Browser;
use rig::host::Host;
use rig::{client, host};
use swamp_board::Players;
use swamp_game::RaceRules;
use table::{Game, Table};

const MOVES: usize = 100;

/// The page notes the wall clock at each tap, and when the frame that shows another latest move has been painted.
const STOPWATCH: &str = "
    const now = () => performance.timeOrigin + performance.now();
    addEventListener('pointerup', () => { window.tappedAt = now(); }, true);
    const painted = () => requestAnimationFrame(() => setTimeout(() => { window.shownAt = now(); }));
    new MutationObserver(painted).observe(document.querySelector('#board svg'), { attributeFilter: ['data-latest'] });";

fn main() {
    let five = |size| Game::five(Setup::new(size, Rule::Freestyle, 5).unwrap());
    let boards = [("15×15", five(BoardSize::default())), ("no edge", five(BoardSize::UNBOUNDED))];
    let race = Game::swamp_with_rules(7, Players::Four, 1, RaceRules::Lively);
    for (name, game) in boards.iter().cloned().chain([("Swamp for four", race)]) {
        println!("first load, {name}: {} kB", first_load(game) / 1000);
    }
    for (name, game) in boards {
        let [phone, computer] = taps(game).map(|mut times| {
            times.sort_by(f64::total_cmp);
            format!(
                "median {:.0} ms, 95% {:.0} ms, most {:.0} ms",
                times[MOVES / 2],
                times[MOVES * 95 / 100],
                times[MOVES - 1]
            )
        });
        println!(
            "a tap on {name}, to the other phone: {phone}\na tap on {name}, to the computer's controller: {computer}"
        );
    }
}

/// In bytes with the headers: all that a new browser fetches from the scan until its first move can be made.
fn first_load(game: Game) -> u64 {
    let mut sitters = vec![Sitter::Here; game.seats()];
    sitters[1] = Sitter::Phone;
    let is_race = game.race().is_some();
    let host = Host::with_table(Table::new(game, []), &sitters);
    let phone = Browser::start(390, 740);
    phone.sit(&host.links()[0], "Kari");
    let first_move =
        if is_race { "start-c5 end".into() } else { host.table().game().example_move() };
    host.send(controller::PlayCommand::Type(first_move));
    phone.until(".own-turn");
    std::thread::sleep(Duration::from_secs(1));
    phone.run("return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)").as_u64().unwrap()
}

/// In milliseconds: to the other phone, and to the host.
fn taps(game: Game) -> [Vec<f64>; 2] {
    let centre = game.setup().unwrap().size().centre();
    let host = Host::with_table(Table::new(game, []), &[Sitter::Phone; 2]);
    let phones = [Browser::start(390, 740), Browser::start(390, 740)];
    for ((phone, link), name) in phones.iter().zip(host.links()).zip(["Kari", "Ola"]) {
        phone.sit(&link, name);
        phone.run(STOPWATCH);
    }
    // Pairs of each kind, with the rows shifted by two, never make five.
    let cells = (0..MOVES as i32).map(|number| {
        let (row, pair, side) = (number / 12, number % 12 / 2, number % 2);
        (centre.x - 6 + pair / 2 * 4 + pair % 2 + 2 * ((side + row) % 2), centre.y - 4 + row)
    });
    let mut times = [Vec::new(), Vec::new()];
    for (number, (x, y)) in cells.enumerate() {
        let (mover, other) = (&phones[number % 2], &phones[1 - number % 2]);
        mover.until(".own-turn");
        mover.tap(&format!("[data-input='square:{x},{y}']"));
        let place = mover.place_of("#confirm");
        let played_at = std::thread::scope(|scope| {
            scope.spawn(|| mover.drag(&[[place, place]]));
            while host.window().controller.table().game().step() == number {
                std::thread::sleep(Duration::from_millis(1));
            }
            SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1000.0
        });
        // Asking the browsers takes the cores that they need.
        std::thread::sleep(Duration::from_millis(400));
        let tapped_at = mover.run("return tappedAt").as_f64().unwrap();
        let shown_at = other.run("return shownAt").as_f64().unwrap();
        assert!(shown_at > tapped_at, "move {number} was not shown");
        times[0].push(shown_at - tapped_at);
        times[1].push(played_at - tapped_at);
    }
    times
}
