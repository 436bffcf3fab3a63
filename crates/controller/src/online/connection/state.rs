//! Opening a table, as its host or as a guest.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Instant;

use network::{Invitation, Reach};
use protocol::Proposal;
use store::{CHAT_LINES_KEPT, ChatLine, Role, Store, StoreFolders, StoredTable};
use store_worker::Receipts;

use crate::event::OnlineEvent;
use crate::job::{Job, Wake};
use crate::online::attendance::Attendance;
use crate::online::farewell;
use crate::online::guest::Guest;
use crate::online::host::Host;
use crate::online::join_request::{JoinRequest, Prepared, PreparedGame, is_guest_at};
use crate::online::lookout::Lookout;
use crate::online::outbox::Outbox;
use crate::online::played_table::as_played;
use crate::online::room::Room;
use crate::online::switchboard::Switchboard;
use crate::online_status::{CloseReason, State, Status};
use crate::session::Session;
use crate::today::today;

/// The window's place at a table on the network, if it has one.
pub struct Online {
    pub(super) phase: Phase,
    /// While the table is not open: what there is to come back to.
    pub(super) put_aside: Option<StoredTable>,
    pub(super) status: Option<Status>,
    pub(super) state_since: Instant,
    pub(super) told_proposal: Option<Proposal>,
    pub(super) chat: Vec<ChatLine>,
    pub(super) lookout: Lookout,
    pub(super) switchboard: Arc<Switchboard>,
    pub(super) attendance: Attendance,
    pub(super) reach: Reach,
    pub(super) farewell: Option<farewell::Handle>,
    /// None if tables do not outlast the program.
    pub(super) folders: Option<StoreFolders>,
    receipts: Receipts,
    pub(super) wake: Wake,
    /// The threads that close earlier tables.
    pub(super) leaving: Vec<JoinHandle<()>>,
}

