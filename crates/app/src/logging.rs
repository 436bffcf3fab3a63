//! The app's one log: what the libraries warn of goes to stderr and to a file.

use controller::Folders;
use fern::{Dispatch, Output};
use log::{LevelFilter, Record};

pub fn start(folders: Option<Folders>) {
    let to_file = move |record: &Record| {
        if let Some(folders) = &folders {
            let _ = folders.add_to_log(&record.args().to_string());
        }
    };
    // It fails only if the program that holds the app has a log of its own.
    let _ = Dispatch::new()
        .level(LevelFilter::Warn)
        .format(|line, message, record| {
            line.finish(format_args!("{} {}: {message}", record.level(), record.target()))
        })
        .chain(Output::call(to_stderr))
        .chain(Output::call(to_file))
        .apply();
}

/// `fern`'s own output panics if the terminal has been closed.
fn to_stderr(record: &Record) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{}", record.args());
}
