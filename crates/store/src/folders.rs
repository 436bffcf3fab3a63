use std::path::PathBuf;

/// Where the store is, and where earlier releases kept what it now holds.
#[derive(Debug, Clone)]
pub struct StoreFolders {
    pub data: PathBuf,
    /// The settings file, which once held the guest's progress.
    pub settings: PathBuf,
}

impl StoreFolders {
    pub fn store(&self) -> PathBuf {
        self.data.join("games.sqlite")
    }

    /// The latest first.
    pub fn backups(&self) -> [PathBuf; 2] {
        ["games.sqlite", "games-earlier.sqlite"].map(|name| self.data.join("backup").join(name))
    }

    /// The file of imported collections, which once held people and finished games too.
    pub fn library(&self) -> PathBuf {
        self.data.join("library.sqlite")
    }

    /// The file of what engines have found.
    pub fn analysis(&self) -> PathBuf {
        self.data.join("analysis.sqlite")
    }

    pub(crate) fn lock_file(&self, name: &str) -> PathBuf {
        self.data.join("locks").join(name)
    }
}
