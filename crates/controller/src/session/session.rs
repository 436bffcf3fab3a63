mod on_top;
mod remote_play;
mod study;

use std::time::Instant;

use bondesjakk_core::NodeId;
use table::{Act, Branching, Mandate, MoveSummary, Player, Table};

use super::clock::Clock;
use super::editor::Editor;
use super::hint::Hint;
use super::insight::Insight;
use super::minds::{Conclusion, Minds, Thought};
use super::mode::{Mode, ModeKind};
use super::news::{Change, News};
use super::open_game::{Bookmark, OpenGame, Pause};
use super::permits::Circumstances;
use super::practice::{Practice, Sequel};
use super::remote::Remote;
use super::reviewer::Reviewed;
use super::stuck_turns::StuckTurns;
use super::workers::Workers;
use crate::event::Event;
use crate::intent::Intent;
use crate::job::Wake;
use crate::options::Options;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::standing::Standing;

/// Owns the game, and is the only thing that changes it. A call that is refused changes nothing.
pub struct Session {
    /// Comes before the minds, whose programs cannot end while its thought goes on.
    mode: Mode,
    game: OpenGame,
    clock: Clock,
    minds: Minds,
    workers: Workers,
    stuck_turns: StuckTurns,
    remote: Option<Remote>,
    has_ended_remotely: bool,
    /// A guest's act, on its way out.
    outgoing: Option<Act>,
    tree_revision: u64,
    news: Vec<News>,
}

/// Reading it.
impl Session {
    /// The game, whatever lies on top of it.
    pub fn game(&self) -> &Table {
        self.game.table()
    }

    pub fn shown(&self) -> &Table {
        match &self.mode {
            Mode::Play { .. } | Mode::Study { .. } => self.game.table(),
            Mode::Practice { practice, .. } => practice.table(),
            Mode::Edit(editor) => editor.table(),
            Mode::Explore(table) => table,
            Mode::Guess(guessing) => guessing.table(),
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn standing(&self) -> Standing {
        self.game.standing()
    }

    pub fn circumstances(&self) -> Circumstances<'_> {
        Circumstances {
            table: self.shown(),
            mode: &self.mode,
            pause: self.game.pause(),
            remote: self.remote(),
        }
    }

    pub fn permits(&self, intent: Intent) -> Result<(), Refusal> {
        self.circumstances().check(intent)
    }

    pub fn stuck_turns(&self) -> StuckTurns {
        self.stuck_turns
    }

    pub fn running_clock(&self) -> Option<usize> {
        self.clock.running_seat()
    }

    pub fn tree_revision(&self) -> u64 {
        self.tree_revision
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        self.game.reviewed().filter(|_| self.shows_game())
    }

    /// The review that is ready, or the first findings of the one under way.
    pub fn findings(&self) -> Option<&Reviewed> {
        self.reviewed().or_else(|| self.mode.insight()?.reviewer.first_findings())
    }

    /// Of the review that is ready, or of the one under way.
    pub fn reviewed_line(&self) -> Option<&[NodeId]> {
        let under_way = self.mode.insight()?.reviewer.line();
        under_way.or(self.game.reviewed().map(|reviewed| &reviewed.line[..]))
    }

    fn shows_game(&self) -> bool {
        matches!(self.mode.kind(), ModeKind::Play | ModeKind::Study)
    }
}

/// Its life.
impl Session {
    pub fn new(options: &Options, wake: Wake) -> Self {
        Self {
            mode: Mode::default(),
            game: OpenGame::new(Table::default(), Standing::Rateable),
            clock: Clock::default(),
            minds: Minds::default(),
            workers: Workers::new(wake, options.pace, options.seed),
            stuck_turns: if options.ends_stuck_turns { StuckTurns::End } else { StuckTurns::Wait },
            remote: None,
            has_ended_remotely: false,
            outgoing: None,
            tree_revision: 0,
            news: Vec::new(),
        }
    }

