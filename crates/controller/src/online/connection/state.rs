//! Opening a table, as its host or as a guest.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use network::{Invitation, Network, Plan, Quic, Reach, Task};
use protocol::{Key, Proposal};
use store::{Role, Store, StoreFolders, StoredTable};
use store_worker::Receipts;

use crate::event::OnlineEvent;
use crate::job::{Job, Wake};
use crate::online::farewell;
use crate::online::guest::Guest;
use crate::online::host::Host;
use crate::online::join_request::{JoinRequest, Prepared, PreparedGame, is_guest_at, plan_for};
use crate::online::lookout::Lookout;
use crate::online::outbox::Outbox;
use crate::online::played_table::as_played;
use crate::online::room::Room;
use crate::online_status::{ChatLine, CloseReason, State, Status};

const CHAT_LINES_KEPT: usize = 200;

/// The window's place at a table on the network, if it has one.
pub struct Online {
    pub(super) phase: Phase,
    /// While the table is not open: what there is to come back to.
    pub(super) put_aside: Option<StoredTable>,
    pub(super) status: Option<Status>,
    pub(super) state_since: Instant,
    pub(super) told_proposal: Option<Proposal>,
    pub(super) chat: Vec<ChatLine>,
    lookout: Lookout,
    pub(super) network: Arc<dyn Network>,
    pub(super) reach: Reach,
    pub(super) farewell: Option<farewell::Handle>,
    /// None if tables do not outlast the program.
    pub(super) folders: Option<StoreFolders>,
    receipts: Receipts,
    wake: Wake,
    /// The threads that close earlier tables.
    pub(super) leaving: Vec<JoinHandle<()>>,
}

pub(super) enum Phase {
    /// Nothing is open. The status says why, if there is one.
    Still,
    Preparing(Job<Result<Prepared, CloseReason>>),
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Online {
    /// None for a game at this computer alone.
    pub fn status(&self) -> Option<&Status> {
        self.status.as_ref()
    }

    /// How long the state has been as it is.
    pub fn time_in_state(&self) -> Duration {
        self.state_since.elapsed()
    }

    /// Whether there is a table to come back to after a break.
    pub fn can_resume(&self) -> bool {
        match &self.phase {
            Phase::Host(host) => !host.is_settled(),
            Phase::Guest(guest) => !guest.is_settled(),
            Phase::Still | Phase::Preparing(..) => self.put_aside.is_some(),
        }
    }

    /// Whether it may have a socket open.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Still)
    }

    pub fn chat(&self) -> &[ChatLine] {
        &self.chat
    }

    pub fn lookout(&self) -> &Lookout {
        &self.lookout
    }
}

impl Online {
    pub(crate) fn new(
        folders: Option<StoreFolders>,
        receipts: Receipts,
        network: Option<Arc<dyn Network>>,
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
            network: network.unwrap_or_else(|| Arc::new(Quic::default())),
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

    pub(crate) fn is_hosting(&self, invitation: &Invitation) -> bool {
        self.record().is_some_and(|record| {
            matches!(record.role, Role::Host { secret, .. } if secret == invitation.secret)
        })
    }

    /// Takes up an invitation to the table where we are a guest, since it may give a newer address.
    /// Says whether it was one.
    pub(crate) fn follow_to_own_seat(&mut self, invitation: &Invitation, room: &mut Room) -> bool {
        let Phase::Guest(guest) = &mut self.phase else { return false };
        if !is_guest_at(guest.record(), &invitation.address, Some(invitation.secret)) {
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
    pub(crate) fn recall(&mut self, record: Option<StoredTable>) {
        if record.is_some() != self.put_aside.is_some() {
            self.status = record.as_ref().map(|_| Status::bare(State::PutAside));
        }
        self.put_aside = record;
    }

    pub(crate) fn begin(&mut self, request: JoinRequest) {
        self.look_around(false);
        self.farewell = None;
        let (folders, receipts) = (self.folders.clone(), self.receipts.clone());
        let leaving = std::mem::take(&mut self.leaving);
        let job = Job::start(&self.wake, move |worker| {
            // Earlier tables hold their keys and sockets until they have closed.
            leaving.into_iter().for_each(|thread| _ = thread.join());
            receipts.wait();
            let store = folders
                .filter(|_| !receipts.has_fault())
                .and_then(|folders| Store::connect(&folders).ok());
            worker.send(request.prepare(store))
        });
        self.phase = Phase::Preparing(job);
    }

    /// Says whether there was a table to go back to.
    pub(crate) fn resume(&mut self) -> bool {
        let Some(record) = self.put_aside.clone().filter(|_| !self.is_open()) else { return false };
        self.begin(JoinRequest::Resume(record));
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
        let lookout = is_wanted.then(|| {
            let plan =
                Plan { key: Key::random(), reach: self.reach.clone(), task: Task::LookAround };
            self.network.start(plan, self.wake.clone())
        });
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
            Phase::Preparing(job) => {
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

    pub(crate) fn note_said(&mut self, line: ChatLine) {
        self.chat.drain(..(self.chat.len() + 1).saturating_sub(CHAT_LINES_KEPT));
        self.chat.push(line);
    }

    fn open(
        &mut self,
        Prepared { record, game, key_lock, history }: Prepared,
        room: &mut Room,
    ) -> Result<(), CloseReason> {
        let is_known = !matches!(game, PreparedGame::Unknown);
        if let PreparedGame::Stored(entry) = game {
            room.session.begin(*entry);
        }
        let table = is_known
            .then(|| as_played(room.session.game(), &record).ok_or(CloseReason::Lost))
            .transpose()?;
        let is_host = matches!(record.role, Role::Host { .. });
        let transport =
            self.network.start(plan_for(&record, self.reach.clone()), self.wake.clone());
        let outbox = Outbox::new(transport, key_lock, self.receipts.clone());
        self.phase = match table {
            Some(table) if is_host => Phase::Host(
                Host::new(record, table, history, outbox).ok_or(CloseReason::Lost)?.into(),
            ),
            table => Phase::Guest(Guest::new(record, table, outbox).into()),
        };
        Ok(())
    }

    pub(super) fn record(&self) -> Option<&StoredTable> {
        match &self.phase {
            Phase::Host(host) => Some(host.record()),
            Phase::Guest(guest) => Some(guest.record()),
            Phase::Still | Phase::Preparing(_) => self.put_aside.as_ref(),
        }
    }

    fn replan(&mut self) {
        let Some(plan) = self.record().map(|record| plan_for(record, self.reach.clone())) else {
            return;
        };
        match &mut self.phase {
            Phase::Host(host) => host.outbox.transport.replan(plan),
            Phase::Guest(guest) => guest.outbox.transport.replan(plan),
            Phase::Still | Phase::Preparing(_) => {}
        }
    }
}
