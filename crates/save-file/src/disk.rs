//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{LoadError, SaveError};

const TEMPORARY: &str = ".bondesjakk-saving-";

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, LoadError> {
    // Asked before opening, because opening a pipe would wait for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(LoadError::NotAFile);
    }
    if metadata.len() > limit {
        return Err(LoadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(LoadError::TooLarge) } else { Ok(bytes) }
}

/// Writes a temporary file beside the target, syncs it and renames it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let target = behind_links(&std::path::absolute(path)?)?;
    let folder = target.parent().ok_or(SaveError::NotAFile)?;
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(SaveError::NotAFile),
        Some(old) if old.permissions().readonly() => return Err(SaveError::ReadOnlyFile),
        _ => {}
    }
    // Opened by hand to get a new file's usual permissions, not a temporary file's private ones.
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        // Memory sticks and some shares have no permissions to set.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    temporary.as_file().sync_all()?;
    let mut temporary = temporary.into_temp_path();
    rename_when_free(&temporary, &target)?;
    temporary.disable_cleanup(true);
    // Makes the rename durable where the system allows it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// On Windows, a virus scanner or an indexer often holds a file for a moment after it is written.
/// `tempfile`'s own `persist` neither waits nor takes long paths.
fn rename_when_free(from: &Path, to: &Path) -> io::Result<()> {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    let is_held =
        |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for wait in [10, 30, 100, 300, 600, 1000] {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(wait)),
            done => return done,
        }
    }
    // With the system's own words, since a denial here does not mean that the folder is read-only.
    fs::rename(from, to)
        .map_err(|error| if is_held(&error) { io::Error::other(error) } else { error })
}

/// Removes the temporary files that a crash left in `folder`. A young one may be in use.
pub fn sweep(folder: &Path) {
    const YOUNG: Duration = Duration::from_secs(60 * 60);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY) && age() > Some(YOUNG) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Renaming onto a symbolic link would replace the link instead of the file.
fn behind_links(path: &Path) -> Result<PathBuf, SaveError> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(SaveError::NotAFile)
}
