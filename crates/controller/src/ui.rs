use crate::event::Event;
use crate::library_topic::LibraryEvent;
use crate::network_topic::NetworkEvent;
use crate::question::Question;
use crate::table::Table;

/// A view, as the controller sees it. No call may block.
pub trait Ui {
    /// Something happened; `table` is as it stands afterwards.
    fn tell(&mut self, event: Event, table: &Table);

    /// The answer comes back as [`Command::Answer`](crate::Command::Answer).
    fn ask(&mut self, question: Question);

    /// Something happened in the library. By default it is not told.
    fn tell_library(&mut self, _event: LibraryEvent, _table: &Table) {}

    /// Something happened at a table on the network. By default it is not told.
    fn tell_network(&mut self, _event: NetworkEvent, _table: &Table) {}
}
