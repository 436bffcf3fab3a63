//! The changes since a game's snapshot. Each is small whatever the size of the tree, since it names
//! its position by the way there from the one before.

use std::time::Duration;

use game_record::{Branch, BranchMove, Label, NodeId, Route, Sign};
use rusqlite::{Connection, params};
use save_file::{Flaw, LoadError, SavedPlayer};
use serde::{Deserialize, Serialize};
use table::{Act, Change, Details, Game, Table};

use crate::error::StoreError;
use crate::person::folded;

/// Every name here is written to disk.
#[derive(Serialize, Deserialize)]
pub enum Step {
    /// From the start, for a writer that does not know where the one before it stood.
    Jump(StoredRoute),
    Go(StoredRoute),
    Play {
        moves: Vec<String>,
        promotes: bool,
    },
    Bookmark(bool),
    Comment(String),
    /// Each square with its text.
    Labels(Vec<(String, String)>),
    Sign(Option<String>),
    Promote,
    Delete {
        steps: usize,
    },
    Restore {
        rank: usize,
        moves: Vec<RestoredMove>,
    },
    Details(Details),
    Name {
        seat: usize,
        name: String,
    },
    /// A profile has got a new name.
    Rename {
        from: String,
        to: String,
    },
    Players(Vec<SavedPlayer>),
    /// Each seat's milliseconds.
    Clocks(Vec<u64>),
    Rolls(Vec<String>),
}

#[derive(Serialize, Deserialize)]
pub struct StoredRoute {
    back: usize,
    forward: usize,
    turns: Vec<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
pub struct RestoredMove {
    depth: usize,
    word: String,
    comment: String,
    labels: Vec<(String, String)>,
    sign: Option<String>,
}

impl From<Route> for StoredRoute {
    fn from(Route { back, forward, turns }: Route) -> Self {
        Self { back, forward, turns }
    }
}

impl From<StoredRoute> for Route {
    fn from(StoredRoute { back, forward, turns }: StoredRoute) -> Self {
        Self { back, forward, turns }
    }
}

/// How a change is stored.
pub enum Encoding {
    Step(Step),
    /// It only leads to another position, which the next step's route says.
    Route,
    /// It rewrites every move.
    Snapshot,
}

pub fn encode(change: &Change, table: &Table) -> Encoding {
    let game = table.game();
    Encoding::Step(match change {
        Change::WentToStep(_) | Change::WentToNode(_) => return Encoding::Route,
        Change::Turned(_) | Change::RuleSet(_) | Change::Rebuilt(_) => return Encoding::Snapshot,
        // A handicap follows its player by name, and a seat may get its name only after the replay.
        Change::Seated(_) if table.handicap().is_some() => return Encoding::Snapshot,
        Change::Played(played) => {
            Step::Play { moves: game.words_of(&played.act), promotes: played.promotes }
        }
        Change::Bookmarked(is_set) => Step::Bookmark(*is_set),
        Change::Commented(text) => Step::Comment(text.clone()),
        Change::Labelled(labels) => Step::Labels(encode_labels(labels)),
        Change::Signed(sign) => Step::Sign(sign.map(|sign| sign.text().into())),
        Change::Promoted => Step::Promote,
        Change::Deleted { steps } => Step::Delete { steps: *steps },
        Change::Restored(branch) => encode_branch(branch, game),
        Change::Described(details) => Step::Details(details.clone()),
        Change::Named { seat, name } => Step::Name { seat: *seat, name: name.clone() },
        Change::Seated(players) => {
            Step::Players(players.iter().map(save_file::write_player).collect())
        }
        Change::Clocks(times) => Step::Clocks(milliseconds_of(times)),
        Change::Rolled(rolls) => Step::Rolls(rolls.clone()),
    })
}

/// Rounded up, since a clock at zero has lost.
pub fn milliseconds_of(times: &[Duration]) -> Vec<u64> {
    times.iter().map(|time| time.as_nanos().div_ceil(1_000_000) as u64).collect()
}

fn encode_labels(labels: &[Label]) -> Vec<(String, String)> {
    labels.iter().map(|label| (label.place.clone(), label.text.clone())).collect()
}

fn decode_labels(labels: Vec<(String, String)>) -> Vec<Label> {
    labels.into_iter().map(|(place, text)| Label::new(place, text)).collect()
}

fn encode_branch(branch: &Branch<club::Move>, game: &Game) -> Step {
    let words = game.words_of(&Act::Five(branch.moves().map(|step| step.played).collect()));
    let moves = branch.moves().zip(words).map(|(step, word)| RestoredMove {
        depth: step.depth,
        word,
        labels: encode_labels(&step.labels),
        comment: step.comment,
        sign: step.sign.map(|sign| sign.text().into()),
    });
    Step::Restore { rank: branch.rank, moves: moves.collect() }
}

fn decode_branch(rank: usize, moves: Vec<RestoredMove>, game: &Game) -> Option<Branch<club::Move>> {
    let decode = |step: RestoredMove| {
        Some(BranchMove {
            depth: step.depth,
            played: game.act_of(&[step.word])?.first_club_move()?,
            comment: step.comment,
            labels: decode_labels(step.labels),
            sign: step.sign.and_then(|text| Sign::from_text(&text)),
        })
    };
    Branch::from_moves(rank, moves.into_iter().map(decode).collect::<Option<_>>()?)
}

/// Adds a row as the game's next write.
pub fn append(connection: &Connection, game: i64, steps: &[&Step]) -> Result<(), StoreError> {
    let text = ron::to_string(steps)?;
    connection.execute(
        "UPDATE games SET writes = writes + 1, journal_bytes = journal_bytes + ?2 WHERE id = ?1",
        params![game, text.len() as i64],
    )?;
    connection.execute(
        "INSERT INTO journal SELECT id, writes, ?2 FROM games WHERE id = ?1",
        params![game, text],
    )?;
    Ok(())
}

pub fn replay(connection: &Connection, game: i64, table: &mut Table) -> Result<(), StoreError> {
    let does_not_fit = || StoreError::BadGame(LoadError::Flaw(Flaw::Reference));
    let mut query =
        connection.prepare("SELECT steps FROM journal WHERE game = ?1 ORDER BY write")?;
    let mut replay = Replay { position: table.game().current(), table };
    for text in query.query_map([game], |row| row.get::<_, String>(0))? {
        let steps: Vec<Step> = ron::from_str(&text?).map_err(|_| does_not_fit())?;
        steps.into_iter().try_for_each(|step| replay.take(step)).ok_or_else(does_not_fit)?;
    }
    replay.catch_up().ok_or_else(does_not_fit)
}

struct Replay<'a> {
    table: &'a mut Table,
    /// The table goes there only when a step needs it, since that replays moves.
    position: NodeId,
}

