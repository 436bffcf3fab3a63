use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use network::{Invitation, Network, Plan, Quic, Reach, Task};
use protocol::{Key, MAX_CHAT_CHARS, PeerId, Proposal, Request, Topic};

use super::acquaintances::Acquaintances;
use super::guest::Guest;
use super::host::Host;
use super::keeper::Keeper;
use super::room::Room;
use super::status::{ChatLine, Parting, State, Status};
use super::store::{Role, Store, TableId};
use super::venture::{Prepared, Venture};
use crate::event::OnlineEvent;
use crate::job::{Job, Wake};
use crate::session::{Halt, Remote};

const CHAT_LINES_KEPT: usize = 200;
/// After the end of a game, a line that stays down this long is given up.
const LINGER: Duration = Duration::from_secs(60);

/// The window's place at a table on the network, if it has one.
pub struct Online {
    phase: Phase,
    id: Option<TableId>,
    status: Option<Status>,
    state_since: Instant,
    told_proposal: Option<Proposal>,
    chat: Vec<ChatLine>,
    acquaintances: Acquaintances,
    network: Arc<dyn Network>,
    store: Option<Store>,
    wake: Wake,
    /// The threads that close earlier tables.
    leaving: Vec<JoinHandle<()>>,
}

enum Phase {
    /// Nothing is open. The status says why, if there is one.
    Still,
    Preparing(Job<Result<Prepared, Parting>>, Reach),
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

    /// The table to resume, for as long as there is something to come back to.
    pub fn table_id(&self) -> Option<TableId> {
        match &self.phase {
            Phase::Host(host) if host.is_settled() => None,
            Phase::Guest(guest) if guest.is_settled() => None,
            _ => self.id,
        }
    }

    /// Whether it may have a socket open.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Still)
    }

    pub fn chat(&self) -> &[ChatLine] {
        &self.chat
    }

    pub fn acquaintances(&self) -> &Acquaintances {
        &self.acquaintances
    }
}

impl Online {
    pub(crate) fn new(
        folder: Option<PathBuf>,
        network: Option<Arc<dyn Network>>,
        wake: Wake,
    ) -> Self {
        Self {
            phase: Phase::Still,
            id: None,
            status: None,
            state_since: Instant::now(),
            told_proposal: None,
            chat: Vec::new(),
            acquaintances: Acquaintances::default(),
            network: network.unwrap_or_else(|| Arc::new(Quic)),
            store: folder.map(Store),
            wake,
            leaving: Vec::new(),
        }
    }

    pub(crate) fn is_at(&self, invitation: &Invitation) -> bool {
        match &self.phase {
            Phase::Host(host) => host.secret() == invitation.secret,
            Phase::Guest(guest) => guest.secret() == Some(invitation.secret),
            _ => false,
        }
    }

    /// The game on the table is this one's, from an earlier run.
    pub(crate) fn recall(&mut self, id: TableId) {
        (self.id, self.status) = (Some(id), Some(Status::bare(State::PutAside)));
    }

    pub(crate) fn begin(&mut self, venture: Venture, reach: Reach) {
        self.look_around(None);
        self.id = if let Venture::Resume(id) = venture { Some(id) } else { None };
        let (store, leaving) = (self.store.clone(), std::mem::take(&mut self.leaving));
        let job = Job::start(&self.wake, move |worker| {
            worker.send(venture.prepare(store.as_ref(), leaving))
        });
        self.phase = Phase::Preparing(job, reach);
    }

    /// Gets up from the table, and says whether it can be resumed.
    pub(crate) fn put_aside(&mut self) -> bool {
        let can_resume = self.table_id().is_some() && self.store.is_some();
        // A guest can come back with the invitation, but a host that stores nothing cannot.
        let is_last_sight = self.store.is_none() && matches!(self.phase, Phase::Host(_));
        if self.table_id().is_none() || is_last_sight {
            self.say_goodbye();
        }
        self.stop();
        (self.id, self.status, self.told_proposal) = (None, None, None);
        self.chat.clear();
        can_resume
    }

    /// For good.
    pub(crate) fn leave(&mut self) {
        let is_seated = matches!(self.phase, Phase::Host(_) | Phase::Guest(_));
        if let (Some(id), Some(store), false) = (self.id.take(), self.store.clone(), is_seated) {
            self.on_a_thread(move || store.forget_table(id));
        }
        self.put_aside();
    }

