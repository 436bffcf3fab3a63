//! Putting a game on the table, and taking it off.

use std::time::Duration;

use save_file::FileLink;
use store::{Entry, Layer};
use store_worker::GameWrite;
use table::{Change, Control, Table};

use super::clock::Clock;
use super::engine_jobs::EngineJobs;
use super::mode::{Mode, ModeKind};
use super::open_game::{OpenGame, Pause, SaveState};
use super::state::Session;
use crate::event::Event;
use crate::job::drop_on_a_thread;

/// The store keeps whole milliseconds.
const ROUNDING: Duration = Duration::from_millis(1);

impl Session {
    /// A stored game goes on where play stood, whatever was being looked at when it was left.
    pub fn begin(&mut self, entry: Entry) {
        self.queue_update();
        self.output.for_store.push(GameWrite::Open(Layer::Game, entry.clone().into()));
        let resume_at = entry.revision.map(|_| entry.facts.position_to_resume(&entry.table));
        let has_final_line =
            entry.shared.as_ref().is_some_and(|shared| !shared.final_line.is_empty());
        drop_on_a_thread(std::mem::replace(&mut self.game, OpenGame::new(entry)));
        self.game.touch();
        self.set_mode(Mode::default());
        (self.clock, self.outgoing, self.unsent) = (Clock::default(), None, None);
        self.has_ended_remotely = has_final_line || self.game().is_finished();
        self.output.for_host.clear();
        self.computers.dismiss();
        self.rolling.forget();

        let told = self.output.for_view.len();
        if let Some(position) =
            resume_at.filter(|&position| position != self.game().game().current())
        {
            self.apply_to_game(Change::WentToNode(position));
        }
        self.clear_bookmark();
        self.output.for_view.truncate(told);
        self.game.pause_if_looking_back();
        if Clock::seat_on_the_clock(self.game()).is_some() {
            self.game.set_pause(Some(Pause::JustOpened));
        }
        self.tell(Event::Started);
    }

    /// Takes over what another window has done to the game. This one stays at its own position,
    /// unless that was the latest move.
    pub fn adopt(&mut self, mut entry: Entry) {
        let (ours, was_at_end) =
            (self.game(), self.game().game().current() == self.game().main_line().end);
        let find = |id| entry.table.game().find(&ours.game().moves_to(id));
        let follows_play = was_at_end && self.mode.kind() != ModeKind::Study;
        let position =
            if follows_play { entry.table.main_line().end } else { find(ours.game().current()) };
        let (bookmark, clocks) = (ours.bookmark().map(find), entry.table.clock_history().clone());
        let keeps_review = self.reviewed_line().and_then(<[_]>::last).is_none_or(|&end| {
            find(end) == end
                && entry.table.game().moves_to(end) == ours.game().moves_to(end)
                && entry.table.game().setup() == ours.game().setup()
        });
        entry.table = entry.table.with_history(bookmark, clocks);
        let _ = entry.table.apply(&Change::WentToNode(position));
        let has_moved = entry.table.game().moves_to(position)
            != ours.game().moves_to(ours.game().current())
            || entry.table.game().setup() != ours.game().setup()
            || entry.table.handicap() != ours.handicap()
            || !controls(&entry.table).eq(controls(ours));
        // Our own clock may have run on since the store last heard of it.
        let have_clocks_run = entry
            .table
            .times()
            .iter()
            .zip(self.game.stored_times())
            .any(|(theirs, ours)| theirs.abs_diff(*ours) > ROUNDING);
        let running_times =
            (!have_clocks_run && !has_moved && ours.time_control().is_some()).then(|| ours.times());

        self.output.for_store.push(GameWrite::Open(Layer::Game, entry.clone().into()));
        drop_on_a_thread(self.game.adopt(entry));
        self.mode.forget_tree();
        self.unsent = None;
        if let Some(times) = running_times.filter(|_| self.running_clock().is_some()) {
            self.apply_to_game(Change::Clocks(times));
        }
        if !keeps_review {
            self.drop_review();
        }
        if has_moved || have_clocks_run {
            self.clock = Clock::default();
            self.game.set_pause(Some(Pause::PlayedElsewhere));
        }
        if self.shows_game() {
            if has_moved {
                self.mode.forget_position();
            }
            self.show_other_position();
        }
    }

    pub fn link_to_file(&mut self, file: FileLink, state: SaveState) {
        self.game.link_to_file(file, state);
    }

    /// The time that has been spent is stored with the next writes.
    pub fn stop_clock(&mut self) {
        self.clock.run_for(None);
    }

    pub fn close(&mut self) {
        self.mode.forget_position();
        if let Some(jobs) = self.mode.engine_jobs_mut() {
            *jobs = EngineJobs::default();
        }
        self.game.set_pause(Some(Pause::Closing));
    }
}

fn controls(table: &Table) -> impl Iterator<Item = &Control> {
    table.players().iter().map(|player| &player.control)
}
