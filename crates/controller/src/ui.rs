use crate::club_topic::ClubEvent;
use crate::event::Event;
use crate::library_topic::LibraryEvent;
use crate::network_topic::NetworkEvent;
use crate::question::Question;
use crate::refusal::Refusal;
use crate::table::Table;

/// A view, as the controller sees it. No call may block.
pub trait Ui {
    /// Something happened; `table` is as it stands afterwards.
    fn tell(&mut self, event: Event, table: &Table);

    /// The answer comes back as [`Command::Answer`](crate::Command::Answer).
    fn ask(&mut self, question: Question);

    /// Something happened that only club play has. By default it is told as the nearest [`Event`].
    fn tell_club(&mut self, event: ClubEvent, table: &Table) {
        if let Some(event) = event.nearest() {
            self.tell(event, table);
        }
    }

    /// Something happened in the library. By default it is not told.
    fn tell_library(&mut self, _event: LibraryEvent, _table: &Table) {}

    /// Something happened at a table on the network. By default it is not told.
    fn tell_network(&mut self, _event: NetworkEvent, _table: &Table) {}

    /// A command changed nothing. By default it is told as the nearest [`Event::Refused`].
    fn refuse(&mut self, refusal: Refusal, table: &Table) {
        let size = table.full_game().setup().unwrap_or_default().size();
        if let Some(refused) = refusal.nearest(size) {
            self.tell(Event::Refused(refused), table);
        }
    }
}