    pub(crate) fn list_acquaintances(&mut self, forgotten: Option<PeerId>) {
        if let Some(store) = self.store.clone() {
            self.acquaintances.read(store, forgotten, &self.wake);
        }
    }

    /// With no reach, it stops.
    pub(crate) fn look_around(&mut self, reach: Option<Reach>) {
        let plan = |reach| Plan { key: Key::random(), reach, task: Task::LookAround };
        let lookout = reach.map(|reach| self.network.start(plan(reach), self.wake.clone()));
        if let Some(old) = self.acquaintances.set_lookout(lookout) {
            self.on_a_thread(move || drop(old));
        }
    }

    pub(crate) fn admit(&mut self, peer: PeerId, yes: bool) {
        if let Phase::Host(host) = &mut self.phase {
            host.admit(peer, yes);
        }
    }

    pub(crate) fn propose(&mut self, topic: Topic, room: &mut Room) {
        match &mut self.phase {
            Phase::Host(host) => host.propose(speaking_seat(host), topic, room),
            Phase::Guest(guest) => guest.propose(topic),
            _ => {}
        }
    }

    pub(crate) fn answer(&mut self, yes: bool, room: &mut Room) {
        let Some(proposal) = self.told_proposal.as_ref().map(|proposal| proposal.number) else {
            return;
        };
        match &mut self.phase {
            Phase::Host(host) => host.answer(speaking_seat(host), proposal, yes, room),
            Phase::Guest(guest) => guest.send(&Request::Answer { proposal, yes }),
            _ => {}
        }
    }

    pub(crate) fn say(&mut self, text: &str, room: &mut Room) {
        match &mut self.phase {
            _ if !room.has_chat => {}
            Phase::Host(host) => host.say(speaking_seat(host), text, room),
            Phase::Guest(guest) => {
                guest.send(&Request::Say { text: text.chars().take(MAX_CHAT_CHARS).collect() })
            }
            _ => {}
        }
    }

    /// Takes one piece of news from the network, and says whether there was any.
    pub(crate) fn step(&mut self, room: &mut Room) -> bool {
        self.acquaintances.poll();
        match &mut self.phase {
            Phase::Still => false,
            Phase::Host(host) => host.step(room),
            Phase::Guest(guest) => guest.step(room),
            Phase::Preparing(job, reach) => {
                let Some(answer) = job.next() else { return false };
                let reach = reach.clone();
                match answer.unwrap_or(Err(Parting::Lost)) {
                    Ok(prepared) => self.open(prepared, reach, room),
                    Err(parting) => self.show(Status::bare(State::Closed(parting)), room),
                }
                true
            }
        }
    }

    /// Brings the other computers, the session and the status in step with what has happened.
    pub(crate) fn follow(&mut self, room: &mut Room) {
        let status = match &mut self.phase {
            Phase::Still => None,
            Phase::Preparing(..) => Some(Status::bare(State::Preparing)),
            Phase::Host(host) => {
                host.follow(room);
                Some(host.status())
            }
            Phase::Guest(guest) => {
                guest.follow(room);
                Some(guest.status())
            }
        };
        self.tell_of_proposal(room);
        if let Some(mut status) = status {
            let was_down =
                self.status.as_ref().is_some_and(|before| before.state == State::Reconnecting);
            if was_down
                && status.state == State::Reconnecting
                && self.table_id().is_none()
                && self.time_in_state() > LINGER
            {
                status.state = State::Closed(Parting::Done);
            }
            self.show(status, room);
        }
        if !matches!(self.phase, Phase::Host(_) | Phase::Guest(_)) {
            let is_waiting = self.is_open() || self.id.is_some();
            let own_seats = vec![false; room.session.game().players().len()];
            room.session.set_remote(is_waiting.then_some(Remote {
                own_seats,
                is_host: false,
                halt: Some(Halt::Absence),
            }));
        }
        room.document.set_network_table(self.table_id());
    }

    pub(crate) fn note_said(&mut self, line: ChatLine) {
        self.chat.drain(..(self.chat.len() + 1).saturating_sub(CHAT_LINES_KEPT));
        self.chat.push(line);
    }

