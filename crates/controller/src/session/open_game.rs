//! The game on the table, with what is known of it beyond its record. It stays whatever the mode.

use std::time::{Duration, Instant};

use coach::analysis::Lines;
use game_record::Branch;
use save_file::FileLink;
use store::{ChatLine, Entry, Facts, Learning, News, Standing, StoredTable, TableId, Update};
use table::{Act, Branching, Change, ChangeError, Table};

use super::reviewer::Reviewed;

/// How often a running clock is stored, and so the most time that a kill gives back.
const BETWEEN_CLOCK_WRITES: Duration = Duration::from_secs(2);

pub struct OpenGame {
    table: Table,
    facts: Facts,
    shared: Option<StoredTable>,
    save_state: SaveState,
    /// What the store has not been told yet, and since when.
    update: Option<(Update, Instant)>,
    has_only_clock_news: bool,
    /// The clocks as the store last heard of them.
    stored_times: Vec<Duration>,
    pause: Option<Pause>,
    reviewed: Option<Reviewed>,
    /// The latest last.
    deleted_lines: Vec<DeletedLine>,
    has_just_deleted_line: bool,
    /// For as long as no other work has been done since.
    table_before_merge: Option<Box<Table>>,
}

/// Tells whether the game has changed while a file was being written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SaveState {
    /// Drawn by chance when the game is opened.
    opening: u64,
    edits: u64,
}

pub struct DeletedLine {
    /// The moves to the position that it went from.
    pub stem: Act,
    pub branch: Branch<club::Move>,
}

/// Why the computer and the clocks wait to be told to go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Asked,
    /// The computer does not play over moves that are being looked at.
    LookingBack,
    /// A clock does not run before the players are ready.
    JustOpened,
    /// Another window is playing the game.
    PlayedElsewhere,
    /// The table on the network has closed.
    LeftAlone,
    /// A failure is not tried again and again.
    ComputerFailed,
    Closing,
}

