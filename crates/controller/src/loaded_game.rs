use std::path::PathBuf;

use bondesjakk_core::NodeId;
use bondesjakk_formats::Loss;
use save_file::FileLink;
use store::{Entry, Facts, Standing};
use table::Table;

use crate::online::JoinRequest;

/// A game with more moves than these beside its line has not got them from undoing.
const MOST_UNDONE_MOVES: usize = 200;

/// A game that is ready for the table.
pub struct LoadedGame {
    pub entry: Entry,
    /// For the list of recent files.
    pub path: Option<PathBuf>,
    /// What it lost on its way in, if it is another program's.
    pub losses: Option<Vec<Loss>>,
    pub purpose: OpenedFor,
}

pub enum OpenedFor {
    Play,
    /// It takes the place of the position in the editor.
    PlayFromEditor,
    PlayOnline(Box<JoinRequest>),
    /// At this step of the main line, or else where it stands.
    Study(Option<usize>),
    /// At the position where an earlier study was left.
    StudyAgain(NodeId),
    Review,
}

impl LoadedGame {
    pub fn stored(entry: Entry, purpose: OpenedFor) -> Box<Self> {
        Box::new(Self { entry, path: None, losses: None, purpose })
    }

    /// A tree that was left in a study goes on as one, and any other game where play stood.
    pub fn resumed(entry: Entry) -> Box<Self> {
        let Entry { table, facts, .. } = &entry;
        let goes_on = table.game().has_continuation(facts.position_to_resume(table));
        let was_studied =
            facts.standing == Standing::Imported || (table.bookmark().is_some() && goes_on);
        let is_study = is_tree(table)
            && !facts.is_retry
            && !facts.was_shared
            && (was_studied || is_worked_on(table));
        let purpose =
            if is_study { OpenedFor::StudyAgain(table.game().current()) } else { OpenedFor::Play };
        Self::stored(entry, purpose)
    }

    /// One that is neither in the store nor in a file.
    pub fn fresh(table: Table, purpose: OpenedFor) -> Box<Self> {
        let mut facts = Facts::of_new(&table);
        if matches!(purpose, OpenedFor::PlayOnline(_)) {
            facts.standing = Standing::Unrated;
        }
        Self::stored(Entry::new(table, facts), purpose)
    }

    pub fn from_own_file(table: Table, file: FileLink) -> Box<Self> {
        let path = Some(file.path().to_owned());
        let facts = Facts { file: Some(file), is_unsaved: false, ..Facts::of_new(&table) };
        let purpose = if is_study(&table) { OpenedFor::Study(None) } else { OpenedFor::Play };
        Box::new(Self { entry: Entry::new(table, facts), path, losses: None, purpose })
    }

    /// It has no link to its file, so that Save cannot overwrite another program's. `path` is none for pasted text.
    pub fn imported(table: Table, path: Option<PathBuf>, losses: Vec<Loss>) -> Box<Self> {
        let is_only_copy = path.is_none();
        let facts = Facts {
            standing: Standing::Imported,
            is_unsaved: is_only_copy,
            is_listed: is_only_copy,
            ..Facts::default()
        };
        Box::new(Self {
            entry: Entry::new(table, facts),
            path,
            losses: Some(losses),
            purpose: OpenedFor::Play,
        })
    }

    /// A copy of one in the library. It comes among the user's games when it is changed.
    pub fn found(table: Table) -> Box<Self> {
        let facts = Facts { standing: Standing::Imported, ..Facts::default() };
        Self::stored(Entry::new(table, facts), OpenedFor::Study(None))
    }
}

/// Whether a file is for study, as a repertoire is. A game in play has variations too, from its
/// undone moves, but it stands at its latest move or has a computer, a clock or a handicap.
fn is_study(table: &Table) -> bool {
    let is_at_latest_move = table.game().current() == table.main_line().end;
    is_tree(table) && (!is_at_latest_move || is_worked_on(table))
}

/// Whether the tree has notes, or more moves than play leaves behind.
fn is_worked_on(table: &Table) -> bool {
    let Some(game) = table.game().club_game() else { return false };
    let record = game.record();
    let has_notes = |id| {
        record.comment(id).is_some()
            || record.sign(id).is_some()
            || record.label_texts(id).next().is_some()
    };
    record.len() > game.line_len() + MOST_UNDONE_MOVES || record.positions().any(has_notes)
}

fn is_tree(table: &Table) -> bool {
    table.game().has_variations() && !table.is_contest()
}