    /// Puts another game on the table, with the editor on top if `edited` is given. Gives the old one.
    pub fn begin(&mut self, table: Table, standing: Standing, edited: Option<&Table>) -> Table {
        self.mode = match edited.and_then(Editor::new) {
            Some(editor) => Mode::Edit(editor.into()),
            None => Mode::default(),
        };
        let old = std::mem::replace(&mut self.game, OpenGame::new(table, standing));
        self.clock = Clock::default();
        self.has_ended_remotely = self.game.table().ending().is_some();
        self.outgoing = None;
        self.minds.dismiss();
        self.tree_revision += 1;
        self.tell(Event::Started);
        old.into_table()
    }

    pub fn close(&mut self) {
        self.mode.forget_position();
        if let Some(insight) = self.mode.insight_mut() {
            *insight = Insight::default();
        }
        self.game.set_pause(Some(Pause::Closing));
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Starts or stops the jobs and the clock, to suit the table. `held` keeps play waiting.
    pub fn keep_going(&mut self, held: bool, settings: &Settings) {
        // The others cannot see our dialogs, so those stop nothing.
        let held = self.remote().map_or(held, |remote| remote.halt.is_some());
        let is_waiting = held || self.game.pause().is_some() || self.mode.kind() != ModeKind::Play;
        self.clock.run_for(if is_waiting {
            None
        } else {
            Clock::seat_on_the_clock(self.game.table())
        });
        let awaited = self.stuck_turns.seat_that_acts_by_itself(self.game.table());
        let awaited =
            awaited.filter(|&seat| self.remote().is_none_or(|remote| remote.is_own(seat)));
        match &mut self.mode {
            Mode::Play { thought, .. } => match awaited {
                Some(_) if is_waiting => *thought = None,
                Some(seat) if thought.is_none() => {
                    *thought = Some(self.minds.think(
                        self.game.table(),
                        seat,
                        self.clock.allowance(self.game.table()),
                        settings,
                        &mut self.workers,
                    ));
                }
                _ => {}
            },
            Mode::Practice { practice, .. } => practice.keep_judging(&self.workers),
            Mode::Study { .. } | Mode::Edit(_) | Mode::Explore(_) | Mode::Guess(_) => {}
        }
        if let Some(insight) = self.mode.insight_mut() {
            insight.analyser.keep_going(
                self.game.table(),
                settings.analysis_lines(),
                &self.workers,
            );
        }
    }

    /// Takes the time since the last call from the player to act, who may lose by it.
    pub fn charge_clock(&mut self) {
        // A computer that has its move ready does not pay for a slow frame or disk.
        let ready = self.mode.thought().and_then(Thought::ready_at);
        let flagged = self.clock.charge(self.game.table_mut(), ready.unwrap_or_else(Instant::now));
        let is_ours_to_say = |&seat: &usize| {
            self.remote().is_none_or(|remote| remote.is_host && remote.is_own(seat))
        };
        if let Some(seat) = flagged.filter(is_ours_to_say) {
            self.flag(seat);
        }
    }

    /// Takes the jobs' answers, but for the computer's move.
    pub fn poll(&mut self) {
        if let Some(news) = self.mode.hint_mut().and_then(Hint::poll) {
            self.tell(news);
        }
        if let Some(insight) = self.mode.insight_mut() {
            insight.solver.poll();
            if let Some(analysis) = insight.analyser.poll() {
                self.game.deepen_review(analysis);
            }
            if let Some(reviewed) = insight.reviewer.poll() {
                self.finish_review(reviewed);
            }
        }
        if let Mode::Practice { practice, .. } = &mut self.mode
            && let Some(sequel) = practice.poll()
        {
            self.go_on_with_practice(sequel);
        }
    }

    fn go_on_with_practice(&mut self, sequel: Sequel) {
        match sequel {
            Sequel::Note(learnt) => self.news.extend(learnt.into_iter().map(News::Learnt)),
            Sequel::Reply(cell) => {
                if let Some(seat) = self.shown().game().seat_to_act() {
                    let _ = self.apply(seat, &club::Move::Place(cell).into());
                }
            }
            Sequel::TakeBack => {
                self.table_mut().game_mut().delete();
                self.tree_revision += 1;
                self.browsed();
            }
        }
    }

    pub fn poll_computer(&mut self) {
        let Some(thought) = self.mode.thought() else { return };
        let seat = thought.seat();
        let Some(conclusion) = self.minds.conclude(thought) else { return };
        // Only a move that is played lifts this.
        self.game.set_pause(Some(Pause::ComputerFailed));
        match conclusion {
            Conclusion::Act(act) => {
                if let Err(refusal) = self.submit(seat, &act) {
                    self.tell(Event::Refused(refusal));
                }
            }
            Conclusion::Problem(problem) => self.tell(Event::Problem(problem)),
            Conclusion::Nothing => {}
        }
    }

    fn tell(&mut self, news: impl Into<News>) {
        self.news.push(news.into());
    }

    /// The table that moves go to. The editor and the guessing take none.
    fn table_mut(&mut self) -> &mut Table {
        match &mut self.mode {
            Mode::Practice { practice, .. } => practice.table_mut(),
            Mode::Explore(table) => table,
            _ => self.game.table_mut(),
        }
    }

    fn changed(&mut self, change: Change) {
        self.tell(if self.mode.kind().is_passing() { Change::Passing } else { change });
    }
}

/// Moves.
impl Session {
    /// The one door for moves, whoever makes them. People who share this computer may also make
    /// each other's, so that a whole game can be typed at once.
    pub fn apply(&mut self, seat: usize, act: &Act) -> Result<(), Refusal> {
        let mandate = self.mandate_for(seat, act)?;
        self.play(act, &mandate).map_err(|refusal| self.reworded(refusal))
    }

