//! The system's file dialog, waited for on a thread.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use controller::Answer;

use egui::{Context, Ui};
use locale::Texts;

use super::file_request::FileRequest;
use super::frame::{Outcome, begin};
use crate::widgets::button_row;

/// Nobody cancels a dialog this fast, so it never appeared.
const TOO_QUICK: Duration = Duration::from_millis(600);

enum Reply {
    Chosen(PathBuf),
    Cancelled,
    Unavailable,
}

pub struct SystemDialog {
    request: FileRequest,
    reply: Option<Receiver<Reply>>,
}

impl SystemDialog {
    pub fn new(request: FileRequest) -> Self {
        Self { request, reply: None }
    }

    pub fn into_request(self) -> FileRequest {
        self.request
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &eframe::Frame, texts: &Texts) -> Outcome {
        begin(ui, &self.request.title(texts), 420.0);
        ui.label(texts.browser_waiting());
        let (use_ours, cancel) = button_row(ui, |ui| {
            (ui.button(texts.browser_use_ours()), ui.button(texts.action_cancel()))
        });
        let reply = self.reply.get_or_insert_with(|| open(&self.request, ui.ctx(), frame, texts));
        match reply.try_recv() {
            Ok(Reply::Chosen(path)) => Outcome::Answers(Answer::File { path, may_replace: true }),
            Ok(Reply::Cancelled) => Outcome::Answers(Answer::Cancel),
            Err(TryRecvError::Empty) if cancel.clicked() => Outcome::Answers(Answer::Cancel),
            Err(TryRecvError::Empty) if !use_ours.clicked() => Outcome::Stays,
            Ok(Reply::Unavailable) | Err(_) => Outcome::UsesOwnBrowser,
        }
    }
}

fn open(
    request: &FileRequest,
    ctx: &Context,
    frame: &eframe::Frame,
    texts: &Texts,
) -> Receiver<Reply> {
    let failure = FailureLog::reset();
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_parent(frame)
        .set_title(request.title(texts))
        .set_directory(&request.folder);
    if !request.extensions.is_empty() {
        dialog = dialog.add_filter(request.kind(texts), &request.extensions);
    }
    let started = Instant::now();
    // macOS wants the dialog made on this thread.
    let choice: Pin<Box<dyn Future<Output = _> + Send>> = match &request.save_name {
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
        None => Box::pin(dialog.add_filter(texts.browser_all_files(), &["*"]).pick_file()),
    };
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    // If the thread does not start, the sender is dropped and our own dialog takes over.
    let _ = std::thread::Builder::new().name("file dialog".into()).spawn(move || {
        let _ = sender.send(match pollster::block_on(choice) {
            Some(file) => Reply::Chosen(file.path().to_owned()),
            None if failure.0.load(Ordering::Relaxed) || started.elapsed() < TOO_QUICK => {
                Reply::Unavailable
            }
            None => Reply::Cancelled,
        });
        ctx.request_repaint();
    });
    receiver
}

/// `rfd` returns nothing both when the user cancels and when there is no dialog to show. Only its
/// log tells them apart: zenity is the last thing that it tries.
struct FailureLog(AtomicBool);

impl FailureLog {
    fn reset() -> &'static Self {
        static LOG: FailureLog = FailureLog(AtomicBool::new(false));
        if log::set_logger(&LOG).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        LOG.0.store(false, Ordering::Relaxed);
        &LOG
    }
}

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}
