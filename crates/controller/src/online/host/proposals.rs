//! Takebacks, pauses, rematches and playing on. Each needs a yes from the people at every other computer.

use protocol::{Proposal, Topic, Verdict, wire};
use table::Takeback;

use super::state::Host;
use crate::halt::{Halt, halt_of};
use crate::online::room::Room;

impl Host {
    pub fn propose(&mut self, seat: usize, topic: Topic, room: &mut Room) {
        if let Some(open) = self.open_proposal() {
            // Two who ask for the same have agreed, but each takeback is its own.
            if open.topic == topic && topic != Topic::Takeback {
                self.answer(seat, open.number, true, room);
            }
            return;
        }
        let (halt, takeback) = (halt_of(&self.company), self.table.game().takeback_for(seat));
        let is_possible = match topic {
            Topic::Takeback => halt.is_none() && !self.is_over() && takeback.is_some(),
            Topic::Pause => halt.is_none() && !self.is_over(),
            Topic::GoOn => halt == Some(Halt::Pause),
            Topic::Rematch => halt != Some(Halt::Absence) && self.is_over(),
            Topic::PlayOn => halt != Some(Halt::Absence) && self.can_play_on(),
        };
        match takeback {
            _ if !is_possible => {}
            Some(Takeback::WithinTurn(step)) if topic == Topic::Takeback => {
                room.session.take_back_to(step)
            }
            _ => {
                let is_asked = |&other: &usize| {
                    self.table.players()[other].is_person() && !self.sit_together(seat, other)
                };
                let waits_for = (0..self.chairs.len()).filter(is_asked).collect();
                let number =
                    self.proposal.as_ref().map_or(self.number, |last| last.number.max(self.number))
                        + 1;
                self.proposal =
                    Some(Proposal { number, topic, seat, waits_for, verdict: Verdict::Open });
                self.carry_out_if_agreed(room);
            }
        }
    }

    pub fn answer(&mut self, seat: usize, number: u64, yes: bool, room: &mut Room) {
        let Some(mut proposal) = self.open_proposal().filter(|open| open.number == number) else {
            return;
        };
        let asked = proposal.waits_for.len();
        proposal.waits_for.retain(|&other| !self.sit_together(seat, other));
        if proposal.waits_for.len() < asked {
            proposal.verdict = if yes { Verdict::Open } else { Verdict::Declined };
            self.proposal = Some(proposal);
            self.carry_out_if_agreed(room);
        }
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
        }
    }

    fn can_play_on(&self) -> bool {
        wire::version_for(&self.table) >= wire::LIVELY_VERSION
            && self.table.game().race_view().is_some_and(|view| view.can_play_on())
    }

    fn play_on(&mut self, room: &mut Room) {
        if room.play_on(&self.table).is_ok() {
            self.table = room.session.game().clone();
            self.chairs.iter_mut().for_each(|chair| chair.has_seen_end = false);
        }
    }

    fn begin_rematch(&mut self, room: &mut Room) {
        self.table = self.table.rematch(rand::random());
        self.record.game_id = wire::new_id();
        self.line.clear();
        (self.proposal, self.paused, self.moved_at) = (None, false, self.number + 1);
        self.chairs.rotate_left(1);
        for chair in &mut self.chairs {
            (chair.is_due_welcome, chair.has_seen_end) = (true, false);
        }
        room.begin_game(self.table.clone());
    }
}
