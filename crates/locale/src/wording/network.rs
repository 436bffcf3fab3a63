use controller::OnlineEvent;
use controller::online::{ChatLine, CloseReason, Knock, State, Status};
use network::InvitationError;
use protocol::{Topic, Verdict, Why};
use table::Table;

use super::plain_text::one_line;
use crate::{Texts, args};

impl Texts {
    pub fn network_state(&self, state: &State) -> String {
        match state {
            State::PutAside => self.online_put_aside(),
            State::Waiting => self.online_waiting(),
            State::Connecting => self.online_connecting(),
            State::Knocking => self.online_knocking(),
            State::Connected => self.online_connected(),
            State::Reconnecting => self.online_reconnecting(),
            State::Closed(close_reason) => self.close_reason(close_reason),
            State::Preparing => self.online_preparing(),
        }
    }

    /// The state, with the name of whoever is missing.
    pub fn network_status(&self, status: &Status, table: &Table) -> String {
        let seats = || 0..table.players().len();
        let absent: Vec<_> = seats().filter(|seat| status.absent_seats.contains(seat)).collect();
        let friends: Vec<_> = seats()
            .filter(|&seat| !status.own_seats.contains(&seat) && table.players()[seat].is_person())
            .collect();
        let name = |seat| self.seat(table, seat);
        match (&status.state, &absent[..], &friends[..]) {
            (State::Reconnecting, &[seat], _) => self.online_away(name(seat)),
            (State::Reconnecting, &[first, second], _) => self.online_away(
                self.online_both(args::OnlineBoth { first: name(first), second: name(second) }),
            ),
            (State::Closed(CloseReason::Left), _, &[seat]) => self.parting_left_named(name(seat)),
            _ => self.network_state(&status.state),
        }
    }

    /// What to try, when a state has lasted a while.
    pub fn network_advice(&self, status: &Status) -> Option<String> {
        let seeks_host = !status.is_host && status.absent_seats.is_empty();
        match status.state {
            State::Connecting | State::Reconnecting if seeks_host && status.has_other_relay => {
                Some(self.online_other_relay_advice())
            }
            State::Connecting => Some(self.online_connecting_advice()),
            State::Reconnecting if seeks_host => Some(self.online_reconnecting_advice()),
            State::Reconnecting => Some(self.online_away_advice()),
            _ => None,
        }
    }

    pub fn knock(&self, knock: &Knock, table: &Table) -> String {
        let name = self.stranger(&knock.name);
        let mut text = match knock.takes_over.filter(|&seat| seat < table.players().len()) {
            Some(seat) => self.online_knock_for_seat(args::OnlineKnockForSeat {
                name,
                holder: self.seat(table, seat),
            }),
            None => self.online_knock(name),
        };
        if knock.is_friend {
            text = format!("{text} {}", self.online_knock_friend());
        }
        text
    }

    fn close_reason(&self, close_reason: &CloseReason) -> String {
        match close_reason {
            CloseReason::Left => self.parting_left(),
            CloseReason::Refused(Why::OtherTable) => self.parting_other_table(),
            CloseReason::Refused(Why::Full) => self.parting_full(),
            CloseReason::Refused(Why::Denied) => self.parting_denied(),
            CloseReason::Refused(_) => self.parting_dropped(),
            CloseReason::SeatGivenAway => self.parting_seat_given_away(),
            CloseReason::Version { host_is_newer: true } => self.parting_update_yours(),
            CloseReason::Version { host_is_newer: false } => self.parting_update_theirs(),
            CloseReason::BadHost => self.parting_bad_host(),
            CloseReason::NoSocket(cause) => self.parting_no_socket(one_line(cause)),
            CloseReason::InOtherWindow => self.parting_other_window(),
            CloseReason::Lost => self.parting_lost(),
            CloseReason::Done => self.parting_done(),
        }
    }

    pub fn invitation_error(&self, error: InvitationError) -> String {
        match error {
            InvitationError::Missing => self.invitation_missing(),
            InvitationError::TooNew => self.parting_update_yours(),
            InvitationError::Damaged => self.invitation_damaged(),
        }
    }

    pub fn proposal(&self, topic: Topic, seat: usize, table: &Table) -> String {
        let name = self.seat(table, seat.min(table.players().len() - 1));
        match topic {
            Topic::Takeback => self.proposal_takeback(name),
            Topic::Pause => self.proposal_pause(name),
            Topic::GoOn => self.proposal_go_on(name),
            Topic::Rematch => self.proposal_rematch(name),
            Topic::PlayOn => self.proposal_play_on(name),
        }
    }

    /// Somebody who has given no name.
    pub fn stranger(&self, name: &str) -> String {
        if name.trim().is_empty() { self.online_nameless() } else { one_line(name) }
    }

    pub fn chat_line(&self, line: &ChatLine) -> String {
        format!("{}: {}", self.player(&line.player), one_line(&line.text))
    }

    pub fn network_event(&self, event: &OnlineEvent, table: &Table) -> Option<String> {
        Some(match event {
            OnlineEvent::State(state) => self.network_state(state),
            OnlineEvent::Invitation(invitation) => {
                format!("{}\n{invitation}", self.online_send_this())
            }
            OnlineEvent::BadInvitation(error) => self.invitation_error(*error),
            OnlineEvent::TurnedAwayAsTooOld => self.parting_update_theirs(),
            OnlineEvent::AlreadySeated => self.online_already_seated(),
            OnlineEvent::LeftInOtherWindow => self.online_left_in_other_window(),
            OnlineEvent::Knocked(knock) => self.knock(knock, table),
            OnlineEvent::Proposal { topic, seat, verdict, is_ours } => match verdict {
                Verdict::Open if *is_ours => self.proposal_waiting(),
                Verdict::Open => self.proposal(*topic, *seat, table),
                Verdict::Agreed => self.proposal_agreed(),
                Verdict::Declined => self.proposal_declined(),
                Verdict::Lapsed => self.proposal_lapsed(),
            },
            OnlineEvent::Said(line) => self.chat_line(line),
            OnlineEvent::NotPlayed => self.online_not_played(),
            OnlineEvent::PutAside => self.online_kept(),
        })
    }
}