    fn open(
        &mut self,
        Prepared { sitting, table, claim, friends }: Prepared,
        reach: Reach,
        room: &mut Room,
    ) {
        let keeper = self
            .store
            .clone()
            .map(|store| Keeper::start(store, claim, self.wake.clone()))
            .unwrap_or_default();
        let task = match &sitting.role {
            Role::Host { .. } => Task::Listen,
            Role::Guest { host, .. } => Task::Dial(host.clone()),
        };
        let is_host = task == Task::Listen;
        let transport =
            self.network.start(Plan { key: sitting.key, reach, task }, self.wake.clone());
        let table = table.or_else(|| is_host.then(|| room.session.game().clone()));
        table.iter().for_each(|table| room.put_on_table(table.clone(), sitting.game_id));
        self.id = Some(sitting.id);
        self.phase = match table {
            Some(table) if is_host => Host::new(sitting, table, friends, transport, keeper)
                .map_or(Phase::Still, |host| Phase::Host(host.into())),
            table => Phase::Guest(Guest::new(sitting, table, transport, keeper).into()),
        };
    }

    fn show(&mut self, mut status: Status, room: &mut Room) {
        if let State::Closed(parting) = &status.state {
            // After the others, the game may go on another day.
            let is_final = matches!(parting, Parting::Done | Parting::Left | Parting::Lost);
            self.id = self.table_id().filter(|_| !is_final);
            status = Status { own_seats: status.own_seats.clone(), ..Status::bare(status.state) };
            self.stop();
        }
        let before = self.status.take();
        if before.as_ref().is_none_or(|before| before.invitation.is_none()) {
            room.events.extend(status.invitation.clone().map(OnlineEvent::Invitation));
        }
        if before.is_none_or(|before| before.state != status.state) {
            self.state_since = Instant::now();
            room.events.push(OnlineEvent::State(status.state.clone()));
        }
        self.status = Some(status);
    }

    fn tell_of_proposal(&mut self, room: &mut Room) {
        let (proposal, table, is_own): (_, _, &dyn Fn(usize) -> bool) = match &self.phase {
            Phase::Host(host) => {
                (&host.company().proposal, Some(host.table()), &|seat| host.is_own(seat))
            }
            Phase::Guest(guest) => {
                (&guest.company().proposal, guest.table(), &|seat| seat == guest.seat())
            }
            _ => return,
        };
        let gist = |proposal: &Option<Proposal>| {
            proposal.as_ref().map(|proposal| (proposal.number, proposal.verdict))
        };
        if gist(proposal) != gist(&self.told_proposal)
            && let (Some(Proposal { topic, seat, verdict, .. }), Some(_)) =
                (proposal.clone(), table)
        {
            room.events.push(OnlineEvent::Proposal { topic, seat, verdict, is_ours: is_own(seat) });
        }
        self.told_proposal.clone_from(proposal);
    }

    fn say_goodbye(&mut self) {
        match &mut self.phase {
            Phase::Host(host) => host.close(None),
            Phase::Guest(guest) => guest.close(),
            _ => {}
        }
    }

    fn stop(&mut self) {
        let phase = std::mem::replace(&mut self.phase, Phase::Still);
        if matches!(phase, Phase::Host(_) | Phase::Guest(_)) {
            self.on_a_thread(move || drop(phase));
        }
    }

    fn on_a_thread(&mut self, work: impl FnOnce() + Send + 'static) {
        self.leaving.retain(|thread| !thread.is_finished());
        self.leaving.extend(thread::Builder::new().name("leaving".into()).spawn(work).ok());
    }
}

/// The person at the host's computer whose turn it is, or else the first there.
fn speaking_seat(host: &Host) -> usize {
    let seats = || {
        host.table()
            .game()
            .seat_to_act()
            .into_iter()
            .chain(0..host.table().players().len())
            .filter(|&seat| host.is_own(seat))
    };
    seats().find(|&seat| host.table().players()[seat].is_person()).or(seats().next()).unwrap_or(0)
}

impl Drop for Online {
    /// The last move and the goodbye must get out before the process ends.
    fn drop(&mut self) {
        self.put_aside();
        for thread in self.leaving.drain(..) {
            let _ = thread.join();
        }
    }
}
