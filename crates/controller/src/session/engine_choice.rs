//! The engine that analyses, and where its findings go.

use std::path::{Path, PathBuf};

use coach::analysis::Analyst;
use stored_analysis::{AnalysisStore, Findings};

#[derive(Clone)]
pub struct EngineChoice {
    pub store: AnalysisStore,
    /// None for our engine.
    pub program: Option<PathBuf>,
}

impl EngineChoice {
    pub fn analyst(&self, threads: usize) -> Analyst {
        self.program.clone().map_or_else(|| Analyst::own(threads), Analyst::program)
    }

    pub fn findings(&self) -> Findings {
        let name = self.program.as_deref().and_then(Path::file_name).unwrap_or_default();
        Findings::new(self.store.clone(), name.to_string_lossy().into())
    }
}
