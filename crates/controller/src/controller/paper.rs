//! Commands about diagrams and the worksheet.

use super::driver::Controller;
use super::parts::Parts;
use crate::files::Subject;
use crate::paper::{PaperCommand, SheetSelection};

impl Parts {
    pub fn paper_command(&mut self, command: PaperCommand) {
        let worksheet = &mut self.worksheet;
        match command {
            PaperCommand::Save(printout) => {
                let (format, subject) = (printout.format(), Subject::Printout(printout));
                self.with_files(|files, context| files.export(subject, format, context));
            }
            PaperCommand::Add(problems) => worksheet.add(problems),
            PaperCommand::Remove(index) => worksheet.remove(index),
            PaperCommand::Swap(a, b) => worksheet.swap(a, b),
            PaperCommand::Clear => worksheet.clear(),
            PaperCommand::Restore => worksheet.restore(),
            PaperCommand::Caption(index, caption) => worksheet.set_caption(index, caption),
            PaperCommand::Title(title) => worksheet.title = title,
            PaperCommand::Style(style) => worksheet.style = style,
        }
        self.worksheet.poll();
    }
}

impl Controller {
    /// The problems that have been collected since the program started.
    pub fn worksheet(&self) -> &SheetSelection {
        &self.parts.worksheet
    }
}