    fn mandate_for(&self, seat: usize, act: &Act) -> Result<Mandate, Refusal> {
        for intent in Intent::of(act) {
            self.circumstances().check_exists(intent)?;
        }
        if self.remote().is_some() {
            return self.remote_mandate(seat, act);
        }
        let players = self.shown().players();
        Ok(match self.mode.kind() {
            ModeKind::Edit | ModeKind::Guess => return Err(Refusal::WrongMode(Intent::Move)),
            ModeKind::Study | ModeKind::Explore => Mandate::Unlimited,
            ModeKind::Play | ModeKind::Practice => {
                let may_act_for = |other: usize| {
                    other == seat || (players[seat].is_person() && players[other].is_person())
                };
                Mandate::Seats((0..players.len()).map(may_act_for).collect())
            }
        })
    }

    fn play(&mut self, act: &Act, mandate: &Mandate) -> Result<(), Refusal> {
        let branching = match self.mode.kind() {
            ModeKind::Play => self.game.branching(),
            ModeKind::Study | ModeKind::Explore => Branching::Aside,
            ModeKind::Practice | ModeKind::Edit | ModeKind::Guess => Branching::Replaces,
        };
        let played = self.table_mut().game_mut().play(act, mandate, branching)?;

        let hint = self.mode.hint().map(|hint| hint.after(act)).unwrap_or_default();
        self.mode.forget_position();
        if let Some(place) = self.mode.hint_mut() {
            *place = hint;
        }
        if self.mode.kind() == ModeKind::Play {
            self.game.set_pause(None);
            for seat in played.handed_on {
                Clock::press(self.game.table_mut(), seat);
            }
        }
        self.tree_revision += u64::from(played.is_new);
        self.changed(Change::Moved { is_new: played.is_new });
        match played.summary {
            MoveSummary::Placed { mark, cell, near_miss } => {
                self.tell(Event::Placed { mark, cell });
                near_miss.into_iter().for_each(|miss| self.tell(Event::NearMiss(miss)));
            }
            MoveSummary::Stepped { .. } if self.shown().ending().is_some() => {}
            MoveSummary::Stepped { seat, played } => self.tell(Event::Stepped { seat, played }),
            MoveSummary::Raced(strides) => self.tell(Event::Raced(strides)),
        }
        if self.shown().ending().is_some() {
            self.tell(Event::Ended);
            if self.mode.kind() == ModeKind::Play {
                self.finish(played.is_new);
            }
        }
        Ok(())
    }

