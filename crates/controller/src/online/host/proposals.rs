//! Takebacks, pauses, rematches, playing on and new games. Each needs a yes from the people at every other computer.

use protocol::{Offer, Proposal, Topic, Verdict};
use table::Takeback;

use super::state::Host;
use crate::halt::{Halt, can_be_asked};
use crate::online::room::Room;

impl Host {
    /// `asker` is none for a host at whose computer nobody plays.
    pub fn propose(&mut self, asker: Option<usize>, topic: Topic, room: &mut Room) {
        if let Some(open) = self.open_proposal() {
            // Two who ask for the same have agreed, but each takeback is its own.
            if let Some(seat) = asker.filter(|_| open.topic == topic && topic != Topic::Takeback) {
                self.answer(seat, open.number, true, room);
            }
            return;
        }
        let (halt, takeback) =
            (self.halt(), asker.and_then(|seat| self.table.game().takeback_for(seat)));
        let is_possible = match topic {
            Topic::Takeback => halt.is_none() && !self.is_over() && takeback.is_some(),
            Topic::Pause => halt.is_none() && !self.is_over(),
            Topic::GoOn => halt == Some(Halt::Pause),
            Topic::Rematch => self.is_over(),
            Topic::PlayOn => self.table.game().race_view().is_some_and(|view| view.can_play_on()),
            // It comes with an offer.
            Topic::NewGame => false,
        };
        match takeback {
            _ if !is_possible || !self.is_understood(topic) => {}
            Some(Takeback::WithinTurn(step)) if topic == Topic::Takeback => {
                room.session.take_back_to(step)
            }
            _ if !can_be_asked(&self.company) => {}
            _ => {
                self.open_new_proposal(asker, topic, None, self.others_than(asker).collect(), room)
            }
        }
    }

    pub(super) fn open_new_proposal(
        &mut self,
        asker: Option<usize>,
        topic: Topic,
        offer: Option<Offer>,
        waits_for: Vec<usize>,
        room: &mut Room,
    ) {
        let last = self.proposal.as_ref().map_or(0, |last| last.number);
        self.proposal = Some(Proposal {
            number: last.max(self.number) + 1,
            topic,
            seat: asker.unwrap_or(0),
            waits_for,
            verdict: Verdict::Open,
            from_board: asker.is_none(),
            offer: offer.map(Box::new),
        });
        self.carry_out_if_agreed(room);
    }

    /// The people who are not at the asker's computer.
    pub(super) fn others_than(&self, asker: Option<usize>) -> impl Iterator<Item = usize> {
        (0..self.chairs.len()).filter(move |&other| {
            self.table.players()[other].is_person()
                && asker.is_none_or(|seat| !self.sit_together(seat, other))
        })
    }

    /// A no from the asker withdraws the proposal.
    pub fn answer(&mut self, seat: usize, number: u64, yes: bool, room: &mut Room) {
        let Some(mut proposal) = self.open_proposal().filter(|open| open.number == number) else {
            return;
        };
        if !yes && proposal.asker().is_some_and(|asker| self.sit_together(seat, asker)) {
            return self.let_lapse(|_| true);
        }
        let asked = proposal.waits_for.len();
        proposal.waits_for.retain(|&other| !self.sit_together(seat, other));
        if proposal.waits_for.len() < asked {
            proposal.verdict = if yes { Verdict::Open } else { Verdict::Declined };
            self.proposal = Some(proposal);
            self.carry_out_if_agreed(room);
        }
    }

    pub fn withdraw_boards_proposal(&mut self) {
        let is_boards = self.open_proposal().is_some_and(|open| open.from_board);
        self.let_lapse(|_| is_boards);
    }

    pub(super) fn let_lapse(&mut self, is_overtaken: impl Fn(Topic) -> bool) {
        if let Some(open) = self.open_proposal().filter(|open| is_overtaken(open.topic)) {
            self.proposal = Some(Proposal { verdict: Verdict::Lapsed, ..open });
        }
    }

    fn open_proposal(&self) -> Option<Proposal> {
        self.proposal.clone().filter(|proposal| proposal.verdict == Verdict::Open)
    }

    fn sit_together(&self, seat: usize, other: usize) -> bool {
        seat == other || (self.is_own(seat) && self.is_own(other))
    }

    fn carry_out_if_agreed(&mut self, room: &mut Room) {
        let Some(agreed) = self.open_proposal().filter(|open| open.waits_for.is_empty()) else {
            return;
        };
        self.proposal = Some(Proposal { verdict: Verdict::Agreed, ..agreed.clone() });
        match agreed.topic {
            Topic::Takeback => {
                if let Some(takeback) = self.table.game().takeback_for(agreed.seat) {
                    room.session.take_back_to(takeback.step());
                }
            }
            Topic::Pause => self.paused = true,
            Topic::GoOn => self.paused = false,
            Topic::Rematch => self.begin_rematch(room),
            Topic::PlayOn => self.play_on(room),
            Topic::NewGame => self.begin_next_game(room),
        }
    }

    fn play_on(&mut self, room: &mut Room) {
        if room.play_on(&self.table).is_ok() {
            self.table = room.session.game().clone();
            self.chairs.iter_mut().for_each(|chair| chair.has_seen_end = false);
        }
    }
}
