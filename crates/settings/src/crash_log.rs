//! Warnings go to one log. Panics go to another, which the next start points to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::{env, thread};

use crate::folders::Folders;

const WARNINGS: &str = "bondesjakk.log";
const LOG: &str = "crash.log";
/// Stands beside the log until the user has been told.
const UNSEEN: &str = "crash.unseen";
/// A longer log starts afresh.
const MAX_BYTES: u64 = 1 << 20;

impl Folders {
    /// Logs every later panic, on any thread. The game needs no help: unwinding drops the
    /// controller, which waits for the store.
    pub fn log_panics(&self) {
        let folders = self.clone();
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let _ = folders.log(panic);
            usual(panic);
        }));
    }

    /// The log, if something was written to it since the last call.
    pub fn take_crash_log(&self) -> Option<PathBuf> {
        fs::remove_file(self.data.join(UNSEEN)).ok().map(|()| self.crash_log())
    }

    pub fn crash_log(&self) -> PathBuf {
        self.data.join(LOG)
    }

    /// Adds a line to `bondesjakk.log`, after the time. Several windows can share the file.
    pub fn add_to_log(&self, line: &str) -> io::Result<()> {
        let line = format!("{} {line}\n", chrono::Local::now().format("%F %T"));
        self.open_log(&self.data.join(WARNINGS))?.write_all(line.as_bytes())
    }

    fn open_log(&self, path: &Path) -> io::Result<File> {
        fs::create_dir_all(&self.data)?;
        let log = File::options().create(true).append(true).open(path)?;
        if log.metadata()?.len() > MAX_BYTES { File::create(path) } else { Ok(log) }
    }

    fn log(&self, panic: &PanicHookInfo) -> io::Result<()> {
        writeln!(
            self.open_log(&self.crash_log())?,
            "Bondesjakk {} on {} {}, thread {}: {panic}\n",
            env!("CARGO_PKG_VERSION"),
            env::consts::OS,
            env::consts::ARCH,
            thread::current().name().unwrap_or("?"),
        )?;
        fs::write(self.data.join(UNSEEN), [])
    }
}
