//! The thread that has the phones' controllers, and draws their frames.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use controller::Wake;
use locale::{Language, Texts};
use maud::{Markup, html};
use network::InProcess;
use tokio::sync::watch;

use super::guest::PhoneGuest;
use super::visit::{Purpose, SeatsMessage, Visitor};
use crate::host_info::HostInfo;
use crate::input::{Button, Input};
use crate::page::{self, Content, Page, Seat};

/// For clocks that run out, and phones that fall silent.
const TICK: Duration = Duration::from_millis(100);

pub struct SeatsWorker {
    lines: InProcess,
    host_news: watch::Receiver<HostInfo>,
    host: HostInfo,
    /// Changes whenever `host` does, or a phone sits down or loses its seat.
    version: u64,
    guests: Vec<PhoneGuest>,
    texts: [Texts; 3],
    changed: watch::Sender<()>,
    wake: Wake,
}

impl SeatsWorker {
    pub fn new(
        lines: InProcess,
        host_news: watch::Receiver<HostInfo>,
        changed: watch::Sender<()>,
        wake: Wake,
    ) -> Self {
        let (host, texts) = (host_news.borrow().clone(), Language::ALL.map(Texts::new));
        Self {
            lines,
            host_news,
            host,
            version: rand::random(),
            guests: Vec::new(),
            texts,
            changed,
            wake,
        }
    }

    pub fn run(mut self, inbox: &Receiver<SeatsMessage>) {
        loop {
            let message = inbox.recv_timeout(TICK);
            let before = self.versions();
            self.catch_up();
            match message {
                Ok(SeatsMessage::Visit(visitor, purpose, reply)) => {
                    _ = reply.send(self.receive(visitor, purpose))
                }
                Ok(SeatsMessage::Wake) | Err(RecvTimeoutError::Timeout) => {}
                Ok(SeatsMessage::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
            if self.versions() != before {
                self.changed.send_replace(());
            }
        }
    }

    fn versions(&self) -> Vec<u64> {
        self.guests.iter().map(|guest| guest.view.version).chain([self.version]).collect()
    }

    fn catch_up(&mut self) {
        if *self.host_news.borrow() != self.host {
            self.host = self.host_news.borrow().clone();
            self.version = self.version.wrapping_add(1);
        }
        self.guests.iter_mut().for_each(|guest| guest.poll(self.host.has_chat));
        let count = self.guests.len();
        self.guests
            .retain(|guest| self.host.seat_with(guest.code).is_some() && !guest.is_refused());
        self.version = self.version.wrapping_add((count - self.guests.len()) as u64);
    }

    fn receive(&mut self, visitor: Visitor, purpose: Purpose) -> Option<Markup> {
        match purpose {
            Purpose::Page => {
                self.note_presence(visitor);
                Some(page::whole(&self.page_for(visitor)))
            }
            Purpose::Frame { known, is_first_asking } => {
                if is_first_asking {
                    self.note_presence(visitor);
                }
                let page = self.page_for(visitor);
                (page.version != known).then(|| page::frame(&page))
            }
            Purpose::Input { input: Input::Button(Button::Sit), text, .. }
                if self.may_sit_down(visitor) && self.host.is_name_taken(&text) =>
            {
                Some(html! { (texts_in(&self.texts, visitor.language).phone_name_taken()) })
            }
            Purpose::Input { input, text, stamp } => {
                self.take_input(visitor, input, &text, &stamp);
                None
            }
        }
    }

    /// A phone that the host knows from before a restart sits down again by itself.
    fn note_presence(&mut self, visitor: Visitor) {
        if self.host.seat_with(visitor.code).is_some_and(|seat| seat.holder.is_some()) {
            self.seat(visitor, "");
        }
        if let Some(index) = self.index_of(visitor) {
            self.guests[index].set_present(true);
        }
    }

    fn take_input(&mut self, visitor: Visitor, input: Input, text: &str, stamp: &str) {
        match (input, self.index_of(visitor)) {
            (Input::Button(Button::Sit), None) if !text.trim().is_empty() => {
                self.seat(visitor, text)
            }
            (_, None) => {}
            (Input::Button(Button::Away), Some(index)) => self.guests[index].set_present(false),
            (_, Some(index)) => {
                let guest = &mut self.guests[index];
                guest.set_present(true);
                guest.take(input, text, stamp, texts_in(&self.texts, visitor.language));
            }
        }
    }

    fn seat(&mut self, visitor: Visitor, name: &str) {
        if let Some(peer) = visitor.peer.filter(|_| self.may_sit_down(visitor)) {
            self.guests.push(PhoneGuest::sit_down(
                &self.lines,
                visitor.code,
                peer,
                name.trim(),
                self.wake.clone(),
            ));
            self.version = self.version.wrapping_add(1);
        }
    }

    fn may_sit_down(&self, visitor: Visitor) -> bool {
        self.index_of(visitor).is_none() && !self.is_anothers(visitor)
    }

    fn index_of(&self, visitor: Visitor) -> Option<usize> {
        self.guests
            .iter()
            .position(|guest| guest.code == visitor.code && Some(guest.peer) == visitor.peer)
    }

    /// Whether the code has seated another phone, or is no seat's any more.
    fn is_anothers(&self, visitor: Visitor) -> bool {
        let Some(seat) = self.host.seat_with(visitor.code) else { return true };
        let sitting_down =
            self.guests.iter().find(|guest| guest.code == visitor.code).map(|guest| guest.peer);
        seat.holder.or(sitting_down).is_some_and(|holder| Some(holder) != visitor.peer)
    }

    fn page_for(&self, visitor: Visitor) -> Page<'_> {
        let guest = self.index_of(visitor).map(|index| &self.guests[index]);
        let content = match guest {
            Some(PhoneGuest { controller, view, .. }) => Content::Table(Seat { controller, view }),
            None if visitor.peer.is_none() => Content::Message(Texts::phone_needs_cookies),
            None if self.host.seat_with(visitor.code).is_none() => {
                Content::Message(Texts::phone_code_gone)
            }
            None if self.is_anothers(visitor) => Content::Message(Texts::phone_code_taken),
            None => Content::NameForm,
        };
        let own_version = guest.map_or(0, |guest| guest.view.version);
        Page {
            path: format!("/{}", String::from(visitor.code)),
            version: format!("{}-{own_version}-{}", self.version, visitor.language.tag()),
            texts: texts_in(&self.texts, visitor.language),
            host: &self.host,
            content,
        }
    }
}

fn texts_in(all: &[Texts; 3], language: Language) -> &Texts {
    all.iter().find(|texts| texts.language() == language).unwrap_or(&all[0])
}
