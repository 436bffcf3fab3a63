use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file that is dropped on the window.
pub fn dropped(path: &Path) -> Arc<impl egui::DroppedFile + use<>> {
    Arc::new(Dropped(path.to_owned()))
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}
