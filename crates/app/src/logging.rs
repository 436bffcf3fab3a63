//! The app's one log: what the libraries warn of goes to stderr and to a file.

use std::sync::atomic::{AtomicU32, Ordering};

use controller::Folders;
use fern::{Dispatch, Output};
use log::{LevelFilter, Record};

static MISSING_DIALOGS: AtomicU32 = AtomicU32::new(0);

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
        .chain(Output::call(count_missing_dialog))
        .apply();
}

/// `fern`'s own output panics if the terminal has been closed.
fn to_stderr(record: &Record) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{}", record.args());
}

/// How often the system has had no file dialog to show.
pub(crate) fn missing_dialogs() -> u32 {
    MISSING_DIALOGS.load(Ordering::Relaxed)
}

/// `rfd` returns nothing both when the user cancels and when there is no dialog. Only its log tells
/// them apart: zenity is the last thing that it tries.
fn count_missing_dialog(record: &Record) {
    let is_from_dialogs = record.target().starts_with("rfd") && record.level() == log::Level::Error;
    if is_from_dialogs && record.args().to_string().contains("zenity") {
        MISSING_DIALOGS.fetch_add(1, Ordering::Relaxed);
    }
}
