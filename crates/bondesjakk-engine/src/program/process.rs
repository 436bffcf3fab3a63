//! A child process that can neither block us nor outlive us.

use std::ffi::OsString;
use std::io::{BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::error::ProgramError;
use crate::Stop;

/// The rest of a longer line is skipped.
const MAX_LINE_BYTES: usize = 1000;
/// So much of an error is passed on.
const MAX_ERROR_CHARS: usize = 200;
/// How long an engine may take to answer its first command.
pub const STARTING_TIME: Duration = Duration::from_secs(15);
/// What the protocol gives an engine to tidy up after `END`.
const TIME_TO_END: Duration = Duration::from_secs(1);
const STOP_CHECK: Duration = Duration::from_millis(5);

pub struct Process {
    child: Box<dyn ChildWrapper>,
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
        let mut child = command(&path, arguments).spawn().map_err(failed)?;
        let pipes = child.stdin().take().zip(child.stdout().take());
        let (requests, unsent) = mpsc::channel::<String>();
        let (heard, lines) = mpsc::sync_channel(256);
        let process = Self { child, requests, lines };
        let (mut input, output) = pipes.ok_or(ProgramError::Crashed)?;

        let write = move || {
            let lines = |request: String| (request + "\n").replace('\n', "\r\n");
            unsent.iter().try_for_each(|request| input.write_all(lines(request).as_bytes()))
        };
        thread::Builder::new().spawn(write).map_err(failed)?;
        thread::Builder::new().spawn(move || listen(output, &heard)).map_err(failed)?;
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
            if asked.elapsed() > patience {
                return Err(ProgramError::Timeout);
            }
            let Some(line) = self.next_line()? else { continue };
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            if word.eq_ignore_ascii_case("SUGGEST") {
                // It will not commit itself until it is told to.
                self.send(format!("PLAY {rest}"));
            } else if let Some(answer) = read(&line) {
                return Ok(answer);
            }
        }
        Err(ProgramError::Stopped)
    }

    /// None if no line comes within a moment. A line that reports an error is one.
    pub fn next_line(&self) -> Result<Option<String>, ProgramError> {
        let line = match self.lines.recv_timeout(STOP_CHECK) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(ProgramError::Crashed),
        };
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        if word.eq_ignore_ascii_case("ERROR") || word.eq_ignore_ascii_case("UNKNOWN") {
            return Err(ProgramError::Refused(rest.chars().take(MAX_ERROR_CHARS).collect()));
        }
        Ok(Some(line))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END".into());
        let told = Instant::now();
        while told.elapsed() < TIME_TO_END && matches!(self.child.try_wait(), Ok(None)) {
            // An engine that is still talking must not be left waiting for us to listen.
            self.lines.try_iter().take(1000).for_each(drop);
            thread::sleep(Duration::from_millis(2));
        }
        // Also when it has ended by itself, since it may have left children.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// The engine and all that it starts can be ended as one.
fn command(path: &Path, arguments: &[OsString]) -> CommandWrap {
    let mut command = Command::new(path);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // Engines look for their weights and settings beside themselves.
    if let Some(folder) = path.parent().filter(|folder| folder.is_dir()) {
        command.current_dir(folder);
    }
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command
        .wrap(process_wrap::std::CreationFlags(windows::Win32::System::Threading::CREATE_NO_WINDOW))
        .wrap(process_wrap::std::JobObject);
    command
}

/// Passes on each line, whether it ends with CR, LF or both.
fn listen(output: impl Read, heard: &SyncSender<String>) {
    let mut line = Vec::new();
    for byte in BufReader::new(output).bytes().map_while(Result::ok).chain([b'\n']) {
        if byte != b'\r' && byte != b'\n' {
            line.extend((line.len() < MAX_LINE_BYTES).then_some(byte));
        } else if !line.is_empty() {
            let text = String::from_utf8_lossy(&line).trim().to_owned();
            line.clear();
            if heard.send(text).is_err() {
                return;
            }
        }
    }
}
