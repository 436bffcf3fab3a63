//! A folder's contents. They are read on a thread, since a folder may be huge or on a slow drive.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use egui::Context;
use locale::file_name;

pub struct FolderItem {
    pub path: PathBuf,
    pub is_folder: bool,
}

pub struct FolderListing(Arc<OnceLock<io::Result<Vec<FolderItem>>>>);

impl FolderListing {
    pub fn start(ctx: &Context, folder: &Path, extensions: &[&'static str]) -> Self {
        let items = Arc::new(OnceLock::new());
        let (listed, ctx, folder, extensions) =
            (items.clone(), ctx.clone(), folder.to_owned(), extensions.to_vec());
        let read = move || {
            listed.get_or_init(|| list(&folder, &extensions));
            ctx.request_repaint();
        };
        if let Err(error) = std::thread::Builder::new().name("folder".into()).spawn(read) {
            let _ = items.set(Err(error));
        }
        Self(items)
    }

    /// None until they have been read.
    pub fn items(&self) -> Option<&io::Result<Vec<FolderItem>>> {
        self.0.get()
    }
}

/// The folders and then the saved games, by name, without the hidden ones.
fn list(folder: &Path, extensions: &[&str]) -> io::Result<Vec<FolderItem>> {
    let mut entries: Vec<_> = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| FolderItem { is_folder: entry.path().is_dir(), path: entry.path() })
        .filter(|entry| {
            entry.is_folder
                || extensions.is_empty()
                || entry.path.extension().is_some_and(|found| {
                    extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted))
                })
        })
        .collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, file_name(&entry.path).to_lowercase()));
    Ok(entries)
}
