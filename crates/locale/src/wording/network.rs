use controller::online::{ChatLine, CloseReason, Knock, State, Status};
use controller::{OnlineEvent, OtherGameNews};
use network::InvitationError;
use protocol::{ChatMessage, Offer, Phrase, Topic, Verdict, Why, wire};
use table::{Player, Table};

use super::club::time_control;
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
        // With our own line down, it is the others who are missing.
        let missing = if absent.is_empty() { &status.others_seats } else { &absent };
        match (&status.state, &absent[..], &friends[..]) {
            (State::Reconnecting, ..) if status.goes_on_apart => {
                let mut sentences = vec![self.online_apart(self.names_of(missing, table))];
                sentences.extend(table.ending().is_none().then(|| self.online_goes_on()));
                sentences.join(" ")
            }
            (State::Reconnecting, [_, ..], _) => self.online_away(self.names_of(&absent, table)),
            (State::Waiting, ..) if status.is_host && !status.awaits_friend => self.phone_waiting(),
            (State::Connected, ..) if !status.elsewhere_seats.is_empty() => {
                self.online_elsewhere(self.names_of(&status.elsewhere_seats, table))
            }
            (State::Closed(CloseReason::Left), _, &[seat]) => self.parting_left_named(name(seat)),
            _ => self.network_state(&status.state),
        }
    }

    /// "A, B and C".
    fn names_of(&self, seats: &[usize], table: &Table) -> String {
        let seats = seats.iter().filter(|&&seat| seat < table.players().len());
        let mut names: Vec<_> = seats.map(|&seat| self.seat(table, seat)).collect();
        let second = names.pop().unwrap_or_default();
        if names.is_empty() {
            second
        } else {
            self.online_both(args::OnlineBoth { first: names.join(", "), second })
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
            State::Reconnecting
                if status.absent_seats.iter().all(|seat| status.phone_seats.contains(seat)) =>
            {
                None
            }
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

    /// `asker` is none for a host at whose computer nobody plays.
    pub fn proposal(
        &self,
        topic: Topic,
        asker: Option<usize>,
        offer: Option<&Offer>,
        table: &Table,
    ) -> String {
        let asker = asker.filter(|&seat| seat < table.players().len());
        let name = asker.map_or_else(|| self.online_board(), |seat| self.seat(table, seat));
        let mut lines = vec![match topic {
            Topic::Takeback => self.proposal_takeback(name),
            Topic::Pause => self.proposal_pause(name),
            Topic::GoOn => self.proposal_go_on(name),
            Topic::Rematch => self.proposal_rematch(name),
            Topic::PlayOn => self.proposal_play_on(name),
            Topic::NewGame => self.proposal_new_game(name),
        }];
        if let Some(offered) = offer.and_then(wire::offered_table) {
            lines.extend([self.pairing(&offered), self.table_summary(&offered)]);
            lines.extend(self.opening_summary(&offered));
            lines.extend(
                offered
                    .time_control()
                    .map(|control| format!("{}: {}", self.new_clock(), time_control(control))),
            );
            lines.extend(self.handicap_summary(&offered));
        }
        lines.join("\n")
    }

    /// The open proposal, for one who is asked.
    pub fn open_proposal(&self, status: &Status, table: &Table) -> Option<String> {
        let (open, offer) = (status.proposal?, status.offer.as_deref());
        let mut lines = vec![self.proposal(open.topic, open.seat, offer, table)];
        if let Some(offer) = offer {
            let has_seat = offer
                .seats
                .iter()
                .any(|seat| seat.was.is_some_and(|was| status.own_seats.contains(&was)));
            lines.extend((!has_seat).then(|| self.proposal_no_seat()));
            lines.extend(self.warning_of_new_game(table));
        }
        Some(lines.join("\n"))
    }

    /// None unless the new game would cut this one short.
    pub fn warning_of_new_game(&self, table: &Table) -> Option<String> {
        (table.game().has_moves() && !table.is_finished()).then(|| self.proposal_ends_game())
    }

    /// The open proposal, for one who waits for the others' answers.
    pub fn awaited_answers(&self, status: &Status, table: &Table) -> Option<String> {
        let open = status.proposal.filter(|open| !open.wants_our_answer)?;
        let is_ours = status.is_proposal_ours();
        let mut sentences =
            Vec::from_iter((!is_ours).then(|| self.proposal(open.topic, open.seat, None, table)));
        sentences.push(self.proposal_waiting_for(self.names_of(&status.awaited_seats, table)));
        Some(sentences.join(" "))
    }

    fn other_game_news(&self, players: &[Player], news: &OtherGameNews) -> String {
        let game = self.other_game_named(self.pairing_of(players));
        match news {
            OtherGameNews::OurTurn => self.other_game_turn(game),
            OtherGameNews::Ended => self.other_game_ended(game),
            OtherGameNews::Said(line) => self.chat_line(line),
            OtherGameNews::NotPlayed => format!("{game}: {}", self.online_not_played()),
            OtherGameNews::Left => format!("{game}: {}", self.parting_left()),
        }
    }

    /// Somebody who has given no name.
    pub fn stranger(&self, name: &str) -> String {
        if name.trim().is_empty() { self.online_nameless() } else { one_line(name) }
    }

    pub fn chat_line(&self, line: &ChatLine) -> String {
        format!("{}: {}", self.player(&line.player), self.chat_message(&line.message))
    }

    /// A phrase is in our own language, whatever the sender's.
    pub fn chat_message(&self, message: &ChatMessage) -> String {
        message.known_phrase().map_or_else(|| one_line(&message.text), |phrase| self.phrase(phrase))
    }

    pub fn phrase(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::ThumbsUp => self.phrase_thumbs_up(),
            Phrase::Hooray => self.phrase_hooray(),
            Phrase::Oops => self.phrase_oops(),
            Phrase::Thinking => self.phrase_thinking(),
            Phrase::Cup => self.phrase_cup(),
            Phrase::Hello => self.phrase_hello(),
            Phrase::GoodMove => self.phrase_good_move(),
            Phrase::YourTurn => self.phrase_your_turn(),
            Phrase::GoodGame => self.phrase_good_game(),
            Phrase::Bye => self.phrase_bye(),
        }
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
            OnlineEvent::Proposal { topic, seat, offer, verdict, is_ours } => match verdict {
                Verdict::Open if *is_ours => self.proposal_waiting(),
                Verdict::Open => self.proposal(*topic, *seat, offer.as_deref(), table),
                Verdict::Agreed => self.proposal_agreed(),
                Verdict::Declined => self.proposal_declined(),
                Verdict::Lapsed => self.proposal_lapsed(),
            },
            OnlineEvent::Said(line) => self.chat_line(line),
            OnlineEvent::NotPlayed => self.online_not_played(),
            OnlineEvent::InOtherGame { players, news } => self.other_game_news(players, news),
            OnlineEvent::UnreadChat => self.news_chat(),
            OnlineEvent::PutAside => self.online_kept(),
        })
    }
}
