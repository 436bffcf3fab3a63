//! The system's file dialog, waited for on a thread.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::{Context, Ui};
use locale::Texts;

use super::dialog_support::DialogSupport;
use super::file_request::{FileRequest, Purpose};
use super::frame::{Outcome, begin};
use crate::widgets::button_row;

pub struct SystemDialog {
    request: FileRequest,
    /// Whether the system has a dialog at all.
    support: DialogSupport,
    /// The chosen files, which are none if the user has cancelled.
    reply: Option<Receiver<Vec<PathBuf>>>,
}

impl SystemDialog {
    pub fn new(request: FileRequest, support: DialogSupport) -> Self {
        Self { request, support, reply: None }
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
        if cancel.clicked() {
            return self.request.outcome(Vec::new(), false);
        }
        match self.support.answer(ui.ctx()) {
            _ if use_ours.clicked() => return Outcome::UsesOwnBrowser,
            Some(false) => return Outcome::UsesOwnBrowser,
            None => return Outcome::Stays,
            Some(true) => {}
        }
        match self
            .reply
            .get_or_insert_with(|| open(&self.request, ui.ctx(), frame, texts))
            .try_recv()
        {
            Ok(paths) => self.request.outcome(paths, true),
            Err(TryRecvError::Empty) => Outcome::Stays,
            Err(TryRecvError::Disconnected) => Outcome::UsesOwnBrowser,
        }
    }
}

fn open(
    request: &FileRequest,
    ctx: &Context,
    frame: &eframe::Frame,
    texts: &Texts,
) -> Receiver<Vec<PathBuf>> {
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_parent(frame)
        .set_title(request.title(texts))
        .set_directory(&request.folder);
    if !request.extensions.is_empty() && request.purpose != Purpose::ImportFolder {
        dialog = dialog.add_filter(request.kind(texts), &request.extensions);
    }
    // macOS wants the dialog made on this thread.
    let choice: Choice = match (&request.save_name, request.purpose) {
        (Some(name), _) => one(dialog.set_file_name(name).save_file()),
        (None, Purpose::ImportFolder) => one(dialog.pick_folder()),
        (None, Purpose::ImportFiles) => Box::pin(with_all_files(dialog, texts).pick_files()),
        (None, Purpose::Answer | Purpose::Merge | Purpose::Picture) => {
            one(with_all_files(dialog, texts).pick_file())
        }
    };
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    // If the thread does not start, the sender is dropped and our own dialog takes over.
    let _ = std::thread::Builder::new().name("file dialog".into()).spawn(move || {
        let files = pollster::block_on(choice).unwrap_or_default();
        let _ = sender.send(files.iter().map(|file| file.path().to_owned()).collect());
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