pub(super) enum Phase {
    /// Nothing is open. The status says why, if there is one.
    Still,
    Preparing(Box<JoinRequest>, Job<Result<Prepared, CloseReason>>),
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Online {
    pub(crate) fn new(
        folders: Option<StoreFolders>,
        receipts: Receipts,
        switchboard: Arc<Switchboard>,
        attendance: Attendance,
        reach: Reach,
        wake: Wake,
    ) -> Self {
        Self {
            phase: Phase::Still,
            put_aside: None,
            status: None,
            state_since: Instant::now(),
            told_proposal: None,
            chat: Vec::new(),
            lookout: Lookout::default(),
            switchboard,
            attendance,
            reach,
            farewell: None,
            folders,
            receipts,
            wake,
            leaving: Vec::new(),
        }
    }

    /// It holds at once, also for a table that is open.
    pub(crate) fn set_reach(&mut self, reach: Reach) {
        if std::mem::replace(&mut self.reach, reach) != self.reach {
            self.farewell = None;
            self.replan();
        }
    }

    pub(crate) fn switchboard(&self) -> &Arc<Switchboard> {
        &self.switchboard
    }

    /// Whether this is the table that the window has, or is on its way to.
    pub(crate) fn is_at(&self, table: &StoredTable) -> bool {
        matches!(&self.phase, Phase::Preparing(request, _) if request.is_for(table))
            || self.record().is_some_and(|own| own.id == table.id)
    }

    /// Whether the table only waits to be resumed, and the player has agreed to that being done unasked.
    pub(crate) fn is_due_to_resume(&self) -> bool {
        self.status().is_some_and(|status| status.state == State::PutAside)
            && self.put_aside.as_ref().is_some_and(|record| record.is_due_online(today()))
    }

    pub(crate) fn is_hosting(&self, invitation: &Invitation) -> bool {
        self.record().is_some_and(|record| {
            matches!(record.role, Role::Host { secret, .. } if secret == invitation.secret)
        })
    }

    /// Takes up an invitation to the table where we are a guest, since it may give a newer address.
    /// Says whether it was one.
    pub(crate) fn follow_to_own_seat(&mut self, invitation: &Invitation, room: &mut Room) -> bool {
        let Phase::Guest(guest) = &mut self.phase else { return false };
        if !is_guest_at(&guest.record, &invitation.address, Some(invitation.secret)) {
            return false;
        }
        let is_heard = guest.is_heard();
        guest.set_host_address(invitation.address.clone());
        if is_heard {
            room.events.push(OnlineEvent::AlreadySeated);
        } else {
            self.state_since = Instant::now();
            self.replan();
        }
        true
    }

    /// Takes note of the table that a stored game was played at, if any. Nothing is sent.
    pub(crate) fn recall(&mut self, record: Option<StoredTable>, chat: Vec<ChatLine>) {
        self.chat = chat;
        if record.is_some() != self.put_aside.is_some() {
            self.status = record.as_ref().map(|_| Status::bare(State::PutAside));
        }
        self.put_aside = record;
    }

    /// For an unfinished game whose table closed while another game was shown.
    pub(crate) fn recall_closed(&mut self) {
        self.status = Some(Status::bare(State::Closed(CloseReason::Lost)));
    }

    pub(crate) fn is_at_the_board(&self) -> bool {
        self.attendance == Attendance::AtTheBoard
    }

    pub(crate) fn begin(&mut self, request: JoinRequest) {
        self.look_around(false);
        self.farewell = None;
        let (folders, receipts) = (self.folders.clone(), self.receipts.clone());
        let leaving = std::mem::take(&mut self.leaving);
        let (switchboard, asked) = (self.switchboard.clone(), request.clone());
        let job = Job::start(&self.wake, move |worker| {
            // Earlier tables hold their keys and sockets until they have closed.
            leaving.into_iter().for_each(|thread| _ = thread.join());
            receipts.wait();
            let store = folders
                .filter(|_| !receipts.has_fault())
                .and_then(|folders| Store::connect(&folders).ok());
            worker.send(asked.prepare(store, &switchboard))
        });
        self.phase = Phase::Preparing(request.into(), job);
    }

    /// Says whether there was a table to go back to.
    pub(crate) fn resume(&mut self) -> bool {
        let Some(record) = self.put_aside.clone().filter(|_| !self.is_open()) else { return false };
        self.begin(JoinRequest::Resume(record.into()));
        true
    }

    /// To be called when the store has been sent every change so far.
    pub(crate) fn deliver(&mut self) {
        match &mut self.phase {
            Phase::Host(host) => host.outbox.deliver(),
            Phase::Guest(guest) => guest.outbox.deliver(),
            Phase::Still | Phase::Preparing(..) => {}
        }
    }

    /// Starts or stops looking for open tables.
    pub(crate) fn look_around(&mut self, is_wanted: bool) {
        let lookout =
            is_wanted.then(|| self.switchboard.look_around(self.reach.clone(), self.wake.clone()));
        if let Some(old) = self.lookout.replace(lookout) {
            self.on_a_thread(move || drop(old));
        }
    }

    /// Takes one piece of news from the network, and says whether there was any.
    pub(crate) fn step(&mut self, room: &mut Room) -> bool {
        self.lookout.poll();
        match &mut self.phase {
            Phase::Still => false,
            Phase::Host(host) => host.step(room),
            Phase::Guest(guest) => guest.step(room),
            Phase::Preparing(_, job) => {
                let Some(answer) = job.next() else { return false };
                let opened = answer
                    .unwrap_or(Err(CloseReason::Lost))
                    .and_then(|prepared| self.open(prepared, room));
                if let Err(reason) = opened {
                    self.show(Status::bare(State::Closed(reason)), room);
                }
                true
            }
        }
    }

    /// Says whether the line is new.
    pub(crate) fn note_said(&mut self, line: &ChatLine, session: &mut Session) -> bool {
        if self.chat.iter().any(|known| known.message.is_repeat_of(&line.message)) {
            return false;
        }
        self.chat.drain(..(self.chat.len() + 1).saturating_sub(CHAT_LINES_KEPT));
        self.chat.push(line.clone());
        if let Some(record) = self.record() {
            session.keep_chat(record.id, line.clone());
        }
        true
    }

    fn open(
        &mut self,
        Prepared { mut record, game, claim, history }: Prepared,
        room: &mut Room,
    ) -> Result<(), CloseReason> {
        let is_known = !matches!(game, PreparedGame::Unknown);
        if let PreparedGame::Stored(mut entry) = game {
            self.chat = std::mem::take(&mut entry.chat);
            room.session.begin(*entry);
        }
        let table = is_known
            .then(|| as_played(room.session.game(), &record).ok_or(CloseReason::Lost))
            .transpose()?;
        record.moved_on.get_or_insert_with(today);
        let (mut outbox, attendance) = (Outbox::new(claim, self.receipts.clone()), self.attendance);
        self.phase = match table {
            Some(table) if matches!(record.role, Role::Host { .. }) => {
                let host = Host::new(record, table, history, &self.chat, attendance, outbox);
                Phase::Host(host.ok_or(CloseReason::Lost)?.into())
            }
            table => {
                let (reach, wake) = (self.reach.clone(), self.wake.clone());
                outbox.friends = Some(self.switchboard.connect(&record, reach, attendance, wake));
                Phase::Guest(Guest::new(record, table, attendance, outbox).into())
            }
        };
        self.put_aside = None;
        Ok(())
    }

    pub(super) fn record(&self) -> Option<&StoredTable> {
        match &self.phase {
            Phase::Host(host) => Some(&host.record),
            Phase::Guest(guest) => Some(&guest.record),
            Phase::Still | Phase::Preparing(..) => self.put_aside.as_ref(),
        }
    }

    fn replan(&mut self) {
        let (record, outbox) = match &mut self.phase {
            Phase::Host(host) => (&host.record, &mut host.outbox),
            Phase::Guest(guest) => (&guest.record, &mut guest.outbox),
            Phase::Still | Phase::Preparing(..) => return,
        };
        if let Some(friends) = &mut outbox.friends {
            friends.replan(Switchboard::plan_for(record, self.reach.clone()));
        }
    }
}