    fn finish(&mut self, is_new: bool) {
        self.has_ended_remotely = true;
        if is_new && !self.game.table().game().is_in_variation() {
            self.tell(News::Finished);
        }
        if let Some(result) = self.game.count_result() {
            self.tell(result);
        }
    }

    /// The game can no longer be rated. Help with an exercise does not count.
    pub fn note_help(&mut self) {
        if !self.mode.kind().is_passing() && self.game.give_up_rating() {
            self.changed(Change::Kept);
        }
    }
}

/// The computer and the players.
impl Session {
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Hint)?;
        if self.mode.hint().is_some_and(Hint::is_sought) {
            return Err(Refusal::Pointless);
        }
        self.note_help();
        let game = self.shown().game().clone();
        let task = self.mode.practice().map(Practice::task);
        let sought = match game.club_game().zip(task) {
            Some((game, task)) => Hint::seek_in_task(game, task, &self.workers),
            None => Hint::seek(&game, &mut self.workers),
        };
        if let Some(hint) = self.mode.hint_mut() {
            *hint = sought;
        }
        if let Mode::Practice { practice, .. } = &mut self.mode
            && let Some(failure) = practice.slip()
        {
            self.tell(News::Learnt(failure));
        }
        Ok(())
    }

    pub fn move_now(&mut self) -> Result<(), Refusal> {
        self.circumstances().check_exists(Intent::MoveNow)?;
        self.game.set_pause(None);
        if let Some(thought) = self.mode.thought() {
            thought.hurry();
        }
        Ok(())
    }

    pub fn pause(&mut self) -> Result<(), Refusal> {
        self.circumstances().check_exists(Intent::Pause)?;
        self.game.set_pause(Some(Pause::Asked));
        Ok(())
    }

    pub fn seat(&mut self, players: Vec<Player>) -> Result<(), Refusal> {
        self.permits(Intent::ChangePlayers)?;
        self.game.seat(players)?;
        self.mode.forget_position();
        self.minds.dismiss();
        if self.game.table().game().has_moves() {
            self.note_help();
            self.changed(Change::Edited);
        } else {
            self.changed(Change::Kept);
        }
        self.tell(Event::Seated);
        Ok(())
    }

    /// The same person sits there, so the game may still be rated. On the network the names stay.
    pub fn rename(&mut self, seat: usize, name: &str) {
        if self.remote.is_none() {
            self.name_seat(seat, name);
        }
    }

    pub fn rematch(&mut self) -> Result<Table, Refusal> {
        self.permits(Intent::Rematch)?;
        Ok(self.game.table().rematch(self.workers.next_seed()))
    }
}

/// Going back and forth.
impl Session {
    /// Lets `go` move about in the record of the table that is shown.
    pub fn browse(&mut self, go: impl FnOnce(&mut Table)) -> Result<(), Refusal> {
        self.permits(Intent::Browse)?;
        let table = self.table_mut();
        let before = Bookmark::of(table.game());
        go(table);
        if Bookmark::of(table.game()) != before {
            self.browsed();
        }
        Ok(())
    }

    pub fn go_to_reviewed(&mut self, board_moves: usize) -> Result<(), Refusal> {
        let line_end = self.reviewed_line().and_then(<[_]>::last).copied().unwrap_or(NodeId::START);
        self.browse(|table| {
            let game = table.game_mut();
            game.go_to_node(line_end);
            game.go_to_step(game.step_after(board_moves));
        })
    }

    fn browsed(&mut self) {
        self.note_help();
        self.mode.forget_position();
        if self.mode.kind() == ModeKind::Play {
            self.game.pause_if_looking_back();
        }
        self.changed(Change::Kept);
        self.tell(Event::Browsed);
    }
}
