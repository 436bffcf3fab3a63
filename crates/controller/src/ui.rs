use table::Table;

use crate::event::Event;
use crate::question::Question;

/// A view, as the controller sees it. No call may block.
pub trait Ui {
    /// Something happened; `table` is as it stands afterwards.
    fn tell(&mut self, event: Event, table: &Table);

    /// The answer comes back as [`Command::Answer`](crate::Command::Answer).
    fn ask(&mut self, question: Question);
}
