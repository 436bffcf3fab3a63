//! Work on a whole tree.

use controller::LongTaskKind;
use save_file::{MergeFailure, MergeSummary};
use stored_analysis::AnalysisStoreError;
use table::MergeError;

use super::plain_text::one_line;
use crate::{Texts, args};

impl Texts {
    pub fn long_task(&self, kind: LongTaskKind) -> String {
        match kind {
            LongTaskKind::Opening => self.task_opening(),
            LongTaskKind::Merging => self.task_merging(),
            LongTaskKind::Changing => self.task_changing(),
        }
    }

    pub fn analysis_fault(&self, fault: &AnalysisStoreError) -> String {
        match fault {
            AnalysisStoreError::TooNew => self.analysis_not_kept(self.analysis_too_new()),
            AnalysisStoreError::Damaged => self.analysis_damaged(),
            AnalysisStoreError::DiskFull => self.analysis_not_kept(self.save_disk_full()),
            AnalysisStoreError::Other(detail) => {
                self.analysis_not_kept(self.system_error(one_line(detail)))
            }
        }
    }

    pub fn merge_summary(&self, summary: &MergeSummary) -> String {
        let report = summary.report;
        let skipped = summary.first_skipped.as_ref().map(|first| {
            self.merge_skipped(args::MergeSkipped {
                cause: self.merge_failure(first),
                count: summary.skipped,
            })
        });
        let parts = [
            (report.new_steps + report.annotated == 0).then(|| self.merge_nothing_new()),
            (report.new_moves > 0).then(|| self.merge_new_moves(report.new_moves)),
            (report.annotated > 0).then(|| self.merge_new_notes(report.annotated)),
            (report.cut_lines > 0).then(|| self.merge_cut_lines(report.cut_lines)),
            skipped,
            self.losses(&summary.losses),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(super) fn merge_failure(&self, failure: &MergeFailure) -> String {
        match failure {
            MergeFailure::Load(error) => self.load_error(error),
            MergeFailure::Misfit(MergeError::NotFive) => self.merge_only_five(),
            MergeFailure::Misfit(MergeError::OtherBoard) => self.merge_other_board(),
            MergeFailure::Misfit(MergeError::OtherStart) => self.merge_other_start(),
            MergeFailure::Misfit(MergeError::Full) => self.refused_record_full(),
            MergeFailure::Misfit(MergeError::Cancelled) => self.load_cancelled(),
        }
    }
}
