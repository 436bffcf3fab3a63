//! One phone's controller, which is a guest at the host's table.

use std::time::{Duration, Instant};

use controller::online::{CloseReason, State, Status};
use controller::{Command, Controller, Halt, OnlineCommand, Options, PlayCommand, Setting, Wake};
use locale::Texts;
use network::{Allowance, InProcess, Invitation};
use protocol::{Address, PeerId, Secret};

use crate::input::Input;
use crate::view::PhoneView;

/// A page asks at least every two seconds. The host gives a clock up to five back, so this must be less.
const SILENCE: Duration = Duration::from_secs(4);
/// A turn with no step in it ends by itself, when its dice have been seen.
const TIME_TO_SEE_DICE: Duration = Duration::from_millis(1300);

pub struct PhoneGuest {
    pub code: Secret,
    pub peer: PeerId,
    pub controller: Controller,
    pub view: PhoneView,
    lines: InProcess,
    /// None while the phone is away.
    last_heard: Option<Instant>,
    /// Less than the host allows, so that a child who taps and taps is not dropped.
    talk: Allowance,
    /// What the page shows that no event tells of.
    shown: (Option<Status>, Option<Halt>, Option<usize>),
}

impl PhoneGuest {
    pub fn sit_down(lines: &InProcess, code: Secret, peer: PeerId, name: &str, wake: Wake) -> Self {
        let options = Options {
            network: Some(lines.network_for(peer)),
            ends_stuck_turns: true,
            pace: TIME_TO_SEE_DICE,
            ..Options::default()
        };
        let (mut controller, mut view) = (Controller::start(options, wake), PhoneView::new());
        // The lines lead to the host whatever the address is.
        let invitation = Invitation { address: Address::of(peer), secret: code }.to_string();
        controller.handle(OnlineCommand::Join { invitation, name: name.into() }, &mut view);
        let (lines, last_heard, talk) =
            (lines.clone(), Some(Instant::now()), Allowance::new(15.0, 0.5));
        Self { code, peer, controller, view, lines, last_heard, talk, shown: Default::default() }
    }

    /// Whether the host has turned it away. The phone then gets another try.
    pub fn is_refused(&self) -> bool {
        let state = self.controller.online().status().map(|status| &status.state);
        matches!(
            state,
            Some(State::Closed(
                CloseReason::Refused(_) | CloseReason::SeatGivenAway | CloseReason::BadHost
            ))
        )
    }

    pub fn poll(&mut self, has_chat: bool) {
        if self.last_heard.is_some_and(|heard| heard.elapsed() > SILENCE) {
            self.set_present(false);
        }
        if self.controller.settings().has_chat() != has_chat && !self.controller.is_busy() {
            self.controller.handle(Setting::Chat(has_chat), &mut self.view);
        }
        self.controller.poll(&mut self.view);
        let controller = &self.controller;
        let shown =
            (controller.online().status().cloned(), controller.halt(), controller.running_clock());
        if shown != self.shown {
            self.shown = shown;
            self.view.touch();
        }
    }

    pub fn set_present(&mut self, is_present: bool) {
        if self.last_heard.is_some() != is_present {
            self.lines.set_quiet(self.peer, !is_present);
        }
        self.last_heard = is_present.then(Instant::now);
    }

    pub fn take(&mut self, input: Input, text: &str, stamp: &str, texts: &Texts) {
        let is_stale = input.needs_fresh_page() && stamp != self.view.stamp.to_string();
        // With the table gone, the controller would play on by itself.
        if is_stale || !self.controller.online().is_open() {
            return self.view.touch();
        }
        let Some(command) = self.view.command_for(input, text, &self.controller, texts) else {
            return;
        };
        match command {
            Command::Online(OnlineCommand::Say(_) | OnlineCommand::SayPhrase(..))
                if !self.talk.spend(1.0) =>
            {
                self.view.warn(Texts::phone_too_fast)
            }
            // After the end, a window may study the game. A phone has no way back from that.
            Command::Play(PlayCommand::Rematch | PlayCommand::PlayOn) | Command::Online(_) => {
                self.controller.handle(command, &mut self.view)
            }
            _ if self.controller.is_playing_online() => {
                self.controller.handle(command, &mut self.view)
            }
            _ => {}
        }
    }
}
