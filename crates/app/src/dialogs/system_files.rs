//! The system's file dialog, waited for on a thread.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use egui::{Context, Ui};
use locale::Texts;

use super::file_request::{FileRequest, Purpose};
use super::frame::{Outcome, begin};
use crate::logging::missing_dialogs;
use crate::widgets::button_row;

/// Nobody cancels a dialog this fast, so it never appeared.
const TOO_QUICK: Duration = Duration::from_millis(600);

enum Reply {
    Chosen(Vec<PathBuf>),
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

    pub fn request(&self) -> &FileRequest {
        &self.request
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
            Ok(Reply::Chosen(paths)) => self.request.outcome(paths, true),
            Ok(Reply::Cancelled) => self.request.outcome(Vec::new(), false),
            Err(TryRecvError::Empty) if cancel.clicked() => self.request.outcome(Vec::new(), false),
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
    let missing_before = missing_dialogs();
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_parent(frame)
        .set_title(request.title(texts))
        .set_directory(&request.folder);
    if !request.extensions.is_empty() && request.purpose != Purpose::ImportFolder {
        dialog = dialog.add_filter(request.kind(texts), &request.extensions);
    }
    let started = Instant::now();
    // macOS wants the dialog made on this thread.
    let choice: Choice = match (&request.save_name, request.purpose) {
        (Some(name), _) => one(dialog.set_file_name(name).save_file()),
        (None, Purpose::ImportFolder) => one(dialog.pick_folder()),
        (None, Purpose::ImportFiles) => Box::pin(with_all_files(dialog, texts).pick_files()),
        (None, Purpose::Answer) => one(with_all_files(dialog, texts).pick_file()),
    };
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    // If the thread does not start, the sender is dropped and our own dialog takes over.
    let _ = std::thread::Builder::new().name("file dialog".into()).spawn(move || {
        let _ = sender.send(match pollster::block_on(choice) {
            Some(files) => Reply::Chosen(files.iter().map(|file| file.path().to_owned()).collect()),
            None if missing_dialogs() > missing_before || started.elapsed() < TOO_QUICK => {
                Reply::Unavailable
            }
            None => Reply::Cancelled,
        });
        ctx.request_repaint();
    });
    receiver
}

type Choice = Pin<Box<dyn Future<Output = Option<Vec<rfd::FileHandle>>> + Send>>;

fn one(choice: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> Choice {
    Box::pin(async { Some(vec![choice.await?]) })
}

/// macOS would take the star for an extension, and has no list of kinds to choose from.
fn with_all_files(dialog: rfd::AsyncFileDialog, texts: &Texts) -> rfd::AsyncFileDialog {
    if cfg!(target_os = "macos") {
        dialog
    } else {
        dialog.add_filter(texts.browser_all_files(), &["*"])
    }
}
