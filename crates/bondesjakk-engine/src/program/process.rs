//! A child process that can neither block us nor outlive us.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::ProgramError;
use crate::Stop;

/// A longer line is read in pieces.
const MAX_LINE_BYTES: u64 = 1 << 16;
const MAX_QUOTED_CHARS: usize = 200;
const STOP_CHECK: Duration = Duration::from_millis(10);

pub struct Process {
    child: Child,
    requests: Sender<String>,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(path: &Path, arguments: &[OsString]) -> Result<Self, ProgramError> {
        let failed = |error: std::io::Error| ProgramError::Start(error.to_string());
        let path = if path.exists() {
            std::path::absolute(path).map_err(failed)?
        } else {
            path.to_owned()
        };
        let mut command = Command::new(&path);
        // Engines look for their weights and settings beside themselves.
        if let Some(folder) = path.parent().filter(|folder| folder.is_dir()) {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            0x0800_0000, /* no console window */
        );
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(failed)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((requests, unsent), (read, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(256));
        let process = Self { child, requests, lines };
        let (mut input, output) = pipes.ok_or(ProgramError::Crashed)?;

        let write = move || {
            unsent.iter().try_for_each(|request| input.write_all((request + "\n").as_bytes()))
        };
        thread::Builder::new().spawn(write).map_err(failed)?;
        let listen = move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && read
                    .send(
                        String::from_utf8_lossy(&line)
                            .trim()
                            .chars()
                            .take(MAX_QUOTED_CHARS)
                            .collect(),
                    )
                    .is_ok()
            {
                line.clear();
            }
        };
        thread::Builder::new().spawn(listen).map_err(failed)?;
        Ok(process)
    }

    /// A process that has gone shows when its answer is waited for.
    pub fn send(&self, request: String) {
        let _ = self.requests.send(request);
    }

    /// The first line that `read` understands. Chatter is passed over.
    pub fn answer<T>(
        &self,
        patience: Duration,
        stop: &Stop,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, ProgramError> {
        let asked = Instant::now();
        while !stop.is_set() {
            let left = patience.checked_sub(asked.elapsed()).ok_or(ProgramError::Timeout)?;
            let line = match self.lines.recv_timeout(left.min(STOP_CHECK)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(ProgramError::Crashed),
            };
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            if word.eq_ignore_ascii_case("ERROR") || word.eq_ignore_ascii_case("UNKNOWN") {
                return Err(ProgramError::Refused(rest.to_owned()));
            } else if let Some(answer) = read(&line) {
                return Ok(answer);
            }
        }
        Err(ProgramError::Stopped)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END".into());
        for _ in 0..10 {
            if matches!(self.child.try_wait(), Ok(None)) {
                thread::sleep(Duration::from_millis(2));
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
