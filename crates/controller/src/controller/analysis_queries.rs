//! What a view can read of the engine's work on the position and the tree.

use bondesjakk_core::Cell;
use stored_analysis::{AnalysisStoreError, Recalled};

use super::driver::Controller;
use crate::analysis_tool::AnalysisTool;
use crate::batch_review::BatchReview;
use crate::session::{Analysis, Solving, TreeChecker};

impl Controller {
    pub fn analysis_tool(&self) -> Option<AnalysisTool> {
        self.session().mode().engine_jobs()?.analyser.tool()
    }

    /// Always of the position on the table.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.session().mode().engine_jobs()?.analyser.analysis()
    }

    /// The first moves that the analysis of this position does not consider.
    pub fn left_out(&self) -> &[Cell] {
        self.session().mode().engine_jobs().map_or(&[], |jobs| jobs.analyser.left_out())
    }

    /// How far the search for a forced win in this position has come, if one was asked for.
    pub fn solving(&self) -> Option<&Solving> {
        self.session().mode().engine_jobs()?.solver.state()
    }

    /// What is stored about the position of a study. It comes a moment after the position.
    pub fn recalled(&self) -> Option<&Recalled> {
        Some(self.session().mode().engine_jobs()?.recaller.recalled())
    }

    /// Whether [`Self::recalled`] is being looked up, and so may be about to change.
    pub fn is_recalling(&self) -> bool {
        self.session().mode().engine_jobs().is_some_and(|jobs| jobs.recaller.is_busy())
    }

    /// Why analysis has not been stored.
    pub fn analysis_fault(&self) -> Option<AnalysisStoreError> {
        self.session().analysis_store().fault()
    }

    pub fn tree_checker(&self) -> Option<&TreeChecker> {
        Some(&self.session().mode().engine_jobs()?.tree_checker)
    }

    /// The latest, also after it has ended.
    pub fn batch_review(&self) -> Option<&BatchReview> {
        self.parts.batch_review.as_ref()
    }
}
