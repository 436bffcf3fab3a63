//! Which sound goes with what.

use std::time::Duration;

use bondesjakk_core::Mark;
use controller::{Attempt, Controller, Event, ModeKind};
use sound::Sound;
use table::MoveSummary;

use crate::outcome::Outcome;
use crate::swamp::{HOP, sound_of};

/// Plays a sound at a volume from 0 to 1, after a delay.
pub type Speaker = Box<dyn FnMut(Sound, f32, Duration)>;

const STEP: Duration = Duration::from_millis(200);
/// A whole race that is typed at once is not played out.
const MOST_STEPS: usize = 4;
const LOW_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Sounds {
    speaker: Option<Speaker>,
    due: Vec<(Sound, Duration)>,
    has_ended: bool,
    /// In Swamp.
    has_turn_begun: bool,
    attempt: Option<Attempt>,
    /// For each seat: whether its clock was low at the last look.
    was_low: Vec<bool>,
}

impl Sounds {
    pub fn connect(&mut self, speaker: Speaker) {
        self.speaker = Some(speaker);
    }

    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Online(event) if event.asks_us() => self.add(Sound::Question),
            Event::Online(event) if event.speaks_to_us() => self.add(Sound::Step),
            Event::DiceRolled => self.add(Sound::Dice),
            _ => {}
        }
        let Some(played) = event.played() else { return };
        self.has_ended |= played.ends_game;
        match &played.summary {
            MoveSummary::Placed { mark: Mark::X, .. }
            | MoveSummary::Stepped { played: club::Move::Keep(_), .. } => self.add(Sound::Cross),
            MoveSummary::Placed { .. } => self.add(Sound::Nought),
            MoveSummary::Raced(strides) => {
                let latest = &strides[strides.len().saturating_sub(MOST_STEPS)..];
                let hops = latest.iter().filter_map(|stride| stride.hop);
                for (hop, earlier) in hops.zip(0..) {
                    self.due.push((sound_of(hop), HOP * earlier));
                }
                self.has_turn_begun = latest.last().is_some_and(|stride| stride.hop.is_none());
            }
            MoveSummary::Stepped { .. } if played.ends_game => {}
            MoveSummary::Stepped { played: club::Move::OfferDraw(_), .. } => {
                self.add(Sound::Question)
            }
            MoveSummary::Stepped { .. } => self.add(Sound::Step),
        }
    }

    /// Queues a sound after those that are due already.
    pub fn add(&mut self, sound: Sound) {
        self.due.push((sound, STEP * self.due.len() as u32));
    }

    pub fn play(&mut self, controller: &Controller) {
        if std::mem::take(&mut self.has_ended) && controller.mode() == ModeKind::Play {
            match Outcome::of(controller) {
                Some(Outcome::PersonWon) => self.add(Sound::Win),
                Some(Outcome::PeopleLost) => self.add(Sound::Loss),
                Some(Outcome::Draw | Outcome::ComputersOnly) => self.add(Sound::Draw),
                None => {}
            }
        }
        if std::mem::take(&mut self.has_turn_begun) && !controller.awaits_roll() {
            self.add(Sound::Dice);
        }
        self.follow_exercise(controller);
        self.follow_clocks(controller);
        let settings = controller.settings();
        let is_silent = settings.is_muted() || settings.volume() == 0;
        for (sound, delay) in self.due.drain(..) {
            if let (Some(speaker), false) = (&mut self.speaker, is_silent) {
                speaker(sound, f32::from(settings.volume()) / 100.0, delay);
            }
        }
    }

    fn follow_exercise(&mut self, controller: &Controller) {
        let attempt = controller.attempt();
        if std::mem::replace(&mut self.attempt, attempt) != attempt {
            match attempt {
                Some(Attempt::Solved) => self.add(Sound::Success),
                Some(Attempt::Wrong(_)) => self.add(Sound::Slip),
                _ => {}
            }
        }
    }

    fn follow_clocks(&mut self, controller: &Controller) {
        let players = controller.game_table().players();
        self.was_low.resize(players.len(), false);
        for (seat, player) in players.iter().enumerate() {
            if player.time_left >= LOW_TIME {
                self.was_low[seat] = false;
            } else if controller.running_clock() == Some(seat)
                && controller.is_person_here(seat)
                && !std::mem::replace(&mut self.was_low[seat], true)
            {
                self.add(Sound::LowTime);
            }
        }
    }
}
