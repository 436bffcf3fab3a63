//! How long a move takes from one controller to the other on loopback, with the files on disk.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bondesjakk_core::Cell;
use controller::online::Sitter;
use controller::*;
use table::*;

fn wait(windows: &mut [Controller], done: impl Fn(&[Controller]) -> bool) {
    while !done(windows) {
        std::thread::park_timeout(Duration::from_millis(100));
        windows.iter_mut().for_each(|window| window.poll(&mut Recorder::default()));
    }
}

fn main() {
    let (homes, ui) = ([(); 2].map(|()| tempfile::tempdir().unwrap()), &mut Recorder::default());
    let mut windows = homes.each_ref().map(|home| {
        let this_thread = std::thread::current();
        let folders = Folders::new(home.path(), home.path());
        Controller::start(
            Options {
                folders: Some(folders),
                reach: Some(network::Reach::Only(([127, 0, 0, 1], 0).into())),
                ..Options::default()
            },
            Arc::new(move || this_thread.unpark()),
        )
    });
    let setup =
        bondesjakk_core::Setup::new(bondesjakk_core::BoardSize::UNBOUNDED, Default::default(), 5)
            .unwrap();
    let table = Table::new(Game::five(setup), []).into();
    windows[0]
        .handle(OnlineCommand::Host { table, sitters: vec![Sitter::Here, Sitter::Friend] }, ui);
    let invitation = |windows: &[Controller]| windows[0].online().status()?.invitation.clone();
    wait(&mut windows, |windows| invitation(windows).is_some());
    let invitation = invitation(&windows).unwrap();
    windows[1].handle(OnlineCommand::Join { invitation, name: String::new() }, ui);

    let mut times = [Vec::new(), Vec::new()];
    for step in 0..200 {
        let (mover, other) = (step % 2, 1 - step % 2);
        wait(&mut windows, |windows| {
            windows.iter().all(|window| window.halt().is_none()) && windows[mover].takes_moves()
        });
        std::thread::sleep(Duration::from_millis(50));
        let start = Instant::now();
        windows[mover].handle(PlayCommand::Place(Cell::new(step as i32, 0)), ui);
        wait(&mut windows, |windows| windows[other].table().game().step() > step);
        times[mover].push(start.elapsed());
    }
    for (way, mut times) in ["host to guest", "guest to host"].into_iter().zip(times) {
        times.sort();
        println!("{way}: the median of 100 is {:.1?}, the longest {:.1?}", times[50], times[99]);
    }
}
