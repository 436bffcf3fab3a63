//! What passes between a table on the network and the other parts.

use network::{Invitation, Reach};
use protocol::{ChatMessage, Topic};
use store_worker::StoreTask;
use table::{Player, Table};

use super::parts::Parts;
use crate::command::{Command, GoCommand, OnlineCommand, PlayCommand};
use crate::event::{Event, OnlineEvent};
use crate::halt::Halt;
use crate::intent::Intent;
use crate::loaded_game::{LoadedGame, OpenedFor};
use crate::online::{JoinRequest, Online, Room};
use crate::refusal::Refusal;
use crate::ui::Ui;

impl Parts {
    pub fn reach(&self) -> Reach {
        self.fixed_reach.clone().unwrap_or_else(|| self.preferences.settings().reach())
    }

    pub fn network_command(
        &mut self,
        command: OnlineCommand,
        ui: &mut dyn Ui,
    ) -> Result<(), Refusal> {
        let joining = |host, secret, name: String| JoinRequest::Join {
            host,
            secret,
            name: Player::new(0, &name).name,
        };
        match command {
            OnlineCommand::Host { table, sitters } => {
                let (table, request) =
                    JoinRequest::hosting(&table, &sitters).ok_or(Refusal::CannotHost)?;
                self.set_out(table, request);
            }
            OnlineCommand::OfferGame { table, sitters } => {
                self.in_room(ui, |online, room| online.offer_game(*table, sitters, room))?
            }
            OnlineCommand::RenewPhoneCode(seat) => self.online.renew_phone_code(seat),
            OnlineCommand::AllowDelivery(is_allowed) => self.online.allow_delivery(is_allowed),
            OnlineCommand::Join { invitation, name } => match Invitation::find(&invitation) {
                Ok(found) if self.online.is_hosting(&found) => return Err(Refusal::AtThatTable),
                Ok(found) => {
                    if !self.in_room(ui, |online, room| online.follow_to_own_seat(&found, room)) {
                        self.set_out(
                            Table::default(),
                            joining(found.address, Some(found.secret), name),
                        )
                    }
                }
                Err(error) => {
                    ui.tell(Event::Online(OnlineEvent::BadInvitation(error)), self.session.shown())
                }
            },
            OnlineCommand::Knock { address, name } => {
                self.set_out(Table::default(), joining(address, None, name))
            }
            OnlineCommand::Resume => _ = self.online.resume(),
            OnlineCommand::Admit { peer, yes } => self.online.admit(peer, yes),
            OnlineCommand::Answer(yes) => self.in_room(ui, |online, room| online.answer(yes, room)),
            OnlineCommand::Say(text) => self.say(ChatMessage::new(&text, None), ui),
            OnlineCommand::SayPhrase(phrase, words) => {
                self.say(ChatMessage::new(&words, Some(phrase)), ui)
            }
            OnlineCommand::Leave => {
                self.online.leave();
                // A finished game keeps the mark, so that its rematch is not played alone.
                if !self.session.game().is_finished() {
                    self.session.make_ordinary();
                }
            }
            OnlineCommand::ListFriends(is_wanted) => {
                self.send_to_store(StoreTask::ListFriends(is_wanted))
            }
            OnlineCommand::ForgetFriend(peer) => self.send_to_store(StoreTask::ForgetFriend(peer)),
            OnlineCommand::LookAround(on) => self.online.look_around(on),
        }
        Ok(())
    }

    /// What a command comes to when the others must agree to it.
    pub fn proposal_in(&self, command: &Command) -> Option<(Topic, Intent)> {
        let is_paused = self.session.remote().map(|remote| remote.halt == Some(Halt::Pause));
        let is_together = self.online.status_with_others().is_some();
        match (command, is_paused) {
            (Command::Go(GoCommand::Undo), Some(_)) => Some((Topic::Takeback, Intent::Undo)),
            (Command::Play(PlayCommand::Pause), Some(_)) => Some((Topic::Pause, Intent::Pause)),
            (Command::Play(PlayCommand::MoveNow), Some(true)) => {
                Some((Topic::GoOn, Intent::MoveNow))
            }
            (Command::Play(PlayCommand::Rematch), None) if is_together => {
                Some((Topic::Rematch, Intent::Rematch))
            }
            (Command::Play(PlayCommand::PlayOn), None) if is_together => {
                Some((Topic::PlayOn, Intent::PlayOn))
            }
            _ => None,
        }
    }

    pub fn propose(
        &mut self,
        (topic, intent): (Topic, Intent),
        ui: &mut dyn Ui,
    ) -> Result<(), Refusal> {
        self.session.permits(intent)?;
        self.in_room(ui, |online, room| online.propose(topic, room))
    }

    /// One signal at a time, so that the host tells of each move before it takes the next.
    pub fn poll_network(&mut self, ui: &mut dyn Ui) {
        while self.step_network_and_count_day(ui) {
            self.settle(ui);
        }
    }

    pub fn in_room<T>(
        &mut self,
        ui: &mut dyn Ui,
        work: impl FnOnce(&mut Online, &mut Room) -> T,
    ) -> T {
        let (events, has_chat) = (&mut Vec::new(), self.preferences.settings().has_chat());
        let room =
            &mut Room { session: &mut self.session, store: &mut self.store, events, has_chat };
        let result = work(&mut self.online, room);
        for event in events.drain(..) {
            if let OnlineEvent::Said(line) = &event
                && !self.online.note_said(line, &mut self.session)
            {
                continue;
            }
            ui.tell(Event::Online(event), self.session.shown());
        }
        result
    }

    fn say(&mut self, message: Option<ChatMessage>, ui: &mut dyn Ui) {
        if let Some(message) = message {
            self.in_room(ui, |online, room| online.say(message, room));
        }
    }

    fn set_out(&mut self, table: Table, request: JoinRequest) {
        self.leave_for(LoadedGame::fresh(table, OpenedFor::PlayOnline(request.into())));
    }
}