impl Replay<'_> {
    /// None if the step does not fit the game.
    fn take(&mut self, step: Step) -> Option<()> {
        let game = self.table.game();
        let change = match step {
            Step::Jump(route) => return self.follow(NodeId::START, route),
            Step::Go(route) => return self.follow(self.position, route),
            Step::Play { moves, promotes } => return self.play(&moves, promotes),
            Step::Rename { from, to } => return self.rename(&from, &to),
            Step::Bookmark(is_set) => Change::Bookmarked(is_set),
            Step::Comment(text) => Change::Commented(text),
            Step::Labels(labels) => Change::Labelled(decode_labels(labels)),
            Step::Sign(text) => Change::Signed(text.as_deref().and_then(Sign::from_text)),
            Step::Promote => Change::Promoted,
            Step::Delete { steps } => Change::Deleted { steps },
            Step::Restore { rank, moves } => Change::Restored(decode_branch(rank, moves, game)?),
            Step::Details(details) => Change::Described(details),
            Step::Name { seat, name } => Change::Named { seat, name },
            Step::Players(players) => {
                let players = players.into_iter().map(save_file::read_player);
                Change::Seated(players.collect::<Result<_, _>>().ok()?)
            }
            Step::Clocks(times) => {
                Change::Clocks(times.into_iter().map(Duration::from_millis).collect())
            }
            Step::Rolls(rolls) => Change::Rolled(rolls),
        };
        self.catch_up()?;
        self.table.apply(&change).ok()?;
        self.position = self.table.game().current();
        Some(())
    }

    fn follow(&mut self, from: NodeId, route: StoredRoute) -> Option<()> {
        self.position = self.table.game().follow(from, &route.into())?;
        Some(())
    }

    fn play(&mut self, moves: &[String], promotes: bool) -> Option<()> {
        self.catch_up()?;
        self.table.play(&self.table.game().act_of(moves)?, promotes).ok()?;
        self.position = self.table.game().current();
        Some(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Option<()> {
        for seat in 0..self.table.players().len() {
            let player = &self.table.players()[seat];
            if player.is_person() && folded(&player.name) == folded(from) {
                self.table.apply(&Change::Named { seat, name: to.into() }).ok()?;
            }
        }
        Some(())
    }

    fn catch_up(&mut self) -> Option<()> {
        if self.position != self.table.game().current() {
            self.table.apply(&Change::WentToNode(self.position)).ok()?;
        }
        Some(())
    }
}
