//! What passes between a table on the network and the other parts.

use network::{Invitation, Reach};
use protocol::Topic;
use store_worker::StoreTask;
use table::{Player, Table};

use super::parts::Parts;
use crate::command::{Command, GoCommand, OnlineCommand, PlayCommand};
use crate::event::{Event, OnlineEvent};
use crate::halt::Halt;
use crate::intent::Intent;
use crate::loaded_game::{LoadedGame, OpenedFor};
use crate::online::{JoinRequest, Online, Room, State};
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
            OnlineCommand::Host { table, guests } => {
                let (table, request) =
                    JoinRequest::hosting(&table, &guests).ok_or(Refusal::CannotHost)?;
                self.set_out(table, request);
            }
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
            OnlineCommand::Say(text) => self.in_room(ui, |online, room| online.say(&text, room)),
            OnlineCommand::Leave => self.online.leave(),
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
        let is_together =
            self.online.status().is_some_and(|status| status.state == State::Connected);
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
        self.in_room(ui, |online, room| online.propose(topic, room));
        Ok(())
    }

    /// One signal at a time, so that the host tells of each move before it takes the next.
    pub fn poll_network(&mut self, ui: &mut dyn Ui) {
        while self.in_room(ui, Online::step) {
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
            if let OnlineEvent::Said(line) = &event {
                self.online.note_said(line.clone());
            }
            ui.tell(Event::Online(event), self.session.shown());
        }
        result
    }

    fn set_out(&mut self, table: Table, request: JoinRequest) {
        self.leave_for(LoadedGame::fresh(table, OpenedFor::PlayOnline(request.into())));
    }
}
