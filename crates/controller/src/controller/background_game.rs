//! One shared game that the window does not show. It has all the parts that the open game has, so
//! it is played and stored by the same code.

use store::{AgreedTable, News, TableId};
use store_worker::{LoadFor, StoreLink, StoreTask};
use table::Table;

use super::parts::Parts;
use crate::event::{Event, OnlineEvent, OtherGameNews};
use crate::job::Wake;
use crate::online::{Attendance, CloseReason, State};
use crate::options::Options;
use crate::preferences::Preferences;
use crate::question::Question;
use crate::ui::Ui;

pub struct BackgroundGame {
    pub table: TableId,
    parts: Parts,
    /// How many steps the game had when it was last looked at. None until the table is open.
    steps: Option<usize>,
}

/// Keeps what the user is to hear of.
#[derive(Default)]
struct NewsCollector(Vec<OtherGameNews>);

impl Ui for NewsCollector {
    fn tell(&mut self, event: Event, _: &Table) {
        let Event::Online(event) = event else { return };
        self.0.extend(match event {
            OnlineEvent::Said(line) if !line.is_ours => Some(OtherGameNews::Said(line)),
            OnlineEvent::NotPlayed => Some(OtherGameNews::NotPlayed),
            OnlineEvent::State(State::Closed(CloseReason::Left)) => Some(OtherGameNews::Left),
            _ => None,
        });
    }

    fn ask(&mut self, _: Question) {}
}

impl BackgroundGame {
    /// None if the window has no store on disk.
    pub fn start(
        agreed: &AgreedTable,
        window: &Parts,
        options: &Options,
        wake: &Wake,
    ) -> Option<Self> {
        let store = StoreLink::start_unseen(options.folders.as_ref()?.for_store(), wake.clone());
        let preferences = Preferences::new(Some(window.preferences.settings().clone()));
        let switchboard = window.online.switchboard().clone();
        let mut parts =
            Parts::new(options, preferences, store, switchboard, Attendance::Elsewhere, wake);
        parts.profiles.choose(agreed.keeper);
        parts.send_to_store(StoreTask::Load(agreed.game, LoadFor::Play));
        Some(Self { table: agreed.record.id, parts, steps: None })
    }

    /// Whether the table has closed, or could not be opened.
    pub fn has_stopped(&self) -> bool {
        !self.parts.online.is_open() && !self.parts.store.is_departing()
    }

    pub fn poll(&mut self, window: &Parts, ui: &mut dyn Ui) {
        let (parts, heard) = (&mut self.parts, &mut NewsCollector::default());
        let settings = window.preferences.settings();
        if parts.preferences.settings() != settings {
            parts.preferences = Preferences::new(Some(settings.clone()));
        }
        parts.poll_store(heard);
        parts.poll_network(heard);
        if !parts.store.is_move_unstored() {
            parts.session.poll_computer();
        }
        parts.settle(heard);
        // Once the table is gone, the game is held until somebody opens it.
        parts.session.keep_going(true, settings);
        heard.0.extend(self.news_of_moves());
        for news in heard.0.drain(..) {
            match news {
                OtherGameNews::Said(_) => self.parts.session.note_news(News::Chat),
                OtherGameNews::Left => self.parts.session.note_news(News::Left),
                OtherGameNews::Ended => self.parts.session.note_news(News::Ended),
                OtherGameNews::OurTurn | OtherGameNews::NotPlayed => {}
            }
            self.parts.send_writes();
            let players = self.parts.session.game().players_by_side();
            window.tell(Event::Online(OnlineEvent::InOtherGame { players, news }), ui);
        }
    }

    fn news_of_moves(&mut self) -> Option<OtherGameNews> {
        let Parts { online, session, .. } = &self.parts;
        let own_seats =
            &online.status().filter(|status| status.state != State::Preparing)?.own_seats;
        let (table, steps) = (session.game(), session.game().game().step());
        self.steps.replace(steps).filter(|&before| before != steps)?;
        let seat = table.seat_offered_draw().or(table.seat_to_act());
        match seat {
            Some(seat) => (own_seats.contains(&seat) && table.players()[seat].is_person())
                .then_some(OtherGameNews::OurTurn),
            None => Some(OtherGameNews::Ended),
        }
    }
}