/// The table, and what the store keeps with it.
impl OpenGame {
    pub fn new(Entry { table, facts, shared, .. }: Entry) -> Self {
        Self {
            stored_times: table.times(),
            table,
            facts,
            shared,
            save_state: SaveState { opening: rand::random(), edits: 0 },
            update: None,
            has_only_clock_news: true,
            pause: None,
            reviewed: None,
            deleted_lines: Vec::new(),
            has_just_deleted_line: false,
            table_before_merge: None,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn stored_times(&self) -> &[Duration] {
        &self.stored_times
    }

    pub fn save_state(&self) -> SaveState {
        self.save_state
    }

    pub fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        self.table.apply(change)?;
        let is_only_setting_up = !self.table.game().has_moves()
            && matches!(
                change,
                Change::Seated(_) | Change::Named { .. } | Change::Turned(_) | Change::RuleSet(_)
            );
        if change.is_work() && !is_only_setting_up {
            (self.facts.is_unsaved, self.facts.is_listed) = (true, true);
            self.save_state.edits += 1;
        }
        self.facts.is_retry &= self.table.is_finished();
        self.forget_deleted_lines_after(change);
        if change.is_work() || matches!(change, Change::Bookmarked(_)) {
            self.table_before_merge = None;
        }
        let is_tick = matches!(change, Change::Clocks(_));
        self.has_just_deleted_line &= is_tick;
        let had_only_clock_news = self.has_only_clock_news;
        let changes = &mut self.update().changes;
        // Of two readings in a row, only the later counts.
        changes.pop_if(|last| is_tick && matches!(last, Change::Clocks(_)));
        changes.push(change.clone());
        self.has_only_clock_news = had_only_clock_news && is_tick;
        Ok(())
    }

    /// Takes the version that another window has stored, and gives the table that it had.
    pub fn adopt(&mut self, Entry { table, facts, shared, .. }: Entry) -> Table {
        (self.facts, self.shared, self.update) = (facts, shared, None);
        self.stored_times = table.times();
        self.table_before_merge = None;
        self.save_state.edits += 1;
        std::mem::replace(&mut self.table, table)
    }

    /// Makes sure that the store hears of the game, even if nothing changes.
    pub fn touch(&mut self) {
        self.update();
    }

    pub fn can_put_off_update(&self, is_clock_running: bool) -> bool {
        let is_recent =
            self.update.as_ref().is_some_and(|(_, since)| since.elapsed() < BETWEEN_CLOCK_WRITES);
        is_clock_running && self.has_only_clock_news && is_recent
    }

    pub fn take_update(&mut self) -> Option<Update> {
        self.has_only_clock_news = true;
        self.stored_times = self.table.times();
        self.update.take().map(|(update, _)| Update { facts: self.facts.clone(), ..update })
    }

    /// Does nothing if another game has been opened since `state`.
    pub fn link_to_file(&mut self, file: FileLink, state: SaveState) {
        if state.opening == self.save_state.opening {
            self.facts.file = Some(file);
            self.facts.is_unsaved = state != self.save_state;
            self.touch();
        }
    }

    pub fn set_shared(&mut self, shared: Option<StoredTable>) {
        if shared != self.shared {
            self.update().shared = Some(shared.clone().map(Box::new));
            self.facts.was_shared |= shared.is_some() || self.shared.is_some();
            self.shared = shared;
        }
    }

    pub fn make_ordinary(&mut self) {
        self.set_shared(None);
        if std::mem::take(&mut self.facts.was_shared) {
            self.touch();
        }
    }

    /// Gives the news that it had.
    pub fn replace_news(&mut self, news: Option<News>) -> Option<News> {
        if news != self.facts.news {
            self.touch();
        }
        std::mem::replace(&mut self.facts.news, news)
    }

    pub fn keep_chat(&mut self, table: TableId, line: ChatLine) {
        self.update().said.push((table, line));
    }

    pub fn set_retry(&mut self, is_retry: bool) {
        if std::mem::replace(&mut self.facts.is_retry, is_retry) != is_retry {
            self.touch();
        }
    }

    pub fn give_up_rating(&mut self) {
        if self.facts.standing == Standing::Rateable {
            self.facts.standing = Standing::Unrated;
            self.touch();
        }
    }

    /// The store then gives the game its result, and its rating if it may have one.
    pub fn note_end(&mut self) {
        self.update().ended_as = Some(self.facts.standing);
        self.give_up_rating();
    }

    /// A finished game has been tried again, to its end.
    pub fn note_another_end(&mut self) {
        self.give_up_rating();
        self.update().has_ended_again = true;
    }

    fn update(&mut self) -> &mut Update {
        self.has_only_clock_news = false;
        &mut self.update.get_or_insert_with(|| (Update::default(), Instant::now())).0
    }
}

/// What only this window knows of it.
impl OpenGame {
    /// A game that is imported or reviewed stays the main line, whatever is tried afterwards.
    pub fn branching(&self) -> Branching {
        if self.reviewed.is_some() || self.facts.standing == Standing::Imported {
            Branching::Aside
        } else {
            Branching::Replaces
        }
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    pub fn set_pause(&mut self, pause: Option<Pause>) {
        self.pause = pause;
    }

    pub fn pause_if_looking_back(&mut self) {
        let game = self.table.game();
        self.pause = if game.step() < game.line_len() { Some(Pause::LookingBack) } else { None };
    }

    pub fn has_deleted_line(&self) -> bool {
        !self.deleted_lines.is_empty()
    }

    /// Whether nothing has been done to the game since.
    pub fn has_just_deleted_line(&self) -> bool {
        self.has_just_deleted_line
    }

    pub fn keep_deleted_line(&mut self, line: DeletedLine) {
        self.deleted_lines.push(line);
        self.has_just_deleted_line = true;
    }

    pub fn take_deleted_line(&mut self) -> Option<DeletedLine> {
        self.deleted_lines.pop()
    }

    /// Their moves may not fit a board that is turned, or has another rule.
    pub fn forget_deleted_lines_after(&mut self, change: &Change) {
        if matches!(change, Change::Turned(_) | Change::RuleSet(_)) {
            self.deleted_lines.clear();
        }
    }

    pub fn has_just_merged(&self) -> bool {
        self.table_before_merge.is_some()
    }

    pub fn keep_table_before_merge(&mut self, table: Table) {
        self.table_before_merge = Some(table.into());
    }

    pub fn take_table_before_merge(&mut self) -> Option<Box<Table>> {
        self.table_before_merge.take()
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        self.reviewed.as_ref()
    }

    /// A position has one figure, so the review follows an analysis that has gone deeper.
    pub fn deepen_review(&mut self, analysis: &Lines) {
        if let Some(reviewed) = &mut self.reviewed
            && let Some(number) = reviewed.number_of(self.table.game().current())
        {
            reviewed.review.deepen(number, analysis);
        }
    }

    pub fn forget_review(&mut self) {
        self.reviewed = None;
    }

    /// Gives the wins that the user missed, if the game is the user's own.
    pub fn keep_review(&mut self, reviewed: Reviewed) -> Option<Learning> {
        let missed = &self.reviewed.insert(reviewed).missed_by_people;
        if missed.is_empty() || self.facts.standing == Standing::Imported {
            return None;
        }
        Some(Learning::MissedWins(missed.clone()))
    }
}
